"""COCO's JSON annotations."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
import shapely
from pydantic import BaseModel, FiniteFloat, ValidationError

from dafne_geo.errors import DafneError, describe_invalid
from dafne_geo.files import path_order
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats, rectangles
from dafne_geo.labels.listing import child, rasters_below
from dafne_geo.labels.plausibility import image_size, refuse_fractions, refuse_outside
from dafne_geo.labels.records import LabelledImage, Labels, is_axis_aligned
from dafne_geo.raster.opening import open_raster
from dafne_geo.text import read_text

_SPLIT_WORDS = {"train", "val", "valid", "validation", "test"}


class _Image(BaseModel):
    id: int | str
    file_name: str
    width: float | None = None
    height: float | None = None


class _Category(BaseModel):
    id: int | str
    name: str | int


class _Annotation(BaseModel):
    image_id: int | str
    category_id: int | str
    bbox: list[FiniteFloat] | None = None
    # Polygons, one polygon without its enclosing list, or a run-length mask.
    segmentation: list[list[FiniteFloat]] | list[FiniteFloat] | dict[str, Any] | None = None
    iscrowd: int | None = None
    ignore: int | None = None
    attributes: Any = None


class _Document(BaseModel):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]


def coco_files(folder: Path, split_names: Sequence[str]) -> list[Path] | None:
    """The COCO files of the first of `split_names` that has any; None if `folder` has none at all.

    A single file, or files that are not named after splits, make the folder one split.
    """
    files = [
        path
        for place in filter(None, (folder, child(folder, "annotations")))
        for path in sorted(place.glob("[!.]*"), key=path_order)
        if path.suffix.lower() == ".json"
        and not path.name.startswith(("captions_", "person_keypoints_"))
        and all(f'"{key}"' in text for text in [read_text(path)] for key in _Document.model_fields)
    ]
    if len(files) < 2 or not any(_words(path.stem) & _SPLIT_WORDS for path in files):
        return files or None
    of_splits = ([path for path in files if name in _words(path.stem)] for name in split_names)
    return next(filter(None, of_splits), [])


def read_coco(path: Path) -> list[LabelledImage]:
    """Read the images that a COCO file lists. Polygons give oriented boxes, and `bbox` upright ones."""
    document = _parse(path)
    names = {str(category.id): str(category.name).strip() for category in document.categories}
    objects: dict[str, list[tuple[int, _Annotation]]] = {str(i.id): [] for i in document.images}
    if len(objects) < len(document.images) or len(names) < len(document.categories):
        raise _error(path, "two images or two categories have the same id")
    if "" in names.values():
        raise _error(path, "a category has an empty name")
    for number, annotation in enumerate(document.annotations, start=1):
        for key, known in (("image_id", objects), ("category_id", names)):
            if (value := str(getattr(annotation, key))) not in known:
                raise _error(
                    path, f"annotation {number} has the {key} {value}, which is not listed"
                )
        objects[str(annotation.image_id)].append((number, annotation))

    finder = _ImageFinder(path)
    images: dict[Path, LabelledImage] = {}
    for entry in document.images:
        source, own = finder.find(entry.file_name), objects[str(entry.id)]
        if source in images:
            raise _error(path, f"two of its images lead to the one file {source}")
        boxes = [_box(path, number, annotation) for number, annotation in own]
        labels = Labels.of(
            [corners for corners, _ in boxes],
            [names[str(annotation.category_id)] for _, annotation in own],
            [bool(annotation.iscrowd or annotation.ignore) for _, annotation in own],
            [upright for _, upright in boxes],
        )
        refuse_fractions(path, labels.corners_px)
        images[source] = _on_image(path, entry, source, labels)
    return list(images.values())


def _parse(path: Path) -> _Document:
    try:
        return _Document.model_validate(json.loads(read_text(path)))
    except ValidationError as error:
        raise _error(path, f"this is not a COCO file ({describe_invalid(error)})") from None
    except (ValueError, RecursionError) as error:
        raise _error(path, f"this is not valid JSON ({error})") from None


def _box(path: Path, number: int, annotation: _Annotation) -> tuple[Floats, bool]:
    """An annotation's corners (4, 2), and whether they are only an upright box."""
    rings: Any = annotation.segmentation
    if rings and isinstance(rings, list):
        rings = rings if isinstance(rings[0], list) else [rings]
        if any(len(ring) % 2 for ring in rings):
            raise _error(path, f"annotation {number} has a polygon with an odd number of values")
        # Several polygons are the visible parts of one object.
        hull = shapely.multipoints(np.concatenate(rings).reshape(-1, 2)).convex_hull
        if hull and hull.area:
            corners = quads_of(np.array([hull]))
            # Converters write an upright box as a polygon too.
            is_box = shapely.get_num_coordinates(hull) == 5 and is_axis_aligned(corners)[0]
            return corners[0], bool(is_box)
    if not annotation.bbox or len(annotation.bbox) != 4 or min(annotation.bbox[2:]) < 0:
        raise _error(path, f"annotation {number} has no polygon, and no bbox [x, y, width, height]")
    left, top, width, height = annotation.bbox
    # CVAT saves a rotated rectangle as the unrotated one, with its angle in degrees clockwise.
    degrees = annotation.attributes.get("rotation") if type(annotation.attributes) is dict else 0
    angle = np.radians(degrees if isinstance(degrees, int | float) else 0)
    center = np.array([[left + width / 2, top + height / 2]])
    return rectangles(center, *np.array([[width], [height], [angle]]))[0], not angle


