"""Scored, classified quadrilaterals."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.quads import Floats, transform


@dataclass(frozen=True)
class Boxes:
    """Detected objects: `corners_px` (N, 4, 2), `scores` (N,) and class indices `classes` (N,)."""

    corners_px: Floats
    scores: Floats
    classes: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, index: NDArray[Any] | slice) -> Self:
        return type(self)(self.corners_px[index], self.scores[index], self.classes[index])

    def transformed(self, affine: tuple[float, ...]) -> Self:
        """The same objects in another pixel frame."""
        return replace(self, corners_px=transform(self.corners_px, affine))

    @classmethod
    def join(cls, parts: Iterable[Self] = ()) -> Self:
        """All objects of `parts`, in order."""
        parts = [cls(np.empty((0, 4, 2)), np.empty(0), np.empty(0, np.int64)), *parts]
        return cls(
            np.concatenate([part.corners_px for part in parts]),
            np.concatenate([part.scores for part in parts]),
            np.concatenate([part.classes for part in parts]),
        )
