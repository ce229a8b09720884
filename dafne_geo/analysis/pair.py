"""Two scenes of one place, and the mapping between their pixels."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from PIL import Image

from dafne_geo.analysis.shifts import ShiftField
from dafne_geo.analysis.views import read_view, to_grid
from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats, transform
from dafne_geo.raster.areas import onto_grid, to_map
from dafne_geo.raster.scene import Scene

_BOX_SAMPLES = 24


@dataclass(frozen=True)
class Pair:
    """The open scenes `before` and `after`. All `_px` values are on the working grid of `before`.

    Attributes:
        shift: From a point in `before` to where the georeferencing of `after` puts the same
            spot. Zero if both are georeferenced alike.
    """

    before: Scene
    after: Scene
    shift: ShiftField = field(default_factory=ShiftField)

    @classmethod
    def of(cls, before: Scene, after: Scene) -> Self:
        """Refuse two scenes of which only one has a place on the earth."""
        if before.georeference.on_earth != after.georeference.on_earth:
            placed, other = (before, after) if before.georeference.on_earth else (after, before)
            raise DafneError(
                f"{placed.name} is georeferenced, and {other.name} is not. Georeference it.",
                "not_georeferenced",
            )
        return cls(before, after)

    def to_after_map(self, points_px: Floats) -> Floats:
        """Points (N, 2) in the map coordinates of `after`."""
        crs = self.after.georeference.crs if self.after.georeference.on_earth else None
        return to_map(self.before, points_px + self.shift.at(points_px), crs)

    def to_after_grid(self, points_px: Floats) -> Floats:
        """Points (N, 2) on the working grid of `after`."""
        return to_grid(self.after, self.to_after_map(points_px), None)

    def from_after_map(self, points: Floats) -> Floats:
        """The inverse of `to_after_map`."""
        shifted_px = to_grid(self.before, points, self.after.georeference.crs)
        return shifted_px - self.shift.back_from(shifted_px)

    def quads_from_after_map(self, corners: Floats) -> Floats:
        """The same for boxes (N, 4, 2), each of which is shifted as a whole."""
        crs = self.after.georeference.crs
        shifted_px = to_grid(self.before, corners.reshape(-1, 2), crs).reshape(-1, 4, 2)
        return shifted_px - self.shift.back_from(shifted_px.mean(axis=1))[:, None]

    def correlation(self, quad_px: Floats) -> float:
        """How alike the two scenes' patterns of light and dark are within a box (4, 2), up to 1."""
        sides = (quad_px[[1, 3]] - quad_px[0]) / _BOX_SAMPLES
        placed = Affine(*np.column_stack([*sides, quad_px[0]]).ravel())
        first, second = (
            np.asarray(view.convert("L"), float).ravel()
            for view, _ in self.views(placed, (_BOX_SAMPLES, _BOX_SAMPLES))
        )
        has_pattern = min(first.std(), second.std()) > 0
        return float(np.corrcoef(first, second)[0, 1]) if has_pattern else 0.0

    def views(
        self, placed: Affine, size_px: tuple[int, int]
    ) -> list[tuple[Image.Image, NDArray[np.bool_]]]:
        """Both scenes as `read_view` gives them, for a picture that is `placed` on the grid."""
        return [
            read_view(self.before, lambda points: transform(points, placed), size_px),
            read_view(self.after, lambda p: self.to_after_grid(transform(p, placed)), size_px),
        ]

    def overlap_px(self) -> shapely.Geometry:
        """The part of `before` that `after` covers, as far as is known without reading them."""
        before, after = self.before, self.after
        outline = shapely.box(*after.bounds())
        if after.imagery_px is not None:
            outline &= after.imagery_px
        outline = outline.segmentize(max(after.bounds()) / 16)
        on_map = shapely.transform(outline, lambda points: to_map(after, points, None))
        crs = after.georeference.crs if after.georeference.on_earth else None
        overlap = shapely.union_all(onto_grid(before, np.array([on_map]), crs)[1])
        overlap = shapely.transform(overlap, lambda p: p - self.shift.back_from(p)).buffer(0)
        overlap &= shapely.box(*before.bounds())
        return overlap if before.imagery_px is None else overlap & before.imagery_px

    def steps_on_ground(self, point_px: Floats) -> Floats:
        """(2, 2): turns a step at `point_px` (2,) into metres east and north, or else map units."""
        to_source = self.before.grid.to_source
        frame = self.before.georeference.frames(transform(point_px[None], to_source))[1][0]
        return np.asarray(frame @ np.reshape(to_source[:6], (2, 3))[:, :2])
