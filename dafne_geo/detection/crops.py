"""Covering the marked cells of a grid with few rectangles, and packing those into pages."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from dafne_geo.raster.pixels import Extent

# A rectangle that is this full is not worth splitting.
_FULL_SHARE = 0.75


def cover(marked: NDArray[np.bool_], margin: int, max_side: int) -> list[Extent]:
    """Rectangles that do not overlap, and together hold all `marked` cells (rows, columns).

    They are chosen for a small total area, counting a `margin` around each. With that margin, no
    side is longer than `max_side`.
    """

    def area(rectangles: list[Extent]) -> int:
        return sum((r.width + 2 * margin) * (r.height + 2 * margin) for r in rectangles)

    def cover_part(part: Extent) -> list[Extent]:
        cells = marked[part.top : part.bottom, part.left : part.right]
        columns = part.left + np.flatnonzero(cells.any(axis=0))
        rows = part.top + np.flatnonzero(cells.any(axis=1))
        if not len(rows):
            return []
        whole = Extent(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)
        longest = max(whole.width, whole.height)
        fits = longest + 2 * margin <= max_side
        is_full = np.count_nonzero(cells) >= _FULL_SHARE * whole.width * whole.height
        if fits and (is_full or longest <= 2 * margin):
            return [whole]
        first, second = _halves(whole, columns, rows)
        pieces = cover_part(first) + cover_part(second)
        return [whole] if fits and area([whole]) <= area(pieces) else pieces

    return cover_part(Extent(0, 0, *marked.shape[::-1]))


def pack(sizes: list[tuple[int, int]], page_size: tuple[int, int]) -> list[dict[int, Extent]]:
    """Place rectangles of these `sizes` (width, height) on pages, as near the top as they fit.

    The largest come first, so that the small ones fill the gaps between them.

    Returns:
        For each page, the place of each rectangle on it, by the rectangle's number.
    """
    pages: list[dict[int, Extent]] = []
    taken: list[NDArray[np.bool_]] = []
    whole = Extent(0, 0, *page_size)
    for number in sorted(range(len(sizes)), key=lambda n: math.prod(sizes[n]), reverse=True):
        for page in range(len(pages) + 1):
            if page == len(pages):
                pages.append({})
                taken.append(np.zeros((whole.height, whole.width), bool))
            if place := _first_free_place(taken[page], *sizes[number]):
                pages[page][number] = place
                taken[page][place.within(whole)] = True
                break
    return pages


def _first_free_place(taken: NDArray[np.bool_], width: int, height: int) -> Extent | None:
    across = sliding_window_view(taken, width, axis=1).any(axis=2)
    free = np.argwhere(~sliding_window_view(across, height, axis=0).any(axis=2))
    if not len(free):
        return None
    top, left = free[0].tolist()
    return Extent(left, top, left + width, top + height)


def _halves(
    whole: Extent, columns: NDArray[np.intp], rows: NDArray[np.intp]
) -> tuple[Extent, Extent]:
    """Split at the widest gap between the marked `columns` or `rows`, or else across the middle."""
    x_gaps, y_gaps = np.diff(columns, prepend=columns[0]), np.diff(rows, prepend=rows[0])
    if max(x_gaps.max(), y_gaps.max()) > 1:
        is_vertical = x_gaps.max() >= y_gaps.max()
        x, y = int(columns[x_gaps.argmax()]), int(rows[y_gaps.argmax()])
    else:
        is_vertical = whole.width >= whole.height
        x, y = whole.left + whole.width // 2, whole.top + whole.height // 2
    if is_vertical:
        return whole._replace(right=x), whole._replace(left=x)
    return whole._replace(bottom=y), whole._replace(top=y)
