"""Labelled objects, and the imagery that they are in."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from shapely import Geometry

from dafne_geo.geometry.quads import Floats, canonical
from dafne_geo.raster.scene import Reading


@dataclass(frozen=True)
class Labels:
    """Objects: `corners_px` (N, 4, 2) in canonical order, class `names` and `ignored` (N,).

    An ignored object is neither object nor background, in training as in scoring.
    """

    corners_px: Floats
    names: NDArray[np.str_]
    ignored: NDArray[np.bool_]

    @classmethod
    def of(
        cls, corners: Sequence[Any] | Floats, names: Sequence[str], ignored: Sequence[Any]
    ) -> Self:
        """Build from eight numbers, a name and a flag for each object."""
        quads = np.array(corners, float).reshape(-1, 4, 2)
        return cls(canonical(quads), np.array(names, str), np.array(ignored, bool))

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, index: NDArray[Any]) -> Self:
        return type(self)(self.corners_px[index], self.names[index], self.ignored[index])


@dataclass(frozen=True)
class LabelledImage:
    """A raster with its labels, in the pixels of the working grid that `reading` gives it.

    Attributes:
        complete_px: Where every object is labelled; None for everywhere.
        large_only: Only large objects are labelled, and only of the classes that occur.
        mistakes_px: (K, 4, 2), background that a model has taken for an object.
    """

    source: str
    labels: Labels
    reading: Reading = Reading(raw=True)
    complete_px: Geometry | None = None
    large_only: bool = False
    mistakes_px: Floats = field(default_factory=lambda: np.empty((0, 4, 2)))


def class_names(images: Sequence[LabelledImage]) -> tuple[str, ...]:
    """The classes that have an object to learn from, sorted."""
    names = {
        name for image in images for name in image.labels.names[~image.labels.ignored].tolist()
    }
    return tuple(sorted(names))


def one_spelling(names: Iterable[str], preferred: Iterable[str] = ()) -> dict[str, str]:
    """For names that differ only in letter case or Unicode form, the preferred or the commonest."""
    counts = Counter(names)
    chosen: dict[str, str] = {}
    for name in (*preferred, *(name for name, _ in counts.most_common())):
        chosen.setdefault(unicodedata.normalize("NFKC", name).casefold(), name)
    return {name: chosen[unicodedata.normalize("NFKC", name).casefold()] for name in counts}


def respelled(names: NDArray[np.str_], spelling: dict[str, str]) -> NDArray[np.str_]:
    """`names` as `one_spelling` has settled them."""
    return np.array([spelling[name] for name in names.tolist()], str)
