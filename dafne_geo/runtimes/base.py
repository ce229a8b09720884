"""The interface between the detector and a loaded network of any kind."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import IouThresholds
from dafne_geo.geometry.quads import Floats
from dafne_geo.zoo.card import Card, Inference


@dataclass(frozen=True)
class Candidates:
    """The `boxes` of one image before NMS, and the `locations_px` (N, 2) that predicted them."""

    boxes: Boxes
    locations_px: Floats


class Runtime(Protocol):
    """A loaded network, which several threads may use at once.

    Attributes:
        device: What it runs on, in words.
        parallel: How many threads it takes to keep that device busy.
    """

    device: str
    parallel: int

    def candidates(
        self,
        rgb: NDArray[np.uint8],
        inference: Inference,
        min_score: float,
        max_per_level: int | None = None,
    ) -> Candidates:
        """Predict the boxes of one image.

        Args:
            rgb: (H, W, 3), where H and W are multiples of 32.
            inference: The model card's settings for scoring.
            min_score: Leave out boxes that score lower.
            max_per_level: Keep only this many of each pyramid level, as the paper's scoring does.
        """
        ...


def iou_thresholds_of(card: Card) -> IouThresholds:
    """The thresholds for NMS that a model's card states."""
    inference = card.inference
    return IouThresholds.by_name(
        card.classes, inference.rivals, inference.nms_iou, inference.across_classes_iou
    )
