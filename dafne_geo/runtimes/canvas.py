"""An image of enlarged crops, which a runtime draws on its own device."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# A cubic kernel reaches two pixels to each side.
_REACH_PX = 2
_STRIP_PX, _STRIPS_AT_ONCE = 12, 10


class Crop(NamedTuple):
    """A part of a canvas.

    Attributes:
        box_px: Its left, top, right and bottom edge in the source, which need not be whole pixels.
        rows: Where it is drawn, like `columns`.
    """

    box_px: tuple[float, float, float, float]
    rows: slice
    columns: slice


@dataclass(frozen=True)
class Canvas:
    """An image of `shape` (H, W) that shows `crops` of `source` (h, w, 3) on a plain `background`."""

    source: NDArray[np.uint8]
    shape: tuple[int, int]
    crops: list[Crop]
    background: tuple[int, ...] = (0, 0, 0)

    def draw(self) -> NDArray[np.uint8]:
        """The image (H, W, 3), by cubic interpolation."""
        bands = np.empty((3, *self.shape), np.uint8)
        bands[:] = np.reshape(self.background, (3, 1, 1))
        for crop in self.crops:
            part, (left, top, right, bottom) = self.source_of(crop)
            target = bands[:, crop.rows, crop.columns]
            across = _strips(*cubic_taps(left, right, target.shape[2], part.shape[1]))
            sources, matrices = _strips(*cubic_taps(top, bottom, target.shape[1], part.shape[0]))
            for band, values in zip(target, part.transpose(2, 0, 1), strict=True):
                # In pieces that stay in the processor's cache.
                for first in range(0, len(sources), _STRIPS_AT_ONCE):
                    strips = slice(first, first + _STRIPS_AT_ONCE)
                    low, high = sources[strips].min(), sources[strips].max() + 1
                    widened = _resampled(values[low:high].T, *across)[: band.shape[1]]
                    enlarged = _resampled(widened.T, sources[strips] - low, matrices[strips])
                    enlarged += 0.5
                    rows = band[first * _STRIP_PX :][: len(enlarged)]
                    rows[:] = enlarged.clip(0, 255, out=enlarged)[: len(rows)]
        return bands.transpose(1, 2, 0)

    def source_of(self, crop: Crop) -> tuple[NDArray[np.uint8], tuple[float, float, float, float]]:
        """The pixels that a crop is drawn from, and its box within them."""
        left, top, right, bottom = crop.box_px
        x, y = (max(math.floor(edge) - _REACH_PX, 0) for edge in (left, top))
        part = self.source[y : math.ceil(bottom) + _REACH_PX, x : math.ceil(right) + _REACH_PX]
        height, width = part.shape[:2]
        return part, (left - x, top - y, min(right - x, width), min(bottom - y, height))


def cubic_taps(
    start_px: float, end_px: float, count: int, size_px: int
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """The cubic kernel along one axis (Keys 1981, with a = -0.5). It is GDAL's, as in training.

    Returns:
        For each of `count` pixels between two edges of a source of `size_px`, the indices of the
        source pixels that it is made of, and their weights. Both are (count, 4).
    """
    centers = start_px + (np.arange(count) + 0.5) * (end_px - start_px) / count - 0.5
    indices = np.floor(centers).astype(np.int64)[:, None] + np.arange(-1, 3)
    d = np.abs(indices - centers[:, None])
    weights = np.where(d < 1, (1.5 * d - 2.5) * d * d + 1, ((2.5 - 0.5 * d) * d - 4) * d + 2)
    weights *= (indices >= 0) & (indices < size_px)
    weights /= weights.sum(axis=1, keepdims=True)
    return indices.clip(0, size_px - 1), weights.astype(np.float32)


def _strips(
    indices: NDArray[np.int64], weights: NDArray[np.float32]
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """A kernel as one small matrix for each strip of outputs, which is far quicker to apply.

    Returns:
        The K source pixels of each strip (S, K), and the matrices (S, strip, K).
    """
    strips, rows = np.divmod(np.arange(len(indices)), _STRIP_PX)
    firsts = indices[::_STRIP_PX, 0]
    columns = indices - firsts[strips, None]
    matrices = np.zeros((len(firsts), _STRIP_PX, columns.max() + 1), np.float32)
    np.add.at(matrices, (strips[:, None], rows[:, None], columns), weights)
    return np.minimum(firsts[:, None] + np.arange(matrices.shape[2]), indices.max()), matrices


def _resampled(
    values: NDArray[Any], sources: NDArray[np.int64], matrices: NDArray[np.float32]
) -> NDArray[np.float32]:
    """`values` (N, M) along their first axis, up to a whole number of strips."""
    rows = np.ascontiguousarray(values, np.float32)
    return np.asarray(matrices @ rows[sources]).reshape(-1, rows.shape[1])
