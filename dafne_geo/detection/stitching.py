"""Joining the windows and passes of a scene, a row of windows at a time."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from dafne_geo.detection.detector import Detector
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import batched_nms
from dafne_geo.geometry.overlap import intersection_areas, near_pairs
from dafne_geo.geometry.quads import side_lengths, signed_areas
from dafne_geo.raster.windows import Window


def stitch(detector: Detector, results: Iterable[tuple[Window, Boxes]]) -> Iterator[Boxes]:
    """Yield each object once, in parts that are final as they come.

    Args:
        detector: What found them.
        results: The windows' objects: the most reduced pass first, and each pass row by row.
    """
    larger = Boxes.join()
    for reduction, of_pass in groupby(results, key=lambda result: result[0].reduction):
        outscored = np.zeros(len(larger), bool)
        kept = []
        for boxes in _across_seams(detector, of_pass):
            boxes = boxes[_settle(detector, boxes, larger, outscored)]
            if reduction == 1:
                yield boxes
            else:
                kept.append(boxes)
        larger = Boxes.join([larger[~outscored], *kept])
    yield larger[larger.scores >= detector.min_score]


def _across_seams(detector: Detector, results: Iterable[tuple[Window, Boxes]]) -> Iterator[Boxes]:
    """NMS over the borders of one pass's cores. Boxes near a row's lower edge wait for the next."""
    reach_px = detector.card.inference.longest_px or detector.tiling.window_px
    waiting = Boxes.join()
    for (bottom, reduction), row in groupby(results, lambda r: (r[0].core.bottom, r[0].reduction)):
        parts = [boxes for boxes in (waiting, *(found for _, found in row)) if len(boxes)]
        boxes = Boxes.join(parts)
        if len(parts) > 1:
            boxes = boxes[batched_nms(boxes, detector.iou_thresholds)]
        low = boxes.corners_px[..., 1].max(axis=1) > (bottom - reach_px) * reduction
        waiting = boxes[low]
        yield boxes[~low]
    yield waiting


def _settle(
    detector: Detector, boxes: Boxes, larger: Boxes, outscored: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """Which `boxes` survive the more reduced passes' `larger`; marks those that they beat."""
    alive = np.ones(len(boxes), bool)
    if not len(boxes) or not len(larger):
        return alive
    own, other = near_pairs(boxes.corners_px, larger.corners_px)
    small, large = boxes[own], larger[other]
    area = np.abs(signed_areas(small.corners_px))
    # A part of a large object can look like a whole one to a pass that cannot see its ends.
    fragment = (
        (small.classes == large.classes)
        & (large.scores >= np.maximum(detector.card.inference.default_score, 0.75 * small.scores))
        & (side_lengths(small.corners_px)[0] < 0.8 * side_lengths(large.corners_px)[0])
        & (intersection_areas(small.corners_px, large.corners_px) > 0.7 * area)
    )
    rivals = detector.iou_thresholds.between(small, large)
    alive[own[fragment | (rivals & (large.scores > small.scores))]] = False
    outscored[other[rivals & alive[own]]] = True
    return alive
