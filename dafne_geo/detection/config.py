"""The thresholds and sizes with which one scene is detected."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from dafne_geo.detection.pixel_size import is_too_coarse
from dafne_geo.detection.settings import Settings
from dafne_geo.geometry.nms import IouThresholds
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.grid import Grid
from dafne_geo.raster.pixels import REDUCTION
from dafne_geo.raster.windows import Tiling
from dafne_geo.runtimes.base import iou_thresholds_of
from dafne_geo.zoo.card import Card

# The lengths that a pass is responsible for, as fractions of the card's `longest_px`. The ranges
# of neighbouring passes overlap, so that an object is not lost when they measure it differently.
_SHORTEST, _LONGEST = 0.27, 1.3


@dataclass(frozen=True)
class SceneConfig:
    """A model's card and the user's settings, applied to one scene.

    Attributes:
        grid: The scene's working grid.
        classes: The classes to report: those that are wanted and can be seen in this scene.
        enlargement: If over 1, small objects are looked for in parts of the grid that are enlarged
            by this factor, as `closer` describes.
    """

    card: Card
    settings: Settings
    grid: Grid
    classes: tuple[str, ...]
    enlargement: float = 1.0

    @cached_property
    def min_scores(self) -> Floats:
        """(C,), the minimum score of each of the model's classes; infinite if it is not reported."""
        scores = self.settings.min_scores(self.card)
        return np.array([scores[n] if n in self.classes else math.inf for n in self.card.classes])

    @cached_property
    def is_reported(self) -> NDArray[np.bool_]:
        """(C,), whether each of the model's classes is reported."""
        return np.isin(self.card.classes, self.classes)

    @cached_property
    def needs_enlarging(self) -> NDArray[np.bool_]:
        """(C,), whether the grid is too coarse for each class to be found well."""
        inference, own_m = self.card.inference, self.grid.pixel_size_m or 0
        return np.array([is_too_coarse(inference, name, own_m) for name in self.card.classes])

    @cached_property
    def default_scores(self) -> Floats:
        """(C,), the score from which the model is confident of each class."""
        return np.array(self.card.default_scores)

    @cached_property
    def iou_thresholds(self) -> IouThresholds:
        """How much two boxes may overlap before they count as one object."""
        return iou_thresholds_of(self.card)

    @cached_property
    def length_limits_m(self) -> Floats:
        """(C, 2), the shortest and the longest that an object of each class can be."""
        limits = self.card.inference.lengths_m
        return np.array([limits.get(name, (0, math.inf)) for name in self.card.classes], float)

    @cached_property
    def tiling(self) -> Tiling:
        """How the scene is cut into windows."""
        return self._tiling_of(self.settings.window_px or self.card.inference.window_px)

    @cached_property
    def default_tiling(self) -> Tiling:
        """The same with the card's own window size."""
        return self._tiling_of(self.card.inference.window_px)

    @cached_property
    def reductions(self) -> list[int]:
        """By how much each pass reduces the scene. Reduced passes find objects too long for a halo."""
        if self.card.inference.longest_px is None:
            return [1]
        longest_px = float(max(self.grid.width, self.grid.height))
        if self.grid.pixel_size_m is not None:
            longest_px = min(longest_px, self.length_limits_m[:, 1].max() / self.grid.pixel_size_m)
        shortest_px = _SHORTEST * self.card.inference.longest_px
        return [1, *(r for r in (REDUCTION, REDUCTION**2) if r * shortest_px < longest_px)]

    def length_range_px(self, reduction: int) -> tuple[float, float]:
        """The shortest and the longest object that a pass reports, in that pass's pixels."""
        longest_px = self.card.inference.longest_px or math.inf
        shortest_px = _SHORTEST * longest_px
        if reduction == 1:
            shortest_px = self.next_pass_px / self.enlargement if self.enlargement > 1 else 0
        return shortest_px, math.inf if reduction == self.reductions[-1] else _LONGEST * longest_px

    @property
    def close_length_range_px(self) -> tuple[float, float]:
        """The same for the enlarged parts, in pixels of the working grid."""
        return 0, _LONGEST * (self.card.inference.longest_px or math.inf) / self.enlargement

    @property
    def next_pass_px(self) -> float:
        """The length, in the pixels of any pass, from which the next coarser one reports objects."""
        return REDUCTION * _SHORTEST * (self.card.inference.longest_px or math.inf)

    def _tiling_of(self, window_px: int) -> Tiling:
        inference, alignment_px = self.card.inference, self.card.architecture.alignment_px
        return Tiling(
            window_px, inference.halo_for(window_px), alignment_px, inference.fixed_window
        )
