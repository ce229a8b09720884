"""Finding the objects of one window."""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.detection.candidates import find_candidates, regularised
from dafne_geo.detection.closer import MARGIN_PX, TINY_SCORE_RATIO, CloseLook, noticed_among
from dafne_geo.detection.config import SceneConfig
from dafne_geo.detection.imagery import imagery_in
from dafne_geo.detection.stitching import resolve_conflicts
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import batched_nms
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.geometry.voting import MIN_SCORE_RATIO, vote
from dafne_geo.raster.pixels import Pixels
from dafne_geo.raster.windows import Window
from dafne_geo.runtimes.base import Candidates, Runtime
from dafne_geo.runtimes.dafne import DafneRuntime

# Points to test for imagery, as weights of the vectors from a box's center to its four corners:
# the center and one point in each quarter, and eight points just outside the box.
_INNER_POINTS = np.concatenate([np.zeros((1, 4)), 0.5 * np.eye(4)])
_OUTER_POINTS = np.concatenate([1.2 * np.eye(4), 0.6 * (np.eye(4) + np.roll(np.eye(4), 1, 1))])
# Locations this far outside a crop's core still vote on the boxes from within it.
_VOTING_REACH_PX = 24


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
    if window.reduction == 1 and config.enlargement > 1:
        boxes = _look_twice(runtime, config, window, pixels)
    else:
        min_score = config.min_scores.min() if window.reduction == 1 else _large_score(config)
        candidates = find_candidates(runtime, config, pixels.rgb, min_score * MIN_SCORE_RATIO)
        boxes = _objects_of_pass(candidates, min_score, config, window, pixels)
    scale, (left, top) = window.reduction, window.extent[:2]
    return boxes.transformed((scale, 0, left * scale, 0, scale, top * scale))


def _large_score(config: SceneConfig) -> float:
    """Confident large objects remove their fragments, however high the minimum score is."""
    return float(min(config.min_scores.min(), config.default_scores.min()))


def _objects_of_pass(
    candidates: Candidates, min_score: float, config: SceneConfig, window: Window, pixels: Pixels
) -> Boxes:
    """The objects that the window's core and pass answer for, in the window's pixels."""
    in_core = window.core.contains(candidates.locations_px + window.extent[:2])
    boxes = candidates.boxes[in_core & (candidates.boxes.scores >= min_score)]
    if window.reduction != config.reductions[-1]:
        boxes = boxes[~_belongs_to_next_pass(boxes, config, window)]
    lengths_px = config.length_range_px(window.reduction)
    return _suppressed(boxes, candidates.boxes, config, pixels, lengths_px, window.reduction)


def _look_twice(runtime: Runtime, config: SceneConfig, window: Window, pixels: Pixels) -> Boxes:
    """Take large objects from the window as it is, and small ones from enlarged parts of it.

    A class that needs no enlarging comes wholly from the window as it is. Enlarged, the nose of a
    plane can look like a second plane.
    """
    inference, min_score = config.card.inference, _large_score(config)
    low_score = min(
        TINY_SCORE_RATIO * (inference.look_first_score or 1), min_score * MIN_SCORE_RATIO
    )
    floor = {"least_probability": min(inference.least_probability, max(low_score / 2, 1e-4))}
    first = runtime.candidates(pixels.rgb, inference.model_copy(update=floor), low_score)
    look = CloseLook(config, window, noticed_among(first.boxes, config, pixels))
    small = _small_objects(runtime, config, look, pixels)

    may_be_large = side_lengths(first.boxes.corners_px)[0] > config.length_range_px(1)[0] / 2
    taken = may_be_large | ~config.needs_enlarging[first.boxes.classes]
    candidates = Candidates(regularised(first.boxes[taken], config), first.locations_px[taken])
    large = _objects_of_pass(candidates, min_score, config, window, pixels)
    # A large object in the halo is another window's, but its fragments may lie in this one.
    whole = replace(window, core=window.extent)
    all_large = _objects_of_pass(candidates, min_score, config, whole, pixels)
    small = small[resolve_conflicts(config, small, all_large)[0]]
    return Boxes.join([small, large[resolve_conflicts(config, small, large)[1]]])


