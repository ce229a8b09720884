"""Hard negative mining: finding where a model raises false alarms on its training images."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from dafne_geo.detection.detector import Detector
from dafne_geo.detection.parallel import in_order
from dafne_geo.evaluation.running import find_objects
from dafne_geo.files import replacing
from dafne_geo.geometry.overlap import near_pairs, paired_iou
from dafne_geo.geometry.quads import Floats, side_lengths
from dafne_geo.labels.records import LabelledImage
from dafne_geo.zoo.folder import Model

_MIN_SCORE = 0.35
# Only so many count in each square of an image, so that one unlabelled car park does not take over.
_MISTAKES_PER_SQUARE, _SQUARE_PX = 3, 768


def with_mistakes(
    model: Model, images: list[LabelledImage], device: str = "auto", saved: Path | None = None
) -> list[LabelledImage]:
    """The images, each with the model's most confident false alarms on it.

    They are kept in the file `saved`, so that a continued run does not search again.
    """
    if saved and saved.exists():
        with np.load(saved) as arrays:
            found = np.split(arrays["corners_px"], np.cumsum(arrays["counts"])[:-1])
    else:
        detector = Detector(model, device)
        threads = detector.runtime.parallel + 1
        found = list(in_order(lambda image: _mistakes(detector, image), images, threads))
        if saved:
            with replacing(saved) as path, path.open("wb") as file:
                np.savez(file, corners_px=np.concatenate(found), counts=list(map(len, found)))
    return [
        replace(image, mistakes_px=np.concatenate([image.mistakes_px, corners_px]))
        for image, corners_px in zip(images, found, strict=True)
    ]


def _mistakes(detector: Detector, image: LabelledImage) -> Floats:
    """The corners (N, 4, 2) of the false alarms, the most confident first."""
    boxes, labels_px = find_objects(detector, image, _MIN_SCORE), image.labels.corners_px
    wrong = side_lengths(boxes.corners_px)[0] >= image.min_length_px
    if image.labelled_classes is not None:
        wrong &= np.isin(detector.card.classes, list(image.labelled_classes))[boxes.classes]
    own, other = near_pairs(boxes.corners_px, labels_px)
    wrong[own[paired_iou(boxes.corners_px[own], labels_px[other]) > 0.1]] = False
    corners_px = boxes.corners_px[wrong][np.argsort(-boxes.scores[wrong])]
    squares = [tuple(square) for square in (corners_px.mean(axis=1) // _SQUARE_PX).tolist()]
    earlier = np.array([squares[:number].count(own) for number, own in enumerate(squares)])
    return corners_px[earlier < _MISTAKES_PER_SQUARE]
