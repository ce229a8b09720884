"""Which of SAM's masks is the object: its part, the object itself, or a whole row of them?

SAM's own rating is only one of several cues. Their weights were chosen on a few hundred objects
of DOTA's training images.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from dafne_geo.geometry.quads import Floats, rectangles
from dafne_geo.outlining.masks import Candidate, within_prompt

_RATING, _WINGED, _CUT, _MISFIT, _CROWDED, _SIZE = 1.6, 0.6, -0.8, -4.0, -0.9, -1.5
# Sizes that differ by this much, as logarithms, are still alike. However odd a size is, it keeps
# the second number as its likelihood.
_SIZE_SPREAD, _ODD_SIZE_LIKELIHOOD = 0.25, 0.03
_MAX_MISFIT = 1.2
# A box that misses any of these is worth a second look in another window.
_GOOD_RATING, _GOOD_MISFIT = 0.7, 0.3
# Below this rating a mask is little better than its rivals. A mean of them goes by merits that are
# divided by the second number.
_GUESSED_RATING, _MERIT_SPREAD = 0.6, 1.5


def misfit(box: Candidate, prompt_px: Floats) -> float:
    """How far a point (1, 2) is from the box's center, or 1 - IoU of a box (2, 2) and its envelope."""
    if len(prompt_px) == 1:
        return min(float(np.hypot(*_in_box(box, prompt_px)[0])), _MAX_MISFIT)
    low, high = box.corners_px.min(axis=0), box.corners_px.max(axis=0)
    shared = (np.minimum(high, prompt_px[1]) - np.maximum(low, prompt_px[0])).clip(0).prod()
    return float(1 - shared / ((high - low).prod() + np.ptp(prompt_px, axis=0).prod() - shared))


def merits(boxes: Sequence[Candidate], prompt_px: Floats, others_px: Floats) -> Floats:
    """How likely each box is (K,), apart from its size. `others_px` (M, 2) lie on other objects."""
    return np.array(
        [
            _RATING * box.rating
            + _WINGED * (box.is_winged and box.size_px[1] > 0.6 * box.size_px[0])
            + _CUT * box.is_cut
            + _MISFIT * misfit(box, prompt_px)
            + _CROWDED * (np.abs(_in_box(box, others_px)).max(axis=1) < 0.9).any()
            for box in boxes
        ]
    )


def size_merits(sizes: Floats, others: Floats) -> Floats:
    """What to add (K,) for lengths and widths (K, 2), given those (M, 2) of the class's other objects."""
    if not len(others):
        return np.zeros(len(sizes))
    distances = np.square(np.log(sizes[:, None] / others)).sum(axis=2)
    likelihoods = np.exp(-distances / (2 * _SIZE_SPREAD**2)).mean(axis=1)
    return np.asarray(-_SIZE * np.log(likelihoods + _ODD_SIZE_LIKELIHOOD))


def is_doubtful(box: Candidate, prompt_px: Floats) -> bool:
    """Whether another window might well give a better box."""
    is_poor = box.rating < _GOOD_RATING and not box.is_winged
    return box.is_cut or is_poor or misfit(box, prompt_px) > _GOOD_MISFIT


def ranked_boxes(boxes: Sequence[Candidate], merit: Floats, prompt_px: Floats) -> Iterator[Floats]:
    """The corners (4, 2) of the boxes, fitted to the prompt, the best first.

    Where SAM has seen no clear edges around a point, as of a roof between trees and shadows, the
    mean of the boxes comes before them all.
    """
    order = np.argsort(-merit, kind="stable")
    best = boxes[order[0]]
    if len(prompt_px) == 1 and best.rating < _GUESSED_RATING and not best.is_winged:
        yield mean_box(boxes, merit, prompt_px[0])
    yield from (within_prompt(boxes[number], prompt_px) for number in order)


def mean_box(boxes: Sequence[Candidate], merit: Floats, center_px: Floats) -> Floats:
    """The corners (4, 2) of a box around `center_px`, with the weighted mean size and angle of all.

    Guesses err in different ways, so their mean is nearer to the object than the best of them.
    """
    sides = np.array([box.corners_px[[1, 3]] - box.corners_px[0] for box in boxes]) @ [1, 1j]
    logs, weights = np.log(np.abs(sides)), np.exp((merit - merit.max()) / _MERIT_SPREAD)
    size = np.average(logs.mean(axis=1), weights=weights)
    # At twice the angle, a box and its half turn agree, and boxes that cross cancel out.
    stretches = (logs[:, 0] - logs[:, 1]) / 2 * np.exp(2j * np.angle(sides[:, 0]))
    stretch = np.average(stretches, weights=weights, keepdims=True)
    length_px, width_px = np.exp(size + np.abs(stretch)), np.exp(size - np.abs(stretch))
    return np.asarray(rectangles(center_px[None], length_px, width_px, np.angle(stretch) / 2)[0])


def _in_box(box: Candidate, points_px: Floats) -> Floats:
    """Points (N, 2) along the box's sides, from -1 to 1 inside it."""
    sides = box.corners_px[[1, 3]] - box.corners_px[0]
    return np.asarray(
        2 * (points_px - box.corners_px.mean(axis=0)) @ sides.T / (sides**2).sum(axis=1)
    )
