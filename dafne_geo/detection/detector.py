"""Finding the objects of one window."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import IouThresholds, batched_nms
from dafne_geo.geometry.quads import Floats, canonical, fit_rectangles, rectangles, side_lengths
from dafne_geo.geometry.voting import LEAST_SCORE_SHARE, vote
from dafne_geo.raster.grid import Grid
from dafne_geo.raster.pixels import REDUCTION, Extent, Pixels
from dafne_geo.raster.scene import Scene
from dafne_geo.raster.windows import Tiling, Window
from dafne_geo.runtimes.candidates import Runtime, decode, min_logit
from dafne_geo.zoo.card import Card

REDUCTIONS = (1, REDUCTION, REDUCTION**2)
# A pass answers from and up to these shares of the card's `longest_px`, in its own pixels. The
# ranges overlap, so that an object whose length two passes judge differently is not lost.
_ANSWERS = (0.27, 1.3)
# The location that finds an object is no farther than this from its center.
_FIRING_REACH_PX = 64
# A point in each quarter of a box, its center, and eight points just around it.
_PROBES = np.concatenate(
    [
        0.5 * np.eye(4),
        np.zeros((1, 4)),
        1.2 * np.eye(4),
        0.6 * (np.eye(4) + np.roll(np.eye(4), 1, 1)),
    ]
)


@dataclass(frozen=True)
class Detector:
    """A model's card with the choices of one job.

    Attributes:
        window_px: None takes the card's.
        tta: Also look at flipped and resized copies.
        quads: Keep the corners as predicted, where they would be squared to a rectangle.
    """

    card: Card
    min_score: float
    window_px: int | None = None
    tta: bool = False
    quads: bool = False

    @cached_property
    def tiling(self) -> Tiling:
        """How scenes are cut."""
        inference = self.card.inference
        return Tiling(
            self.window_px or inference.window_px,
            inference.halo_px,
            self.card.architecture.alignment_px,
            inference.fixed_window,
        )

    @cached_property
    def iou_thresholds(self) -> IouThresholds:
        """When two boxes are one object."""
        classes, inference = self.card.classes, self.card.inference
        groups = np.arange(len(classes))
        for rivals in inference.rivals:
            members = np.isin(classes, rivals)
            groups[members] = groups[members].min(initial=len(classes))
        return IouThresholds.of(groups, inference.nms_iou, inference.across_classes_iou)

    @cached_property
    def _lengths_m(self) -> Floats:
        limits = self.card.inference.lengths_m
        return np.array([limits.get(name, (0, math.inf)) for name in self.card.classes], float)

    def reductions(self, grid: Grid) -> list[int]:
        """The passes that could find anything on `grid`."""
        if self.card.inference.longest_px is None:
            return [1]
        longest_px = float(max(grid.width, grid.height))
        if grid.pixel_size_m is not None:
            longest_px = min(longest_px, self._lengths_m[:, 1].max() / grid.pixel_size_m)
        least_px = self.card.inference.longest_px * _ANSWERS[0]
        return [r for r in REDUCTIONS if r == 1 or r * least_px < longest_px]

    def windows(self, scene: Scene, area_px: shapely.Geometry | None = None) -> list[Window]:
        """Every pass's windows, the finest pass first; only those that `area_px` needs, if given."""
        windows: list[Window] = []
        if area_px is not None and area_px.is_empty:
            return windows
        shapely.prepare(area_px)
        for reduction in self.reductions(scene.grid):
            bounds = scene.bounds(reduction)
            if area_px is None:
                windows += self.tiling.windows(bounds, reduction)
                continue
            unit, margin = self.tiling.alignment_px, self.tiling.halo_px + _FIRING_REACH_PX
            low, high = np.reshape(area_px.bounds, (2, 2)) / reduction + [[-margin], [margin]]
            around = np.concatenate([np.floor(low / unit), np.ceil(high / unit)]).astype(int) * unit
            windows += [
                window
                for window in self.tiling.windows(
                    bounds.intersection(Extent(*around.tolist())), reduction
                )
                if shapely.dwithin(area_px, window.footprint(), _FIRING_REACH_PX * reduction)
            ]
        return windows

    def detect(self, runtime: Runtime, pixels: Pixels, window: Window, grid: Grid) -> Boxes:
        """The objects that `window`, with these `pixels`, answers for, on the working grid."""
        if pixels[window.core.within(window.extent)].is_empty():
            return Boxes.join()
        # Sure large objects remove their fragments, so they are needed whatever the least score.
        sure = self.card.inference.default_score
        least = self.min_score if window.reduction == 1 else min(self.min_score, sure)
        voters, fired_px = self.candidates(runtime, pixels.rgb, least * LEAST_SCORE_SHARE)
        origin, core = np.array(window.extent[:2]), np.array(window.core)
        in_core = ((fired_px + origin >= core[:2]) & (fired_px + origin < core[2:])).all(axis=1)
        boxes = voters[in_core & (voters.scores >= least)]
        boxes = boxes[self._has_fitting_size(boxes, window.reduction, grid)]
        if not len(boxes):
            return boxes
        if window.reduction != self.reductions(grid)[-1]:
            boxes = boxes[~self._is_seen_better_reduced(boxes, window)]
        boxes = self._shaped(vote(boxes[batched_nms(boxes, self.iou_thresholds)], voters))
        boxes = boxes[
            _on_imagery(boxes, pixels) & self._has_fitting_size(boxes, window.reduction, grid)
        ]
        kept, factor = boxes[batched_nms(boxes, self.iou_thresholds)], window.reduction
        return kept.transformed((factor, 0, origin[0] * factor, 0, factor, origin[1] * factor))

    def candidates(
        self, runtime: Runtime, rgb: NDArray[np.uint8], least: float, most: int | None = None
    ) -> tuple[Boxes, Floats]:
        """Boxes before any suppression, and the locations (N, 2) that gave them."""
        inference = self.card.inference
        boxes, locations = [], []
        for view, back in self._views(rgb):
            levels = runtime.run(view, min_logit(inference, least))
            found, fired_px = decode(levels, inference, least, most)
            boxes.append(found.transformed(back))
            locations.append(fired_px * (back[0], back[4]) + (back[2], back[5]))
        return self._shaped(Boxes.join(boxes)), np.concatenate(locations)

    def _shaped(self, boxes: Boxes) -> Boxes:
        if not len(boxes):
            return boxes
        corners = boxes.corners_px
        corners = canonical(corners) if self.quads else rectangles(*fit_rectangles(corners))
        return Boxes(corners, boxes.scores, boxes.classes)

    def _views(
        self, rgb: NDArray[np.uint8]
    ) -> Iterator[tuple[NDArray[np.uint8], tuple[float, ...]]]:
        """Copies of a window to run, each with the map from its pixels back to the window's."""
        inference, sizes = self.card.inference, [rgb.shape[:2]]
        if self.tta and inference.tta_sizes_px:
            zooms = np.array(inference.tta_sizes_px)[:, None] / min(rgb.shape[:2])
            sizes = np.maximum(np.round(zooms * rgb.shape[:2] / 32).astype(int) * 32, 32).tolist()
        for height, width in sizes:
            view = rgb
            if (height, width) != rgb.shape[:2]:
                view = np.asarray(
                    Image.fromarray(rgb).resize((width, height), Image.Resampling.BILINEAR)
                )
            x, y = rgb.shape[1] / width, rgb.shape[0] / height
            yield view, (x, 0, 0, 0, y, 0)
            if self.tta:
                yield view[:, ::-1], (-x, 0, rgb.shape[1], 0, y, 0)
                yield view[::-1], (x, 0, 0, 0, -y, rgb.shape[0])

    def _is_seen_better_reduced(self, boxes: Boxes, window: Window) -> NDArray[np.bool_]:
        """Whether each box runs out of the halo, and is long enough for the next pass to answer."""
        extent, core = np.reshape(window.extent, (2, 2)), np.reshape(window.core, (2, 2))
        before, after = np.abs(extent - core) >= self.tiling.halo_px
        least_px = REDUCTION * _ANSWERS[0] * (self.card.inference.longest_px or math.inf)
        better = side_lengths(boxes.corners_px)[0] >= least_px
        points = boxes.corners_px[better] + extent[0]
        cut = ((points <= extent[0]) & before) | ((points >= extent[1]) & after)
        better[better] = cut.any(axis=(1, 2))
        return better

    def _has_fitting_size(self, boxes: Boxes, reduction: int, grid: Grid) -> NDArray[np.bool_]:
        """Whether each box has an area, suits its pass, and could be of its class on the ground."""
        lengths_px, widths_px = side_lengths(boxes.corners_px)
        fits = widths_px > 0.5
        if longest_px := self.card.inference.longest_px:
            fits &= (reduction == 1) | (lengths_px >= _ANSWERS[0] * longest_px)
            fits &= (reduction == self.reductions(grid)[-1]) | (
                lengths_px <= _ANSWERS[1] * longest_px
            )
        if grid.pixel_size_m is not None:
            least_m, most_m = self._lengths_m[boxes.classes].T
            lengths_m = lengths_px * reduction * grid.pixel_size_m
            fits &= (lengths_m >= least_m) & (lengths_m <= most_m)
        return fits


def _on_imagery(boxes: Boxes, pixels: Pixels) -> NDArray[np.bool_]:
    """Imagery around a box vouches for it too: a black car is no collar, nor a white one nodata."""
    centers = boxes.corners_px.mean(axis=1, keepdims=True)
    probes = centers + _PROBES @ (boxes.corners_px - centers)
    valid: NDArray[np.bool_] = pixels.valid_at(probes[:, :5]).sum(axis=1) >= 3
    if not valid.all():
        valid |= pixels.valid_at(probes[:, 5:]).sum(axis=1) >= 6
    return valid
