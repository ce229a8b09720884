"""The working grid: square pixels of a size that suits the model, with north roughly up."""

import math
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np
from affine import Affine

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats, transform

Resolution = float | Literal["native"] | None

MAX_ENLARGEMENT = 8
MAX_PIXELS = 10**12
MAX_SIDE_PX = 4_000_000
# Less distortion than this is not worth the blur of resampling.
_TOLERANCE = 0.02


@dataclass(frozen=True)
class Grid:
    """A grid of `width` x `height` pixels over a raster.

    Attributes:
        to_source: From this grid's pixels to the raster's own.
        pixel_size_m: None where the raster has no known pixel size.
    """

    width: int
    height: int
    to_source: Affine
    pixel_size_m: float | None

    @classmethod
    def plan(
        cls, size_px: tuple[int, int], frame: Floats, target: float | None, in_metres: bool
    ) -> Self:
        """Lay a grid over a raster of `size_px` (width, height).

        Args:
            size_px: The raster's width and height.
            frame: (2, 2), a step in the raster's pixels as a step east and north.
            target: The pixel size wanted, in the units of `frame`; None keeps the raster's.
            in_metres: Whether those units are metres.
        """
        steps = np.hypot(*frame)
        target = target or float(steps.min())
        # Of the eight flips and quarter turns, the one that brings east to the right, north up.
        directions = frame / steps * [[1], [-1]]
        swapped = abs(directions[0, 1] * directions[1, 0]) > abs(np.prod(directions.diagonal()))
        turn = np.sign(directions) * (np.eye(2)[::-1] if swapped else np.eye(2))
        scales = steps / target
        if np.abs(scales - 1).max() < _TOLERANCE:
            scales = np.ones(2)
        scales = np.maximum(np.round(scales * size_px), 1) / size_px
        linear = turn * scales
        if abs(directions[:, 0] @ directions[:, 1]) > _TOLERANCE:
            linear = frame * [[1], [-1]] / target
        outline = np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * size_px @ linear.T
        left, top = outline.min(axis=0)
        width, height = np.ceil(np.ptp(outline, axis=0) - 1e-6).astype(int).tolist()
        to_grid = Affine.translation(-left, -top) @ Affine(
            *np.pad(linear, ((0, 0), (0, 1))).ravel()
        )
        size = math.sqrt(abs(np.linalg.det(frame) / np.linalg.det(linear)))
        return cls(width, height, ~to_grid, size if in_metres else None)

    @property
    def is_sheared(self) -> bool:
        """Whether its rows cut across the raster's rows and columns."""
        a, b, _, d, e, _ = self.to_source[:6]
        return bool((a or e) and (b or d))

    def from_source(self, points_px: Floats) -> Floats:
        """Positions (..., 2) in the raster's own pixels, on this grid."""
        return transform(points_px, ~self.to_source)


def choose_pixel_size(
    name: str, own_m: float, resolution: Resolution, limits_m: tuple[float, float] | None
) -> float:
    """The working pixel size for a raster with pixels of `own_m`, given the model's limits."""
    if isinstance(resolution, float | int):
        return resolution
    if resolution == "native" or limits_m is None:
        return own_m
    finest, coarsest = limits_m
    if own_m > MAX_ENLARGEMENT * coarsest:
        raise DafneError(
            f"{name} has pixels of {own_m:.4g} m, and the model needs {coarsest:.3g} m or finer. "
            "Use finer imagery, or force it with --resolution native.",
            "too_coarse",
        )
    return min(max(own_m, finest), coarsest)


def refuse_absurd_size(name: str, width: int, height: int, advice: str) -> None:
    """Refuse a raster that is too large ever to finish."""
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE_PX:
        raise DafneError(
            f"{name} would have {width:,} x {height:,} pixels; the limit is "
            f"{MAX_SIDE_PX:,} a side and {MAX_PIXELS:,} in all. {advice}",
            "too_large",
        )
