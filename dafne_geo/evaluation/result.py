"""The outcome of an evaluation."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from pyproj import CRS

from dafne_geo.evaluation.matching import Curve, Matched
from dafne_geo.raster.scene import Reading


@dataclass(frozen=True)
class Picture:
    """The imagery under some matched boxes.

    Attributes:
        on_map: The boxes are in the map coordinates of `crs`, and not in working pixels.
    """

    sources: tuple[str, ...]
    reading: Reading
    on_map: bool = False
    crs: CRS | None = None


@dataclass(frozen=True)
class Evaluation:
    """Matched images.

    Attributes:
        min_score: Where precision and recall are given. AP always counts every detection.
        pictures: For each of `images`, its imagery.
    """

    images: list[Matched]
    min_score: float
    pictures: list[Picture] = field(default_factory=list)

    @cached_property
    def curves(self) -> dict[str, Curve]:
        """One for each class that has an object to find."""
        names = {
            n for image in self.images for n in image.labels.names[~image.labels.ignored].tolist()
        }
        return {name: Curve.of(self.images, name) for name in sorted(names)}

    @property
    def ap(self) -> dict[str, float]:
        """Average precision by class."""
        return {name: curve.ap for name, curve in self.curves.items()}

    @property
    def map(self) -> float:
        """Its mean over the classes."""
        return float(np.mean(list(self.ap.values()))) if self.curves else 0.0

    def as_dict(self) -> dict[str, Any]:
        """What `evaluate --json` prints."""
        classes = {
            name: {
                "ap": curve.ap,
                "objects": curve.objects,
                "detections": len(curve.scores),
                **dict(zip(("precision", "recall"), curve.at(self.min_score), strict=True)),
            }
            for name, curve in self.curves.items()
        }
        return {"map": self.map, "min_score": self.min_score, "classes": classes}
