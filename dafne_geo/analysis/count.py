"""The `count` command."""

from dataclasses import asdict
from typing import Any

import numpy as np

from dafne_geo.analysis.correction import Correction
from dafne_geo.analysis.objects import Objects
from dafne_geo.analysis.periods import day_of
from dafne_geo.analysis.plots import Plots
from dafne_geo.analysis.reading import read_objects
from dafne_geo.analysis.tally import Tally
from dafne_geo.analysis.zones import Zones
from dafne_geo.answers import Counts
from dafne_geo.errors import DafneError
from dafne_geo.events import Event, Listener, warning
from dafne_geo.options.answers import CountOptions
from dafne_geo.options.python import PathLike
from dafne_geo.targets import File
from dafne_geo.vector.detections import gate_name
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output
from dafne_geo.vector.reading import LayerLike

_NO_ESTIMATE = {"estimate": None, "low": None, "high": None}


def count(
    source: LayerLike, path: PathLike | None, options: CountOptions, listener: Listener
) -> Counts:
    """Count the objects of `source`, and write the layer and the report that are asked for."""
    output = Output.at(path, options.format, options.layer, options.crs) if path else None
    report = File(options.report, (".html", ".htm")) if options.report else None
    inputs = [
        gate_name(source, "detections"),
        gate_name(options.zones, "zones"),
        gate_name(options.plots, "plots"),
        gate_name(options.truth, "detections"),
        gate_name(options.aoi),
    ]
    Gate(inputs, [output, report], options.overwrite)

    plots = None if options.plots is None else Plots.read(options.plots)
    filters = options.filters()
    if plots and plots.classes and not options.classes:
        filters = filters.model_copy(update={"classes": plots.classes})
    objects = read_objects(source, filters, listener)
    rasters = [name for names in objects.sources.values() for name in names]
    gate = Gate([*inputs, *rasters], [output, report], options.overwrite)
    if options.date is not None:
        objects = objects.of_period(options.date)
    correction = None
    if plots:
        sampled = objects.of_period(_period_of(plots, objects))
        correction = Correction.of(plots, sampled, options, listener)

    tally = _tally(objects, options, listener)
    answer = Counts(_summary(objects, tally, correction))
    if tally or output:
        features = (tally or Tally.of(objects, Zones.whole(objects))).features()
        answer.frame = features.to_frame()
        answer.zone_names = tally.zones.names if tally else []
        if output:
            output.write(features, gate)
    if report:
        # Imported here, since QGIS counts again after each plot, and waits for every import.
        from dafne_geo.analysis.report.counts import count_page

        page = count_page(objects, tally, correction, answer, options)
        with gate.writing(report) as ready:
            ready.write_text(page, encoding="utf-8", errors="replace")
    written = ([output.label] if output else []) + ([str(report.path)] if report else [])
    wrote = f"Wrote {' and '.join(written)}." if written else None
    listener(Event("done", message=wrote, answer=dict(answer)))
    return answer


def _tally(objects: Objects, options: CountOptions, listener: Listener) -> Tally | None:
    """The counts by zone or by grid cell, if either is asked for."""
    if options.grid is not None:
        return Tally.of(objects, Zones.grid(options.grid, objects))
    if options.zones is None:
        return None
    tally = Tally.of(objects, Zones.read(options.zones, objects))
    if np.isnan(tally.counts).all():
        message = f"No zone of {tally.zones.label} has a count. Check their place and their CRS."
        listener(warning(message, "area_misses"))
    return tally


def _period_of(plots: Plots, objects: Objects) -> str:
    for period in (plots.period, day_of(plots.period)):
        if period in objects.periods:
            return period
    raise DafneError(
        f"The plots of {plots.label} were drawn for the date {plots.period or 'unknown'}, and the "
        f"count is for {objects.listed_periods()}. Give the detections that sample had.",
        "bad_layer",
    )


def _summary(
    objects: Objects, tally: Tally | None, correction: Correction | None
) -> dict[str, Any]:
    """What `--json` prints."""
    sampled = _period_of(correction.plots, objects) if correction else None
    dates: dict[str, dict[str, Any]] = {}
    for number, (period, counts) in enumerate(zip(objects.periods, objects.totals(), strict=True)):

        def entry(count: int, name: str | None = None, period: str = period) -> dict[str, Any]:
            area = objects.imaged(period, name)
            return {"count": count if count or area is None or area.area else None}

        total = entry(int(counts.sum()))
        classes = {n: entry(c, n) for n, c in zip(objects.classes, counts.tolist(), strict=True)}
        if correction and period == sampled:
            total |= asdict(correction.total)
            classes = {name: values | _NO_ESTIMATE for name, values in classes.items()}
            for name, estimate in correction.by_class.items():
                classes[name] = classes.get(name, {"count": 0}) | asdict(estimate)
        dates[period] = {"total": total, "classes": classes}
        if tally:
            dates[period]["outside_zones"] = int(tally.outside[number])

    if len(dates) == 1 or sampled is not None:
        summary = dict(dates[objects.periods[0] if sampled is None else sampled])
    else:  # Dates are never added up.
        summary = {
            "total": {"count": None},
            "classes": {n: {"count": None} for n in objects.classes},
        }
    if any(dates):
        summary["dates"] = dates
    if correction:
        checked = len(correction.plots)
        summary["plots"] = {
            "drawn": correction.drawn,
            "checked": checked,
            "objects": correction.seen,
        }
    return summary
