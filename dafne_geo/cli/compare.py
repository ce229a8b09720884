"""`dafne-geo compare`."""

from typing import Annotated, Any

import typer

from dafne_geo.answers import describe_shift
from dafne_geo.api import compare as api
from dafne_geo.cli.declare import AsJson, Progress, ProgressStyle, with_options
from dafne_geo.cli.display import print_json, print_table, watching
from dafne_geo.options.answers import CompareOptions


@with_options(CompareOptions)
def compare(
    before: Annotated[str, typer.Argument(metavar="BEFORE", help="The earlier raster.")],
    after: Annotated[str, typer.Argument(metavar="AFTER", help="The later raster.")],
    output: Annotated[
        str, typer.Option("--output", "-o", metavar="OUTPUT", help="The file to write.")
    ],
    as_json: AsJson = False,
    progress: Progress = ProgressStyle.bar,
    **options: Any,
) -> None:
    """Find what arrived, left or stayed between two rasters of one place."""
    with watching(progress) as listener:
        summary = api.compare(before, after, output, progress=listener, **options).attrs["summary"]
    if as_json:
        print_json(summary)
    elif progress != ProgressStyle.json:
        print(describe_shift(summary["shift"]))
        entries = [*summary["classes"].items(), ("total", summary["total"])]
        print_table([("class", *summary["total"]), *((name, *n.values()) for name, n in entries)])
        if cut := summary["not_judged"]:
            print(f"Objects that an image's edge cuts are not judged: {cut:,}.")
