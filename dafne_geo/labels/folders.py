"""Recognising a folder of labelled images by its layout."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from dafne_geo.errors import DafneError
from dafne_geo.labels.dota import read_dota, read_pixel_size
from dafne_geo.labels.hrsc import read_hrsc
from dafne_geo.labels.records import LabelledImage, Labels, one_spelling, respelled
from dafne_geo.labels.ucas import CLASS_OF_FOLDER, read_ucas
from dafne_geo.labels.yolo import read_yolo, read_yolo_names
from dafne_geo.raster.opening import RASTER_SUFFIXES, open_raster
from dafne_geo.text import read_text

TRAIN, HELD_OUT = ("train",), ("val",)
_OTHER_NAMES = {"val": ("val", "valid", "validation", "test")}


def read_folder(
    folder: Path, splits: Sequence[str] = TRAIN, dota_version: str = "1.0"
) -> list[LabelledImage]:
    """The images of a DOTA, HRSC2016, UCAS-AOD or YOLO-OBB folder.

    Args:
        folder: One split, which is read whole, or a data set with several.
        splits: Which of those to read. Where there is no `val`, `test` stands in for it.
        dota_version: Which labels to take where DOTA's folders hold both 1.0 and 1.5.
    """
    if not folder.is_dir():
        raise DafneError(f"{folder} is not a folder. Check the path.")
    images = {
        image.source: image for split in splits for image in _read(folder, split, dota_version)
    }
    if not images:
        raise DafneError(
            f"{folder} holds no labelled images. Expected images/ with labelTxt/ (DOTA) or labels/ "
            "(YOLO-OBB), AllImages/ with Annotations/ (HRSC2016, UCAS-AOD), or CAR/ and PLANE/."
        )
    spelling = one_spelling(
        name for image in images.values() for name in image.labels.names.tolist()
    )
    return [
        replace(image, labels=replace(image.labels, names=respelled(image.labels.names, spelling)))
        for image in images.values()
    ]


def read_unlabelled(folder: Path) -> list[LabelledImage]:
    """The images of a folder that holds no label file at all; otherwise none."""
    if label_files(folder) or label_files(folder, ".xml"):
        return []
    return [LabelledImage(str(path), Labels.of([], [], [])) for path in _rasters(folder)]


def label_files(folder: Path, suffix: str = ".txt") -> dict[str, Path]:
    """The files under `folder` that end in `suffix`, by stem."""
    return {path.stem: path for path in _files(folder) if path.suffix.lower() == suffix}


def _read(folder: Path, split: str, version: str) -> list[LabelledImage]:
    names = _OTHER_NAMES.get(split, (split,))
    lists = _child(folder, "imagesets")
    listed = lists and _child(lists, *(f"{name}.txt" for name in names))
    pictures = _child(folder, "images", "allimages")
    if listed and not pictures and (full := _child(folder, "fulldataset")):
        folder, pictures = full, _child(full, "allimages")
    if pictures is None:
        kinds = [kind for name in CLASS_OF_FOLDER if (kind := _child(folder, name))]
        if kinds:
            return [image for kind in kinds for image in _pair(kind, kind, ".txt", read_ucas)]
        part = _child(folder, *names)
        return _read(part, split, version) if part else []
    if labels := _child(
        folder, f"labeltxt-v{version}", "labeltxt", "labeltxt-v1.0", "labeltxt-v1.5"
    ):
        return _pair(pictures, labels, ".txt", read_dota)
    if labels := _child(folder, "annotations"):
        stems = {Path(word).stem for word in read_text(listed).split()} if listed else None
        if label_files(labels, ".xml"):
            return _pair(pictures, labels, ".xml", read_hrsc, stems)
        return _pair(pictures, labels, ".txt", read_ucas, stems)
    if labels := _child(folder, "labels"):
        if _child(pictures, "train"):
            pictures, labels = _child(pictures, *names), _child(labels, *names)
        return _read_yolo(pictures, labels) if pictures and labels else []
    return []


def _read_yolo(pictures: Path, labels: Path) -> list[LabelledImage]:
    names, files = read_yolo_names(labels), label_files(labels)
    images = []
    for path in _rasters(pictures):
        objects = Labels.of([], [], [])  # Tools write no file for an image without objects.
        if path.stem in files:
            with open_raster(str(path)) as dataset:
                objects = read_yolo(files[path.stem], names, (dataset.width, dataset.height))
        images.append(LabelledImage(str(path), objects))
    return images


def _pair(
    pictures: Path,
    labels: Path,
    suffix: str,
    read: Callable[[Path], Labels],
    stems: set[str] | None = None,
) -> list[LabelledImage]:
    files = label_files(labels, suffix)
    images = []
    for path in _rasters(pictures):
        if stems is not None and path.stem not in stems:
            continue
        if path.stem not in files:
            raise DafneError(
                f"{path} has no label file {path.stem}{suffix} in {labels}. "
                "Add one, empty if it shows no objects, or move the image away."
            )
        file = files[path.stem]
        pixel_size_m = read_pixel_size(file) if read is read_dota else None
        images.append(LabelledImage(str(path), read(file), pixel_size_m=pixel_size_m))
    return images


def _child(folder: Path, *names: str) -> Path | None:
    """The first of the lower-case `names` that `folder` holds, in any letter case."""
    children = {path.name.lower(): path for path in folder.iterdir()}
    return next((children[name] for name in names if name in children), None)


def _rasters(folder: Path) -> list[Path]:
    return [path for path in _files(folder) if path.suffix.lower() in RASTER_SUFFIXES]


def _files(folder: Path) -> list[Path]:
    """Everything below `folder` but hidden files and DOTA's horizontal boxes."""
    return sorted(
        path
        for path in folder.rglob("*")
        if not path.name.startswith(".") and not path.parent.name.lower().endswith("_hbb")
    )
