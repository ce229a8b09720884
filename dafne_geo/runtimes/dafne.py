"""Decoding DAFNe's raw outputs into scored boxes, for OpenVINO and PyTorch alike."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.quads import Floats
from dafne_geo.runtimes.base import Candidates
from dafne_geo.runtimes.canvas import Canvas
from dafne_geo.zoo.card import Inference


@dataclass(frozen=True)
class LevelOutputs:
    """The raw outputs at the K locations of one pyramid level where a class passed the threshold.

    Attributes:
        cells: (K, 2), column and row.
        logits: (K, C).
        corners: (K, 8), as offsets from the location, in strides.
        centerness: (K, 1), as logits.
        heading: (K, 2), as `geometry.heading` describes it.
    """

    stride_px: int
    cells: NDArray[np.int64]
    logits: NDArray[np.float32]
    corners: NDArray[np.float32]
    centerness: NDArray[np.float32] | None = None
    heading: NDArray[np.float32] | None = None


# The network's outputs that detection uses. The last two are optional.
HEADS = ("logits", "corners", "centerness", "heading")


class DafneRuntime(ABC):
    """A `Runtime` for a DAFNe network. Subclasses run the network, and this decodes its outputs."""

    device: str
    parallel: int

    @abstractmethod
    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[LevelOutputs]:
        """Run one image (H, W, 3), and keep the locations with a class logit over `min_logit`."""

    def run_canvas(self, canvas: Canvas, min_logit: float) -> list[LevelOutputs]:
        """Like `run`, for an image that is yet to be drawn."""
        return self.run(canvas.draw(), min_logit)

    def candidates(
        self,
        rgb: NDArray[np.uint8] | Canvas,
        inference: Inference,
        min_score: float,
        max_per_level: int | None = None,
    ) -> Candidates:
        """One box for each location and class that reaches `min_score`."""
        logit = min_logit(inference, min_score)
        levels = self.run_canvas(rgb, logit) if isinstance(rgb, Canvas) else self.run(rgb, logit)
        return decode(levels, inference, min_score, max_per_level)


def decode(
    levels: list[LevelOutputs],
    inference: Inference,
    min_score: float,
    max_per_level: int | None = None,
) -> Candidates:
    """Turn the raw outputs of one image into boxes."""
    found = [
        _decode_level(level, inference, min_score, max_per_level)
        for level in levels
        if len(level.cells)
    ]
    return Candidates(
        Boxes.join(level.boxes for level in found),
        np.concatenate([np.empty((0, 2)), *(level.locations_px for level in found)]),
    )


def min_logit(inference: Inference, min_score: float) -> float:
    """The class logit below which even a perfect center-ness cannot give `min_score`."""
    probability = min_score ** (1 / (1 - inference.centerness_power))
    probability = min(max(probability, inference.least_probability), 1 - 1e-9)
    return math.log(probability / (1 - probability)) - 1e-3


def _decode_level(
    level: LevelOutputs, inference: Inference, min_score: float, max_count: int | None
) -> Candidates:
    rows, classes = np.nonzero(level.logits > min_logit(inference, min_score))
    probabilities = scores = _sigmoid(level.logits[rows, classes])
    if level.centerness is not None:
        power = inference.centerness_power
        scores = probabilities ** (1 - power) * _sigmoid(level.centerness[rows, 0]) ** power
    # Rounded here, so that filtering a written layer by score equals a run at that score.
    scores = scores.round(6)
    kept = np.flatnonzero(
        (probabilities > inference.least_probability)
        & (scores >= min_score)
        & np.isfinite(level.corners[rows]).all(axis=1)
    )
    if max_count is not None and len(kept) > max_count:
        kept = kept[np.argpartition(-scores[kept], max_count)[:max_count]]
    rows = rows[kept]
    locations_px: Floats = (level.cells[rows] + 0.5) * level.stride_px
    offsets = level.corners[rows].reshape(-1, 4, 2).astype(float)
    corners_px: Floats = locations_px[:, None] + level.stride_px * offsets
    headings = None if level.heading is None else level.heading[rows].astype(float)
    return Candidates(Boxes(corners_px, scores[kept], classes[kept], headings), locations_px)


def _sigmoid(logits: NDArray[np.float32]) -> Floats:
    return 0.5 + 0.5 * np.tanh(logits.astype(float) / 2)
