"""Greedy non-maximum suppression on true polygons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.overlap import Indices, near_pairs, near_pairs_among, paired_iou
from dafne_geo.geometry.quads import Floats

_FIRST_BATCH_SIZE = 512
_FEW_PAIRS = 512


@dataclass(frozen=True)
class IouThresholds:
    """`iou[a, b]` is the IoU above which boxes of classes a and b count as one object."""

    iou: Floats

    @classmethod
    def of(cls, groups: NDArray[np.int64], within: float, across: float = 1.0) -> "IouThresholds":
        """One threshold for classes with the same number in `groups` (C,), another for the rest."""
        return cls(np.where(groups[:, None] == groups, within, across))

    @classmethod
    def by_name(
        cls,
        classes: Sequence[str],
        confusable: Iterable[Sequence[str]],
        within: float,
        across: float,
    ) -> "IouThresholds":
        """The same, where each group of `confusable` class names counts as one class."""
        groups = np.arange(len(classes))
        for names in confusable:
            members = np.isin(classes, names)
            groups[members] = groups[members].min(initial=len(classes))
        return cls.of(groups, within, across)

    def exceeded(self, first: Boxes, second: Boxes) -> NDArray[np.bool_]:
        """Whether `first[i]` and `second[i]` overlap by more than their threshold."""
        limits = self.iou[first.classes, second.classes]
        overlapping = limits < 1
        overlapping[overlapping] = (
            paired_iou(first.corners_px[overlapping], second.corners_px[overlapping])
            > limits[overlapping]
        )
        return overlapping


def batched_nms(boxes: Boxes, iou_thresholds: IouThresholds) -> Indices:
    """The indices of the boxes that are kept, by descending score.

    The result equals that of the usual loop over single boxes. For speed they are taken in growing
    batches. Each batch is first suppressed by the boxes kept so far, so that the many weak
    candidates of one object are never compared with each other.
    """
    order = np.argsort(-boxes.scores, kind="stable")
    kept, start, size = order[:0], 0, _FIRST_BATCH_SIZE
    while start < len(order):
        batch = order[start : start + size]
        if len(kept):
            kept_boxes, batch_boxes = boxes[kept], boxes[batch]
            better, worse = near_pairs(kept_boxes.corners_px, batch_boxes.corners_px)
            batch = np.delete(
                batch, worse[iou_thresholds.exceeded(kept_boxes[better], batch_boxes[worse])]
            )
        kept = np.concatenate([kept, batch[_survivors(boxes[batch], iou_thresholds)]])
        start, size = start + size, 2 * size
    return kept


def _survivors(ranked: Boxes, iou_thresholds: IouThresholds) -> NDArray[np.bool_]:
    """NMS within one batch of boxes, which are sorted by descending score.

    Each round keeps every box that has no undecided neighbour of a higher score, and suppresses
    the boxes that these overlap. IoU is computed only when it decides something, until so few
    pairs are left that one call for all of them is cheaper.
    """
    better, worse = near_pairs_among(ranked.corners_px)
    open_pairs = iou_thresholds.iou[ranked.classes[better], ranked.classes[worse]] < 1
    alive, measured = np.ones(len(ranked), bool), False
    while open_pairs.any():
        better, worse = better[open_pairs], worse[open_pairs]
        if not measured and len(better) <= _FEW_PAIRS:
            overlapping, measured = iou_thresholds.exceeded(ranked[better], ranked[worse]), True
            better, worse = better[overlapping], worse[overlapping]
        waiting = np.zeros(len(ranked), bool)
        waiting[worse] = True
        due = ~waiting[better]
        beaten = worse[due]
        if not measured:
            beaten = beaten[iou_thresholds.exceeded(ranked[better[due]], ranked[beaten])]
        alive[beaten] = False
        open_pairs = ~due & alive[better] & alive[worse]
    return alive
