"""The outcome of an evaluation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.evaluation.matching import IGNORED, Curve, Matched
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.scene import Reading


@dataclass(frozen=True)
class Picture:
    """The imagery that one `Matched` belongs to.

    Attributes:
        on_map: The boxes are in the map coordinates of `crs`, and not in working pixels.
    """

    sources: tuple[str, ...]
    reading: Reading
    on_map: bool = False
    crs: CRS | None = None


@dataclass(frozen=True)
class Evaluation:
    """The scores of detections against labels.

    Attributes:
        min_score: The minimum score for precision and recall. AP always counts every detection.
        pictures: For each of `images`, its imagery.
        min_scores: Replaces `min_score` for the classes that it names.
    """

    images: list[Matched]
    min_score: float
    pictures: list[Picture] = field(default_factory=list)
    min_scores: Mapping[str, float] = field(default_factory=dict)

    def min_score_of(self, name: str) -> float:
        """The minimum score of the class `name`."""
        return self.min_scores.get(name, self.min_score)

    def counted(self, image: Matched) -> NDArray[np.bool_]:
        """Which detections of `image` reach their class's minimum score, and are not ignored."""
        return (image.boxes.scores >= self._thresholds(image.names)) & (image.outcomes != IGNORED)

    def missed(self, image: Matched) -> NDArray[np.bool_]:
        """Which labels of `image` should have been found, and were not at that score."""
        return (image.found_at < self._thresholds(image.labels.names)) & ~image.labels.ignored

    def _thresholds(self, names: NDArray[np.str_]) -> Floats:
        thresholds = np.full(len(names), float(self.min_score))
        for name, score in self.min_scores.items():
            thresholds[names == name] = score
        return thresholds

    @cached_property
    def curves(self) -> dict[str, Curve]:
        """The curve of each class that has an object to find."""
        wanted = (image.labels.names[~image.labels.ignored] for image in self.images)
        names = {name for some in wanted for name in np.unique(some).tolist()}
        return {name: Curve.of(self.images, name) for name in sorted(names)}

    @property
    def ap(self) -> dict[str, float]:
        """Average precision by class."""
        return {name: curve.ap for name, curve in self.curves.items()}

    @property
    def map(self) -> float:
        """The mean AP over the classes."""
        return float(np.mean(list(self.ap.values()))) if self.curves else 0.0

    def as_dict(self) -> dict[str, Any]:
        """What `evaluate --json` prints."""
        classes = {
            name: {
                "ap": curve.ap,
                "objects": curve.objects,
                "detections": len(curve.scores),
                "min_score": self.min_score_of(name),
                "precision": precision,
                "recall": recall,
            }
            for name, curve in self.curves.items()
            for precision, recall in [curve.at(self.min_score_of(name))]
        }
        return {"map": self.map, "min_score": self.min_score, "classes": classes}
