"""From the network's raw outputs to scored boxes: the part that all runtimes share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.quads import Floats
from dafne_geo.zoo.card import Inference


@dataclass(frozen=True)
class Candidates:
    """The K locations of one level where some class passed the threshold, with their raw outputs.

    Attributes:
        cells: (K, 2), column and row.
        logits: (K, C).
        corners: (K, 8).
        centerness: (K, 1), as logits.
    """

    stride_px: int
    cells: NDArray[np.int64]
    logits: NDArray[np.float32]
    corners: NDArray[np.float32]
    centerness: NDArray[np.float32] | None


class Runtime(Protocol):
    """A loaded network. Up to `parallel` threads should call `run` at once to keep it busy."""

    device: str
    parallel: int

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[Candidates]:
        """Run one window (H, W, 3), with H and W multiples of 32."""
        ...


def min_logit(inference: Inference, min_score: float) -> float:
    """The class logit below which no center-ness can lift a location to `min_score`."""
    probability = min_score ** (1 / (1 - inference.centerness_power))
    probability = min(max(probability, inference.least_probability), 1 - 1e-9)
    return math.log(probability / (1 - probability)) - 1e-3


def decode(
    levels: Sequence[Candidates], inference: Inference, min_score: float, most: int | None = None
) -> tuple[Boxes, Floats]:
    """One box for each location and class that reaches `min_score`, and those locations (N, 2).

    Args:
        levels: What a runtime gave.
        inference: How to score.
        min_score: The least score.
        most: Keep only this many of each level, as the paper's scoring does.
    """
    least = min_logit(inference, min_score)
    boxes, locations = [], [np.empty((0, 2))]
    for level in levels:
        if not len(level.cells):
            continue
        rows, classes = np.nonzero(level.logits > least)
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
        if most is not None and len(kept) > most:
            kept = kept[np.argpartition(-scores[kept], most)[:most]]
        rows, classes, scores = rows[kept], classes[kept], scores[kept]
        xy_px = (level.cells[rows] + 0.5) * level.stride_px
        corners_px = xy_px[:, None] + level.stride_px * level.corners[rows].reshape(-1, 4, 2)
        boxes.append(Boxes(corners_px.astype(float), scores, classes))
        locations.append(xy_px)
    return Boxes.join(boxes), np.concatenate(locations)


def _sigmoid(logits: NDArray[np.float32]) -> Floats:
    return 0.5 + 0.5 * np.tanh(logits.astype(float) / 2)
