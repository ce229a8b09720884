"""Matching detections to labels, and average precision, as DOTA's scorer does it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.overlap import near_pairs, paired_iou
from dafne_geo.geometry.quads import Floats, side_lengths
from dafne_geo.labels.records import Labels, one_spelling, respelled

MATCH_IOU = 0.5
FALSE_ALARM, HIT, IGNORED = 0, 1, 2
_QUADS_AT_ONCE = 20_000
_BOX_CORNERS = np.array([[0, 0], [0, 1], [1, 1], [1, 0]], bool)


@dataclass(frozen=True)
class Matched:
    """One image's detections, by descending score, matched to its labels.

    Attributes:
        names: The class name of each detection.
        outcomes: `FALSE_ALARM`, `HIT` or `IGNORED` for each detection.
        found_at: For each label, the score of the detection that hit it, or -inf.
        is_point: Which labels are points. Their corners are a small square around them.
    """

    boxes: Boxes
    names: NDArray[np.str_]
    labels: Labels
    outcomes: NDArray[np.int64]
    found_at: Floats
    is_point: NDArray[np.bool_]

    def without_false_alarms_under(self, min_length: float) -> "Matched":
        """For labels that leave out short objects. A short detection that hits a label stays."""
        if not min_length:
            return self
        is_long = side_lengths(self.boxes.corners_px)[0] >= min_length
        keep = is_long | (self.outcomes != FALSE_ALARM)
        return replace(
            self, boxes=self.boxes[keep], names=self.names[keep], outcomes=self.outcomes[keep]
        )


def names_at(names: NDArray[np.str_], matches: NDArray[np.int64]) -> NDArray[np.str_]:
    """The name of each match that `best_overlaps` gives, or an empty one where there is none."""
    return np.append(names, "")[matches]


def best_overlaps(
    quads: Floats,
    others: Floats,
    classes: tuple[NDArray[Any], NDArray[Any]] | None = None,
    upright: NDArray[np.bool_] | None = None,
    is_point: NDArray[np.bool_] | None = None,
) -> NDArray[np.int64]:
    """For each of `quads`, the index of the one of `others` that matches it best, or -1.

    Args:
        quads: (N, 4, 2).
        others: (M, 4, 2).
        classes: Those of both, (N,) and (M,). If given, only boxes of one class are compared.
        upright: (M,). These of `others` are compared with the envelopes of `quads`.
        is_point: (M,). These of `others` match the quads that hold their centers.
    """
    best = np.full(len(quads), -1)
    tops, bottoms = others[..., 1].min(axis=1), others[..., 1].max(axis=1)
    # Strip by strip, so that neither time nor memory grows faster than the number of boxes.
    by_height = np.argsort(quads[:, 0, 1], kind="stable")
    for start in range(0, len(quads), _QUADS_AT_ONCE):
        rows = by_height[start : start + _QUADS_AT_ONCE]
        strip = quads[rows]
        near = np.flatnonzero((bottoms >= strip[..., 1].min()) & (tops <= strip[..., 1].max()))
        own, other = near_pairs(strip, others[near])
        own, other = rows[own], near[other]
        if classes is not None:
            alike = classes[0][own] == classes[1][other]
            own, other = own[alike], other[alike]
        first, second = quads[own], others[other]
        if upright is not None and (chosen := upright[other]).any():
            first[chosen] = _envelopes(first[chosen], second[chosen])
        iou = paired_iou(first, second)
        if is_point is not None and (chosen := is_point[other]).any():
            iou[chosen] = _closeness(first[chosen], second[chosen].mean(axis=1))
        order = np.lexsort((other, -iou))
        order = order[iou[order] > MATCH_IOU]
        matched, first_pair = np.unique(own[order], return_index=True)
        best[matched] = other[order[first_pair]]
    return best


def _closeness(quads: Floats, points: Floats) -> Floats:
    """What stands in for the IoU with a point: 1 at the center, over `MATCH_IOU` within, else 0."""
    distances = np.linalg.norm(points - quads.mean(axis=1), axis=1)
    diagonals = np.hypot(*side_lengths(quads))
    is_inside = shapely.intersects_xy(shapely.polygons(quads), *points.T)
    return np.where(is_inside, 1 - (1 - MATCH_IOU) * distances / np.maximum(diagonals, 1e-12), 0)


def _envelopes(quads: Floats, boxes: Floats) -> Floats:
    """For each of `quads`, the upright box of its object that is most like the one of `boxes`.

    Few objects fill the corners of their oriented box. So their upright box lies between the
    envelope of that box and the envelope of the ellipse in it. Both follow the axes of `boxes`,
    which are not quite those of the coordinates if they were drawn in another CRS.
    """
    along = boxes[:, 1] - boxes[:, 0]
    angles = np.arctan2(along[:, 1], along[:, 0])
    cos, sin = np.cos(angles), np.sin(angles)
    axes = np.array([[cos, sin], [-sin, cos]]).transpose(2, 0, 1)
    local = (quads - boxes[:, :1]) @ axes.mT
    low, high = local.min(axis=1, keepdims=True), local.max(axis=1, keepdims=True)
    sides = np.stack([local[:, 1] - local[:, 0], local[:, 3] - local[:, 0]], axis=1)
    of_ellipse = np.minimum(np.linalg.norm(sides, axis=1, keepdims=True), high - low)
    of_label = np.ptp((boxes - boxes[:, :1]) @ axes.mT, axis=1, keepdims=True)
    size = np.clip(of_label, of_ellipse, high - low)
    return boxes[:, :1] + ((low + high) / 2 + size * (_BOX_CORNERS - 0.5)) @ axes


def match(
    boxes: Boxes, classes: Sequence[str], labels: Labels, is_point: NDArray[np.bool_] | None = None
) -> Matched:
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
        boxes.corners_px,
        labels.corners_px,
        (boxes.classes, label_classes),
        labels.upright,
        is_point,
    )
    outcomes = np.full(len(boxes), FALSE_ALARM)
    matching = np.flatnonzero(best >= 0)
    claimed, first = np.unique(best[matching], return_index=True)
    outcomes[matching[first]] = HIT
    outcomes[matching[labels.ignored[best[matching]]]] = IGNORED
    found_at = np.full(len(labels), -np.inf)
    found_at[claimed] = boxes.scores[matching[first]]
    is_point = np.zeros(len(labels), bool) if is_point is None else is_point
    return Matched(boxes, names, labels, outcomes, found_at, is_point)


def shortest_label(labels: Iterable[Labels]) -> float:
    """The length of the shortest label that is not ignored, or 0. Ignored ones are often cut off."""
    lengths = [side_lengths(some.corners_px)[0][~some.ignored] for some in labels]
    return min((float(some.min()) for some in lengths if len(some)), default=0.0)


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
