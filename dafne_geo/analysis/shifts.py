"""A shift between two scenes that may vary from place to place, as it does over uneven ground."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from dafne_geo.geometry.quads import Floats

_NEIGHBOURS = 8


@dataclass(frozen=True)
class ShiftField:
    """The `shifts_px` (N, 2) that were measured at `places_px` (N, 2). By default there is no shift.

    Attributes:
        reach_px: About how far around its place each measurement looked.
    """

    places_px: Floats = field(default_factory=lambda: np.zeros((1, 2)))
    shifts_px: Floats = field(default_factory=lambda: np.zeros((1, 2)))
    reach_px: float = 1.0

    def at(self, points_px: Floats) -> Floats:
        """The shifts (M, 2) at `points_px` (M, 2): means of the nearest, weighted by distance."""
        count = min(_NEIGHBOURS, len(self.places_px))
        distances, nearest = self._tree.query(
            np.nan_to_num(points_px, posinf=0, neginf=0), [*range(1, count + 1)]
        )
        weights = 1 / (1 + (distances / self.reach_px) ** 2) ** 2
        weights /= weights.sum(axis=1, keepdims=True)
        return np.asarray((weights[..., None] * self.shifts_px[nearest]).sum(axis=1))

    def back_from(self, shifted_px: Floats) -> Floats:
        """The shifts (M, 2) of the points that were moved to `shifted_px` (M, 2)."""
        return self.at(shifted_px - self.at(shifted_px))

    @cached_property
    def _tree(self) -> KDTree:
        return KDTree(self.places_px)
