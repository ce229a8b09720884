"""Square cells over an area."""

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.areas import Geometries

Cells = NDArray[np.int64]  # (N, 2): columns and rows. Cell (0, 0) starts at the origin.

_CELLS_AT_ONCE = 50_000


def cells_of(points: Floats, size: float) -> Cells:
    """The cell that each of `points` (N, 2) lies in."""
    return np.floor(points / size).astype(np.int64)


def cell_keys(cells: Cells) -> NDArray[np.int64]:
    """One number for each cell, to sort and compare them by."""
    return (cells[:, 0] << 32) + cells[:, 1]


def squares(cells: Cells, size: float | Floats) -> Geometries:
    """The outline of each cell. `size` is one for all, or (N,)."""
    return np.asarray(shapely.box(*(cells.T * size), *((cells.T + 1) * size)))


def cells_around(area: shapely.Geometry, size: float, limit: int) -> Cells | None:
    """The cells within the bounds of each part of `area`; None if they are more than `limit`."""
    bounds = shapely.bounds(shapely.get_parts(area))
    low, high = np.floor(bounds[:, :2] / size), np.ceil(bounds[:, 2:] / size)
    if (high - low).prod(axis=1).sum() > limit:
        return None
    blocks = [
        np.mgrid[left:right, bottom:top].reshape(2, -1).T
        for left, bottom, right, top in np.hstack([low, high]).astype(np.int64)
    ]
    cells = np.concatenate(blocks)
    return np.asarray(cells[np.unique(cell_keys(cells), return_index=True)[1]])


def covered_shares(shapes: Geometries, area: shapely.Geometry) -> Floats:
    """The share of each of the polygons `shapes` that lies in `area`."""
    parts = shapely.get_parts(area)
    shapely.prepare(parts)
    own, part = shapely.STRtree(parts).query(shapes)
    shares = shapely.contains(parts[part], shapes[own]).astype(float)
    cut = (shares == 0) & shapely.intersects(parts[part], shapes[own])
    pieces = shapely.intersection(shapes[own[cut]], parts[part[cut]])
    shares[cut] = shapely.area(pieces) / shapely.area(shapes[own[cut]])
    return np.minimum(np.bincount(own, shares, len(shapes)), 1.0)


def covered_cell_shares(cells: Cells, size: float, area: shapely.Geometry) -> Floats:
    """The share of each cell that lies in `area`."""
    starts = range(0, len(cells), _CELLS_AT_ONCE)
    shares = [covered_shares(squares(cells[n : n + _CELLS_AT_ONCE], size), area) for n in starts]
    return np.concatenate([np.empty(0), *shares])
