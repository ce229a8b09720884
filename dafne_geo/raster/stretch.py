"""Mapping a scene's values to bytes.

The mapping is fitted to the parts that show detail, so that water, cloud and fill do not move it.
It depends on the scene alone, never on the window that is being read.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from rasterio.windows import Window

from dafne_geo.raster.pixels import BLACK
from dafne_geo.raster.survey import TILE_PX, Sample, Survey

_CLIPPED_PERCENT = 0.05
_DARKEST_MEDIAN = 0.12
# The narrowest range, against the median value. It keeps noise from being stretched to full contrast.
_MIN_RANGE_WITH_DETAIL, _MIN_RANGE_WITHOUT = 0.2, 1.0
# A scene of up to this many tiles a side is sampled whole, and a larger one in fewer tiles.
_WHOLE_TILES, _SAMPLED_TILES = 8, 6
# The share of detailed blocks from which a sample stands for the whole scene.
_MIN_DETAILED_SHARE = 0.15
_CELL_PX = 512

# 8-bit imagery is under-exposed if it stays below this value, and yet shows land: at least this
# share of its blocks have detail, with this much contrast against its peak.
_DARK_PEAK = 112
_MIN_LAND_SHARE, _MIN_LAND_CONTRAST = 0.1, 0.15
_BRIGHTENED_PEAK = 230
_MAX_GAIN = 8


@dataclass(frozen=True)
class Stretch:
    """In each band, `low` becomes the darkest valid value and `high` 255."""

    low: tuple[float, ...]
    high: tuple[float, ...]
    gamma: float = 1.0

    @classmethod
    def fit(cls, sample: Sample) -> Self:
        """Fit to the blocks that show detail, or to all if there are none."""
        detail = sample.clear_detail()
        values = sample.values_in(detail if detail.any() else ~detail)
        if not values.size or (values == values[:, :1]).all():
            values = sample.values[:, sample.valid]
        if not values.size:
            return cls((0.0,) * len(values), (1.0,) * len(values))
        shares = [_CLIPPED_PERCENT, 50, 100 - _CLIPPED_PERCENT]
        low, median, high = np.percentile(values.astype(float), shares, axis=1)
        min_range = np.abs(median) * (
            _MIN_RANGE_WITH_DETAIL if detail.any() else _MIN_RANGE_WITHOUT
        )
        missing = np.maximum(min_range - (high - low), 0)
        low, high = low - 0.25 * missing, high + 0.75 * missing
        high = np.where(high > low, high, low + 1)
        # A few glints would otherwise leave everything else nearly black.
        middle = np.clip(np.mean((median - low) / (high - low)), 0.02, _DARKEST_MEDIAN)
        gamma = float(np.log(_DARKEST_MEDIAN) / np.log(middle))
        return cls(tuple(low.tolist()), tuple(high.tolist()), gamma)

    def apply(self, values: NDArray[Any], window: Window) -> NDArray[np.uint8]:
        """Bytes for `values` (bands, H, W), wherever their `window` lies."""
        low, high = (np.array(v, np.float32)[:, None, None] for v in (self.low, self.high))
        return _to_bytes(values, low, high, None if self.gamma == 1 else np.float32(self.gamma))


class LocalStretch:
    """A stretch that varies smoothly over a scene whose land is too sparse for a sample to find.

    The scene is divided into fixed cells. Each corner has a `Stretch` of the four cells around it,
    and a pixel blends those of its cell's corners, weighted by how much detail they saw.
    Cells are measured when they are first needed, so a small area costs little in a huge raster.
    """

    def __init__(self, survey: Survey) -> None:
        @lru_cache(maxsize=32)
        def cell(row: int, column: int) -> Sample:
            return survey.square(row * _CELL_PX, column * _CELL_PX, _CELL_PX)

        self._cell = cell
        self._cell_px = _CELL_PX * survey.step
        self._corners: dict[tuple[int, int], NDArray[np.float64]] = {}

    def apply(self, values: NDArray[Any], window: Window) -> NDArray[np.uint8]:
        """Bytes for `values` (bands, H, W), which were read from `window`."""
        count, height, width = values.shape
        rows, down = self._locate(window.row_off, window.height, height)
        columns, across = self._locate(window.col_off, window.width, width)
        result = np.empty(values.shape, np.uint8)
        for row, row_pixels in rows:
            for column, column_pixels in columns:
                x, y = across[column_pixels], down[row_pixels, None]
                corners = np.array(
                    [[self._corner(row + i, column + j) for j in (0, 1)] for i in (0, 1)]
                )
                corners[..., :-1] *= corners[..., -1:]
                left, right = corners.astype(np.float32).transpose(1, 0, 2)[..., None, None]
                top, bottom = left * (1 - x) + right * x
                blend = top * (1 - y) + bottom * y
                blend = blend[:-1] / blend[-1]
                place = (slice(None), row_pixels, column_pixels)
                result[place] = _to_bytes(values[place], blend[:count], blend[count:-1], blend[-1])
        return result

    def _locate(
        self, start: float, size: float, pixels: int
    ) -> tuple[list[tuple[int, slice]], NDArray[np.float32]]:
        """Along one axis: each cell with its pixels, and how far into its cell each pixel lies."""
        centers = (start + (np.arange(pixels) + 0.5) * size / pixels) / self._cell_px
        cells, firsts, counts = np.unique(
            centers.astype(int), return_index=True, return_counts=True
        )
        spans = [slice(first, first + count) for first, count in zip(firsts, counts, strict=True)]
        return list(zip(cells.tolist(), spans, strict=True)), (centers % 1).astype(np.float32)

    def _corner(self, row: int, column: int) -> NDArray[np.float64]:
        """The lows, the highs, the gamma and the weight at a cell's top left corner."""
        if (row, column) not in self._corners:
            rows, columns = (range(max(index - 1, 0), index + 1) for index in (row, column))
            sample = Sample.join([[self._cell(i, j) for j in columns] for i in rows])
            stretch = Stretch.fit(sample)
            blocks = np.count_nonzero(sample.clear_detail())
            contrast = np.mean(
                np.subtract(stretch.high, stretch.low)
                / np.abs([stretch.low, stretch.high]).max(axis=0)
            )
            weight = blocks * contrast**2 + (1e-6 if sample.usable.any() else 1e-12)
            self._corners[row, column] = np.array(
                [*stretch.low, *stretch.high, stretch.gamma, weight]
            )
        return self._corners[row, column]


