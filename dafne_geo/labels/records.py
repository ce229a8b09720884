"""Labelled objects, and the imagery that they are in."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from shapely import Geometry

from dafne_geo.class_names import class_key
from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats, canonical
from dafne_geo.raster.scene import Reading


@dataclass(frozen=True)
class Labels:
    """The labelled objects of one image.

    Attributes:
        corners_px: (N, 4, 2), in canonical order.
        names: (N,), the class names.
        ignored: (N,). Such an object is neither object nor background, in training as in scoring.
        upright: (N,). The box is only the object's envelope, and its angle is unknown.
        fronts: (N, 2), unit vectors toward each object's front; zero where that is unknown.
    """

    corners_px: Floats
    names: NDArray[np.str_]
    ignored: NDArray[np.bool_]
    upright: NDArray[np.bool_]
    fronts: Floats

    @classmethod
    def of(
        cls,
        corners: Sequence[Any] | Floats,
        names: Sequence[str] | NDArray[np.str_],
        ignored: Sequence[Any] | NDArray[np.bool_],
        upright: Sequence[Any] | NDArray[np.bool_] | bool = False,
        has_front: Sequence[Any] | NDArray[np.bool_] | bool = False,
    ) -> Self:
        """Build from eight numbers, a name and a flag for each object.

        Where `has_front` is set, the side from the first corner to the second is the front.
        """
        quads = np.array(corners, float).reshape(-1, 4, 2)
        forward = quads[:, :2].mean(axis=1) - quads.mean(axis=1)
        forward /= np.maximum(np.linalg.norm(forward, axis=1, keepdims=True), 1e-9)
        return cls(
            canonical(quads),
            np.array(names, str),
            np.array(ignored, bool),
            np.full(len(quads), upright, bool),
            forward * np.full(len(quads), has_front, bool)[:, None],
        )

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, index: NDArray[Any]) -> Self:
        return type(self)(*(getattr(self, column.name)[index] for column in fields(self)))


@dataclass(frozen=True)
class LabelledImage:
    """A raster with its labels, in the pixels of the working grid that `reading` gives it.

    Attributes:
        complete_px: Where every object is labelled; None for everywhere.
        mistakes_px: (K, 4, 2), background that a model has taken for an object.
        labelled_classes: Objects of any other class may be present without a label. None where
            all classes are labelled.
        min_length_px: Shorter objects may be present without a label.
        pixel_size_m: The pixel size that a label file states for an image without georeferencing.
        data_set: The name of the data set that it belongs to, where several are trained on.
        label_file: The file that its labels were read from.
        places_px: (P, 4, 2), boxes without a label, around which training draws patches too.
        from_points: The boxes were made from points, so scoring trusts only their centers.
    """

    source: str
    labels: Labels
    reading: Reading = Reading(raw=True, exif_orientation=True)
    complete_px: Geometry | None = None
    mistakes_px: Floats = field(default_factory=lambda: np.empty((0, 4, 2)))
    labelled_classes: frozenset[str] | None = None
    min_length_px: float = 0.0
    pixel_size_m: float | None = None
    data_set: str = ""
    label_file: str | None = None
    places_px: Floats = field(default_factory=lambda: np.empty((0, 4, 2)))
    from_points: bool = False


def class_names(images: Sequence[LabelledImage]) -> tuple[str, ...]:
    """The classes that have an object that is not ignored, sorted."""
    names = {
        name for image in images for name in image.labels.names[~image.labels.ignored].tolist()
    }
    return tuple(sorted(names))


def one_spelling(names: Iterable[str], preferred: Iterable[str] = ()) -> dict[str, str]:
    """Map each name to the preferred or most common of the spellings that share its `class_key`."""
    counts = Counter(names)
    preferred = list(preferred)
    chosen: dict[str, str] = {}
    for name in (*preferred, *(name for name, _ in counts.most_common())):
        chosen.setdefault(class_key(name), name)
    return {name: name if name in preferred else chosen[class_key(name)] for name in counts}


def respelled(names: NDArray[np.str_], spelling: dict[str, str]) -> NDArray[np.str_]:
    """`names` in the spelling that `one_spelling` chose."""
    distinct, numbers = np.unique(names, return_inverse=True)
    return np.array([spelling[name] for name in distinct.tolist()], str)[numbers]


def with_one_spelling(
    images: Sequence[LabelledImage], preferred: Iterable[str] = ()
) -> list[LabelledImage]:
    """The images with one spelling for each class, that of `preferred` where it has the class."""
    names = (name for image in images for name in image.labels.names.tolist())
    spelling = one_spelling(names, preferred)
    return [
        replace(image, labels=replace(image.labels, names=respelled(image.labels.names, spelling)))
        for image in images
    ]


def refuse_other_classes(
    label: str,
    classes: Collection[str],
    true_label: str,
    true_classes: Collection[str],
    advice: str,
) -> None:
    """Refuse to score `label` against `true_label` if both have classes, but none in common."""
    keys, true_keys = set(map(class_key, classes)), set(map(class_key, true_classes))
    if keys and true_keys and not keys & true_keys:
        first, second = (
            ", ".join(sorted(names)[:5]) + ", ..." * (len(names) > 5)
            for names in (classes, true_classes)
        )
        raise DafneError(
            f"{label} ({first}) and {true_label} ({second}) have no class in common. {advice}",
            "bad_labels",
        )


def is_axis_aligned(quads: Floats, max_slope: float = 0.0) -> NDArray[np.bool_]:
    """Whether all four sides of each of `quads` (N, 4, 2) run along an axis, up to `max_slope`."""
    sides = np.abs(quads - np.roll(quads, 1, axis=1))
    return np.asarray((sides.min(axis=2) <= max_slope * sides.max(axis=2)).all(axis=1))
