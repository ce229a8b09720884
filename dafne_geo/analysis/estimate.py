"""The true number of objects, estimated from checked plots.

This is the difference estimator of survey sampling: the model's count, plus a weighted mean of its
errors in the plots. Every plot had a known chance to be drawn, so the result is unbiased whatever
the model misses. DISCount (Perez, Maji and Sheldon, 2024) brought the idea to counting in images.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from dafne_geo.geometry.quads import Floats

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Estimate:
    """An `estimate` with its 95% interval. One plot gives no interval: `low` and `high` are None."""

    estimate: float
    low: int | None
    high: int | None

    @classmethod
    def of(
        cls,
        true: NDArray[np.int64],
        found: NDArray[np.int64],
        found_in_all: int,
        weights: Floats,
    ) -> Self:
        """Estimate the total.

        Args:
            true: (K,), the true objects in each checked plot.
            found: (K,), the detections in each.
            found_in_all: The detections in the whole area.
            weights: (K,), see `Partition.draw`.
        """
        count, seen = len(true), int(true.sum())
        errors = weights * (true - found)
        # There cannot be fewer objects than were seen.
        estimate = max(found_in_all + float(errors.mean()), seen)
        # The finite population correction: a plot that was sure to be drawn adds no variance.
        unsure = np.clip(1 - count / weights, 0, 1)
        if unsure.max() < 1e-6:
            return cls(round(estimate, 1), round(estimate), round(estimate))
        if count < 2:
            return cls(round(estimate, 1), None, None)
        # Deville's approximation for sampling without replacement.
        spread = errors - np.average(errors, weights=unsure)
        variance = (unsure * spread**2).sum() / (count * (count - 1))
        # Rare errors may show in no plot, and the variance would then claim certainty. So each
        # side allows for one more error, in the plot where it would weigh most.
        of_one_error = unsure * (weights / count) ** 2
        one_miss = of_one_error.max()
        one_false_alarm = of_one_error[found > 0].max() if found.any() else found_in_all**2
        t = stdtrit(count - 1, (1 + CONFIDENCE) / 2)
        low = max(estimate - t * math.sqrt(variance + one_false_alarm), seen)
        high = estimate + t * math.sqrt(variance + one_miss)
        return cls(round(estimate, 1), math.floor(low), math.ceil(high))
