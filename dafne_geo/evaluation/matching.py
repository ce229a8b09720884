"""Matching detections to labels, and average precision, as DOTA's scorer does it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.overlap import near_pairs, paired_iou
from dafne_geo.geometry.quads import Floats
from dafne_geo.labels.records import Labels, one_spelling, respelled

MATCH_IOU = 0.5
FALSE_ALARM, HIT, IGNORED = 0, 1, 2
_PAIRS_AT_ONCE = 65536
_BOX_CORNERS = np.array([[0, 0], [0, 1], [1, 1], [1, 0]], bool)


@dataclass(frozen=True)
class Matched:
    """One image's detections, by descending score, matched to its labels.

    Attributes:
        names: The class name of each detection.
        outcomes: `FALSE_ALARM`, `HIT` or `IGNORED` for each detection.
        found_at: For each label, the score of the detection that hit it, or -inf.
    """

    boxes: Boxes
    names: NDArray[np.str_]
    labels: Labels
    outcomes: NDArray[np.int64]
    found_at: Floats


def best_overlaps(
    quads: Floats,
    others: Floats,
    classes: tuple[NDArray[Any], NDArray[Any]] | None = None,
    upright: NDArray[np.bool_] | None = None,
) -> NDArray[np.int64]:
    """For each of `quads`, the index of the one of `others` that matches it best, or -1.

    Args:
        quads: (N, 4, 2).
        others: (M, 4, 2).
        classes: Those of both, (N,) and (M,). If given, only boxes of one class are compared.
        upright: (M,). These of `others` are compared with the envelopes of `quads`.
    """
    own, other = near_pairs(quads, others)
    if classes is not None:
        alike = classes[0][own] == classes[1][other]
        own, other = own[alike], other[alike]
    iou = np.empty(len(own))
    for start in range(0, len(own), _PAIRS_AT_ONCE):
        part = slice(start, start + _PAIRS_AT_ONCE)
        first, second = quads[own[part]], others[other[part]]
        if upright is not None and (chosen := upright[other[part]]).any():
            first[chosen] = _envelopes(first[chosen], second[chosen])
        iou[part] = paired_iou(first, second)
    order = np.lexsort((other, -iou))
    order = order[iou[order] > MATCH_IOU]
    matched, first_pair = np.unique(own[order], return_index=True)
    best = np.full(len(quads), -1)
    best[matched] = other[order[first_pair]]
    return best


def _envelopes(quads: Floats, boxes: Floats) -> Floats:
    """The envelope of each of `quads` along the axes of its upright box.

    Those are not quite the axes of the coordinates if the box was drawn in another CRS.
    """
    along = boxes[:, 1] - boxes[:, 0]
    angles = np.arctan2(along[:, 1], along[:, 0])
    cos, sin = np.cos(angles), np.sin(angles)
    axes = np.array([[cos, sin], [-sin, cos]]).transpose(2, 0, 1)
    local = (quads - boxes[:, :1]) @ axes.mT
    low, high = local.min(axis=1, keepdims=True), local.max(axis=1, keepdims=True)
    return boxes[:, :1] + np.where(_BOX_CORNERS, high, low) @ axes


def match(boxes: Boxes, classes: Sequence[str], labels: Labels) -> Matched:
    """Let each detection, from the highest score down, claim the label that it overlaps most.

    A label's class is that one of `classes` which differs from it at most in spelling.
    """
    boxes = boxes[np.argsort(-boxes.scores, kind="stable")]
    spelling = one_spelling(np.unique(labels.names).tolist(), classes)
    if any(name != usual for name, usual in spelling.items()):
        labels = replace(labels, names=respelled(labels.names, spelling))
    names = np.array(classes, str)[boxes.classes]
    label_classes = np.full(len(labels), -1)
    for number, name in enumerate(classes):
        label_classes[labels.names == name] = number
    best = best_overlaps(
        boxes.corners_px, labels.corners_px, (boxes.classes, label_classes), labels.upright
    )
    outcomes = np.full(len(boxes), FALSE_ALARM)
    matching = np.flatnonzero(best >= 0)
    claimed, first = np.unique(best[matching], return_index=True)
    outcomes[matching[first]] = HIT
    outcomes[matching[labels.ignored[best[matching]]]] = IGNORED
    found_at = np.full(len(labels), -np.inf)
    found_at[claimed] = boxes.scores[matching[first]]
    return Matched(boxes, names, labels, outcomes, found_at)


@dataclass(frozen=True)
class Curve:
    """A precision-recall curve: the `scores` in descending order, their `hits`, and the true `objects`."""

    scores: Floats
    hits: NDArray[np.bool_]
    objects: int

    @classmethod
    def of(cls, images: Sequence[Matched], name: str | None = None) -> "Curve":
        """The curve over all `images`, for one class or for all together."""
        scores, hits, objects = [np.empty(0)], [np.empty(0, bool)], 0
        for image in images:
            counted, wanted = image.outcomes != IGNORED, ~image.labels.ignored
            if name is not None:
                counted, wanted = (
                    counted & (image.names == name),
                    wanted & (image.labels.names == name),
                )
            scores.append(image.boxes.scores[counted])
            hits.append(image.outcomes[counted] == HIT)
            objects += int(wanted.sum())
        order = np.argsort(-np.concatenate(scores), kind="stable")
        return cls(np.concatenate(scores)[order], np.concatenate(hits)[order], objects)

    @cached_property
    def recall(self) -> Floats:
        """The recall after each detection."""
        return np.cumsum(self.hits) / max(self.objects, 1)

    @cached_property
    def precision(self) -> Floats:
        """The precision after each detection."""
        return np.cumsum(self.hits) / np.arange(1, len(self.hits) + 1)

    @property
    def ap(self) -> float:
        """VOC 2007's 11-point average precision."""
        # The recalls must be exactly these floats, 0.30000000000000004 among them, to match DOTA's.
        recalls = np.arange(0, 1.1, 0.1)
        return float(np.mean([self.precision[self.recall >= r].max(initial=0) for r in recalls]))

    def at(self, min_score: float) -> tuple[float, float]:
        """Precision and recall of the detections with at least `min_score`."""
        kept = self.hits[self.scores >= min_score]
        return float(kept.sum() / max(len(kept), 1)), float(kept.sum() / max(self.objects, 1))

    def best_score(self) -> float | None:
        """The minimum score that gives the best F1; None without any hit."""
        if not self.hits.any():
            return None
        f1 = self.precision * self.recall / np.maximum(self.precision + self.recall, 1e-9)
        return float(self.scores[f1.argmax()])
