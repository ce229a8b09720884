"""Looking closely at those parts of a window where a first look has noticed something.

Small objects are found best in enlarged imagery, but enlarging a whole scene multiplies the work,
and most scenes are mainly water, field or forest. So the window is first run as it is, at a low
score. The cells of the enlarged grid that any such box touches are marked, and only they are
enlarged, with some context. The cells belong to the scene and not to the window, so the
same ones are marked however the scene is cut up.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from dafne_geo.detection.config import SceneConfig
from dafne_geo.detection.crops import cover, pack
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.quads import Floats, side_lengths
from dafne_geo.raster.pixels import Extent, Pixels
from dafne_geo.raster.windows import Window
from dafne_geo.runtimes.canvas import Canvas, Crop

# How far beyond a box of the first look its object may turn out to lie, once enlarged.
_UNCERTAINTY_PX = 12
# The context around marked cells. With 32 pixels, twice as many objects near the minimum score change.
MARGIN_PX = 64
# Crops are packed into pages of at most this width and height, which is less than a default window.
# Both go in steps, because runtimes spend time and memory on each new shape.
_PAGE_PX, _PAGE_STEP_PX = (1536, 2048), np.array([512, 128])
# Unless crops take less than this share of the pixels, the window is enlarged whole.
_MAX_CROPPED_SHARE = 0.8
# Waves and field texture give many weak boxes. So a box under this many times the card's score also
# needs this difference between the darkest and the brightest value at its center or a corner, in some band.
_WEAK_SCORE_RATIO, _MIN_CONTRAST = 2.5, 36
_CONTRAST_CELL_PX = 8
# The network doubts shorter objects until they are enlarged, so this share of the score is enough.
_TINY_PX, TINY_SCORE_RATIO = 14, 0.5
# How much the first look may misjudge a length, against the limits of its class.
_LENGTH_TOLERANCE = 1.5


@dataclass(frozen=True)
class Page:
    """An image for the network: its `canvas` shows each of the `windows` at one of the `places`."""

    canvas: Canvas
    windows: list[Window]
    places: list[Extent]


def noticed_among(boxes: Boxes, config: SceneConfig, pixels: Pixels) -> Boxes:
    """Those boxes of a first look at `pixels` that are worth a close one.

    This does not depend on the user's minimum score, so a lower one only adds objects.
    """
    min_score = config.card.inference.look_first_score or 0
    lengths_px = side_lengths(boxes.corners_px)[0]
    keep = boxes.scores >= min_score * np.where(lengths_px < _TINY_PX, TINY_SCORE_RATIO, 1)
    keep &= (config.is_reported & config.needs_enlarging)[boxes.classes]
    keep &= lengths_px <= config.close_length_range_px[1]
    if config.grid.pixel_size_m is not None:
        shortest_px, longest_px = config.length_limits_m[boxes.classes].T / config.grid.pixel_size_m
        keep &= lengths_px >= shortest_px / _LENGTH_TOLERANCE
        keep &= lengths_px <= longest_px * _LENGTH_TOLERANCE
    if (is_weak := keep & (boxes.scores < _WEAK_SCORE_RATIO * min_score)).any():
        weak = boxes[is_weak]
        # A large object, such as a sports field, may be plain in its middle.
        points_px = np.concatenate([weak.centers_px[:, None], weak.corners_px], axis=1)
        contrasts = _contrast_at(pixels, points_px.reshape(-1, 2)).reshape(len(weak), -1)
        keep[is_weak] = contrasts.max(axis=1) >= _MIN_CONTRAST
    return boxes[keep]


def _contrast_at(pixels: Pixels, points_px: Floats) -> NDArray[np.uint8]:
    """The widest range of any band's values in the 3 x 3 cells around each point (N, 2)."""
    side = 3 * _CONTRAST_CELL_PX
    corners = (points_px // _CONTRAST_CELL_PX - 1).astype(int) * _CONTRAST_CELL_PX
    corners = corners.clip(0, np.array(pixels.rgb.shape[1::-1]) - side)
    width = pixels.rgb.shape[1]
    distinct, numbers = np.unique(corners[:, 1] * width + corners[:, 0], return_inverse=True)
    squares = sliding_window_view(pixels.rgb, (side, side, 3))[:, :, 0]
    values = np.moveaxis(squares[distinct // width, distinct % width], -1, 1)
    return np.asarray(np.ptp(values, axis=(2, 3)).max(axis=1)[numbers])


class CloseLook:
    """The enlarged parts of one window of the working grid.

    Args:
        config: That of the scene.
        window: The window.
        noticed: The boxes of the first look, in the window's own pixels.
    """

    def __init__(self, config: SceneConfig, window: Window, noticed: Boxes) -> None:
        self._config, self._window = config, window
        self._cell_px = config.tiling.alignment_px
        size_px = np.array([config.grid.width, config.grid.height])
        enlarged_px = np.round(size_px * config.enlargement).astype(int)
        self._bounds, self._zoom = Extent(0, 0, *enlarged_px.tolist()), enlarged_px / size_px

        # A window answers for the cells that start within its core.
        core = np.reshape(window.core, (2, 2)) * self._zoom / self._cell_px
        self._first_cell, end = np.ceil(core - 1e-9).astype(int)
        corners_px = (noticed.corners_px + window.extent[:2]) * self._zoom
        self._marked = self._touched(corners_px, end - self._first_cell)

    def pages(self, pixels: Pixels) -> Iterator[Page]:
        """The images to run, given the window's `pixels`."""
        if not self._marked.any():
            return
        grid, extent = self._config.grid, self._window.extent
        source = pixels.rgb[: grid.height - extent.top, : grid.width - extent.left]
        tiles, unit = self._tiles(), self._cell_px
        margin = -(-MARGIN_PX // unit)
        page_size = (_PAGE_PX[0] // unit, _PAGE_PX[1] // unit)
        cores = cover(self._marked, margin, min(page_size))
        sizes = [(core.width + 2 * margin, core.height + 2 * margin) for core in cores]
        cropped_px = sum(width * height for width, height in sizes) * unit**2
        if cropped_px >= _MAX_CROPPED_SHARE * sum(t.extent.width * t.extent.height for t in tiles):
            for tile in tiles:
                place = Extent(0, 0, tile.extent.width, tile.extent.height)
                crops = [self._crop(tile, place)]
                yield Page(Canvas(source, (place.height, place.width), crops), [tile], [place])
            return

        # The network reads its mean colour as it reads the padding around an image.
        background = tuple(round(v) for v in self._config.card.dafne.normalisation.mean_rgb)
        on_grid = [self._in_pixels(core) for core in cores]
        for page in pack(sizes, page_size):
            windows = [Window(1, on_grid[n].grown(margin * unit), on_grid[n]) for n in page]
            places = [place.scaled(unit) for place in page.values()]
            used_px = np.max(places, axis=0)[2:]
            width, height = (-(-used_px // _PAGE_STEP_PX) * _PAGE_STEP_PX).tolist()
            crops = list(map(self._crop, windows, places))
            yield Page(Canvas(source, (height, width), crops, background), windows, places)

    def is_marked(self, points_px: Floats) -> NDArray[np.bool_]:
        """Whether each point (N, 2) of the enlarged grid is in a marked cell of this window."""
        cells = (points_px // self._cell_px).astype(int) - self._first_cell
        inside = ((cells >= 0) & (cells < self._marked.shape[::-1])).all(axis=1)
        inside[inside] = self._marked[cells[inside, 1], cells[inside, 0]]
        return np.asarray(inside)

    def to_window(self, boxes: Boxes) -> Boxes:
        """Boxes of the enlarged grid, in the window's own pixels."""
        (x, y), (left, top) = 1 / self._zoom, self._window.extent[:2]
        return boxes.transformed((x, 0, -left, 0, y, -top))

    def _touched(self, corners_px: Floats, size: NDArray[np.int64]) -> NDArray[np.bool_]:
        """Which of the window's cells (rows, columns) the bounds of any of these boxes touch."""
        low = (corners_px.min(axis=1) - _UNCERTAINTY_PX) // self._cell_px - self._first_cell
        high = (corners_px.max(axis=1) + _UNCERTAINTY_PX) // self._cell_px - self._first_cell + 1
        (left, top), (right, bottom) = (edge.clip(0, size).astype(int).T for edge in (low, high))
        # Each box adds 1 between its corners, once the steps are summed along both axes.
        steps = np.zeros(size[::-1] + 1, np.int64)
        np.add.at(steps, (np.r_[top, bottom], np.r_[left, right]), 1)
        np.add.at(steps, (np.r_[top, bottom], np.r_[right, left]), -1)
        return np.asarray(steps.cumsum(axis=0).cumsum(axis=1)[:-1, :-1] > 0)

    def _in_pixels(self, cells: Extent) -> Extent:
        """Some of the window's cells, on the enlarged grid."""
        edges = (np.reshape(cells, (2, 2)) + self._first_cell) * self._cell_px
        return Extent(*edges.ravel().tolist())

    def _tiles(self) -> list[Window]:
        """Ordinary windows over all of the cells, apart from those that have none marked.

        They have the card's size and not the user's, whose seams would change weak detections.
        """
        tiling, rows, columns = self._config.default_tiling, *self._marked.shape
        area = self._in_pixels(Extent(0, 0, columns, rows)).grown(tiling.halo_px)
        centers_px = (np.argwhere(self._marked)[:, ::-1] + self._first_cell) * self._cell_px
        return [
            tile
            for tile in tiling.windows(area.intersection(self._bounds), 1)
            if tile.core.contains(centers_px).any()
        ]

    def _crop(self, window: Window, place: Extent) -> Crop:
        """The part of a window of the enlarged grid that has pixels, when it is drawn at `place`."""
        own = np.reshape(self._window.extent, (2, 2))
        low, high = np.ceil(own[0] * self._zoom), np.floor(own[1] * self._zoom + 1e-6)
        available = Extent(*map(int, (*low, *high))).intersection(self._bounds)
        shown = window.extent.intersection(available)
        left, top, right, bottom = (np.reshape(shown, (2, 2)) / self._zoom - own[0]).clip(0).ravel()
        x, y = (
            place.left + shown.left - window.extent.left,
            place.top + shown.top - window.extent.top,
        )
        return Crop(
            (left, top, right, bottom), slice(y, y + shown.height), slice(x, x + shown.width)
        )
