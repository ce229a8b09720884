"""The imagery on which a model is kept as it was, while a few verdicts refine it.

A review judges a few boxes and says nothing about all else. So patches of the other imagery are
trained on too, without labels: there, `steadying` holds the outputs near those of the start.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.matching import best_overlaps, names_at
from dafne_geo.evaluation.running import find_objects
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.quads import Floats
from dafne_geo.labels.records import LabelledImage, Labels, class_names
from dafne_geo.raster.scene import Scene
from dafne_geo.zoo.card import Card
from dafne_geo.zoo.folder import Model

# The names of the two data sets, and their shares of the training patches.
LABELS, ANCHORS = "labels", "anchors"
SHARES = {LABELS: 0.55, ANCHORS: 0.45}
# The start is run on at most this many squares of the imagery, those with labels first.
_CELL_PX, _MAX_CELLS = 512, 64
_HELD_OUT_MARGIN_PX = 48
# The result is checked for lost detections in this many squares.
_CHECKED_CELLS = 6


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
    """Add imagery without labels, to be drawn mostly where `start` finds objects.

    Args:
        start: The model to refine.
        rasters: Every raster with all the user's labels, and the area that they complete.
        training: The part of those to train on.
        held_out: The part to score on. Nothing near it is trained on.
        device: Where the start runs.
    """
    detector, card = Detector(start, device), start.card
    min_score = min(card.default_scores)
    searched = [
        (image, area, find_objects(detector, replace(image, complete_px=area), min_score))
        for image, area in _search_areas(rasters)
    ]
    confident_from, disputed = _judge_classes(card, [(i, boxes) for i, _, boxes in searched])
    labelled = frozenset(class_names(rasters))
    own = [replace(image, labelled_classes=labelled, data_set=LABELS) for image in training]
    trained = {image.source: image.labels for image in training}
    held = {image.source: image.complete_px for image in held_out}
    anchors, checks = [], []
    for image, area, boxes in searched:
        names = np.array(card.classes)[boxes.classes]
        is_expected = _is_unopposed(card, image, boxes) & ~np.isin(names, disputed)
        is_expected &= boxes.scores >= confident_from[boxes.classes]
        expected = Labels.of(boxes.corners_px, names, ~is_expected)[is_expected]
        checks.append(replace(image, labels=expected, complete_px=area))
        held_px = shapely.buffer(held.get(image.source) or shapely.Polygon(), _HELD_OUT_MARGIN_PX)
        if (free_px := area - held_px).area:
            anchor = replace(
                image,
                labels=trained.get(image.source, Labels.of([], [], [])),
                complete_px=free_px,
                labelled_classes=frozenset(),
                data_set=ANCHORS,
                places_px=expected.corners_px,
            )
            anchors.append(anchor)
    return Anchored([*own, *anchors], _richest(checks))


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
) -> tuple[Floats, list[str]]:
    """The score (C,) from which each class is trusted, and the classes that were mostly rejected.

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
    confident_from = [
        max(card.inference.default_score_of(name), float(np.median(scores or [0])))
        for name, scores in rejected.items()
    ]
    disputed = [name for name in card.classes if len(rejected[name]) > accepted[name]]
    return np.array(confident_from), disputed


def _is_unopposed(card: Card, image: LabelledImage, boxes: Boxes) -> NDArray[np.bool_]:
    """Which detections (N,) the user has neither rejected, nor replaced, nor left out."""
    labels, corners = image.labels[~image.labels.ignored], boxes.corners_px
    names = np.array(card.classes)[boxes.classes]
    best = best_overlaps(corners, labels.corners_px)
    is_accepted = names_at(labels.names, best) == names
    # Where every object of a class is labelled, any other detection of that class is false.
    is_false = shapely.intersects_xy(image.complete_px, *boxes.centers_px.T)
    is_false &= np.isin(names, labels.names)
    is_false &= best_overlaps(corners, image.labels.corners_px[image.labels.ignored]) < 0
    is_false |= (best >= 0) | (best_overlaps(corners, image.mistakes_px) >= 0)
    return np.asarray(is_accepted | ~is_false)
