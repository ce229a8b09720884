"""Quadrilaterals with a score and a class."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.heading import turn_headings
from dafne_geo.geometry.quads import Floats, transform


@dataclass(frozen=True)
class Boxes:
    """Detected objects.

    Attributes:
        corners_px: (N, 4, 2).
        scores: (N,), from 0 to 1.
        classes: (N,), indices into the model's class names.
        headings: (N, 2), as `geometry.heading` describes them. None if the model predicts none.
    """

    corners_px: Floats
    scores: Floats
    classes: NDArray[np.int64]
    headings: Floats | None = None

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, index: NDArray[Any] | slice) -> Self:
        headings = None if self.headings is None else self.headings[index]
        return type(self)(self.corners_px[index], self.scores[index], self.classes[index], headings)

    @property
    def centers_px(self) -> Floats:
        """(N, 2), the mean of each box's corners."""
        return self.corners_px.mean(axis=1)

    def transformed(self, affine: tuple[float, ...]) -> Self:
        """The same objects after an affine map (a, b, c, d, e, f), in rasterio's order."""
        moved = replace(self, corners_px=transform(self.corners_px, affine))
        if self.headings is None:
            return moved
        linear = np.reshape(affine[:6], (2, 3))[:, :2]
        return replace(moved, headings=turn_headings(self.headings, linear))

    @classmethod
    def empty(cls) -> Self:
        """No objects."""
        return cls(np.empty((0, 4, 2)), np.empty(0), np.empty(0, np.int64))

    @classmethod
    def join(cls, parts: Iterable[Self] = ()) -> Self:
        """All objects of `parts`, in order. The result has headings if all of them have."""
        parts = [part for part in parts if len(part)]
        if not parts:
            return cls.empty()
        headings = [part.headings for part in parts if part.headings is not None]
        return cls(
            np.concatenate([part.corners_px for part in parts]),
            np.concatenate([part.scores for part in parts]),
            np.concatenate([part.classes for part in parts]),
            np.concatenate(headings) if len(headings) == len(parts) else None,
        )
