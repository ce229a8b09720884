"""A scene as XYZ tiles, and as WMS and WMTS through MapProxy, all on loopback."""

import contextlib
import math
import subprocess
import sys
from pathlib import Path
from wsgiref.simple_server import make_server

ZOOMS, WORLD_M = (18, 19), 20037508.342789244
WMS_LIMIT_PX = 512


def cut_tiles(scene, folder):
    """Write `folder/Z/X/Y.png`, transparent around the scene, and return its bounds in EPSG:3857."""
    import rasterio
    from affine import Affine
    from PIL import Image
    from rasterio.vrt import WarpedVRT
    from rasterio.warp import Resampling, transform_bounds

    with rasterio.open(scene) as file:
        bounds = transform_bounds(file.crs, "EPSG:3857", *file.bounds)
        for zoom, x, y, side in _tiles(*bounds):
            grid = Affine(side / 256, 0, x * side - WORLD_M, 0, -side / 256, WORLD_M - y * side)
            place = {"crs": "EPSG:3857", "transform": grid, "width": 256, "height": 256}
            with WarpedVRT(file, **place, resampling=Resampling.cubic, add_alpha=True) as tile:
                picture = Image.fromarray(tile.read().transpose(1, 2, 0))
            (folder / f"{zoom}/{x}").mkdir(parents=True, exist_ok=True)
            picture.save(folder / f"{zoom}/{x}/{y}.png", compress_level=1)
    return bounds


def _tiles(west, south, east, north):
    for zoom in ZOOMS:
        side = 2 * WORLD_M / 2**zoom
        for x in range(int((west + WORLD_M) // side), math.ceil((east + WORLD_M) / side)):
            for y in range(int((WORLD_M - north) // side), math.ceil((WORLD_M - south) / side)):
                yield zoom, x, y, side


@contextlib.contextmanager
def map_proxy(tiles, bounds):
    """Yield the address of a server for `tiles`."""
    command = [sys.executable, __file__, tiles, *map(str, bounds)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}"
        finally:
            process.kill()


def _serve(tiles, bounds):
    import yaml
    from mapproxy.wsgiapp import make_wsgi_app

    files = {"type": "file", "directory_layout": "tms", "directory": str(tiles)}
    wms = {
        "srs": ["EPSG:3857"],
        "bbox_srs": [{"srs": "EPSG:3857", "bbox": bounds}],
        "image_formats": ["image/png"],
        "max_output_pixels": [WMS_LIMIT_PX, WMS_LIMIT_PX],
    }
    settings = {
        "services": {"wms": wms, "wmts": {}},
        "layers": [{"name": "demo", "title": "Demo", "sources": ["tiles"]}],
        "caches": {"tiles": {"grids": ["GLOBAL_WEBMERCATOR"], "sources": [], "cache": files}},
        "globals": {"image": {"paletted": False, "resampling_method": "bicubic"}},
    }
    path = tiles.with_name("mapproxy.yaml")
    path.write_text(yaml.safe_dump(settings), "utf-8")
    with make_server("127.0.0.1", 0, make_wsgi_app(str(path))) as server:
        print(server.server_port, flush=True)
        server.serve_forever()


if __name__ == "__main__":
    _serve(Path(sys.argv[1]), list(map(float, sys.argv[2:])))
