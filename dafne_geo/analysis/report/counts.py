"""The report of `count`."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
import shapely

from dafne_geo.analysis.correction import Correction
from dafne_geo.analysis.objects import Objects
from dafne_geo.analysis.projection import hectares, moved_area, moved_points, moved_shapes
from dafne_geo.analysis.report.charts import interval_chart, size_charts, time_chart
from dafne_geo.analysis.report.maps import MapFrame
from dafne_geo.analysis.report.page import key_figures, legend, note, page, section, table
from dafne_geo.analysis.styles import UNKNOWN_COLOUR, count_ranges, range_label
from dafne_geo.analysis.tally import Tally
from dafne_geo.geometry.quads import Floats
from dafne_geo.options.answers import CountOptions
from dafne_geo.vector.style import class_colours

_MAX_ROWS, _MAX_CLASS_COLUMNS, _MAX_DATE_COLUMNS = 200, 5, 6
_MAX_LABELS, _MAX_DOTS, _MAX_POLYGONS = 40, 20_000, 20_000
_PLOT_COLOUR = (255, 60, 200)


def count_page(
    objects: Objects,
    tally: Tally | None,
    correction: Correction | None,
    summary: Mapping[str, Any],
    options: CountOptions,
) -> str:
    """The page. With several dates it is about the last, or about that of the plots."""
    dates = summary.get("dates") or {objects.periods[0]: summary}
    period = next((p for p in dates if "estimate" in dates[p]["total"]), objects.periods[-1])
    shown, entries = objects.of_period(period), dates[period]
    number = objects.periods.index(period)
    lengths_m = {
        name: shown.lengths_m[shown.class_numbers == n].astype(float)
        for n, name in enumerate(shown.classes)
    }
    sections = [
        _key_figures(shown, entries["total"]),
        _map(shown, tally, number, correction),
        section("By class", _classes(entries, correction)),
        section("By zone", _zones(tally, number, entries["outside_zones"]) if tally else ""),
        section("Over time", _over_time(objects, tally, dates) if len(dates) > 1 else ""),
        section("Sizes", size_charts(lengths_m)),
        section("Method", note(_method(objects, options, correction))),
    ]
    title = f"Count: {shown.classes[0]}" if len(shown.classes) == 1 else "Count of objects"
    subtitle = ", ".join(filter(None, [os.path.basename(objects.label), period]))
    return page(title, subtitle, sections, objects.metadata)


def _key_figures(objects: Objects, total: Mapping[str, Any]) -> str:
    figures: list[tuple[object, str]] = [(total["count"], "detected")]
    if total.get("estimate") is not None:
        figures.append((round(total["estimate"]), "estimated true number"))
    if total.get("low") is not None:
        figures.append((range_label(total["low"], total["high"]), "95% interval"))
    if (area := objects.imaged()) is not None:
        size = hectares(shapely.get_parts(area), objects.crs, objects.metres_per_unit).sum()
        if np.isfinite(size):
            figures.append((f"{size:,.0f} ha" if size >= 100 else f"{size:.3g} ha", "imaged"))
    return key_figures(figures)


def _map(objects: Objects, tally: Tally | None, number: int, correction: Correction | None) -> str:
    imaged = objects.imaged()
    if not len(objects) and (imaged is None or imaged.is_empty):
        return ""
    crs = objects.flat_crs(objects.extent())
    extent = moved_area(objects.extent(), objects.crs, crs)
    zones = moved_shapes(tally.zones.shapes, tally.zones.crs, crs) if tally else np.empty(0, object)
    # Zones far from the imagery would shrink it to a dot.
    near = extent.envelope.buffer(extent.envelope.length / 8, join_style="mitre")
    in_view = shapely.intersection(shapely.envelope(zones), near)
    bounds = shapely.total_bounds([extent, *in_view[~shapely.is_empty(in_view)]])
    frame = MapFrame.around(bounds, 1 if crs else objects.metres_per_unit)

    layers, entries = [], []
    if imaged is not None:
        layers.append(frame.polygons(np.array([extent]), fill="none", stroke="#535d6b"))
    if tally:
        counts = tally.counts[number]
        ranges = [
            (range_label(low, high), (counts >= low) & (counts <= high), colour)
            for low, high, colour in count_ranges(counts)
        ]
        unknown = "no imagery" if imaged is not None else "no objects or no imagery"
        for text, chosen, colour in [*ranges, (unknown, np.isnan(counts), UNKNOWN_COLOUR)]:
            if not chosen.any():
                continue
            entries.append((text, colour))
            if len(zones) > _MAX_POLYGONS:
                layers.append(frame.dots(_middles(zones[chosen]), colour))
            else:
                look = {"fill": f"rgb{colour}", "fill_opacity": 0.42, "stroke": "#1c2430"}
                layers.append(frame.polygons(zones[chosen], stroke_width=0.6, **look))
    if len(objects) <= _MAX_DOTS or not tally:
        centers = moved_points(objects.centers, objects.crs, crs)
        for n, (name, colour) in enumerate(class_colours(objects.classes).items()):
            layers.append(frame.dots(centers[objects.class_numbers == n], colour))
            entries.append((name, colour))
    if correction:
        plots = moved_shapes(correction.plots.shapes, correction.plots.crs, crs)
        layers.append(frame.polygons(plots, fill="none", stroke=f"rgb{_PLOT_COLOUR}"))
        entries.append(("checked plot", _PLOT_COLOUR))
    if tally and len(zones) <= _MAX_LABELS:
        for name, zone, count in zip(tally.zones.names, zones, _whole(counts), strict=True):
            if (part := zone & shapely.box(*bounds)).area:
                text = f"{name[:16]}: {'?' if count is None else f'{count:,}'}"
                layers.append(frame.label(_middles(part)[0], text))
    backdrop = frame.backdrop(objects.sources[objects.periods[0]], crs)
    return f"<figure>{frame.svg(backdrop, layers)}{legend(entries)}</figure>"


def _middles(shapes: Any) -> Floats:
    return np.asarray(shapely.get_coordinates(shapely.point_on_surface(shapes)))


def _whole(values: Floats) -> list[int | None]:
    return [None if np.isnan(value) else int(value) for value in values]


def _classes(entries: Mapping[str, Any], correction: Correction | None) -> str:
    named = list(entries["classes"].items())
    if len(named) != 1 or (correction and not correction.by_class):
        named.append(("total", entries["total"]))
    if not correction:
        return table(("Class", "Detected"), [(name, entry["count"]) for name, entry in named])
    rows = [
        (
            name,
            entry["count"],
            None if entry["estimate"] is None else round(entry["estimate"]),
            None if entry["low"] is None else range_label(entry["low"], entry["high"]),
        )
        for name, entry in named
    ]
    bars = [
        (name, entry["count"] or 0, entry["estimate"], entry["low"], entry["high"])
        for name, entry in named
        if entry["low"] is not None
    ]
    key = note("The ring is the detected number, the dot the estimate, and the bar its interval.")
    chart = f"<p>{interval_chart(bars)}</p>{key}" if bars else ""
    return table(("Class", "Detected", "Estimate", "95% interval"), rows) + chart


def _largest(tally: Tally, number: int) -> np.ndarray:
    """The zones to list: all in their own order, or those with the highest counts."""
    if len(tally.zones.names) <= _MAX_ROWS:
        return np.arange(len(tally.zones.names))
    return np.argsort(-np.nan_to_num(tally.counts[number], nan=-1), kind="stable")[:_MAX_ROWS]


def _zones(tally: Tally, number: int, outside: int) -> str:
    totals = np.nansum(tally.by_class[number], axis=0)
    columns = np.argsort(-totals, kind="stable")[: _MAX_CLASS_COLUMNS if len(totals) > 1 else 0]
    rows = [
        (
            tally.zones.names[zone],
            *_whole(tally.counts[number, [zone]]),
            *_whole(tally.by_class[number, zone, columns]),
            None if np.isnan(density := tally.per_ha[number, zone]) else f"{density:,.1f}",
            None if np.isnan(share := tally.imaged[number, zone]) else f"{share:.0%}",
        )
        for zone in _largest(tally, number).tolist()
    ]
    heads = ("Zone", "Detected", *(tally.objects.classes[n] for n in columns), "Per ha", "Imaged")
    remarks = [
        len(rows) < len(tally.zones.names)
        and f"These are the {len(rows)} highest counts of {len(tally.zones.names):,} zones.",
        outside and f"Objects outside all zones: {outside:,}.",
        np.isnan(tally.counts[number]).any() and "A dash means that the number is not known.",
        (tally.imaged[number] < 1).any() and "A zone is counted only where it was imaged.",
    ]
    return table(heads, rows) + note(" ".join(str(remark) for remark in remarks if remark))


def _over_time(objects: Objects, tally: Tally | None, dates: Mapping[str, Any]) -> str:
    totals = [dates[period]["total"]["count"] for period in objects.periods]
    rows = []
    for period, total in zip(objects.periods, totals, strict=True):
        area, size = objects.imaged(period), np.nan
        if area is not None:
            size = hectares(shapely.get_parts(area), objects.crs, objects.metres_per_unit).sum()
        rows.append((period or "unknown", total, None if np.isnan(size) else f"{size:,.1f}"))
    parts = [
        time_chart(objects.periods, totals),
        table(("Date", "Detected", "Imaged ha"), rows[-_MAX_ROWS:]),
        note("Each date is counted where it has imagery, so compare the imaged areas too."),
    ]
    if tally:
        recent = slice(-_MAX_DATE_COLUMNS, None)
        by_zone = [
            (tally.zones.names[zone], *_whole(tally.counts[recent, zone]))
            for zone in _largest(tally, -1).tolist()
        ]
        parts.append(table(("Zone", *(p or "unknown" for p in objects.periods[recent])), by_zone))
    return "".join(parts)


def _method(objects: Objects, options: CountOptions, correction: Correction | None) -> str:
    sentences = [
        "A model detected the objects, and it makes mistakes. An object counts where its center is.",
        options.min_score is not None and f"The minimum score is {options.min_score:g}.",
        options.score_offset
        and f"The minimum scores are the model's own {options.score_offset:+g}.",
        options.min_length and f"Objects shorter than {options.min_length:g} m are left out.",
        options.max_length and f"Objects longer than {options.max_length:g} m are left out.",
        (options.aoi is not None or options.bbox) and "Only the area of interest is counted.",
        objects.scenes is None and "The detections do not record where there was imagery.",
        correction
        and f"The estimate corrects the model by a check of {len(correction.plots):,} random plots, "
        f"which held {correction.seen:,} objects. It is for the whole imaged area; the zones' "
        "numbers are not corrected. About 19 in 20 such intervals hold the true number.",
    ]
    return " ".join(str(sentence) for sentence in sentences if sentence)
