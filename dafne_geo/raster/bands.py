"""Which bands are red, green and blue."""

import re
from collections.abc import Sequence
from typing import Any

from rasterio.enums import ColorInterp

from dafne_geo.errors import DafneError

COLOURS = ("red", "green", "blue")
# Pléiades, Pléiades Neo and SPOT 6 and 7, as Airbus names them in files and metadata.
_AIRBUS = re.compile(
    r"(?<![a-z])(phr ?_?1[ab]|pneo|pl[eé]iades|spot[ _-]?[67](?!\d))", re.IGNORECASE
)
_SENSOR_TAGS = ("SATELLITE", "MISSION", "PLATFORM", "SENSOR", "TIFFTAG_IMAGEDESCRIPTION")


def choose_bands(dataset: Any, name: str, asked: Sequence[int] | None) -> tuple[int, ...]:
    """Band numbers, from 1: three for red, green and blue, or one for grey or a palette."""
    if asked:
        absent = [band for band in asked if not 1 <= band <= dataset.count]
        if absent:
            raise DafneError(
                f"{name} has no band {absent[0]}. Give --bands from 1 to {dataset.count}.",
                "bad_bands",
            )
        return tuple(asked)
    tags = [colour.name for colour in dataset.colorinterp]
    descriptions = [(text or "").strip().lower() for text in dataset.descriptions]
    # Descriptions go first: GDAL tags any three bands of bytes as RGB, whatever they hold.
    # Only Airbus counts its bands from B0, which is blue.
    from_b0 = ("b2", "b1", "b0")
    for words, colours in (
        (descriptions, COLOURS),
        (descriptions, "rgb"),
        (descriptions, from_b0),
        (tags, COLOURS),
    ):
        if all(colour in words for colour in colours):
            return tuple(words.index(colour) + 1 for colour in colours)
    count = dataset.count - (dataset.colorinterp[-1] == ColorInterp.alpha)
    if count < 3:
        return (1,)
    if count == 8:
        return (5, 3, 2)  # WorldView-2 and -3
    if count == 4 and dataset.dtypes[0] != "uint8" and not _is_from_airbus(dataset, name):
        return (3, 2, 1)  # Most satellite products come as blue, green, red, near infrared.
    return (1, 2, 3)


def _is_from_airbus(dataset: Any, name: str) -> bool:
    """Airbus delivers red, green, blue, near infrared."""
    tags = dataset.tags() | dataset.tags(ns="IMAGERY")
    stated = [value for key, value in tags.items() if key.upper().startswith(_SENSOR_TAGS)]
    if "MISSION_INDEX" in tags:
        stated.append(tags.get("MISSION", "") + tags["MISSION_INDEX"])
    # Only the file and its folder count: a folder further up may hold any sensor's scenes.
    folder, file = ["", *re.split(r"[/\\]", name)][-2:]
    names = [file, folder] if folder.upper().startswith("IMG_") else [file]
    return any(_AIRBUS.search(text) for text in (*names, *stated))