def _small_objects(runtime: Runtime, config: SceneConfig, look: CloseLook, pixels: Pixels) -> Boxes:
    """The objects that were predicted from within the marked cells, in the window's pixels."""
    if not isinstance(runtime, DafneRuntime):
        raise TypeError("only a DAFNe network can look first")
    min_score, owned, voters = config.min_scores.min(), [], []
    for page in look.pages(pixels):
        found = runtime.candidates(page.canvas, config.card.inference, min_score * MIN_SCORE_RATIO)
        all_boxes = regularised(found.boxes, config)
        for crop, place in zip(page.windows, page.places, strict=True):
            locations_px = found.locations_px - place[:2] + crop.extent[:2]
            is_near = (
                crop.core.grown(_VOTING_REACH_PX).intersection(crop.extent).contains(locations_px)
            )
            if not is_near.any():
                continue
            locations_px = locations_px[is_near]
            boxes = all_boxes[is_near].transformed((1, 0, -place.left, 0, 1, -place.top))
            is_owned = crop.core.contains(locations_px) & look.is_marked(locations_px)
            is_owned &= (boxes.scores >= min_score) & ~_belongs_to_next_pass(boxes, config, crop)
            is_owned &= config.needs_enlarging[boxes.classes]
            voters.append(boxes.transformed((1, 0, crop.extent.left, 0, 1, crop.extent.top)))
            owned.append(voters[-1][is_owned])
    boxes, all_voters = (look.to_window(Boxes.join(parts)) for parts in (owned, voters))
    return _suppressed(boxes, all_voters, config, pixels, config.close_length_range_px)


def _suppressed(
    boxes: Boxes,
    voters: Boxes,
    config: SceneConfig,
    pixels: Pixels,
    lengths_px: tuple[float, float],
    reduction: int = 1,
) -> Boxes:
    """One box for each object of a plausible size, refined by the `voters` that agree with it."""
    boxes = boxes[_has_plausible_size(boxes, config, lengths_px, reduction)]
    if not len(boxes):
        return boxes
    boxes = boxes[batched_nms(boxes, config.iou_thresholds)]
    boxes = regularised(vote(boxes, voters), config)
    # Voting has moved the boxes, so their sizes and overlaps are checked once more.
    is_plausible = _has_plausible_size(boxes, config, lengths_px, reduction)
    boxes = boxes[is_plausible & _is_on_imagery(boxes, pixels)]
    return boxes[batched_nms(boxes, config.iou_thresholds)]


def _has_plausible_size(
    boxes: Boxes, config: SceneConfig, range_px: tuple[float, float], reduction: int
) -> NDArray[np.bool_]:
    """Whether each box has an area, a length within `range_px`, and a possible one for its class."""
    lengths_px, widths_px = side_lengths(boxes.corners_px)
    is_long_enough = lengths_px >= range_px[0]
    if reduction == 1:
        is_long_enough |= ~config.needs_enlarging[boxes.classes]
    plausible = (widths_px > 0.5) & is_long_enough & (lengths_px <= range_px[1])
    if config.grid.pixel_size_m is not None:
        shortest_m, longest_m = config.length_limits_m[boxes.classes].T
        lengths_m = lengths_px * reduction * config.grid.pixel_size_m
        plausible &= (lengths_m >= shortest_m) & (lengths_m <= longest_m)
    return plausible


def _belongs_to_next_pass(boxes: Boxes, config: SceneConfig, window: Window) -> NDArray[np.bool_]:
    """Whether each box is cut off by the window, and long enough for the next pass to find it."""
    extent, core = np.reshape(window.extent, (2, 2)), np.reshape(window.core, (2, 2))
    # A side without a halo is the edge of the scene, where the next pass sees no more.
    halo_before, halo_after = np.abs(extent - core) >= min(config.tiling.halo_px, MARGIN_PX)
    corners_px = boxes.corners_px + extent[0]
    outside = ((corners_px <= extent[0]) & halo_before) | ((corners_px >= extent[1]) & halo_after)
    return outside.any(axis=(1, 2)) & (side_lengths(boxes.corners_px)[0] >= config.next_pass_px)


def _is_on_imagery(boxes: Boxes, pixels: Pixels) -> NDArray[np.bool_]:
    """Whether each box lies on valid pixels, or is surrounded by them.

    The second test keeps a black or a white car whose own pixels have the nodata value.
    """
    centers = boxes.centers_px[:, None]
    to_corners = boxes.corners_px - centers
    valid_inside = pixels.valid_at(centers + _INNER_POINTS @ to_corners).sum(axis=1)
    valid_around = pixels.valid_at(centers + _OUTER_POINTS @ to_corners).sum(axis=1)
    return (valid_inside >= 3) | (valid_around >= 6)
