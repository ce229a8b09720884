"""Choosing each class's default minimum score on held-out images."""

from collections.abc import Mapping

import numpy as np

from dafne_geo.evaluation.matching import Curve

_LIMITS = (0.15, 0.7)
_F1_TOLERANCE = 0.04
# A class with this many objects goes halfway from the score of all classes to its own.
_FEW_OBJECTS = 10


def counting_score(curve: Curve) -> float | None:
    """The minimum score whose count is nearest the truth, of those with nearly the best F1.

    Returns None if nothing was found.
    """
    if not curve.hits.any():
        return None
    counts = np.arange(1, len(curve.hits) + 1)
    f1 = 2 * np.cumsum(curve.hits) / (counts + curve.objects)
    next_scores = np.append(curve.scores[1:], 0)
    f1[next_scores == curve.scores] = 0  # No threshold separates equal scores.
    good = np.flatnonzero(f1 >= (1 - _F1_TOLERANCE) * f1.max())
    last = good[np.abs(counts[good] - curve.objects).argmin()]
    # Halfway to the next detection, so that an object is not lost by a slightly lower score.
    next_score = next_scores[last]
    return float(np.clip((curve.scores[last] + next_score) / 2, *_LIMITS))


def default_scores(overall: Curve, by_class: Mapping[str, Curve]) -> dict[str, float]:
    """The default score of each class in `by_class`; empty if nothing was found."""
    common = counting_score(overall)
    if common is None:
        return {}
    scores = {}
    for name, curve in by_class.items():
        trust = curve.objects / (curve.objects + _FEW_OBJECTS)
        scores[name] = round(common + trust * ((counting_score(curve) or common) - common), 2)
    return scores
