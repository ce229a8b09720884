"""Pictures of a scene on any grid, such as that of another scene or of a map."""

import math
from collections.abc import Callable

import numpy as np
from affine import Affine
from numpy.typing import NDArray
from PIL import Image
from pyproj import CRS

from dafne_geo.analysis.projection import moved_points
from dafne_geo.geometry.quads import Floats, transform
from dafne_geo.raster.pixels import REDUCTION, Extent
from dafne_geo.raster.scene import Scene


def to_grid(scene: Scene, points: Floats, crs: CRS | None) -> Floats:
    """Points (N, 2) of `crs` on the scene's working grid. None is the scene's own CRS."""
    where = scene.georeference
    if where.on_earth:
        points = moved_points(points, crs, where.crs)
    return scene.grid.from_source(where.to_pixels(points))


def read_view(
    scene: Scene, to_scene: Callable[[Floats], Floats], size_px: tuple[int, int]
) -> tuple[Image.Image, NDArray[np.bool_]]:
    """A picture of `size_px` (width, height), and where it has imagery (H, W).

    Args:
        scene: The scene to show.
        to_scene: Maps points (N, 2) of the picture to the scene's working grid. Within one picture
            it is taken to be affine.
        size_px: The picture's size.
    """
    corners = np.array([[0.0, 0], [1, 0], [0, 1], [1, 1]]) * size_px
    placed = to_scene(corners)
    nothing = Image.new("RGB", size_px), np.zeros(size_px[::-1], bool)
    if not np.isfinite(placed).all():
        return nothing
    fitted = np.linalg.lstsq(np.column_stack([corners, np.ones(4)]), placed)[0]
    affine = Affine(*fitted.T.ravel())
    step = math.sqrt(abs(affine.determinant))
    reduction = REDUCTION ** int(math.log(max(step, 1), REDUCTION))
    affine, step = Affine.scale(1 / reduction) @ affine, max(step / reduction, 1)

    outline = transform(corners, affine)
    low, high = np.floor(outline.min(axis=0) - 3 * step), np.ceil(outline.max(axis=0) + 3 * step)
    extent = Extent(*map(int, low), *map(int, high)).intersection(scene.bounds(reduction))
    if not extent.width or not extent.height:
        return nothing
    pixels = scene.read(extent, reduction)
    # An affine warp does not average, so the pixels are first reduced to about the final size.
    reduced = (math.ceil(extent.width / step), math.ceil(extent.height / step))
    affine = (
        Affine.scale(reduced[0] / extent.width, reduced[1] / extent.height)
        @ Affine.translation(-extent.left, -extent.top)
        @ affine
    )

    def warp(array: NDArray[np.generic], method: Image.Resampling) -> Image.Image:
        image = Image.fromarray(array).resize(reduced, method)
        return image.transform(size_px, Image.Transform.AFFINE, affine[:6], method)

    valid = np.asarray(warp(pixels.valid(), Image.Resampling.NEAREST))
    return warp(pixels.rgb, Image.Resampling.BICUBIC), valid
