"""Running a detector over labelled images."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from dafne_geo.detection.detector import Detector
from dafne_geo.detection.paper import detect_in_patches
from dafne_geo.detection.parallel import in_order
from dafne_geo.detection.settings import Settings
from dafne_geo.evaluation.matching import Matched, match
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.labels.records import LabelledImage
from dafne_geo.raster.scene import Scene

# Low enough that the precision-recall curve is nearly complete.
MIN_SCORE = 0.05


def find_objects(
    detector: Detector, image: LabelledImage, min_score: float = MIN_SCORE, tta: bool = False
) -> Boxes:
    """The detections in the part of the image that is fully labelled.

    A model whose card asks for the paper's protocol is run that way.
    """
    with Scene(image.source, image.reading) as scene:
        if detector.card.inference.patch_overlap_px is None:
            return detector.find_boxes(scene, Settings(min_score, tta=tta), image.complete_px)
        boxes = detect_in_patches(detector.runtime, detector.card, scene, min_score, tta)
    if image.complete_px is None:
        return boxes
    return boxes[shapely.intersects_xy(image.complete_px, *boxes.centers_px.T)]


def match_images(
    detector: Detector, images: Sequence[LabelledImage], tta: bool = False
) -> Iterator[Matched]:
    """Detect each image, and match the result with its labels.

    Detections of a class that the image has no labels for are left out, and so are false alarms
    of such a length.
    """
    classes = detector.card.classes

    def detect_and_match(image: LabelledImage) -> Matched:
        boxes = find_objects(detector, image, tta=tta)
        if image.labelled_classes is not None:
            is_labelled = np.array([name in image.labelled_classes for name in classes])
            boxes = boxes[is_labelled[boxes.classes]]
        matched = match(boxes, classes, image.labels, np.full(len(image.labels), image.from_points))
        return matched.without_false_alarms_under(image.min_length_px)

    return in_order(detect_and_match, images, detector.runtime.parallel + 1)
