"""Pseudo-labels that keep a model from forgetting, while a few verdicts refine it.

A review judges a few boxes and says nothing about all else. So the starting model is run over the
imagery, and trained on along with the verdicts: its confident detections as labels, the places
where it sees nothing as background. Its uncertain detections are ignored, and are free to change.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.matching import best_overlaps
from dafne_geo.evaluation.running import find_objects
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.heading import front_sides
from dafne_geo.labels.records import LabelledImage, Labels
from dafne_geo.raster.scene import Scene
from dafne_geo.zoo.card import Card
from dafne_geo.zoo.folder import Model

# The names of the two data sets, and their shares of the training patches.
LABELS, ANCHORS = "labels", "anchors"
SHARES = {LABELS: 0.55, ANCHORS: 0.45}
# The start is run on at most this many squares of the imagery, those with labels first.
_CELL_PX, _MAX_CELLS = 512, 64
# Where the start's score is below this share of its default, there is background.
_BACKGROUND_SHARE = 0.4
_HELD_OUT_MARGIN_PX = 48
_BESIDE_PX = 80
# The result is checked for lost detections in this many squares, on every fourth detection.
_CHECKED_CELLS, _CHECKED_EVERY = 6, 4


@dataclass(frozen=True)
class Anchored:
    """Images to train on, and those whose labels are detections that the result should keep."""

    training: list[LabelledImage]
    checks: list[LabelledImage]


def anchor(
    start: Model,
    rasters: Sequence[LabelledImage],
    training: Sequence[LabelledImage],
    held_out: Sequence[LabelledImage],
    device: str,
) -> Anchored:
    """Add the detections of `start` to the user's labels.

    Args:
        start: The model to refine.
        rasters: Every raster with all the user's labels, and the area that they complete.
        training: The part of those to train on.
        held_out: The part to score on. Nothing near it is trained on.
        device: Where the start runs.
    """
    detector, card = Detector(start, device), start.card
    min_score = _BACKGROUND_SHARE * min(map(card.inference.default_score_of, card.classes))
    searched = [
        (image, area, find_objects(detector, replace(image, complete_px=area), min_score))
        for image, area in _search_areas(rasters)
    ]
    confident_from, disputed = _judge_classes(card, [(i, boxes) for i, _, boxes in searched])
    own = {image.source: replace(image, data_set=LABELS) for image in training}
    held = {image.source: image.complete_px for image in held_out}
    anchors, checks = [], []
    for image, area, boxes in searched:
        found = _as_labels(card, boxes[_is_open(card, image, boxes)], confident_from)
        held_px = shapely.buffer(held.get(image.source) or shapely.Polygon(), _HELD_OUT_MARGIN_PX)
        shapes = shapely.polygons(found.corners_px)
        # What is trained on is found again in any case, so only the rest tells what was lost.
        is_unseen = shapely.intersects(held_px, shapes) | (
            np.arange(len(found)) % _CHECKED_EVERY == 0
        )
        checked = _joined(
            found[is_unseen & ~found.ignored],
            _accepted_in(held.get(image.source) or shapely.Polygon(), image, boxes),
        )
        checked = checked[~np.isin(checked.names, disputed)]
        checks.append(replace(image, labels=checked, complete_px=area))
        found = _ignored(found, is_unseen)
        # The user's unreviewed boxes would hide the detections that they repeat.
        users = own[image.source].labels if image.source in own else _ignored(image.labels)
        users = users[best_overlaps(users.corners_px, found.corners_px) < 0]
        if image.source in own:
            # The objects beside a rejected box keep its lesson from spreading to them.
            rejected = shapely.multipoints(image.mistakes_px.mean(axis=1))
            is_far = ~shapely.dwithin(shapes, rejected, _BESIDE_PX)
            labels = _joined(users, _ignored(found, is_far))
            own[image.source] = replace(own[image.source], labels=labels)
        if (free_px := area - held_px).area:
            labels = _joined(users, found)
            anchors.append(replace(image, labels=labels, complete_px=free_px, data_set=ANCHORS))
    return Anchored([*own.values(), *anchors], _richest(checks))


def _accepted_in(area_px: shapely.Geometry, image: LabelledImage, boxes: Boxes) -> Labels:
    """The user's labels in the area that the start has found too."""
    labels = image.labels[~image.labels.ignored]
    is_inside = shapely.intersects_xy(area_px, *labels.corners_px.mean(axis=1).T)
    return labels[is_inside & (best_overlaps(labels.corners_px, boxes.corners_px) >= 0)]


