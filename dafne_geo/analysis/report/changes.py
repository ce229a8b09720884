"""The report and the preview of `compare`."""

import os
from html import escape

import numpy as np
import shapely
from affine import Affine
from PIL import Image, ImageDraw

from dafne_geo.analysis.changes import ARRIVED, CHANGES, LEFT, STAYED
from dafne_geo.analysis.comparison import Comparison
from dafne_geo.analysis.report.charts import size_charts
from dafne_geo.analysis.report.maps import MapFrame, on_paper
from dafne_geo.analysis.report.page import data_url, key_figures, legend, note, page, section, table
from dafne_geo.analysis.styles import CHANGE_COLOURS
from dafne_geo.answers import describe_shift
from dafne_geo.geometry.quads import Floats, side_lengths, transform

_PICTURES_OF_A_KIND = 12
_PICTURE_PX, _GAP_PX = 160, 4
_MIN_OUTLINE_PX = 5


def change_page(comparison: Comparison) -> str:
    """The page."""
    summary, pair, rows = comparison.summary(), comparison.pair, comparison.rows
    figures: list[tuple[object, str]] = [(summary["total"][change], change) for change in CHANGES]
    if size := summary["area_ha"]:
        figures.append((f"{size:,.0f} ha" if size >= 100 else f"{size:.3g} ha", "compared"))
    by_class = [
        (name, n[LEFT] + n[STAYED], n[ARRIVED], n[LEFT], n[STAYED], n[ARRIVED] + n[STAYED])
        for name, n in [*summary["classes"].items(), ("total", summary["total"])]
    ]
    by_class = by_class[:1] if len(by_class) == 2 else by_class  # One class needs no total.
    lengths_m = {
        str(name): some["length_m"].to_numpy(float, na_value=np.nan)
        for name, some in rows.groupby("class")
    }
    method = (
        f"{describe_shift(summary['shift'])} Only ground that both images show is compared. An "
        "object has stayed if a like object is in the same place on both dates: it need not be the "
        "same one. A model detected the objects, and it makes mistakes; a cloud or a shadow can "
        "hide one."
    )
    if comparison.cut:
        method += f" Objects that an image's edge cuts are not judged: {comparison.cut:,}."
    sections = [
        key_figures(figures),
        _map(comparison),
        section(
            "By class", table(("Class", "Before", "Arrived", "Left", "Stayed", "After"), by_class)
        ),
        section("Arrived", _pictures(comparison, ARRIVED)),
        section("Left", _pictures(comparison, LEFT)),
        section("Sizes", size_charts(lengths_m)),
        section("Method", note(method)),
    ]
    before, after = (
        os.path.basename(scene.name) + (f" ({time[:10]})" if time else "")
        for scene, time in zip((pair.before, pair.after), comparison.times, strict=True)
    )
    return page("Changes", f"From {before} to {after}", sections, comparison.metadata)


def overview(comparison: Comparison) -> Image.Image:
    """Both dates side by side, each with the objects that it has."""
    placed, size = _frame(comparison).sharp
    views = [on_paper(*view) for view in comparison.pair.views(placed, size)]
    corners = transform(comparison.corners_px, ~placed)
    for quad, change in zip(corners, comparison.rows["change"], strict=True):
        for view, absent in zip(views, (ARRIVED, LEFT), strict=True):
            if change != absent:
                _outline(view, quad, change)
    return _side_by_side(*views)


def _frame(comparison: Comparison) -> MapFrame:
    size_m = comparison.pair.before.grid.pixel_size_m
    return MapFrame.around(comparison.judged_px.bounds, size_m, y_is_up=False)


def _map(comparison: Comparison) -> str:
    frame = _frame(comparison)
    layers = [frame.polygons(np.array([comparison.judged_px]), fill="none", stroke="#535d6b")]
    is_small = side_lengths(comparison.corners_px)[0] * frame.to_px.a < _MIN_OUTLINE_PX
    for change in reversed(CHANGES):
        chosen, colour = (comparison.rows["change"] == change).to_numpy(), CHANGE_COLOURS[change]
        centers = comparison.corners_px[chosen & is_small].mean(axis=1)
        layers.append(frame.dots(centers, colour, 2 if change == STAYED else 4))
        shapes = shapely.polygons(comparison.corners_px[chosen & ~is_small])
        look = {"fill": f"rgb{colour}", "fill_opacity": 0 if change == STAYED else 0.4}
        layers.append(frame.polygons(shapes, stroke=f"rgb{colour}", **look))
    backdrop = on_paper(*comparison.pair.views(*frame.sharp)[1])
    key = legend(CHANGE_COLOURS.items()) + "<figcaption>On the later image.</figcaption>"
    return f"<figure>{frame.svg(backdrop, layers)}{key}</figure>"


def _pictures(comparison: Comparison, change: str) -> str:
    """Before and after, for the highest scores. The classes take turns."""
    rows = comparison.rows[comparison.rows["change"] == change]
    rows = rows.sort_values("score", ascending=False, kind="stable")
    turns = rows.groupby("class").cumcount().sort_values(kind="stable")
    figures = []
    for number in turns.index[:_PICTURES_OF_A_KIND]:
        quad = comparison.corners_px[number]
        side = max(2.2 * np.ptp(quad, axis=0).max(), 32)
        placed = Affine.translation(*quad.mean(axis=0) - side / 2) @ Affine.scale(
            side / _PICTURE_PX
        )
        views = [view for view, _ in comparison.pair.views(placed, (_PICTURE_PX, _PICTURE_PX))]
        for view in views:
            _outline(view, transform(quad, ~placed), change)
        length_m = float(rows["length_m"].astype(float)[number])
        caption = escape(rows["class"][number] + (f", {length_m:.1f} m" if length_m > 0 else ""))
        figures.append(
            f'<figure><img alt="before and after" src="{data_url(_side_by_side(*views))}">'
            f"<figcaption>{caption}</figcaption></figure>"
        )
    if not figures:
        return ""
    some = f"The {len(figures)} clearest of {len(rows):,}. " if len(figures) < len(rows) else ""
    key = note(f"{some}Each pair shows the earlier image on the left.")
    return f"<div class=pairs>{''.join(figures)}</div>{key}"


def _outline(view: Image.Image, quad: Floats, change: str) -> None:
    ImageDraw.Draw(view).line(quad[[0, 1, 2, 3, 0]].ravel().tolist(), CHANGE_COLOURS[change], 2)


def _side_by_side(first: Image.Image, second: Image.Image) -> Image.Image:
    both = Image.new("RGB", (2 * first.width + _GAP_PX, first.height), "white")
    both.paste(first)
    both.paste(second, (first.width + _GAP_PX, 0))
    return both
