"""HRSC2016's XML annotations."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import rectangles
from dafne_geo.labels.lines import is_number
from dafne_geo.labels.plausibility import refuse_fractions
from dafne_geo.labels.records import Labels
from dafne_geo.text import read_text

_BOX_TAGS = ("mbox_cx", "mbox_cy", "mbox_w", "mbox_h", "mbox_ang")


def read_hrsc(path: Path) -> Labels:
    """Read one image's ships, all of the one class `ship`, as the benchmark scores them."""
    try:
        root = ElementTree.fromstring(read_text(path).lstrip())
    except ElementTree.ParseError as error:
        raise DafneError(f"{path} is not well-formed XML: {error}.", "bad_labels") from None
    if root.tag != "HRSC_Image":
        raise DafneError(
            f"{path} is not an HRSC2016 annotation: its root is not HRSC_Image.", "bad_labels"
        )
    rows, ignored = [], []
    for number, ship in enumerate(root.iter("HRSC_Object"), start=1):
        texts = [ship.findtext(tag, "") for tag in _BOX_TAGS]
        for tag, text in zip(_BOX_TAGS, texts, strict=True):
            if not is_number(text):
                raise DafneError(
                    f"{path}, object {number}: {tag} is missing or not a number.", "bad_labels"
                )
        rows.append(texts)
        ignored.append(ship.findtext("difficult", "").strip() not in ("", "0"))
    boxes = np.array(rows, float).reshape(-1, 5)
    refuse_fractions(path, boxes[:, :4])
    return Labels.of(rectangles(boxes[:, :2], *boxes[:, 2:].T), ["ship"] * len(rows), ignored)
