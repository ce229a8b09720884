"""A stored result, reduced to what counting needs: where each object is, what it is, and when."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.analysis.projection import metric_crs
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.geometry.quads import Floats


@dataclass(frozen=True)
class ImagedScene:
    """Where one scene had imagery, in which `period`, and the classes that were `too_small` in it."""

    shape: shapely.Geometry
    period: str
    too_small: frozenset[str]


@dataclass(frozen=True)
class Objects:
    """The objects of a layer of detections.

    Attributes:
        label: What messages call the layer.
        crs: None where the layer has no place on the earth.
        classes: Those that occur or were asked for.
        looked_for: The classes that `detect` was run for. None if the layer does not say.
        periods: Labels for the groups of objects that may be added up: mostly dates. An empty
            label is an unknown date.
        centers: (N, 2), in `crs`.
        class_numbers: (N,), indices into `classes`.
        period_numbers: (N,), indices into `periods`.
        lengths_m: (N,), NaN where unknown.
        examples: (K, 4, 2), the corners of some objects, which tell their typical size.
        metres_per_unit: For a layer without a `crs` whose objects have lengths in metres.
        scenes: Where there was imagery. None if the layer does not record it.
        sources: The rasters of each period.
        metadata: That of the layer.
    """

    label: str
    crs: CRS | None
    classes: tuple[str, ...]
    looked_for: tuple[str, ...] | None
    periods: tuple[str, ...]
    centers: Floats
    class_numbers: NDArray[np.int32]
    period_numbers: NDArray[np.int32]
    lengths_m: NDArray[np.float32]
    examples: Floats
    metres_per_unit: float | None
    scenes: Sequence[ImagedScene] | None
    sources: dict[str, list[str]]
    metadata: dict[str, str]

    def __len__(self) -> int:
        return len(self.centers)

    def imaged(
        self, period: str | None = None, class_name: str | None = None
    ) -> shapely.Geometry | None:
        """The area that had imagery, or None if that is unknown.

        Args:
            period: By default any.
            class_name: Only imagery that is fine enough to show this class.
        """
        if self.scenes is None:
            return None
        chosen = tuple(
            number
            for number, scene in enumerate(self.scenes)
            if period in (None, scene.period) and class_name not in scene.too_small
        )
        if chosen not in self._unions:
            self._unions[chosen] = shapely.union_all([self.scenes[n].shape for n in chosen])
        return self._unions[chosen]

    @cached_property
    def _unions(self) -> dict[tuple[int, ...], shapely.Geometry]:
        return {}

    def extent(self) -> shapely.Geometry:
        """The imaged area, or else a rectangle around the objects."""
        area = self.imaged()
        if area is None and len(self):
            margin = np.ptp(self.examples, axis=1).max()
            area = shapely.box(
                *self.centers.min(axis=0) - margin, *self.centers.max(axis=0) + margin
            )
        if area is None or not area.area:
            raise DafneError(
                f"{self.label} has no objects, and records no imaged area. "
                "Run detect again, or give --zones.",
                "bad_layer",
            )
        return area

    def flat_crs(self, area: shapely.Geometry) -> CRS | None:
        """A CRS in which `area` can be measured in metres; None if the layer has no `crs`."""
        if self.crs is None:
            return None
        return metric_crs(self.crs, shapely.get_coordinates(area.point_on_surface())[0])

    def where(self, keep: NDArray[np.bool_]) -> Self:
        """Only these objects."""
        return replace(
            self,
            centers=self.centers[keep],
            class_numbers=self.class_numbers[keep],
            period_numbers=self.period_numbers[keep],
            lengths_m=self.lengths_m[keep],
        )

    def of_period(self, period: str) -> Self:
        """Only the objects and the imagery of one of the `periods`."""
        if period not in self.periods:
            raise UsageError(
                f"{self.label} has no date {period!r}. Its dates are: {self.listed_periods()}."
            )
        kept = self.where(self.period_numbers == self.periods.index(period))
        return replace(
            kept,
            periods=(period,),
            period_numbers=np.zeros(len(kept), np.int32),
            scenes=self.scenes and [scene for scene in self.scenes if scene.period == period],
            sources={period: self.sources[period]},
        )

    def listed_periods(self) -> str:
        """The first periods, for a message."""
        named = [period or "'' (unknown)" for period in self.periods[:10]]
        return ", ".join(named) + ", ..." * (len(self.periods) > 10)

    def totals(self) -> NDArray[np.int64]:
        """The number of objects, (periods, classes)."""
        shape = (len(self.periods), len(self.classes))
        cells = self.period_numbers.astype(np.int64) * shape[1] + self.class_numbers
        return np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)
