"""The YOLO-OBB layout that labelling tools write."""

from pathlib import Path

import numpy as np
import yaml

from dafne_geo.errors import DafneError
from dafne_geo.labels.lines import read_lines
from dafne_geo.labels.records import Labels
from dafne_geo.text import read_text

_FORM = "class_number x1 y1 x2 y2 x3 y3 x4 y4"


def read_yolo_names(labels_folder: Path) -> dict[int, str]:
    """Class names by number, from the nearest `classes.txt`, or YAML file with `names`."""
    for folder in (labels_folder, *labels_folder.absolute().parents[:2]):
        for path in sorted(folder.iterdir()):
            names = None
            if path.name.lower() == "classes.txt":
                names = [name for name in map(str.strip, read_text(path).splitlines()) if name]
            elif path.suffix.lower() in (".yaml", ".yml"):
                try:
                    # Every value stays text, so that a class called "no" is not taken for False.
                    content = yaml.load(read_text(path), yaml.BaseLoader)
                except yaml.YAMLError as error:
                    raise DafneError(
                        f"{path} is not YAML: {' '.join(str(error).split())}"
                    ) from None
                names = content.get("names") if isinstance(content, dict) else None
            if isinstance(names, list):
                return dict(enumerate(map(str, names)))
            if isinstance(names, dict) and all(key.isdecimal() for key in names):
                return {int(key): str(name) for key, name in names.items()}
    raise DafneError(
        f"{labels_folder} has YOLO labels but no class names. "
        "Put a data.yaml with 'names', or a classes.txt, beside it."
    )


def read_yolo(path: Path, names: dict[int, str], size_px: tuple[int, int]) -> Labels:
    """One image's objects; corners are fractions of its `size_px` (width, height)."""
    corners, classes = [], []
    for line in read_lines(path):
        number, *fractions = line.numbers(0, 9, _FORM)
        if len(line.fields) > 9:
            raise line.error(f"too many values. A line reads '{_FORM}'")
        if number not in names:
            raise line.error(f"class {number:g} has no name; {len(names)} classes are named")
        if max(map(abs, fractions)) > 2:
            raise line.error("corners must be fractions of the image's size, not pixels")
        corners.append(fractions)
        classes.append(names[int(number)])
    return Labels.of(np.array(corners).reshape(-1, 4, 2) * size_px, classes, [False] * len(classes))
