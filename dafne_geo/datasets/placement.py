"""Giving every scene a place in one TorchGeo index, which has one CRS and one resolution."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from affine import Affine
from pyproj import CRS

from dafne_geo.geometry.quads import transform
from dafne_geo.raster.georeference import Georeference
from dafne_geo.raster.grid import Grid

# Wider than any patch, so that no query sees two scenes that are not neighbours on the ground.
_GAP_PX = 2048


@dataclass(frozen=True)
class Placement:
    """The index's CRS and pixel size, and for each scene the map from its working grid there."""

    crs: CRS
    pixel_size: float
    to_index: list[Affine]


def outline(grid: Grid, to_index: Affine) -> shapely.Polygon:
    """A scene's footprint in the index."""
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * (grid.width, grid.height)
    return shapely.Polygon(transform(corners, to_index))


def place(scenes: Sequence[tuple[Grid, Georeference]]) -> Placement:
    """Scenes in the first projected CRS lie where they are on the map, unless they overlap.

    All others are laid out in rows beside them.
    """
    crs, pixel_size = None, 1.0
    placed: dict[int, Affine] = {}
    footprints: list[shapely.Polygon] = []
    for number, (grid, where) in enumerate(scenes):
        if where.crs is None or not where.crs.is_projected or where.control_points:
            continue
        to_map = where.affine @ grid.to_source
        size = math.sqrt(abs(to_map.determinant))
        if crs is None:
            crs, pixel_size = where.crs, size
        footprint = outline(grid, to_map)
        clear = not shapely.intersects(footprint.buffer(-size), footprints).any()
        if where.crs == crs and math.isclose(size, pixel_size, rel_tol=0.02) and clear:
            placed[number] = to_map
            footprints.append(footprint)

    left, top = shapely.total_bounds(footprints)[2:] if footprints else (0.0, 0.0)
    rest = {number: grid for number, (grid, _) in enumerate(scenes) if number not in placed}
    row_px = math.sqrt(sum((g.width + _GAP_PX) * (g.height + _GAP_PX) for g in rest.values()))
    x = y = tallest = 0
    origin = Affine(pixel_size, 0, left + _GAP_PX * pixel_size, 0, -pixel_size, top)
    for number, grid in rest.items():
        if x > row_px:
            x, y, tallest = 0, y + tallest + _GAP_PX, 0
        placed[number] = origin @ Affine.translation(x, y)
        x, tallest = x + grid.width + _GAP_PX, max(tallest, grid.height)
    return Placement(
        crs or CRS.from_epsg(3857), pixel_size, [placed[n] for n in range(len(scenes))]
    )
