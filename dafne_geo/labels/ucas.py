"""UCAS-AOD's label files, as first distributed and in the common benchmark layout."""

from pathlib import Path

import numpy as np

from dafne_geo.labels.lines import is_number, read_lines
from dafne_geo.labels.plausibility import refuse_fractions
from dafne_geo.labels.records import Labels

CLASS_OF_FOLDER = {"car": "car", "plane": "airplane"}
_FORM = "class x1 y1 x2 y2 x3 y3 x4 y4 ..."


def read_ucas(path: Path) -> Labels:
    """Read one image's objects. A line without a class takes that of its folder, CAR or PLANE."""
    corners, names = [], []
    for line in read_lines(path):
        named = not is_number(line.fields[0])
        name = line.fields[0].lower() if named else CLASS_OF_FOLDER.get(path.parent.name.lower())
        if name is None:
            raise line.error(f"no class. A line reads '{_FORM}'")
        if len(line.fields) - named not in (8, 13):
            raise line.error(f"not 8 or 13 numbers. A line reads '{_FORM}'")
        corners.append(line.numbers(named, 8, _FORM))
        names.append(name)
    refuse_fractions(path, np.array(corners))
    return Labels.of(corners, names, [False] * len(names))
