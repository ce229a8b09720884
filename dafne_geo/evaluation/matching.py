"""Matching detections to labels, and average precision, as DOTA's scorer does it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.overlap import near_pairs, paired_iou
from dafne_geo.geometry.quads import Floats
from dafne_geo.labels.records import Labels

MATCH_IOU = 0.5
FALSE_ALARM, HIT, IGNORED = 0, 1, 2


@dataclass(frozen=True)
class Matched:
    """One image's detections beside its labels.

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
    quads: Floats, others: Floats, names: tuple[NDArray[np.str_], NDArray[np.str_]] | None = None
) -> NDArray[np.int64]:
    """For each of `quads`, which of `others` it overlaps most, if that is a match; else -1.

    With `names` for both, only those of one class are compared.
    """
    own, other = near_pairs(quads, others)
    if names is not None:
        alike = names[0][own] == names[1][other]
        own, other = own[alike], other[alike]
    iou = paired_iou(quads[own], others[other])
    order = np.lexsort((other, -iou))
    order = order[iou[order] > MATCH_IOU]
    matched, first = np.unique(own[order], return_index=True)
    best = np.full(len(quads), -1)
    best[matched] = other[order[first]]
    return best


def match(boxes: Boxes, classes: Sequence[str], labels: Labels) -> Matched:
    """By falling score, each detection claims the label that it overlaps most."""
    boxes = boxes[np.argsort(-boxes.scores, kind="stable")]
    names = np.array(classes, str)[boxes.classes]
    best = best_overlaps(boxes.corners_px, labels.corners_px, (names, labels.names))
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
    """Detections by falling score, whether each is a hit, and how many `objects` there are."""

    scores: Floats
    hits: NDArray[np.bool_]
    objects: int

    @classmethod
    def of(cls, images: Sequence[Matched], name: str | None = None) -> "Curve":
        """Over all `images`, for one class or for all together."""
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
        """After each detection."""
        return np.cumsum(self.hits) / max(self.objects, 1)

    @cached_property
    def precision(self) -> Floats:
        """After each detection."""
        return np.cumsum(self.hits) / np.arange(1, len(self.hits) + 1)

    @property
    def ap(self) -> float:
        """VOC 2007's 11-point average precision."""
        # The recalls must be these very floats, 0.30000000000000004 among them, to match DOTA's.
        recalls = np.arange(0, 1.1, 0.1)
        return float(np.mean([self.precision[self.recall >= r].max(initial=0) for r in recalls]))

    def at(self, min_score: float) -> tuple[float, float]:
        """Precision and recall of the detections from `min_score` up."""
        kept = self.hits[self.scores >= min_score]
        return float(kept.sum() / max(len(kept), 1)), float(kept.sum() / max(self.objects, 1))

    def best_score(self) -> float | None:
        """The least score that gives the best F1; None without any hit."""
        if not self.hits.any():
            return None
        f1 = self.precision * self.recall / np.maximum(self.precision + self.recall, 1e-9)
        return float(self.scores[f1.argmax()])
