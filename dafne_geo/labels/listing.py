"""Finding the files of a data set, and pairing images with their label files."""

import os
from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from dafne_geo.errors import DafneError
from dafne_geo.files import path_order
from dafne_geo.raster.opening import RASTER_SUFFIXES

# Text files that labelling tools save among the labels.
_NOT_LABELS = ("classes.txt", "labels.txt", "readme.txt")


def child(folder: Path, *names: str) -> Path | None:
    """The first of the lower-case `names` that `folder` holds, in any letter case."""
    children = (
        {name.lower(): name for name in sorted(os.listdir(folder))} if folder.is_dir() else {}
    )
    return next((folder / children[name] for name in names if name in children), None)


def files_below(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """The files with these suffixes at any depth, also through links.

    Hidden files and DOTA's folders of horizontal boxes are left out.
    """
    found, seen = [], set()
    for root, folders, names in os.walk(folder, followlinks=True):
        real = os.path.realpath(root)
        if real in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__MACOSX")) and not name.lower().endswith("_hbb")
        )
        found += [
            Path(root, name)
            for name in names
            if not name.startswith(".") and os.path.splitext(name)[1].lower() in suffixes
        ]
    return sorted(found, key=path_order)


def rasters_below(folder: Path) -> list[Path]:
    """The rasters at any depth below `folder`."""
    return files_below(folder, RASTER_SUFFIXES)


def label_files(folder: Path, suffix: str = ".txt") -> list[Path]:
    """The label files at any depth below `folder`."""
    return [path for path in files_below(folder, [suffix]) if path.name.lower() not in _NOT_LABELS]


def label_files_by_stem(folder: Path) -> dict[str, Path]:
    """The text files below `folder`, for formats that know an image by its bare name only."""
    files: dict[str, Path] = {}
    for path in label_files(folder):
        if files.setdefault(path.stem, path) != path:
            raise DafneError(
                f"{files[path.stem]} and {path} have the same name, and DOTA's result files cannot "
                "tell them apart. Give the folder of one of them.",
                "bad_labels",
            )
    return files


def pair_files(
    images: Sequence[Path], image_folder: Path, labels: Sequence[Path], label_folder: Path
) -> dict[Path, Path]:
    """The label file of each image that has one.

    A label file lies at the same path below `label_folder` as its image below `image_folder`. Where
    the two trees are arranged differently, as in DOTA's download, the name alone decides.

    Raises:
        DafneError: If that leaves a choice.
    """
    by_path: dict[tuple[str, str], list[Path]] = defaultdict(list)
    for label in labels:
        by_path[_place(label, label_folder), label.stem.casefold()].append(label)
    places = {image: _place(image, image_folder) for image in images}
    pairs = {}
    for image, place in places.items():
        # Some tools keep the image's extension: a.jpg.txt.
        found = by_path.get((place, image.name.casefold())) or by_path.get(
            (place, image.stem.casefold()), []
        )
        if found:
            pairs[image] = _only(image, [f for f in found if f.stem == image.stem] or found)

    in_both_trees = set(places.values()) & {place for place, _ in by_path} - {""}
    paired = set(pairs.values())
    by_name: dict[str, list[Path]] = defaultdict(list)
    for (place, stem), found in by_path.items():
        if place not in in_both_trees:
            by_name[stem] += [label for label in found if label not in paired]
    for image, place in places.items():
        if image not in pairs and place not in in_both_trees and by_name[image.stem.casefold()]:
            pairs[image] = _only(image, by_name[image.stem.casefold()])
    return pairs


def _place(path: Path, folder: Path) -> str:
    return "/".join(path.parts[len(folder.parts) : -1]).casefold()


def _only(image: Path, labels: list[Path]) -> Path:
    if len(labels) > 1:
        raise DafneError(
            f"Both {labels[0]} and {labels[1]} could be the labels of {image}. "
            "Remove one, or arrange the labels in the same subfolders as the images.",
            "bad_labels",
        )
    return labels[0]
