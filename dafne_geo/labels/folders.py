"""Recognising a folder of labelled images by its layout."""

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from dafne_geo.errors import DafneError
from dafne_geo.events import Listener, ignore, warning
from dafne_geo.labels import yolo
from dafne_geo.labels.coco import coco_files, read_coco
from dafne_geo.labels.dota import read_dota, read_pixel_size
from dafne_geo.labels.hrsc import read_hrsc
from dafne_geo.labels.listing import child, files_below, label_files, pair_files, rasters_below
from dafne_geo.labels.plausibility import image_size, refuse_outside
from dafne_geo.labels.records import LabelledImage, Labels, with_one_spelling
from dafne_geo.labels.ucas import CLASS_OF_FOLDER, read_ucas
from dafne_geo.sources.deliveries import scenes_among
from dafne_geo.sources.source import Skipped, describe_skipped
from dafne_geo.text import read_text

TRAIN, HELD_OUT = ("train",), ("val",)
_SPLIT_NAMES = {
    "train": ("train", "training", "trainval"),
    "val": ("val", "valid", "validation", "test"),
}
_IMAGE_FOLDERS = ("images", "allimages")

# Chooses some of the rasters below an image folder.
Selection = Callable[[Path], bool]
# Images with their labels, and the files among them that are not imagery.
Entries = Sequence[LabelledImage | Skipped]


def read_folder(
    folder: Path,
    splits: Sequence[str] = TRAIN,
    dota_version: str = "1.0",
    listener: Listener = ignore,
) -> list[LabelledImage]:
    """Read the images of a DOTA, HRSC2016, UCAS-AOD, YOLO or COCO data set.

    Args:
        folder: One split, which is read whole, or a data set with several. It may also be a
            `data.yaml` or a COCO file.
        splits: Which splits to read. Where there is no `val`, `test` is read in its place.
        dota_version: Which labels to take where DOTA's folders hold both 1.0 and 1.5.
        listener: Is told of browse pictures, masks and other files that are passed over.
    """
    if not (folder.is_dir() or folder.suffix.lower() in (".json", *yolo.YAML_SUFFIXES)):
        raise DafneError(f"{folder} is not a folder. Check the path.", "not_found")
    entries = [
        entry
        for split in splits
        for entry in _read_split(folder, _SPLIT_NAMES.get(split, (split,)), dota_version)
    ]
    images = {os.path.abspath(e.source): e for e in entries if isinstance(e, LabelledImage)}
    if skipped := [entry for entry in entries if isinstance(entry, Skipped)]:
        listener(warning(describe_skipped(list(dict.fromkeys(skipped))), "skipped"))
    if not images:
        raise DafneError(
            f"{folder} holds no labelled images for {' or '.join(splits)}. Expected images/ with "
            "labelTxt/ or annfiles/ (DOTA) or with labels/ (YOLO), a COCO .json file, AllImages/ with "
            "Annotations/ (HRSC2016, UCAS-AOD), or CAR/ and PLANE/.",
            "bad_labels",
        )
    return with_one_spelling(list(images.values()))


def read_unlabelled(folder: Path) -> list[LabelledImage]:
    """The images of a folder that holds no label file at all; otherwise none."""
    if not folder.is_dir() or files_below(folder, (".txt", ".xml")) or coco_files(folder, ()):
        return []
    return [LabelledImage(str(path), Labels.of([], [], [])) for path in rasters_below(folder)]


def _read_split(folder: Path, names: Sequence[str], version: str) -> Entries:
    """Read the first split that has one of `names`, or all of a folder that has no splits."""
    if folder.suffix.lower() == ".json" and not folder.is_dir():
        return read_coco(folder)
    data_yaml = yolo.find_data_yaml(folder) if folder.is_dir() else folder
    classes = None
    if data_yaml:
        classes, folder = yolo.names_in_yaml(data_yaml), data_yaml.parent
        if (listed := yolo.images_of_split(data_yaml, names)) is not None:
            return _read_listed(listed, version, classes)

    lists = child(folder, "imagesets")
    list_file = lists and child(lists, *(f"{name}.txt" for name in names))
    image_folder = child(folder, *_IMAGE_FOLDERS)
    if list_file and not image_folder and (full := child(folder, "fulldataset")):
        image_folder = child(full, "allimages")
    if image_folder and (label_folder := _label_folder(image_folder.parent, version)):
        return _read_pairs(
            image_folder, label_folder, _select(image_folder, names, list_file), classes
        )
    if (files := coco_files(folder, names)) is not None:
        return [image for file in files for image in read_coco(file)]
    if kinds := [kind for name in CLASS_OF_FOLDER if (kind := child(folder, name))]:
        return [image for kind in kinds for image in _read_pairs(kind, kind, _everything, None)]
    if part := child(folder, *names):
        return _read_split(part, names, version)
    # Some labelling tools save each YOLO file beside its image.
    has_splits = child(folder, *_SPLIT_NAMES["train"], *_SPLIT_NAMES["val"])
    classes = classes or yolo.names_in_folder(folder)
    if classes and not has_splits and label_files(folder):
        return _read_pairs(folder, folder, _everything, classes)
    return []


def _everything(_: Path) -> bool:
    return True


