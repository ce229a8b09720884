"""A rectangle of pixels, as the network takes them."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.quads import Floats

REDUCTION = 4
# JPEG leaves a black collar not quite black.
BLACK = 2


class Extent(NamedTuple):
    """Whole pixels from `left` and `top` up to, but without, `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        """Columns; 0 where the extent is empty."""
        return max(self.right - self.left, 0)

    @property
    def height(self) -> int:
        """Rows; 0 where the extent is empty."""
        return max(self.bottom - self.top, 0)

    def intersection(self, other: "Extent") -> "Extent":
        """The pixels that are in both."""
        return Extent(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def scaled(self, factor: int) -> "Extent":
        """The same area on a grid that is `factor` times finer."""
        return Extent(*(edge * factor for edge in self))

    def grown(self, margin_px: int) -> "Extent":
        """The same area with a margin on every side."""
        left, top, right, bottom = self
        return Extent(left - margin_px, top - margin_px, right + margin_px, bottom + margin_px)

    def contains(self, points_px: Floats) -> NDArray[np.bool_]:
        """Whether each of the points (N, 2) is inside."""
        x, y = points_px.T
        return np.asarray((x >= self.left) & (x < self.right) & (y >= self.top) & (y < self.bottom))

    def split(self, side_px: int) -> list["Extent"]:
        """Squares of at most `side_px` that cover it, row by row."""
        return [
            Extent(left, top, left + side_px, top + side_px).intersection(self)
            for top in range(self.top, self.bottom, side_px)
            for left in range(self.left, self.right, side_px)
        ]

    def within(self, outer: "Extent") -> tuple[slice, slice]:
        """Its rows and columns in an array that covers `outer`."""
        top, left = self.top - outer.top, self.left - outer.left
        return slice(top, top + self.height), slice(left, left + self.width)


@dataclass(frozen=True)
class Pixels:
    """RGB bytes (H, W, 3), and where the file declares them valid (H, W), if it does.

    Black is never valid, declared or not: that is what most collars look like.
    In memory the bytes mostly lie band after band, as GDAL gives them and the runtimes take them.
    """

    rgb: NDArray[np.uint8]
    declared: NDArray[np.bool_] | None = None

    @classmethod
    def compose(cls, extent: Extent, parts: list[tuple[Extent, Self]]) -> Self:
        """Lay `parts` on a black `extent`."""
        if len(parts) == 1 and parts[0][0] == extent:
            return parts[0][1]
        rgb = np.zeros((3, extent.height, extent.width), np.uint8).transpose(1, 2, 0)
        masked = any(part.declared is not None for _, part in parts)
        declared = np.ones(rgb.shape[:2], bool) if masked else None
        for place, part in parts:
            rgb[place.within(extent)] = part.rgb
            if declared is not None and part.declared is not None:
                declared[place.within(extent)] = part.declared
        return cls(rgb, declared)

    def __getitem__(self, index: tuple[slice, slice]) -> Self:
        return type(self)(self.rgb[index], None if self.declared is None else self.declared[index])

    def valid(self) -> NDArray[np.bool_]:
        """(H, W): where there is imagery."""
        red, green, blue = self.rgb.transpose(2, 0, 1)
        lit = np.maximum(np.maximum(red, green), blue) > BLACK
        return lit if self.declared is None else lit & self.declared

    def is_empty(self) -> bool:
        """Whether it has no imagery at all."""
        if self[::16, ::16].valid().any():
            return False
        return int(self.rgb.max(initial=0)) <= BLACK or not self.valid().any()

    def valid_at(self, points_px: Floats) -> NDArray[np.bool_]:
        """Whether there is imagery at each point (..., 2); points outside take the nearest edge."""
        height, width = self.rgb.shape[:2]
        x = points_px[..., 0].astype(int).clip(0, width - 1)
        y = points_px[..., 1].astype(int).clip(0, height - 1)
        lit = self.rgb[y, x].max(axis=-1) > BLACK
        return lit if self.declared is None else lit & self.declared[y, x]

    def reduced(self) -> Self:
        """Means over squares of 4 x 4 pixels. The last row and column fill partial squares."""
        bands, step = self.rgb.transpose(2, 0, 1), REDUCTION
        if any(short := [-size % step for size in bands.shape[1:]]):
            bands = np.pad(bands, ((0, 0), (0, short[0]), (0, short[1])), mode="edge")
        # Rows before columns: NumPy is quick on long runs of values, and slow on a short last axis.
        rows = bands.reshape(3, -1, step, bands.shape[2]).sum(axis=2, dtype=np.uint16)
        # Read as one number, four neighbours add up in the top 16 bits of this product.
        sums = np.ascontiguousarray(rows).view(np.uint64)
        sums *= 0x0001_0001_0001_0001
        sums += 8 << 48  # To round.
        sums >>= 48 + 4  # To divide by 16.
        means = sums.astype(np.uint8).transpose(1, 2, 0)
        return type(self)(means, None if self.declared is None else self.declared[::step, ::step])
