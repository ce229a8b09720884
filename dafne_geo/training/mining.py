"""Hard negatives: where a model raises false alarms on its training images."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dafne_geo.datasets.appearance import own_look
from dafne_geo.detection.parallel import in_order
from dafne_geo.evaluation.running import find_objects, scoring_detector
from dafne_geo.geometry.overlap import near_pairs, paired_iou
from dafne_geo.labels.records import LabelledImage
from dafne_geo.runtimes.candidates import Candidates, Runtime
from dafne_geo.runtimes.devices import load_runtime, resolve_device
from dafne_geo.zoo.folder import Model

_MISTAKE_SCORE, _MISTAKES_IN_AN_IMAGE = 0.35, 3


@dataclass
class _InOwnLook:
    """Shows the network an image as another sensor would have, which is where it errs most."""

    runtime: Runtime
    source: str
    device: str = ""
    parallel: int = 1

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[Candidates]:
        changed = np.array(own_look(Image.fromarray(rgb), self.source))
        return self.runtime.run(changed, min_logit)


def with_mistakes(parent: Model, images: list[LabelledImage]) -> list[LabelledImage]:
    """The images, each with the places of the parent's surest false alarms on it."""
    detector = replace(scoring_detector(parent.card), min_score=_MISTAKE_SCORE)
    runtime = load_runtime(parent, resolve_device("auto"))

    def search(image: LabelledImage) -> LabelledImage:
        if image.large_only:
            return image
        boxes = find_objects(detector, _InOwnLook(runtime, image.source), image)
        own, other = near_pairs(boxes.corners_px, image.labels.corners_px)
        wrong = np.ones(len(boxes), bool)
        wrong[own[paired_iou(boxes.corners_px[own], image.labels.corners_px[other]) > 0.1]] = False
        boxes = boxes[wrong]
        places = boxes.corners_px[np.argsort(-boxes.scores)[:_MISTAKES_IN_AN_IMAGE]]
        return replace(image, mistakes_px=np.concatenate([image.mistakes_px, places]))

    return list(in_order(search, images, runtime.parallel + 1))