def _richest(checks: list[LabelledImage]) -> list[LabelledImage]:
    """The images with the most labels, each cut down to those squares that are quick to check."""
    chosen, cells = [], _CHECKED_CELLS
    for image in sorted(checks, key=lambda image: -len(image.labels)):
        places = image.labels.corners_px.mean(axis=1) // _CELL_PX
        distinct, numbers, counts = np.unique(
            places, axis=0, return_inverse=True, return_counts=True
        )
        best = np.argsort(-counts)[:cells]
        if len(best):
            squares = shapely.box(
                *(distinct[best] * _CELL_PX).T, *((distinct[best] + 1) * _CELL_PX).T
            )
            area = shapely.union_all(squares).buffer(8)
            chosen.append(
                replace(image, labels=image.labels[np.isin(numbers, best)], complete_px=area)
            )
            cells -= len(best)
    return chosen


def _search_areas(rasters: Sequence[LabelledImage]) -> list[tuple[LabelledImage, shapely.Geometry]]:
    """Squares with labels, and as many others as the limit allows, the same ones each time."""
    random = np.random.default_rng(0)
    cells: list[tuple[float, int, shapely.Geometry]] = []
    for number, image in enumerate(rasters):
        with Scene(image.source, image.reading) as scene:
            whole = shapely.box(*scene.bounds())
        counts = np.ceil(np.array(whole.bounds[2:]) / _CELL_PX).astype(int)
        judged = np.concatenate([image.labels.corners_px[~image.labels.ignored], image.mistakes_px])
        labelled = (judged.mean(axis=1) // _CELL_PX).clip(0, counts - 1)
        others = random.choice(counts.prod(), min(counts.prod(), _MAX_CELLS), replace=False)
        priorities = dict.fromkeys(zip(*np.divmod(others, counts[1]), strict=True), 1.0)
        priorities |= dict.fromkeys(map(tuple, labelled), 0.0)
        for (x, y), priority in priorities.items():
            cell = shapely.box(*(_CELL_PX * np.array([x, y, x + 1, y + 1])))
            cells.append((priority + random.random(), number, cell & whole))
    chosen: dict[int, list[shapely.Geometry]] = {}
    for _, number, cell in sorted(cells, key=lambda entry: entry[0])[:_MAX_CELLS]:
        chosen.setdefault(number, []).append(cell)
    return [(rasters[number], shapely.union_all(chosen[number])) for number in sorted(chosen)]


def _judge_classes(
    card: Card, searched: Sequence[tuple[LabelledImage, Boxes]]
) -> tuple[dict[str, float], list[str]]:
    """The score from which each class is trusted, and the classes that were mostly rejected.

    A detection is not trusted at a score at which the user has rejected its like.
    """
    rejected: dict[str, list[float]] = {name: [] for name in card.classes}
    accepted = dict.fromkeys(card.classes, 0)
    for image, boxes in searched:
        wrong = boxes[best_overlaps(boxes.corners_px, image.mistakes_px) >= 0]
        for number, score in zip(wrong.classes, wrong.scores.tolist(), strict=True):
            rejected[card.classes[number]].append(score)
        for name in accepted:
            accepted[name] += int(((image.labels.names == name) & ~image.labels.ignored).sum())
    confident_from = {
        name: max(card.inference.default_score_of(name), float(np.median(scores or [0])))
        for name, scores in rejected.items()
    }
    return confident_from, [name for name in card.classes if len(rejected[name]) > accepted[name]]


def _is_open(card: Card, image: LabelledImage, boxes: Boxes) -> NDArray[np.bool_]:
    """Which detections (N,) the user's labels say nothing about."""
    labels, corners = image.labels, boxes.corners_px
    judged = np.concatenate([labels.corners_px[~labels.ignored], image.mistakes_px])
    is_open = best_overlaps(corners, judged) < 0
    # Where every object of a class is labelled, any other detection of that class is false.
    is_false = shapely.intersects_xy(image.complete_px, *boxes.centers_px.T)
    is_false &= np.isin(card.classes, labels.names[~labels.ignored])[boxes.classes]
    is_false &= best_overlaps(corners, labels.corners_px[labels.ignored]) < 0
    return np.asarray(is_open & ~is_false)


def _as_labels(card: Card, boxes: Boxes, confident_from: Mapping[str, float]) -> Labels:
    """Confident detections as labels, and uncertain ones as ignored objects."""
    defaults = np.array([card.inference.default_score_of(name) for name in card.classes])
    boxes = boxes[boxes.scores >= _BACKGROUND_SHARE * defaults[boxes.classes]]
    limits = np.array([confident_from[name] for name in card.classes])[boxes.classes]
    names = np.array(card.classes)[boxes.classes]
    labels = Labels.of(boxes.corners_px, names, boxes.scores < limits)
    if boxes.headings is None or not len(boxes):
        return labels
    fronts, probabilities = front_sides(boxes.corners_px, boxes.headings)
    is_known = np.isin(names, card.inference.heading_classes) & (probabilities > 0.7)
    return replace(labels, fronts=fronts * is_known[:, None])


def _ignored(labels: Labels, which: NDArray[np.bool_] | bool = True) -> Labels:
    return replace(labels, ignored=labels.ignored | which)


def _joined(*parts: Labels) -> Labels:
    return Labels(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(Labels)))