def _on_image(path: Path, entry: _Image, source: Path, labels: Labels) -> LabelledImage:
    """The stated size shows whether the labelling tool applied the image's EXIF rotation."""
    image, size = LabelledImage(str(source), labels, label_file=str(path)), image_size(source)
    if entry.width and entry.height and (entry.width, entry.height) != size:
        with open_raster(str(source)) as dataset:
            stored_size: tuple[int, int] = (dataset.width, dataset.height)
        if stored_size != (round(entry.width), round(entry.height)):
            raise _error(
                path,
                f"the labels of {source.name} are for {entry.width:g} x {entry.height:g} pixels, "
                f"but it has {size[0]} x {size[1]}. Use the images that were labelled",
            )
        image = replace(image, reading=replace(image.reading, exif_orientation=False))
        size = stored_size
    refuse_outside(path, labels, source, size)
    return image


class _ImageFinder:
    """Finds the image that a `file_name` means. COCO does not say which folder it starts from."""

    def __init__(self, path: Path) -> None:
        self._path = path
        inside = path.absolute().parent.name.lower() == "annotations"
        self._root = path.absolute().parent.parent if inside else path.parent
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        for raster in rasters_below(self._root):
            self._by_name[raster.name.casefold()].append(raster)

    def find(self, file_name: str) -> Path:
        parts = [part.casefold() for part in PureWindowsPath(file_name).parts] or [""]
        candidates = self._by_name[parts[-1]]
        if not candidates:
            raise _error(self._path, f"the image {file_name} is nowhere below {self._root}")
        if len(candidates) == 1:
            return candidates[0]

        def fit(candidate: Path) -> tuple[int, int, int]:
            """The length of the common ending, words shared with the file's name, and nearness."""
            own = [part.casefold() for part in candidate.relative_to(self._root).parts]
            shared = max(n for n in range(1, len(own) + 1) if own[-n:] == parts[-n:])
            words = _words(" ".join(own[:-1])) & _words(self._path.stem)
            return shared, len(words), own[:-shared] in ([], ["images"])

        best, second = sorted(candidates, key=fit, reverse=True)[:2]
        if fit(best) == fit(second):
            raise _error(
                self._path, f"{file_name} could be {best} or {second}. Add its folder to it"
            )
        return best


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+|\d+", text.lower()))


def _error(path: Path, problem: str) -> DafneError:
    return DafneError(f"{path}: {problem}.", "bad_labels")