def _select(image_folder: Path, names: Sequence[str], list_file: Path | None) -> Selection:
    """The images that are in a split's list, or else in its subfolder, if there are splits."""
    if list_file:
        words = [PureWindowsPath(word) for word in read_text(list_file).split()]
        listed = {word.name for word in words} | {word.stem for word in words}
        return lambda path: path.stem in listed
    if child(image_folder, *_SPLIT_NAMES["train"]):
        part = child(image_folder, *names)
        return lambda path: part is not None and path.is_relative_to(part)
    return _everything


def _label_folder(folder: Path, version: str) -> Path | None:
    dota = (f"labeltxt-v{version}", "labeltxt", "labeltxt-v1.0", "labeltxt-v1.5", "annfiles")
    annotations = child(folder, "annotations")
    if annotations and not files_below(annotations, (".txt", ".xml")):
        annotations = None  # It holds COCO files.
    return child(folder, *dota) or annotations or child(folder, "labels")


def _read_listed(paths: list[Path], version: str, classes: dict[int, str]) -> Entries:
    """Read images whose labels are beside the nearest `images` folder above them, or beside them."""
    groups: dict[Path, set[Path]] = defaultdict(set)
    for path in map(Path, map(os.path.abspath, paths)):
        above = (folder for folder in path.parents if folder.name.lower() in _IMAGE_FOLDERS)
        groups[next(above, path.parent)].add(path)
    images: list[LabelledImage | Skipped] = []
    for folder, wanted in groups.items():
        is_named = folder.name.lower() in _IMAGE_FOLDERS
        label_folder = _label_folder(folder.parent, version) if is_named else None
        images += _read_pairs(folder, label_folder or folder, wanted.__contains__, classes)
    return images


def _read_pairs(
    image_folder: Path, label_folder: Path, is_selected: Selection, classes: dict[int, str] | None
) -> Entries:
    """Read the selected images with their label files, whose format the folder's name gives."""
    name = label_folder.name.lower()
    read: Callable[[Path], Labels] | None = None  # YOLO also needs the image's size.
    if name.startswith("labeltxt") or name == "annfiles":
        read = read_dota
    elif name == "annotations":
        read = read_hrsc if label_files(label_folder, ".xml") else read_ucas
    elif name in CLASS_OF_FOLDER and not classes:
        read = read_ucas
    rasters = rasters_below(image_folder)
    files = label_files(label_folder, ".xml" if read is read_hrsc else ".txt")
    pairs = pair_files(rasters, image_folder, files, label_folder)
    extras = _extras(list(filter(is_selected, rasters)), pairs)
    selected = [path for path in rasters if is_selected(path) and path not in extras]
    unlabelled = [path for path in selected if path not in pairs]
    if unlabelled and read:
        raise DafneError(
            f"{unlabelled[0]} has no label file in {label_folder}. "
            "Add one, empty if it shows no objects, or move the image away.",
            "bad_labels",
        )
    if unlabelled:
        _refuse_lost_labels(unlabelled, image_folder, files, label_folder, pairs)

    images = []
    for path in selected:
        if (file := pairs.get(path)) is None:
            # YOLO tools write no file for an image without objects.
            images.append(LabelledImage(str(path), Labels.of([], [], [])))
            continue
        size_px = image_size(path)
        if read:
            labels = read(file)
        else:
            classes = classes or yolo.nearest_names(file.parent, label_folder)
            labels = yolo.read_yolo(file, classes, size_px)
        refuse_outside(file, labels, path, size_px)
        image = LabelledImage(str(path), labels, label_file=str(file))
        images.append(
            replace(image, pixel_size_m=read_pixel_size(file)) if read is read_dota else image
        )
    return [*images, *extras.values()]


def _extras(rasters: list[Path], pairs: dict[Path, Path]) -> dict[Path, Skipped]:
    """Browse pictures, masks and the like, unless they have a label file to themselves."""
    users: dict[Path | None, list[Path]] = defaultdict(list)
    for path in rasters:
        users[pairs.get(path)].append(path)
    doubtful = {p for file, paths in users.items() if not file or len(paths) > 1 for p in paths}
    skipped = scenes_among(map(str, rasters))[1] if doubtful else []
    extras = {path: entry for entry in skipped if (path := Path(entry.name)) in doubtful}
    for file, paths in users.items():
        if file and len(kept := [path for path in paths if path not in extras]) > 1:
            raise DafneError(
                f"{file} could be the labels of {kept[0]} or of {kept[1]}. Remove one of the "
                "images, or give each a label file at the same path as itself.",
                "bad_labels",
            )
    return extras


def _refuse_lost_labels(
    unlabelled: Collection[Path],
    image_folder: Path,
    files: list[Path],
    label_folder: Path,
    pairs: dict[Path, Path],
) -> None:
    """An image without labels beside labels without an image means that one of them was renamed."""
    places = {path.parent.relative_to(image_folder): path for path in unlabelled}
    paired = set(pairs.values())
    for file in files:
        image = places.get(file.parent.relative_to(label_folder))
        is_list = image_folder == label_folder and file.stem.lower() in ("train", "val", "test")
        if (image or not pairs) and file not in paired and not is_list and file.stat().st_size:
            raise DafneError(
                f"{file} has no image, and {image or min(unlabelled)} has no label file. Give them "
                "the same name, or add an empty label file for each image that shows no objects.",
                "bad_labels",
            )
