"""Cutting a grid into windows of a core and a halo."""

from collections.abc import Iterator
from dataclasses import dataclass

import shapely

from dafne_geo.raster.pixels import Extent


@dataclass(frozen=True)
class Window:
    """The network runs on `extent` and keeps the objects of `core`, on the grid reduced by `reduction`."""

    reduction: int
    extent: Extent
    core: Extent

    def footprint(self) -> shapely.Polygon:
        """Its core, on the working grid."""
        return shapely.box(*(edge * self.reduction for edge in self.core))


@dataclass(frozen=True)
class Tiling:
    """Windows of at most `window_px`, whose edges are multiples of `alignment_px`.

    Attributes:
        fixed: Every window has exactly that size, however small the scene.
    """

    window_px: int
    halo_px: int
    alignment_px: int
    fixed: bool = False

    def spans(self, first_px: int, size_px: int) -> list[tuple[int, int, int, int]]:
        """Along one axis, from `first_px`: where each window starts, its core starts and ends, and it ends.

        The outermost windows need no halo at the scene's edge. All are of one size, since the
        CPU runtime prepares anew for each size, and a GPU runs windows of one size together.
        """
        unit, halo = self.alignment_px, self.halo_px
        total = -(-size_px // unit) * unit
        step = (self.window_px - 2 * halo) // unit * unit
        count = max(-(-(total - self.window_px) // step), 0) + 1
        if not self.fixed and count > 1:
            step = -(-(total - 2 * halo) // (count * unit)) * unit
        spans: list[tuple[int, int, int, int]] = []
        for index in range(count):
            start, last = index * step, index == count - 1
            end = total if last else min(-(-(start + step + 2 * halo) // unit) * unit, total)
            core = (start + halo if index else 0, size_px if last else start + step + halo)
            if self.fixed:
                end = start + self.window_px
            elif last and index:
                start = min(start, total - spans[0][3] + spans[0][0])
            spans.append((first_px + start, first_px + core[0], first_px + core[1], first_px + end))
        return spans

    def windows(self, bounds: Extent, reduction: int) -> Iterator[Window]:
        """Row by row. The cores cover `bounds` exactly once."""
        columns = self.spans(bounds.left, bounds.width)
        for top, core_top, core_bottom, bottom in self.spans(bounds.top, bounds.height):
            for left, core_left, core_right, right in columns:
                core = Extent(core_left, core_top, core_right, core_bottom)
                yield Window(reduction, Extent(left, top, right, bottom), core)
