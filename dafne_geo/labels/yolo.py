"""YOLO's label files, with upright or oriented boxes, and its `data.yaml`."""

import os
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
import yaml

from dafne_geo.errors import DafneError
from dafne_geo.labels.lines import Line, read_lines
from dafne_geo.labels.listing import child, rasters_below
from dafne_geo.labels.plausibility import MAX_FRACTION
from dafne_geo.labels.records import Labels
from dafne_geo.text import read_text

YAML_SUFFIXES = (".yaml", ".yml")
_SPLITS = ("train", "val", "valid", "validation", "test")
_NAME_LISTS = ("classes.txt", "obj.names")
_FORM = "class_number x1 y1 x2 y2 x3 y3 x4 y4' or 'class_number x y width height"


def read_yolo(path: Path, names: dict[int, str], size_px: tuple[int, int]) -> Labels:
    """Read one image's objects, whose coordinates are fractions of `size_px` (width, height)."""
    lines = list(read_lines(path))
    corners = [_corners(line) for line in lines]
    classes = []
    for line in lines:
        number = float(line.fields[0])
        if not number.is_integer():
            raise line.error(f"{number:g} is not a class number. A line reads '{_FORM}'")
        if number not in names:
            raise line.error(f"class {number:g} has no name; {len(names)} classes are named")
        classes.append(names[int(number)])
    upright = [len(line.fields) == 5 for line in lines]
    return Labels.of(
        np.reshape(corners, (-1, 4, 2)) * size_px, classes, [False] * len(lines), upright
    )


def _corners(line: Line) -> list[float]:
    if len(line.fields) not in (5, 9):
        raise line.error(f"{len(line.fields)} values, not 9 or 5. A line reads '{_FORM}'")
    values = line.numbers(0, len(line.fields), _FORM)[1:]
    if max(map(abs, values)) > MAX_FRACTION:
        raise line.error(
            f"coordinates must be fractions of the image's size, not pixels. A line reads '{_FORM}'"
        )
    if len(values) == 8:
        return values
    x, y, width, height = values
    if min(width, height) < 0:
        raise line.error(f"the width or height is negative. A line reads '{_FORM}'")
    left, top, right, bottom = x - width / 2, y - height / 2, x + width / 2, y + height / 2
    return [left, top, right, top, right, bottom, left, bottom]


def read_yaml(path: Path) -> dict[str, Any]:
    """The settings in a YAML file, with keys in lower case; empty if it holds no mapping."""
    try:
        # Every value stays text, so that a class called "no" is not taken for False.
        content = yaml.load(read_text(path), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        cause = " ".join(str(error).split())
        raise DafneError(f"{path} is not valid YAML: {cause}", "bad_labels") from None
    return (
        {key.lower(): value for key, value in content.items()} if isinstance(content, dict) else {}
    )


def find_data_yaml(folder: Path) -> Path | None:
    """The YAML file in `folder` that names classes. Of several, `data.yaml` is preferred."""
    files = sorted(
        (path for path in folder.glob("[!.]*") if path.suffix.lower() in YAML_SUFFIXES),
        key=lambda path: (path.stem.lower() != "data", path.stem.lower() != "dataset", path.name),
    )
    return next((path for path in files if "names" in read_yaml(path)), None)


def names_in_yaml(path: Path) -> dict[int, str]:
    """Class names by number, from the list or mapping under `names`."""
    names = read_yaml(path).get("names")
    if isinstance(names, list):
        names = {str(number): name for number, name in enumerate(names)}
    if not isinstance(names, dict) or not all(
        key.isdecimal() and isinstance(name, str) and name.strip() for key, name in names.items()
    ):
        raise DafneError(
            f"{path}: 'names' must be a list of class names, or lines such as '0: car'.",
            "bad_labels",
        )
    return {int(key): name.strip() for key, name in names.items()}


def names_in_folder(folder: Path) -> dict[int, str] | None:
    """Class names by number, from a `classes.txt` or a YAML file in `folder`."""
    if listed := child(folder, *_NAME_LISTS):
        lines = map(str.strip, read_text(listed).splitlines())
        return dict(enumerate(name for name in lines if name))
    data_yaml = find_data_yaml(folder)
    return names_in_yaml(data_yaml) if data_yaml else None


def nearest_names(start: Path, label_folder: Path) -> dict[int, str]:
    """Class names by number, from the folder `start`, `label_folder` or the two folders above that."""
    for folder in (start, label_folder, *Path(os.path.abspath(label_folder)).parents[:2]):
        if names := names_in_folder(folder):
            return names
    raise DafneError(
        f"{label_folder} has YOLO labels but no class names. "
        "Put a data.yaml with 'names', or a classes.txt, beside it.",
        "bad_labels",
    )


def images_of_split(data_yaml: Path, split_names: Sequence[str]) -> list[Path] | None:
    """The images of the first of `split_names` that `data_yaml` has; None if it has no splits.

    A split is a folder, a text file that lists images, or a list of those.
    """
    settings = read_yaml(data_yaml)
    splits = {
        name: [value] if isinstance(value, str) else value
        for name in _SPLITS
        if (value := settings.get(name)) and value not in ("null", "~")
    }
    if not splits:
        return None
    name = next((name for name in split_names if name in splits), None)
    if name is None and list(splits.values()) not in ([["images"]], [["./images"]], [["."]]):
        raise DafneError(
            f"{data_yaml} has no {split_names[0]!r} split, only {', '.join(splits)}. Add one.",
            "bad_labels",
        )
    root = data_yaml.parent
    roots = [root, root / str(settings.get("path", "")).replace("\\", "/")]
    images = []
    for entry in splits[name or next(iter(splits))]:
        path = _locate(str(entry), roots, data_yaml)
        if path.is_dir():
            images += rasters_below(path)
        elif path.suffix.lower() == ".txt":
            lines = (line.strip().strip('"') for line in read_text(path).splitlines())
            listed = [line for line in lines if line and not line.startswith("#")]
            images += [_locate(line, [path.parent, *roots], path) for line in listed]
        else:
            images.append(path)
    return images


def _locate(entry: str, roots: list[Path], named_in: Path) -> Path:
    """Find a path that may have been written on another machine, or for another working folder."""
    parts = PureWindowsPath(entry).parts
    relative = [part for part in parts[bool(PureWindowsPath(entry).anchor) :] if part != ".."]
    # Roboflow writes ../train/images for what lies beside the file. A path that leads nowhere
    # usually starts with the place that the data set was copied from, so its endings are tried.
    candidates = [roots[0].joinpath(*relative)]
    candidates += [root / entry.replace("\\", "/") for root in roots]
    endings = [
        root.joinpath(*relative[start:])
        for start in range(1, len(relative))
        for root in roots
        # Without its first part, val/images could be the images of another split.
        if relative[start - 1].lower() not in _SPLITS or relative[start - 1] == root.name
    ]
    for candidate in [*candidates, *endings]:
        if os.path.exists(candidate):
            return Path(os.path.normpath(candidate))
    raise DafneError(
        f"{named_in} names {entry}, which does not exist. Correct the path.", "not_found"
    )
