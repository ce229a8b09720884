"""Greedy non-maximum suppression on true polygons."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.overlap import Indices, near_pairs, near_pairs_among, paired_iou
from dafne_geo.geometry.quads import Floats

_FIRST_BATCH = 512
_FEW_PAIRS = 512


@dataclass(frozen=True)
class IouThresholds:
    """When two boxes are one object: `iou[a, b]` is the most that classes a and b may overlap."""

    iou: Floats

    @classmethod
    def of(cls, groups: NDArray[np.int64], within: float, across: float = 1.0) -> "IouThresholds":
        """One limit for classes that share a number in `groups` (C,), another for the rest."""
        return cls(np.where(groups[:, None] == groups, within, across))

    def between(self, first: Boxes, second: Boxes) -> NDArray[np.bool_]:
        """Whether `first[i]` and `second[i]` are rivals."""
        limits = self.iou[first.classes, second.classes]
        rivals = limits < 1
        rivals[rivals] = (
            paired_iou(first.corners_px[rivals], second.corners_px[rivals]) > limits[rivals]
        )
        return rivals


def batched_nms(boxes: Boxes, iou_thresholds: IouThresholds) -> Indices:
    """Indices of the boxes that no kept box of a higher score rivals, by falling score.

    The result is that of taking boxes one at a time. They are taken in growing batches, each first
    thinned by the boxes kept so far: the many weak candidates of one object never meet each other.
    """
    order = np.argsort(-boxes.scores, kind="stable")
    kept, start, size = order[:0], 0, _FIRST_BATCH
    while start < len(order):
        batch = order[start : start + size]
        if len(kept):
            rivals, batch_boxes = boxes[kept], boxes[batch]
            better, worse = near_pairs(rivals.corners_px, batch_boxes.corners_px)
            batch = np.delete(
                batch, worse[iou_thresholds.between(rivals[better], batch_boxes[worse])]
            )
        kept = np.concatenate([kept, batch[_survivors(boxes[batch], iou_thresholds)]])
        start, size = start + size, 2 * size
    return kept


def _survivors(ranked: Boxes, iou_thresholds: IouThresholds) -> NDArray[np.bool_]:
    """Each round keeps all boxes without an undecided better neighbour, and drops their rivals.

    Overlaps are measured only when they decide something, until so few pairs are left that
    one call for all of them is cheaper.
    """
    better, worse = near_pairs_among(ranked.corners_px)
    open_pairs = iou_thresholds.iou[ranked.classes[better], ranked.classes[worse]] < 1
    alive, measured = np.ones(len(ranked), bool), False
    while open_pairs.any():
        better, worse = better[open_pairs], worse[open_pairs]
        if not measured and len(better) <= _FEW_PAIRS:
            rivals, measured = iou_thresholds.between(ranked[better], ranked[worse]), True
            better, worse = better[rivals], worse[rivals]
        waiting = np.zeros(len(ranked), bool)
        waiting[worse] = True
        due = ~waiting[better]
        beaten = worse[due]
        if not measured:
            beaten = beaten[iou_thresholds.between(ranked[better[due]], ranked[beaten])]
        alive[beaten] = False
        open_pairs = ~due & alive[better] & alive[worse]
    return alive
