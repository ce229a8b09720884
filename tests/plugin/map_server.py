"""A scene as XYZ tiles, and as WMS and WMTS through MapProxy, all on loopback."""

import contextlib
import math
import subprocess
import sys
from pathlib import Path
from wsgiref.simple_server import make_server

ZOOM, WORLD_M = 19, 20037508.342789244
WMS_LIMIT_PX = 512


def cut_tiles(scene, folder):
    """Write `folder/Z/X/Y.png`, transparent around the scene, and return its bounds in EPSG:3857."""
    import rasterio
    from affine import Affine
    from PIL import Image
    from rasterio.vrt import WarpedVRT
    from rasterio.warp import Resampling, transform_bounds

    side = 2 * WORLD_M / 2**ZOOM
    with rasterio.open(scene) as file:
        west, south, east, north = bounds = transform_bounds(file.crs, "EPSG:3857", *file.bounds)
        for x in range(int((west + WORLD_M) // side), math.ceil((east + WORLD_M) / side)):
            (folder / f"{ZOOM}/{x}").mkdir(parents=True)
            for y in range(int((WORLD_M - north) // side), math.ceil((WORLD_M - south) / side)):
                grid = Affine(side / 256, 0, x * side - WORLD_M, 0, -side / 256, WORLD_M - y * side)
                place = {"crs": "EPSG:3857", "transform": grid, "width": 256, "height": 256}
                with WarpedVRT(file, **place, resampling=Resampling.cubic, add_alpha=True) as tile:
                    picture = Image.fromarray(tile.read().transpose(1, 2, 0))
                picture.save(folder / f"{ZOOM}/{x}/{y}.png", compress_level=1)
    return bounds


@contextlib.contextmanager
def map_proxy(tiles, bounds):
    """Yield the address of a server for `tiles`. Under `/tiny`, its WMS refuses any useful size."""
    command = [sys.executable, __file__, tiles, *map(str, bounds)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}"
        finally:
            process.kill()


def _serve(tiles, bounds):
    import yaml
    from mapproxy.multiapp import make_wsgi_app

    folder = tiles.with_name("mapproxy")
    folder.mkdir()
    files = {"type": "file", "directory_layout": "tms", "directory": str(tiles)}
    cache = {"grids": ["GLOBAL_WEBMERCATOR"], "sources": [], "cache": files, "downscale_tiles": 1}
    for name, limit in (("maps", WMS_LIMIT_PX), ("tiny", 64)):
        wms = {
            "srs": ["EPSG:3857"],
            "max_output_pixels": [limit, limit],
            "bbox_srs": [{"srs": "EPSG:3857", "bbox": bounds}],
        }
        settings = {
            "services": {"wms": wms, "wmts": {}},
            "layers": [{"name": "demo", "title": "Demo", "sources": ["tiles"]}],
            "caches": {"tiles": cache},
            "globals": {"image": {"paletted": False, "resampling_method": "bicubic"}},
        }
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(settings), "utf-8")
    with make_server("127.0.0.1", 0, make_wsgi_app(str(folder))) as server:
        print(server.server_port, flush=True)
        server.serve_forever()


if __name__ == "__main__":
    _serve(Path(sys.argv[1]), list(map(float, sys.argv[2:])))
