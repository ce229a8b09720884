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
# A line from an object's center to its front. The heading is from true north, which need not be up
# in the layer's CRS, so it is turned into a small step in longitude and latitude. QGIS 3.22 can only
# transform from a CRS that has a code; in any other, grid north has to do.
_FRONT_LINE = """if("heading" IS NULL, NULL,
with_variable('center', centroid($geometry),
with_variable('angle', if(@layer_crs ~ '^(EPSG|ESRI|OGC):',
  with_variable('lonlat', transform(@center, @layer_crs, 'EPSG:4326'),
    azimuth(@center, transform(translate(@lonlat,
      0.00001 * sin(radians("heading")) / cos(radians(y(@lonlat))),
      0.00001 * cos(radians("heading"))), 'EPSG:4326', @layer_crs))),
  radians("heading")),
intersection($geometry, make_line(@center, project(@center, perimeter($geometry), @angle))))))"""


def class_colours(classes: Sequence[str]) -> dict[str, tuple[int, int, int]]:
    """RGB for each of `classes`, with hues as far apart as their number allows."""
    others = sorted(set(classes) - set(_FIXED))
    start = zlib.crc32("".join(others).encode()) % 360 / 360
    colours = {}
    for number, name in enumerate(others):
        rgb = colorsys.hsv_to_rgb((start + number * _GOLDEN) % 1, 0.55 if number % 2 else 0.9, 1)
        colours[name] = (round(255 * rgb[0]), round(255 * rgb[1]), round(255 * rgb[2]))
    return {name: (_FIXED | colours)[name] for name in classes}


def qgis_style(
    colours: dict[str, tuple[int, int, int]], field: str = "class", with_fronts: bool = False
) -> str:
    """QML that outlines each value of `field` in its colour, and any other value in white.

    Args:
        colours: RGB for each value.
        field: The field that decides the colour.
        with_fronts: Also draw a line from the center to the front of objects that have a heading.
    """
    root = Element("qgis", version="3.22.0", styleCategories="Symbology")
    renderer = SubElement(root, "renderer-v2", type="categorizedSymbol", attr=field)
    categories, symbols = SubElement(renderer, "categories"), SubElement(renderer, "symbols")
    for number, (name, colour) in enumerate([*colours.items(), ("", (255, 255, 255))]):
        label, rgb = name or "other", ",".join(map(str, colour))
        SubElement(
            categories, "category", value=name, label=label, symbol=str(number), render="true"
        )
        symbol = SubElement(symbols, "symbol", type="fill", name=str(number), alpha="1")
        _add_layer(
            symbol, "SimpleFill", color=f"{rgb},30", outline_color=f"{rgb},255", outline_width="0.4"
        )
        if with_fronts:
            front = _add_layer(
                symbol, "GeometryGenerator", SymbolType="Line", geometryModifier=_FRONT_LINE
            )
            line = SubElement(front, "symbol", type="line", name=f"@{number}@1", alpha="1")
            _add_layer(line, "SimpleLine", line_color=f"{rgb},255", line_width="0.4")
    return tostring(root, encoding="unicode")


def _add_layer(symbol: Element, kind: str, **settings: str) -> Element:
    layer = SubElement(symbol, "layer", {"class": kind})
    options = SubElement(layer, "Option", type="Map")
    for name, value in settings.items():
        SubElement(options, "Option", type="QString", name=name, value=value)
    return layer
