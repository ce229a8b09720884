"""Choosing the imagery among a STAC item's assets."""

import math
import os
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

from dafne_geo.errors import DafneError
from dafne_geo.raster.bands import COLOURS
from dafne_geo.raster.opening import RASTER_SUFFIXES, open_raster, public_name
from dafne_geo.sources.products import role_of

_NOT_IMAGERY = {"thumbnail", "overview", "metadata", "snow-ice", "saturation", "graphic"}
_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif")
# Pixel sizes within this ratio count as equal, so that colour can decide.
_SAME_SIZE = 1.3


class Kind(IntEnum):
    """What an asset shows, the most wanted first."""

    VISUAL = 0
    COLOUR = 1
    STACKED = 2
    PANCHROMATIC = 3
    UNKNOWN = 4
    OTHER_BAND = 5


@dataclass(frozen=True)
class Choice:
    """One asset, or three of one colour each.

    Attributes:
        hrefs: The absolute address of each.
        kind: What they show.
        bands: Red, green and blue, where one asset names them.
        pixel_size_m: None if the item does not say.
        pixels: Rows times columns; likewise.
        is_picture: Whether it is a JPEG or PNG, which is rarely the imagery itself.
    """

    hrefs: tuple[str, ...]
    kind: Kind
    bands: tuple[int, ...] | None
    pixel_size_m: float | None
    pixels: int | None
    is_picture: bool


def choose_asset(assets: dict[str, dict[str, Any]]) -> Choice | None:
    """The finest imagery, and among equally fine assets the most colourful. None if there is none."""
    choices = []
    by_colour: dict[str, Choice] = {}
    for key, asset in assets.items():
        if _is_imagery(key, asset):
            names = _band_names(key, asset)
            choices.append(_describe(key, asset, names))
            if len(names) == 1:
                by_colour.setdefault(names[0], choices[-1])
    if set(COLOURS) <= by_colour.keys():
        hrefs = tuple(by_colour[colour].hrefs[0] for colour in COLOURS)
        choices.append(replace(by_colour["red"], hrefs=hrefs, kind=Kind.STACKED))
    choices = [choice for choice in choices if choice.kind != Kind.OTHER_BAND] or choices
    choices = [choice for choice in choices if not choice.is_picture] or choices
    if not choices:
        return None
    choices.sort(key=lambda choice: choice.kind)
    sizes = _relative_sizes(choices)
    return next(
        c for c, size in zip(choices, sizes, strict=True) if size <= _SAME_SIZE * min(sizes)
    )


def _relative_sizes(choices: list[Choice]) -> list[float]:
    """Each choice's pixel size, in any one unit."""
    stated = [choice.pixel_size_m for choice in choices if choice.pixel_size_m]
    if len(stated) == len(choices):
        return stated
    counts = [choice.pixels for choice in choices]
    # Opening every asset of every item is slow, so a lone true-colour asset is taken on trust.
    if (
        not all(counts)
        and len(choices) > 1
        and not Kind.VISUAL == choices[0].kind < choices[1].kind
    ):
        counts = [choice.pixels or _count_pixels(choice.hrefs[0]) for choice in choices]
    if all(counts):
        return [1 / math.sqrt(count or 1) for count in counts]
    return [choice.pixel_size_m or min(stated, default=1.0) for choice in choices]


def _count_pixels(href: str) -> int | None:
    try:
        with open_raster(href) as dataset:
            return int(dataset.width * dataset.height)
    except DafneError:
        return None


def _is_imagery(key: str, asset: dict[str, Any]) -> bool:
    roles = asset.get("roles") or ()
    if "visual" not in roles and any(w in _NOT_IMAGERY or role_of(w) for w in (key, *roles)):
        return False
    return _suffix(asset) in RASTER_SUFFIXES or str(asset.get("type")).startswith("image/")


def _suffix(asset: dict[str, Any]) -> str:
    return os.path.splitext(public_name(asset["href"]))[1].lower()


def _band_names(key: str, asset: dict[str, Any]) -> list[str]:
    bands = asset.get("bands") or asset.get("eo:bands") or [{}]
    fields = ("eo:common_name", "common_name", "name")
    return [
        str(next((band[f] for f in fields if isinstance(band, dict) and band.get(f)), key)).lower()
        for band in bands
    ]


def _describe(key: str, asset: dict[str, Any], names: list[str]) -> Choice:
    has_colours = set(COLOURS) <= set(names)
    if "visual" in (key, *(asset.get("roles") or ())):
        kind = Kind.VISUAL
    elif has_colours:
        kind = Kind.COLOUR
    elif names in (["pan"], ["panchromatic"]):
        kind = Kind.PANCHROMATIC
    elif names[0].startswith((*COLOURS, "nir", "swir", "lwir", "coastal", "yellow", "cirrus")):
        kind = Kind.OTHER_BAND
    else:
        kind = Kind.UNKNOWN
    band = (asset.get("raster:bands") or asset.get("bands") or [{}])[0]
    # The spacing of the pixels goes before `gsd`, which for pan-sharpened bands is the sensor's.
    sizes = [
        place.get(name)
        for name in ("raster:spatial_resolution", "spatial_resolution", "gsd", "eo:gsd")
        for place in (asset, band)
    ]
    size = next((float(size) for size in sizes if size), None)
    return Choice(
        (asset["href"],),
        kind,
        tuple(names.index(colour) + 1 for colour in COLOURS) if has_colours else None,
        size,
        math.prod(asset["proj:shape"]) if asset.get("proj:shape") else None,
        _suffix(asset) in _PICTURE_SUFFIXES or asset.get("type") in ("image/jpeg", "image/png"),
    )
