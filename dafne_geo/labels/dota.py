"""DOTA's label files and its Task 1 result files."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.quads import Floats
from dafne_geo.labels.lines import is_number, read_lines
from dafne_geo.labels.records import Labels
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
_LABEL_FORM = "x1 y1 x2 y2 x3 y3 x4 y4 class difficult"
_RESULT_FORM = "image score x1 y1 x2 y2 x3 y3 x4 y4"
_UPRIGHT_FLAG = 2
_FLAGS = {"true": 1.0, "false": 0.0}


def usual_name(name: str) -> str:
    """DOTA's own spelling of its classes; any other name as it is."""
    usual = name.lower().replace(" ", "-").replace("_", "-")
    return usual if usual in _DOTA_1_5_CLASSES else name


def read_dota(path: Path) -> Labels:
    """One image's objects.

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
        names.append(usual_name(" ".join(words)))
        flags.append(flag)
    quads = np.reshape(corners, (-1, 4, 2))
    axis_aligned = (quads == np.roll(quads, 1, axis=1)).any(axis=2).all(axis=1)
    upright = axis_aligned & np.equal(flags, _UPRIGHT_FLAG)
    return Labels.of(quads, names, np.not_equal(flags, 0) & ~upright, upright, has_front=~upright)


def read_pixel_size(path: Path) -> float | None:
    """The metres per pixel in a label file's `gsd:` line, if it has a plausible one."""
    match = re.search(r"^gsd:\s*(\d+\.?\d*)\s*$", read_text(path), re.MULTILINE | re.IGNORECASE)
    return float(match[1]) if match and 0.01 <= float(match[1]) <= 100 else None


def read_task1(path: Path) -> tuple[NDArray[np.str_], Floats, Floats]:
    """One class's detections: image names (N,), scores (N,) and corners (N, 4, 2)."""
    images, values = [], []
    for line in read_lines(path):
        start = max(len(line.fields) - 9, 1)
        values.append(line.numbers(start, 9, _RESULT_FORM))
        images.append(" ".join(line.fields[:start]))
    table = np.array(values, float).reshape(-1, 9)
    return np.array(images, str), table[:, 0], table[:, 1:].reshape(-1, 4, 2)
