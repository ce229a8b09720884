"""One mapping of a whole scene's values to bytes."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from rasterio.windows import Window

from dafne_geo.geometry.quads import Floats

_CLIPPED_PERCENT = 0.05
_DARKEST_MEDIAN = 0.12
_TILE_PX = 256
_ENOUGH_VALUES = 200_000


@dataclass(frozen=True)
class Stretch:
    """Per band, `low` becomes 1 and `high` 255. Zero is kept for pixels without data."""

    low: tuple[float, ...]
    high: tuple[float, ...]
    gamma: float = 1.0

    @classmethod
    def fit(cls, values: Floats) -> Self:
        """Fit to valid `values` (bands, N)."""
        if not values.size:
            return cls((0.0,) * len(values), (1.0,) * len(values))
        low, median, high = np.percentile(values, [_CLIPPED_PERCENT, 50, 100 - _CLIPPED_PERCENT], 1)
        high = np.where(high > low, high, low + 1)
        # A few glints would otherwise leave everything else nearly black.
        middle = np.clip(np.mean((median - low) / (high - low)), 0.02, _DARKEST_MEDIAN)
        gamma = float(np.log(_DARKEST_MEDIAN) / np.log(middle))
        return cls(tuple(low.tolist()), tuple(high.tolist()), gamma)

    def apply(self, values: NDArray[Any]) -> NDArray[np.uint8]:
        """Bytes for `values` (bands, H, W)."""
        low, high = (np.array(v, np.float32)[:, None, None] for v in (self.low, self.high))
        with np.errstate(over="ignore", invalid="ignore"):
            unit = (values.astype(np.float32) - low) / (high - low)
        np.fmin(np.fmax(unit, 0, out=unit), 1, out=unit)
        if self.gamma != 1:
            unit **= np.float32(self.gamma)
        return (unit * 254 + 1.5).astype(np.uint8)


def has_signal(values: NDArray[Any]) -> NDArray[np.bool_]:
    """Pixels (H, W) of `values` (bands, H, W) that are numbers, and not zero in every band."""
    signal = np.asarray(values.any(axis=0))
    if values.dtype.kind == "f":
        signal &= np.isfinite(values).all(axis=0)
    return signal


def sample_values(dataset: Any, bands: tuple[int, ...]) -> Floats:
    """Valid values (bands, N) from tiles spread over the scene.

    Tiles are read at full resolution, since overviews have lost the extremes. A scene that is
    mostly empty gets denser rounds, up to 64 x 64 tiles.
    """
    found: list[NDArray[Any]] = []
    for per_side in (6, 20, 64):
        found.clear()
        rows, columns = (_starts(size, per_side) for size in dataset.shape)
        for row in rows:
            for column in columns:
                window = Window(column, row, _TILE_PX, _TILE_PX).crop(*dataset.shape)
                tile = dataset.read(bands, window=window, masked=True)[:, ::2, ::2]
                valid = has_signal(tile.data) & ~np.ma.getmaskarray(tile).all(axis=0)
                found.append(tile.data[:, valid][:, :: per_side // 20 + 1])
        complete = per_side * _TILE_PX >= max(dataset.shape)
        if complete or sum(part.shape[1] for part in found) >= _ENOUGH_VALUES:
            break
    return np.concatenate(found, axis=1).astype(float)


def _starts(size_px: int, most: int) -> list[int]:
    tiles = -(-size_px // _TILE_PX)
    count = min(most, tiles)
    return [int((index + 0.5) * tiles / count) * _TILE_PX for index in range(count)]
