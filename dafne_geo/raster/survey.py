"""Sampling a scene's values, and telling land and objects from water, cloud and fill.

Samples are cut into blocks of 32 x 32 pixels. A block shows *detail* if it has an edge that stands
well above its own noise. Open water, cloud and fill have no such blocks, whatever their brightness.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from rasterio.windows import Window

from dafne_geo.raster.masks import declared_mask, has_signal

TILE_PX = 256
BLOCK_PX = 32
# A block's strongest second difference against its mean one. Gaussian noise stays under 6.
_MIN_EDGE_TO_NOISE = 6.5
# That edge, and the block's contrast, against its brightness. Cloud stays under the first, and
# ripples and compression artefacts under the second.
_MIN_EDGE, _MIN_CONTRAST = 0.15, 0.04
# Cloud thins out over this many blocks around those that it covers.
_CLOUD_MARGIN = 2


@dataclass(frozen=True)
class Sample:
    """Blocks of a scene, in a grid of rows x columns.

    Attributes:
        values: (bands, rows, columns, 256), every second pixel of each block in both directions.
        valid: (rows, columns, 256), which of them are not nodata.
        usable: (rows, columns, 256), which of them are not undeclared fill either.
        detailed: (rows, columns), the blocks that show detail.
        contrast: (rows, columns), the range of each block's means over squares of 8 x 8 pixels.
        mean: (rows, columns), each block's mean brightness; minus infinity where it is empty.
        peak: (rows, columns), each block's greatest brightness; likewise.
    """

    values: NDArray[Any]
    valid: NDArray[np.bool_]
    usable: NDArray[np.bool_]
    detailed: NDArray[np.bool_]
    contrast: NDArray[np.float32]
    mean: NDArray[np.float32]
    peak: NDArray[np.float32]

    @classmethod
    def of(cls, values: NDArray[Any], valid: NDArray[np.bool_]) -> Self:
        """Measure `values` (bands, H, W), where H and W are multiples of the block size."""
        usable = valid & ~_fill(values)
        with np.errstate(over="ignore", invalid="ignore"):
            grey = np.where(usable, values.mean(axis=0, dtype=np.float32), 0)
        edges = np.zeros_like(grey)
        edges[1:-1, 1:-1] = np.abs(
            grey[:-2, 1:-1]
            + grey[2:, 1:-1]
            + grey[1:-1, :-2]
            + grey[1:-1, 2:]
            - 4 * grey[1:-1, 1:-1]
        )
        # Resampling mixes nodata into its neighbours, so those are left out too.
        inner = usable if usable.all() else ~_spread(~usable, 2)
        inside, grey, edges = _blocks(inner), _blocks(grey), _blocks(edges * inner)
        count = np.maximum(np.count_nonzero(inside, axis=-1), 1).astype(np.float32)
        mean = (grey * inside).sum(axis=-1) / count
        peak = np.where(inside, grey, -np.inf).max(axis=-1)
        squares = np.where(inside, grey, mean[..., None]).reshape(*mean.shape, 4, 8, 4, 8)
        contrast = np.ptp(squares.sum(axis=3).sum(axis=-1), axis=(-2, -1)) / 64
        edge = edges.max(axis=-1)
        detailed = (
            (edge > _MIN_EDGE_TO_NOISE * edges.sum(axis=-1) / count)
            & (edge > _MIN_EDGE * np.abs(mean))
            & (contrast > _MIN_CONTRAST * np.abs(mean))
        )
        half = BLOCK_PX // 2
        return cls(
            _blocks(values[:, ::2, ::2], half),
            _blocks(valid[::2, ::2], half),
            _blocks(inner[::2, ::2], half),
            detailed,
            contrast,
            np.where(np.isfinite(peak), mean, peak),
            peak,
        )

    @classmethod
    def join(cls, rows: Sequence[Sequence[Self]]) -> Self:
        """Put samples side by side, as `numpy.block` does."""

        def joined(name: str, axis: int) -> NDArray[Any]:
            strips = [np.concatenate([getattr(s, name) for s in row], axis + 1) for row in rows]
            return np.concatenate(strips, axis)

        others = ("valid", "usable", "detailed", "contrast", "mean", "peak")
        return cls(joined("values", 1), *(joined(name, 0) for name in others))

    def clear_detail(self) -> NDArray[np.bool_]:
        """(rows, columns): the blocks that show detail, apart from those at the edge of a cloud.

        Cloud is taken to be what has no detail and is brighter than the peaks of darker land.
        Bright paving is like that too, so a block with something brighter still is kept.
        """
        if not self.detailed.any():
            return self.detailed
        cloud = ~self.detailed & (self.mean > np.percentile(self.peak[self.detailed], 25))
        cloud_peak = _spread(np.where(cloud, self.peak, -np.inf), _CLOUD_MARGIN)
        clear = self.detailed & (self.peak > cloud_peak * (1 + 0.15 * np.sign(cloud_peak)))
        return clear if clear.any() else self.detailed

    def values_in(self, blocks: NDArray[np.bool_]) -> NDArray[Any]:
        """The usable values (bands, N) of the chosen `blocks` (rows, columns)."""
        return np.asarray(self.values[:, self.usable & blocks[..., None]])


@dataclass(frozen=True)
class Survey:
    """Reads samples of a raster's `bands`, taking every `step`-th pixel."""

    dataset: Any
    bands: tuple[int, ...]
    step: int = 1

    @property
    def shape(self) -> tuple[int, int]:
        """The raster's height and width in sampled pixels."""
        return max(self.dataset.height // self.step, 1), max(self.dataset.width // self.step, 1)

    def square(self, top: int, left: int, side_px: int) -> Sample:
        """A square in sampled pixels. What lies outside the raster is not valid."""
        values = np.zeros(
            (len(self.bands), side_px, side_px), self.dataset.dtypes[self.bands[0] - 1]
        )
        valid = np.zeros((side_px, side_px), bool)
        height, width = min(side_px, self.shape[0] - top), min(side_px, self.shape[1] - left)
        if min(top, left) >= 0 and min(height, width) > 0:
            window = Window(*(self.step * edge for edge in (left, top, width, height)))
            window = window.crop(*self.dataset.shape)
            read = self.dataset.read(self.bands, window=window, out_shape=(height, width))
            declared = declared_mask(self.dataset, self.bands, window, read)
            values[:, :height, :width] = read
            valid[:height, :width] = has_signal(read) & (True if declared is None else declared)
        return Sample.of(values, valid)

    def tiles(self, per_side: int) -> Iterator[Sample]:
        """Tiles spread evenly over the raster, row by row: at most `per_side` along each side."""
        rows, columns = (_tile_starts(size, per_side) for size in self.shape)
        return (self.square(top, left, TILE_PX) for top in rows for left in columns)

    def spread(self, per_side: int) -> Sample:
        """The same tiles as one sample."""
        tiles, width = list(self.tiles(per_side)), len(_tile_starts(self.shape[1], per_side))
        return Sample.join([tiles[start : start + width] for start in range(0, len(tiles), width)])


def _tile_starts(size_px: int, most: int) -> list[int]:
    tiles = -(-size_px // TILE_PX)
    count = min(most, tiles)
    return [int((index + 0.5) * tiles / count) * TILE_PX for index in range(count)]


def _blocks(image: NDArray[Any], side: int = BLOCK_PX) -> NDArray[Any]:
    """(..., H, W) as (..., rows, columns, side * side)."""
    *bands, height, width = image.shape
    cut = image.reshape(*bands, height // side, side, width // side, side).swapaxes(-3, -2)
    return cut.reshape(*bands, height // side, width // side, side * side)


def _spread(image: NDArray[Any], reach: int) -> NDArray[Any]:
    """The maximum within `reach` rows and columns of each place."""
    image = image.copy()
    for view in (image, image.T):
        for _ in range(reach):
            np.maximum(view[1:], view[:-1], out=view[1:])
            np.maximum(view[:-1], view[1:], out=view[:-1])
    return image


def _fill(values: NDArray[Any]) -> NDArray[np.bool_]:
    """(H, W): pixels at the lowest or highest value, in all bands, if that forms straight runs.

    A sensor's noise leaves no such runs, so they are fill or saturation.
    """
    fill = np.zeros(values.shape[1:], bool)
    same = (values == values[0]).all(axis=0) & (values[0] != 0) & np.isfinite(values[0])
    if not same.any():
        return fill
    for extreme in {values[0][same].min(), values[0][same].max()}:
        found = same & (values[0] == extreme)
        if any(side.reshape(-1, BLOCK_PX).all(axis=1).any() for side in (found, found.T)):
            fill |= found
    return fill
