"""Finding the objects of one window."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.detection.candidates import find_candidates, regularised
from dafne_geo.detection.config import SceneConfig
from dafne_geo.detection.imagery import imagery_in
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import batched_nms
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.geometry.voting import MIN_SCORE_RATIO, vote
from dafne_geo.raster.pixels import REDUCTION, Pixels
from dafne_geo.raster.windows import Window
from dafne_geo.runtimes.base import Runtime

# Points to test for imagery, as weights of the vectors from a box's center to its four corners:
# the center and one point in each quarter, and eight points just outside the box.
_INNER_POINTS = np.concatenate([np.zeros((1, 4)), 0.5 * np.eye(4)])
_OUTER_POINTS = np.concatenate([1.2 * np.eye(4), 0.6 * (np.eye(4) + np.roll(np.eye(4), 1, 1))])


@dataclass(frozen=True)
class WindowResult:
    """A window's `boxes`, and the part of its core that has imagery, both on the working grid."""

    boxes: Boxes
    imagery_px: shapely.Geometry


def detect_window(
    runtime: Runtime, config: SceneConfig, window: Window, pixels: Pixels
) -> WindowResult:
    """Run the network on the `pixels` of a window."""
    return WindowResult(_find_boxes(runtime, config, window, pixels), imagery_in(window, pixels))


def _find_boxes(runtime: Runtime, config: SceneConfig, window: Window, pixels: Pixels) -> Boxes:
    """The objects that were predicted from within the window's core, on the working grid.

    Boxes of all classes are kept down to the lowest minimum score of any class, because each may
    still suppress another. `stitch` applies each class's own minimum at the end.
    """
    if pixels[window.core.within(window.extent)].is_empty():
        return Boxes.empty()
    min_score = config.min_scores.min()
    if window.reduction > 1:
        # Confident large objects remove their fragments, however high the minimum score is.
        min_score = min(min_score, config.default_scores.min())

    candidates = find_candidates(runtime, config, pixels.rgb, min_score * MIN_SCORE_RATIO)
    left, top = window.extent[:2]
    locations_px = candidates.locations_px + np.array([left, top])
    in_core = ((locations_px >= window.core[:2]) & (locations_px < window.core[2:])).all(axis=1)
    boxes = candidates.boxes[in_core & (candidates.boxes.scores >= min_score)]
    boxes = boxes[_has_plausible_size(boxes, config, window.reduction)]
    if window.reduction != config.reductions[-1]:
        boxes = boxes[~_belongs_to_next_pass(boxes, config, window)]
    if not len(boxes):
        return boxes

    boxes = boxes[batched_nms(boxes, config.iou_thresholds)]
    boxes = regularised(vote(boxes, candidates.boxes), config)
    # Voting has moved the boxes, so their sizes and overlaps are checked once more.
    boxes = boxes[
        _is_on_imagery(boxes, pixels) & _has_plausible_size(boxes, config, window.reduction)
    ]
    boxes = boxes[batched_nms(boxes, config.iou_thresholds)]
    scale = window.reduction
    return boxes.transformed((scale, 0, left * scale, 0, scale, top * scale))


def _has_plausible_size(boxes: Boxes, config: SceneConfig, reduction: int) -> NDArray[np.bool_]:
    """Whether each box has an area, a length for this pass, and a possible length for its class."""
    lengths_px, widths_px = side_lengths(boxes.corners_px)
    shortest_px, longest_px = config.length_range_px(reduction)
    plausible = (widths_px > 0.5) & (lengths_px >= shortest_px) & (lengths_px <= longest_px)
    if config.grid.pixel_size_m is not None:
        shortest_m, longest_m = config.length_limits_m[boxes.classes].T
        lengths_m = lengths_px * reduction * config.grid.pixel_size_m
        plausible &= (lengths_m >= shortest_m) & (lengths_m <= longest_m)
    return plausible


def _belongs_to_next_pass(boxes: Boxes, config: SceneConfig, window: Window) -> NDArray[np.bool_]:
    """Whether each box is cut off by the window, and long enough for the next pass to find it."""
    extent, core = np.reshape(window.extent, (2, 2)), np.reshape(window.core, (2, 2))
    # A side without a halo is the edge of the scene, where the next pass sees no more.
    halo_before, halo_after = np.abs(extent - core) >= config.tiling.halo_px
    corners_px = boxes.corners_px + extent[0]
    outside = ((corners_px <= extent[0]) & halo_before) | ((corners_px >= extent[1]) & halo_after)
    shortest_px = REDUCTION * config.length_range_px(window.reduction * REDUCTION)[0]
    return outside.any(axis=(1, 2)) & (side_lengths(boxes.corners_px)[0] >= shortest_px)


def _is_on_imagery(boxes: Boxes, pixels: Pixels) -> NDArray[np.bool_]:
    """Whether each box lies on valid pixels, or is surrounded by them.

    The second test keeps a black or a white car whose own pixels have the nodata value.
    """
    centers = boxes.centers_px[:, None]
    to_corners = boxes.corners_px - centers
    valid_inside = pixels.valid_at(centers + _INNER_POINTS @ to_corners).sum(axis=1)
    valid_around = pixels.valid_at(centers + _OUTER_POINTS @ to_corners).sum(axis=1)
    return (valid_inside >= 3) | (valid_around >= 6)
