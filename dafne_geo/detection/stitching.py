"""Joining the boxes of a scene's windows and passes, so that each object appears once."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.detection.config import SceneConfig
from dafne_geo.detection.plan import ScenePlan
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import batched_nms
from dafne_geo.geometry.overlap import intersection_areas, near_pairs
from dafne_geo.geometry.quads import side_lengths, signed_areas
from dafne_geo.raster.windows import Window

_WindowResults = Iterable[tuple[Window, Boxes]]


def stitch(plan: ScenePlan, results: Iterable[Boxes]) -> Iterator[Boxes]:
    """Yield the objects to report, a row of windows at a time, so that memory stays bounded.

    Args:
        plan: The scene's plan.
        results: The boxes of each window, in the plan's `stitching_order`.
    """
    windows = (plan.windows[number] for number in plan.stitching_order)
    areas = None if plan.areas_px is None else shapely.union_all(list(plan.areas_px.values()))
    shapely.prepare(areas)
    for boxes in _across_passes(plan.config, zip(windows, results, strict=True)):
        keep = boxes.scores >= plan.config.min_scores[boxes.classes]
        if areas is not None:
            keep &= shapely.intersects_xy(areas, *boxes.centers_px.T)
        yield boxes[keep]


def _across_passes(config: SceneConfig, results: _WindowResults) -> Iterator[Boxes]:
    """Compare each pass with the more reduced ones, whose few large objects are held in memory."""
    larger = Boxes.empty()
    for reduction, of_pass in groupby(results, key=lambda result: result[0].reduction):
        larger_kept = np.ones(len(larger), bool)
        found = []
        for boxes in _across_seams(config, of_pass):
            kept, not_beaten = resolve_conflicts(config, boxes, larger)
            larger_kept &= not_beaten
            if reduction == 1:
                yield boxes[kept]
            else:
                found.append(boxes[kept])
        larger = Boxes.join([larger[larger_kept], *found])
    yield larger


def _across_seams(config: SceneConfig, results: _WindowResults) -> Iterator[Boxes]:
    """NMS between the windows of one pass. Boxes near a row's lower edge wait for the next row."""
    reach_px = config.card.inference.longest_px or config.tiling.window_px
    waiting = Boxes.empty()
    for (bottom, reduction), row in groupby(results, lambda r: (r[0].core.bottom, r[0].reduction)):
        parts = [boxes for boxes in (waiting, *(found for _, found in row)) if len(boxes)]
        boxes = Boxes.join(parts)
        if len(parts) > 1:
            boxes = boxes[batched_nms(boxes, config.iou_thresholds)]
        near_edge = boxes.corners_px[..., 1].max(axis=1) > (bottom - reach_px) * reduction
        waiting = boxes[near_edge]
        yield boxes[~near_edge]
    yield waiting


def resolve_conflicts(
    config: SceneConfig, boxes: Boxes, larger: Boxes
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which of one pass's `boxes` to keep, and which of the `larger` ones from reduced passes."""
    kept, larger_kept = np.ones(len(boxes), bool), np.ones(len(larger), bool)
    if not len(boxes) or not len(larger):
        return kept, larger_kept
    i, j = near_pairs(boxes.corners_px, larger.corners_px)
    small, large = boxes[i], larger[j]
    small_areas = np.abs(signed_areas(small.corners_px))
    # To a pass that cannot see the ends of a large object, a part of it can look like a whole one.
    is_fragment = (
        (small.classes == large.classes)
        & (large.scores >= np.maximum(config.default_scores[large.classes], 0.75 * small.scores))
        & (side_lengths(small.corners_px)[0] < 0.8 * side_lengths(large.corners_px)[0])
        & (intersection_areas(small.corners_px, large.corners_px) > 0.7 * small_areas)
    )
    is_same = config.iou_thresholds.exceeded(small, large)
    kept[i[is_fragment | (is_same & (large.scores > small.scores))]] = False
    larger_kept[j[is_same & kept[i]]] = False
    return kept, larger_kept
