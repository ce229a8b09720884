"""`dafne-geo count`."""

import math
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from dafne_geo.answers import Counts
from dafne_geo.api import count as api
from dafne_geo.cli.declare import AsJson, Progress, ProgressStyle, with_options
from dafne_geo.cli.display import print_json, print_table, watching
from dafne_geo.options.answers import CountOptions

_MAX_ZONE_ROWS = 50


@with_options(CountOptions)
def count(
    detections: Annotated[str, typer.Argument(metavar="DETECTIONS", help="An earlier result.")],
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="OUTPUT", help="Write the layer of counts here."),
    ] = None,
    as_json: AsJson = False,
    progress: Progress = ProgressStyle.bar,
    **options: Any,
) -> None:
    """Count objects by class, zone and date, and estimate their true number."""
    with watching(progress) as listener:
        counts = api.count(detections, output, progress=listener, **options)
    if as_json:
        print_json(counts)
    elif progress != ProgressStyle.json:
        dates = counts.get("dates", {})
        if len(dates) > 1:
            _print_dates(dates)
        if len(dates) <= 1 or "plots" in counts:
            _print_classes(counts)
        if counts.zone_names:
            _print_zones(counts)


def _shown(value: float | None) -> int | str:
    return "-" if value is None or math.isnan(value) else round(value)


def _print_classes(counts: Counts) -> None:
    keys = [key for key in ("count", "estimate", "low", "high") if key in counts["total"]]
    entries = [*counts["classes"].items(), ("total", counts["total"])]
    print_table([("class", *keys), *((name, *(_shown(e[k]) for k in keys)) for name, e in entries)])
    if plots := counts.get("plots"):
        print(
            f"Low to high is the 95% interval, from {plots['checked']:,} of {plots['drawn']:,} "
            f"plots with {plots['objects']:,} objects."
        )


def _print_dates(dates: Mapping[str, Any]) -> None:
    classes = list(next(iter(dates.values()))["classes"])
    rows = [
        (
            date or "unknown",
            *(_shown(entry["classes"].get(name, {}).get("count", 0)) for name in classes),
            _shown(entry["total"]["count"]),
        )
        for date, entry in dates.items()
    ]
    print_table([("date", *classes, "total"), *rows])


def _print_zones(counts: Counts) -> None:
    assert counts.frame is not None
    print()
    if len(counts.frame) > _MAX_ZONE_ROWS:
        print(f"The {len(counts.frame):,} counts by zone are too many to list. See --output.")
        return
    dates = list(counts.get("dates", [""]))
    names = [
        f"{name} ({date or 'unknown date'})" if len(dates) > 1 else name
        for date in dates
        for name in counts.zone_names
    ]
    shares = ("-" if math.isnan(share) else f"{share:.0%}" for share in counts.frame["imaged"])
    rows = zip(names, map(_shown, counts.frame["count"]), shares, strict=True)
    outside = [("in no zone", counts["outside_zones"], "")] if counts.get("outside_zones") else []
    print_table([("zone", "count", "imaged"), *rows, *outside])
