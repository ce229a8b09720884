"""The colours of counts, plots and changes, and the QGIS styles that use them."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from dafne_geo.geometry.quads import Floats

Colour = tuple[int, int, int]

# Told apart with any kind of colour vision.
CHANGE_COLOURS = {"arrived": (0, 200, 255), "left": (255, 110, 0), "stayed": (235, 235, 235)}
UNKNOWN_COLOUR = (130, 130, 130)
_ZERO_COLOUR = (255, 255, 255)
# From light to dark, so that the order also shows in a grey print.
_RAMP = np.array([(255, 240, 170), (250, 150, 60), (150, 20, 50)])
_STEPS = 5


def count_ranges(counts: Floats) -> list[tuple[int, int, Colour]]:
    """Ranges of whole numbers from 0 up, each with about as many of the `counts`, and their colours."""
    positive = counts[counts > 0]
    if not len(positive):
        return [(0, 0, _ZERO_COLOUR)]
    tops = np.unique(
        np.quantile(positive, np.arange(1, _STEPS + 1) / _STEPS, method="inverted_cdf")
    )
    places = np.linspace(0, 2, len(tops)) if len(tops) > 1 else [1.0]
    ranges = [(0, 0, _ZERO_COLOUR)]
    for top, place in zip(tops, places, strict=True):
        red, green, blue = (round(np.interp(place, [0, 1, 2], band)) for band in _RAMP.T)
        ranges.append((ranges[-1][1] + 1, int(top), (red, green, blue)))
    return ranges


def range_label(low: int, high: int) -> str:
    """Such as `3 to 7`."""
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"


def graduated_style(counts: Floats, periods: Sequence[str]) -> str:
    """QML that fills zones by their `count` and labels them, and hatches those without one.

    The rows of different dates lie on top of each other. So each date is a group in the legend,
    and only the last is switched on.
    """
    root, rules, symbols = _rule_style()
    _label_with(root, "count")
    entries = [
        (range_label(low, high), f'"count" >= {low} AND "count" <= {high}', colour, "solid")
        for low, high, colour in count_ranges(counts)
    ]
    entries.append(("no imagery", '"count" IS NULL', UNKNOWN_COLOUR, "b_diagonal"))
    for number, period in reversed(list(enumerate(periods))):
        group = rules
        if len(periods) > 1:
            quoted = period.replace("\\", "\\\\").replace("'", "''")
            group = SubElement(
                rules,
                "rule",
                key=f"date-{number}",
                label=period or "unknown date",
                filter=f"coalesce(\"time\", '') = '{quoted}'",
                checkstate=str(int(number == len(periods) - 1)),
            )
        for label, condition, colour, pattern in entries:
            name = str(len(symbols))
            SubElement(group, "rule", key=name, label=label, filter=condition, symbol=name)
            _add_symbol(
                symbols,
                "fill",
                "SimpleFill",
                color=_rgba(colour, 140),
                style=pattern,
                outline_color="60,60,60,255",
                outline_width="0.2",
            )
    return tostring(root, encoding="unicode")


def plot_style() -> str:
    """QML that outlines plots: green once they are `checked`, and magenta until then."""
    root, rules, symbols = _rule_style()
    for label, condition, colour in (
        ("to check", 'NOT coalesce("checked", 0)', (255, 60, 200)),
        ("checked", '"checked"', (60, 220, 90)),
    ):
        name = str(len(symbols))
        SubElement(rules, "rule", key=name, label=label, filter=condition, symbol=name)
        outline = {"outline_color": _rgba(colour), "outline_width": "0.5"}
        _add_symbol(symbols, "fill", "SimpleFill", style="no", **outline)
    return tostring(root, encoding="unicode")


def mark_style(colours: dict[str, Colour]) -> str:
    """QML that draws a dot in the colour of its `class`, and in white for any other class."""
    root = Element("qgis", version="3.22.0", styleCategories="Symbology")
    renderer = SubElement(root, "renderer-v2", type="categorizedSymbol", attr="class")
    categories, symbols = SubElement(renderer, "categories"), SubElement(renderer, "symbols")
    for value, colour in [*colours.items(), ("", _ZERO_COLOUR)]:
        label, name = value or "other", str(len(symbols))
        SubElement(categories, "category", value=value, label=label, symbol=name, render="true")
        dot = {"color": _rgba(colour), "outline_color": "0,0,0,255", "size": "2.6"}
        _add_symbol(symbols, "marker", "SimpleMarker", name="circle", **dot)
    return tostring(root, encoding="unicode")


def _rule_style() -> tuple[Element, Element, Element]:
    """An empty style, with the elements for its rules and their symbols."""
    root = Element("qgis", version="3.22.0", styleCategories="Symbology")
    renderer = SubElement(root, "renderer-v2", type="RuleRenderer")
    return root, SubElement(renderer, "rules", key="all"), SubElement(renderer, "symbols")


def _label_with(root: Element, field: str) -> None:
    root.attrib |= {"styleCategories": "Symbology|Labeling", "labelsEnabled": "1"}
    settings = SubElement(SubElement(root, "labeling", type="simple"), "settings")
    text = SubElement(settings, "text-style", fieldName=field, fontSize="11", textColor="0,0,0,255")
    SubElement(text, "text-buffer", bufferDraw="1", bufferSize="1", bufferColor="255,255,255,255")
    SubElement(settings, "placement", placement="1", centroidInside="1")
    SubElement(settings, "rendering", drawLabels="1")


def _rgba(colour: Colour, alpha: int = 255) -> str:
    return ",".join(map(str, (*colour, alpha)))


def _add_symbol(symbols: Element, kind: str, layer_class: str, /, **settings: str) -> None:
    symbol = SubElement(symbols, "symbol", type=kind, name=str(len(symbols)), alpha="1")
    options = SubElement(SubElement(symbol, "layer", {"class": layer_class}), "Option", type="Map")
    for name, value in settings.items():
        SubElement(options, "Option", type="QString", name=name, value=value)
