"""Drawing random plots: more where more was found, and with a chance for all imaged ground.

The area is cut into square cells, and a cell with many objects is quartered, so that no plot is
much work to check. Plots are then drawn without replacement, with known probabilities.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.analysis.grid import (
    Cells,
    cell_keys,
    cells_around,
    cells_of,
    covered_cell_shares,
    squares,
)
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.areas import Geometries

# The side of the largest plots, in lengths of a typical object.
SIDE_IN_LENGTHS = 16
_MAX_FOUND, _MAX_SPLITS = 8, 3
# This share of the plots is spread by area alone. It finds what the model misses altogether.
_SHARE_BY_AREA = 0.3
# A sliver at the imagery's edge counts as this much of a cell, or one object in it would
# outweigh all other plots.
_MIN_CELL_SHARE = 0.1
_MAX_CELLS = 1_000_000
_QUARTERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])


@dataclass(frozen=True)
class Partition:
    """Cells that cover an `area` in `crs` without overlapping.

    Attributes:
        cells: (M, 2), each on the grid of its own size.
        sizes: (M,), their sides.
        shares: (M,), how much of each lies in the area.
        found: (M,), the objects in each.
    """

    area: shapely.Geometry
    crs: CRS | None
    cells: Cells
    sizes: Floats
    shares: Floats
    found: NDArray[np.int64]

    @classmethod
    def of(cls, area: shapely.Geometry, crs: CRS | None, centers: Floats, size: float) -> Self:
        """Cut `area` into cells of `size`, or of a multiple of it if they would be too many."""
        while (cells := cells_around(area, size, _MAX_CELLS)) is None:
            size *= 2
        levels = []
        for splits in range(_MAX_SPLITS + 1):
            shares = covered_cell_shares(cells, size, area)
            keys, own = np.sort(cell_keys(cells_of(centers, size))), cell_keys(cells)
            found = np.searchsorted(keys, own, "right") - np.searchsorted(keys, own)
            is_split = (found > _MAX_FOUND) & (splits < _MAX_SPLITS)
            keep = ~is_split & (shares > 1e-6)
            levels.append((cells[keep], np.full(keep.sum(), size), shares[keep], found[keep]))
            cells, size = (2 * cells[is_split, None] + _QUARTERS).reshape(-1, 2), size / 2
        return cls(area, crs, *map(np.concatenate, zip(*levels, strict=True)))

    def draw(self, count: int, random: np.random.Generator) -> tuple[NDArray[np.intp], Floats]:
        """Draw `count` cells, or all if there are fewer.

        Returns:
            Their indices in random order, so that the first few are a valid sample too. And their
            weights: the mean of weight times a cell's value estimates the sum over all cells.
        """
        count = min(count, len(self.cells))
        areas = np.maximum(self.shares, _MIN_CELL_SHARE) * self.sizes**2
        measures = _SHARE_BY_AREA * areas / areas.sum()
        measures += (1 - _SHARE_BY_AREA) * self.found / np.maximum(self.found.sum(), 1)
        chances = _inclusion_probabilities(measures, count)
        # Systematic sampling along the cells sorted by density gives each density its due share.
        order = np.lexsort((random.random(len(areas)), self.found / areas))
        ends = np.cumsum(chances[order])
        places = np.searchsorted(ends, random.random() + np.arange(count), "right")
        chosen = random.permutation(order[np.minimum(places, len(order) - 1)])
        return chosen, count / chances[chosen]

    def outlines(self, chosen: NDArray[np.intp]) -> Geometries:
        """The parts of the `chosen` cells that lie in the area."""
        pieces = shapely.intersection(squares(self.cells[chosen], self.sizes[chosen]), self.area)
        # Where a cell only touches another part of the area, the intersection also has lines.
        return np.array(
            [shapely.union_all([p for p in shapely.get_parts(piece) if p.area]) for piece in pieces]
        )


def _inclusion_probabilities(measures: Floats, count: int) -> Floats:
    """Probabilities in proportion to `measures` that add up to `count`, with none above 1."""
    chances, is_certain = np.ones(len(measures)), np.zeros(len(measures), bool)
    while not is_certain.all():
        free = measures[~is_certain]
        chances[~is_certain] = (count - is_certain.sum()) * free / free.sum()
        if (chances <= 1).all():
            break
        is_certain |= chances >= 1
        chances[is_certain] = 1
    return chances
