"""Large GeoTIFFs, built from a folder of real images."""

from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from numpy.typing import NDArray
from PIL import Image
from rasterio.windows import Window

TILE_PX = 512


def load_tiles(folder: Path, most: int = 256) -> list[NDArray[np.uint8]]:
    """The top left (3, 512, 512) of the folder's images that are large enough, evenly chosen."""
    paths = [path for path in sorted(folder.iterdir()) if min(Image.open(path).size) >= TILE_PX]
    chosen = [
        paths[index] for index in np.linspace(0, len(paths) - 1, min(most, len(paths)), dtype=int)
    ]
    return [
        np.asarray(Image.open(path).convert("RGB"))[:TILE_PX, :TILE_PX].transpose(2, 0, 1)
        for path in chosen
    ]


def build_scene(
    path: Path,
    tiles: list[NDArray[np.uint8]],
    width: int,
    height: int,
    striped: bool = False,
    filled: float = 1.0,
) -> Path:
    """A deflated scene of 0.25 m pixels. Below the `filled` share of its rows it is nodata."""
    layout = {} if striped else {"tiled": True, "blockxsize": TILE_PX, "blockysize": TILE_PX}
    grid = Affine(0.25, 0, 500_000, 0, -0.25, 5_000_000)
    columns = -(-width // TILE_PX)
    with rasterio.open(
        path,
        "w",
        "GTiff",
        width,
        height,
        3,
        "EPSG:32633",
        grid,
        "uint8",
        0 if filled < 1 else None,
        compress="deflate",
        zlevel=1,
        bigtiff="if_safer",
        num_threads="all_cpus",
        **layout,
    ) as file:
        for row, top in enumerate(range(0, round(height * filled), TILE_PX)):
            strip = np.concatenate(
                [tiles[(row * columns + n) % len(tiles)] for n in range(columns)], axis=2
            )
            strip = strip[:, : round(height * filled) - top, :width]
            file.write(strip, window=Window(0, top, width, strip.shape[1]))
    return path


def join_images(path: Path, folder: Path, per_side: int) -> Path:
    """A deflated square of the first GeoTIFFs in `folder`, which are of one size, at their pixel size."""
    images = sorted(folder.glob("*.tif"))
    with rasterio.open(images[0]) as first:
        side_px, profile = first.width, {"crs": first.crs, "transform": first.transform}
    layout = {"tiled": True, "blockxsize": TILE_PX, "blockysize": TILE_PX, "compress": "deflate"}
    size = (per_side * side_px, per_side * side_px, 3)
    with rasterio.open(
        path, "w", "GTiff", *size, dtype="uint8", zlevel=1, **profile, **layout
    ) as file:
        for number, (row, column) in enumerate(np.ndindex(per_side, per_side)):
            with rasterio.open(images[number % len(images)]) as image:
                place = Window(column * side_px, row * side_px, side_px, side_px)
                file.write(image.read((1, 2, 3)), window=place)
    return path
