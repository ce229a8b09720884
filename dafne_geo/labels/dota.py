"""DOTA's label files and its Task 1 result files."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dafne_geo.class_names import class_key
from dafne_geo.geometry.quads import Floats
from dafne_geo.labels.lines import Line, is_number, read_lines
from dafne_geo.labels.plausibility import refuse_fractions
from dafne_geo.labels.records import Labels, is_axis_aligned
from dafne_geo.text import read_text

DOTA_CLASSES = (
    "plane",
    "baseball-diamond",
    "bridge",
    "ground-track-field",
    "small-vehicle",
    "large-vehicle",
    "ship",
    "tennis-court",
    "basketball-court",
    "storage-tank",
    "soccer-ball-field",
    "roundabout",
    "harbor",
    "swimming-pool",
    "helicopter",
)
_DOTA_1_5_CLASSES = (*DOTA_CLASSES, "container-crane")
_USUAL_NAMES = {class_key(name): name for name in _DOTA_1_5_CLASSES}
_LABEL_FORM = "x1 y1 x2 y2 x3 y3 x4 y4 class difficult"
_RESULT_FORM = "image score x1 y1 x2 y2 x3 y3 x4 y4"
_UPRIGHT_FLAG = 2
_FLAGS = {"true": 1.0, "false": 0.0}


def usual_name(name: str) -> str:
    """DOTA's own spelling of its classes; any other name as it is."""
    return _USUAL_NAMES.get(class_key(name), name)


def read_dota(path: Path) -> Labels:
    """Read one image's objects.

    The `difficult` flag is optional. A 2 on an axis-aligned box marks an upright box, and any
    other value but 0 an object to ignore. The first side of an oriented box is read as its front.
    """
    corners, names, flags = [], [], []
    for line in read_lines(path):
        corners.append(line.numbers(0, 8, _LABEL_FORM))
        words = line.fields[8:]
        flag = 0.0
        if len(words) > 1 and (is_number(words[-1]) or words[-1].lower() in _FLAGS):
            last = words.pop()
            flag = float(_FLAGS.get(last.lower(), last))
        if not words or (len(words) > 1 and any(map(is_number, words[:1] + words[-1:]))):
            raise line.error(f"no single class after the corners. A line reads '{_LABEL_FORM}'")
        if is_number(words[0]):
            _refuse_misplaced_class(line)
        names.append(usual_name(" ".join(words)))
        flags.append(flag)
    quads = np.reshape(corners, (-1, 4, 2))
    refuse_fractions(path, quads)
    upright = is_axis_aligned(quads) & np.equal(flags, _UPRIGHT_FLAG)
    return Labels.of(quads, names, np.not_equal(flags, 0) & ~upright, upright, has_front=~upright)


def _refuse_misplaced_class(line: Line) -> None:
    """A class may be a number. Refuse the line if that number is rather the last coordinate."""
    values = np.array(line.numbers(0, 9, _LABEL_FORM))
    # Opposite corners of a rectangle have the same midpoint.
    as_read, shifted = (
        np.abs((1, -1, 1, -1) @ eight.reshape(4, 2)).sum() for eight in (values[:8], values[1:])
    )
    if not values[8].is_integer() or shifted < as_read / 2:
        raise line.error(
            f"the class seems to come first, as in YOLO. A line reads '{_LABEL_FORM}'. "
            "YOLO labels belong in a folder named labels/"
        )


def read_pixel_size(path: Path) -> float | None:
    """The metres per pixel in a label file's `gsd:` line, if it has a plausible one."""
    match = re.search(r"^gsd:\s*(\d+\.?\d*)\s*$", read_text(path), re.MULTILINE | re.IGNORECASE)
    return float(match[1]) if match and 0.01 <= float(match[1]) <= 100 else None


def read_task1(path: Path) -> tuple[NDArray[np.str_], Floats, Floats]:
    """Read one class's detections: image names (N,), scores (N,) and corners (N, 4, 2)."""
    images, values = [], []
    for line in read_lines(path):
        start = max(len(line.fields) - 9, 1)
        values.append(line.numbers(start, 9, _RESULT_FORM))
        images.append(" ".join(line.fields[:start]))
    table = np.array(values, float).reshape(-1, 9)
    refuse_fractions(path, table[:, 1:])
    return np.array(images, str), table[:, 0], table[:, 1:].reshape(-1, 4, 2)
