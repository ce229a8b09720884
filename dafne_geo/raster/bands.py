"""Which bands are red, green and blue."""

from collections.abc import Sequence
from typing import Any

from rasterio.enums import ColorInterp

from dafne_geo.errors import DafneError

COLOURS = ("red", "green", "blue")


def choose_bands(dataset: Any, name: str, asked: Sequence[int] | None) -> tuple[int, ...]:
    """Band numbers, from 1: three for red, green and blue, or one for grey or a palette."""
    if asked:
        absent = [band for band in asked if not 1 <= band <= dataset.count]
        if absent:
            raise DafneError(
                f"{name} has no band {absent[0]}. Give --bands from 1 to {dataset.count}."
            )
        return tuple(asked)
    tags = [colour.name for colour in dataset.colorinterp]
    descriptions = [(text or "").strip().lower() for text in dataset.descriptions]
    # Descriptions go first: GDAL tags any three bands of bytes as RGB, whatever they hold.
    for words, colours in ((descriptions, COLOURS), (descriptions, "rgb"), (tags, COLOURS)):
        if all(colour in words for colour in colours):
            return tuple(words.index(colour) + 1 for colour in colours)
    count = dataset.count - (dataset.colorinterp[-1] == ColorInterp.alpha)
    if count < 3:
        return (1,)
    if count == 8:
        return (5, 3, 2)  # WorldView-2 and -3
    if count == 4 and dataset.dtypes[0] != "uint8":
        return (3, 2, 1)  # Satellite products come as blue, green, red, near infrared.
    return (1, 2, 3)
