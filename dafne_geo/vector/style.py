"""The colour of each class, and the QGIS style that uses them."""

import colorsys
import zlib
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

# Bright, so that thin outlines show on imagery. The classes seen most get the most distinct ones.
_FIXED = {
    "small-vehicle": (255, 230, 0),
    "large-vehicle": (255, 110, 0),
    "ship": (0, 235, 255),
    "plane": (255, 60, 200),
    "storage-tank": (110, 255, 60),
    "harbor": (170, 130, 255),
}
_GOLDEN = 0.618034


def class_colours(classes: Sequence[str]) -> dict[str, tuple[int, int, int]]:
    """RGB for each of `classes`, with hues as far apart as their number allows."""
    others = sorted(set(classes) - set(_FIXED))
    start = zlib.crc32("".join(others).encode()) % 360 / 360
    colours = {}
    for number, name in enumerate(others):
        rgb = colorsys.hsv_to_rgb((start + number * _GOLDEN) % 1, 0.55 if number % 2 else 0.9, 1)
        colours[name] = (round(255 * rgb[0]), round(255 * rgb[1]), round(255 * rgb[2]))
    return {name: (_FIXED | colours)[name] for name in classes}


def qgis_style(colours: dict[str, tuple[int, int, int]], field: str = "class") -> str:
    """QML that outlines each value of `field` in its colour, and any other in white."""
    root = Element("qgis", version="3.22.0", styleCategories="Symbology")
    renderer = SubElement(root, "renderer-v2", type="categorizedSymbol", attr=field)
    categories, symbols = SubElement(renderer, "categories"), SubElement(renderer, "symbols")
    for number, (name, colour) in enumerate([*colours.items(), ("", (255, 255, 255))]):
        SubElement(
            categories,
            "category",
            value=name,
            label=name or "other",
            symbol=str(number),
            render="true",
        )
        symbol = SubElement(symbols, "symbol", type="fill", name=str(number), alpha="1")
        options = SubElement(
            SubElement(symbol, "layer", {"class": "SimpleFill"}), "Option", type="Map"
        )
        rgb = ",".join(map(str, colour))
        look = {"color": f"{rgb},30", "outline_color": f"{rgb},255", "outline_width": "0.4"}
        for key, value in look.items():
            SubElement(options, "Option", type="QString", name=key, value=value)
    return tostring(root, encoding="unicode")