def scene_stretch(survey: Survey) -> Stretch | None:
    """One stretch for the whole scene, or None if a sample shows too little detail to go by."""
    if max(survey.shape) <= _WHOLE_TILES * TILE_PX:
        return Stretch.fit(survey.spread(_WHOLE_TILES))
    sample = survey.spread(_SAMPLED_TILES)
    return Stretch.fit(sample) if sample.clear_detail().mean() >= _MIN_DETAILED_SHARE else None


def brightening(survey: Survey) -> NDArray[np.uint8] | None:
    """A lookup table that brightens an under-exposed 8-bit scene. None for any other.

    Such a scene has much detail, and nothing bright. Open sea is dark but has little detail.
    """
    peak = 0.0
    # Ordinary imagery is recognised in its first tile. Only dark land gets the closer look.
    for per_side in (4, _WHOLE_TILES):
        contrasts, blocks = [], 0
        for tile in survey.tiles(per_side):
            if (values := tile.values[:, tile.usable]).size:
                peak = max(peak, float(np.percentile(values.max(axis=0), 99.9)))
            if peak >= _DARK_PEAK:
                return None
            contrasts += tile.contrast[tile.detailed].tolist()
            blocks += int(tile.usable.any(axis=-1).sum())
        distinct = np.count_nonzero(np.array(contrasts) > _MIN_LAND_CONTRAST * max(peak, 24))
        if distinct < max(_MIN_LAND_SHARE * blocks, 16):
            return None
    # Values above the peak are compressed and not clipped, in case the sample missed some.
    steps = [0, max(peak, _BRIGHTENED_PEAK / _MAX_GAIN), 255]
    table = np.interp(np.arange(256), steps, [0, _BRIGHTENED_PEAK, 255]).round().astype(np.uint8)
    table[: BLACK + 1] = np.arange(BLACK + 1)
    return table


def _to_bytes(values: NDArray[Any], low: Any, high: Any, gamma: Any) -> NDArray[np.uint8]:
    with np.errstate(over="ignore", invalid="ignore", divide="ignore"):
        unit = (values.astype(np.float32) - low) / (high - low)
    np.fmin(np.fmax(unit, 0, out=unit), 1, out=unit)
    if gamma is not None:
        unit **= gamma
    # Black stands for nodata, so even the darkest imagery stays above it.
    return np.maximum((unit * 254 + 1.5).astype(np.uint8), BLACK + 1)
