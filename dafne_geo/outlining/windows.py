"""The square windows of a scene that SAM looks at."""

import itertools
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.quads import Floats
from dafne_geo.outlining.masks import Candidate, candidate
from dafne_geo.outlining.sam import Encoding, Sam
from dafne_geo.raster.pixels import REDUCTION, Extent
from dafne_geo.raster.scene import Scene

# Sides are powers of two between these. The usual one serves while the objects' size is unknown.
MIN_SIDE_PX, USUAL_SIDE_PX, MAX_SIDE_PX = 64, 256, 8192
_LENGTHS_IN_A_SIDE = 5
# A prompt stays this share of the side away from its window's edges.
_MARGIN = 1 / 6


def side_for(length_px: float) -> int:
    """The side of the windows in which to look first for an object of this length."""
    side_px = 2 ** round(math.log2(max(_LENGTHS_IN_A_SIDE * length_px, 1)))
    return int(min(max(side_px, 2 * MIN_SIDE_PX), MAX_SIDE_PX))


@dataclass(frozen=True)
class Window:
    """A square of a scene's working grid, whose width and height are `scene_px`."""

    left: int
    top: int
    side_px: int
    scene_px: tuple[int, int]

    @classmethod
    def at(cls, corner_px: Floats, side_px: int, scene: Scene) -> "Window":
        """The window with this top left corner, moved onto the scene as far as it fits."""
        size = (scene.grid.width, scene.grid.height)
        left, top = np.clip(corner_px, 0, np.maximum(np.subtract(size, side_px), 0)).astype(int)
        return cls(int(left), int(top), side_px, size)

    @property
    def origin_px(self) -> Floats:
        """(2,), its top left corner."""
        return np.array([self.left, self.top], float)

    def margins(self, points_px: Floats) -> Floats:
        """How far points (N, 2) are inside, as a share of the side. The scene's edge does not count."""
        end_px = self.origin_px + self.side_px
        before = np.where(self.origin_px > 0, points_px - self.origin_px, self.side_px)
        after = np.where(end_px < self.scene_px, end_px - points_px, self.side_px)
        return np.asarray(np.minimum(before, after).min(axis=1) / self.side_px)

    def holds(self, points_px: Floats) -> NDArray[np.bool_]:
        """Which points (N, 2) are far enough inside."""
        return self.margins(points_px) >= _MARGIN - 1 / self.side_px

    def encode(self, sam: Sam, scene: Scene) -> Encoding:
        """Read the window and run SAM's image encoder, which takes most of the time."""
        reduction = REDUCTION if self.side_px >= 2048 else 1
        edges = (self.left, self.top, self.left + self.side_px, self.top + self.side_px)
        return sam.encode(scene.read(Extent(*(edge // reduction for edge in edges)), reduction).rgb)

    def candidates(self, sam: Sam, encoding: Encoding, prompt_px: Floats) -> list[Candidate]:
        """SAM's boxes for a point (1, 2), or for a box's two corners (2, 2)."""
        masks, ratings = sam.masks(encoding, (prompt_px - self.origin_px) / self.side_px)
        found = (
            candidate(mask, rating, prompt_px, self.origin_px, self.side_px, self.scene_px)
            for mask, rating in zip(masks, ratings.tolist(), strict=True)
        )
        return [box for box in found if box is not None]


def covering(
    points_px: Floats, side_px: int, scene: Scene
) -> list[tuple[Window, NDArray[np.intp]]]:
    """Few windows that hold all the points (N, 2), each with the numbers of its own points."""
    waiting, windows = np.argsort(points_px[:, 1]), []
    places = list(itertools.product((0.5, 0.33, 0.67, _MARGIN, 1 - _MARGIN), (0.5, 0.33, _MARGIN)))
    while len(waiting):
        first = points_px[waiting[0]]
        near = waiting[(np.abs(points_px[waiting] - first) <= side_px).all(axis=1)]
        choices = [Window.at(first - np.multiply(at, side_px), side_px, scene) for at in places]
        window = max(choices, key=lambda choice: choice.holds(points_px[near]).sum())
        own = np.union1d(near[window.holds(points_px[near])], waiting[:1])
        windows.append((window, own))
        waiting = waiting[~np.isin(waiting, own)]
    return windows


def tiling(side_px: int, scene: Scene) -> list[Window]:
    """Windows that hold every point of the scene, the most central first."""
    spare_px = np.maximum(np.subtract((scene.grid.width, scene.grid.height), side_px), 0)
    counts = np.ceil(spare_px / (side_px * (1 - 2 * _MARGIN))).astype(int) + 1
    corners = itertools.product(*map(np.linspace, (0, 0), spare_px, counts))
    ordered = sorted(corners, key=lambda corner: np.hypot(*(corner - spare_px / 2)))
    return [Window.at(np.array(corner), side_px, scene) for corner in ordered]
