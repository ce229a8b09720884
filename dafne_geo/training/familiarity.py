"""What the starting model already makes of the labelled objects, under whatever names."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.matching import best_overlaps, names_at
from dafne_geo.evaluation.running import find_objects
from dafne_geo.labels.layers import count_inside, inside
from dafne_geo.labels.records import LabelledImage
from dafne_geo.zoo.folder import Model

_PROBED_IMAGES, _MIN_SCORE = 16, 0.2
# One of the start's classes is similar if it finds the first share of a class's objects, and is a
# part of that class if it finds the second.
_SIMILAR_SHARE, _PART_SHARE = 0.25, 0.1
# A familiar class is found with at least this recall and precision.
_FAMILIAR_SHARE = 0.6
# From so many objects on, the labels themselves keep a model from forgetting.
_MANY_OBJECTS = 2000


@dataclass(frozen=True)
class _Probe:
    """Pairs of a label's class and a class of the start. An empty name stands for no match.

    Attributes:
        by_label: Counts each label, with the detection that fits it best.
        by_detection: Counts each confident detection, with the label that fits it best.
    """

    by_label: Counter[tuple[str, str]]
    by_detection: Counter[tuple[str, str]]

    def shares(self, name: str) -> dict[str, float]:
        """The share of the class's objects that each of the start's classes finds."""
        counts = {old: count for (own, old), count in self.by_label.items() if own == name}
        return {old: count / sum(counts.values()) for old, count in counts.items() if old}

    def is_familiar(self, name: str) -> bool:
        """Whether some of the start's classes find most of these objects, and few others."""
        parts = {old: share for old, share in self.shares(name).items() if share >= _PART_SHARE}
        found = sum(count for (_, old), count in self.by_detection.items() if old in parts)
        right = sum(self.by_detection[name, old] for old in parts)
        return min(sum(parts.values()), right / max(found, 1)) >= _FAMILIAR_SHARE


class Familiarity:
    """Runs the `start` on a few of the `images`, the first time that an answer needs it."""

    def __init__(self, start: Model, images: Sequence[LabelledImage]) -> None:
        self.start, self._images = start, images

    def similar_class(self, name: str) -> str | None:
        """The start's class of that name, or else one that already finds these objects."""
        if name in self.start.card.classes:
            return name
        shares = self._probe.shares(name)
        best = max(shares, key=shares.__getitem__, default=None)
        return best if best and shares[best] > _SIMILAR_SHARE else None

    def knows_more_than_the_labels(self, classes: Sequence[str]) -> bool:
        """Whether the labels are few, and the start already finds each of the `classes` well."""
        return self.label_count < _MANY_OBJECTS and all(map(self._probe.is_familiar, classes))

    @cached_property
    def label_count(self) -> int:
        """How many labelled objects the images hold."""
        return count_inside(self._images)

    @cached_property
    def _probe(self) -> _Probe:
        detector, card = Detector(self.start, "cpu"), self.start.card
        defaults = np.array(card.default_scores)
        probe = _Probe(Counter(), Counter())
        for image in self._images[:: -(-len(self._images) // _PROBED_IMAGES)]:
            boxes, labels = find_objects(detector, image, _MIN_SCORE), inside(image)
            old_names = np.array(card.classes)[boxes.classes]
            taken_for = names_at(old_names, best_overlaps(labels.corners_px, boxes.corners_px))
            probe.by_label.update(zip(labels.names.tolist(), taken_for.tolist(), strict=True))

            ignored_px = image.labels.corners_px[image.labels.ignored]
            counts = boxes.scores >= defaults[boxes.classes]
            counts &= best_overlaps(boxes.corners_px, ignored_px) < 0
            best = best_overlaps(boxes.corners_px[counts], labels.corners_px)
            pairs = zip(
                names_at(labels.names, best).tolist(), old_names[counts].tolist(), strict=True
            )
            probe.by_detection.update(pairs)
        return probe
