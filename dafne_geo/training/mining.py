"""Hard negative mining: finding where a model raises false alarms on its training images."""

from dataclasses import replace

import numpy as np

from dafne_geo.detection.detector import Detector
from dafne_geo.detection.parallel import in_order
from dafne_geo.evaluation.running import find_objects
from dafne_geo.geometry.overlap import near_pairs, paired_iou
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.records import LabelledImage
from dafne_geo.zoo.folder import Model

_MIN_SCORE, _MISTAKES_PER_IMAGE = 0.35, 3


def with_mistakes(
    model: Model, images: list[LabelledImage], device: str = "auto"
) -> list[LabelledImage]:
    """The images, each with the model's most confident false alarms on it."""
    detector = Detector(model, device)

    def search(image: LabelledImage) -> LabelledImage:
        boxes, labels_px = find_objects(detector, image, _MIN_SCORE), image.labels.corners_px
        wrong = side_lengths(boxes.corners_px)[0] >= image.min_length_px
        if image.labelled_classes is not None:
            wrong &= np.isin(model.card.classes, list(image.labelled_classes))[boxes.classes]
        own, other = near_pairs(boxes.corners_px, labels_px)
        wrong[own[paired_iou(boxes.corners_px[own], labels_px[other]) > 0.1]] = False
        boxes = boxes[wrong]
        places = boxes.corners_px[np.argsort(-boxes.scores)[:_MISTAKES_PER_IMAGE]]
        return replace(image, mistakes_px=np.concatenate([image.mistakes_px, places]))

    return list(in_order(search, images, detector.runtime.parallel + 1))
