"""`dafne-geo export`."""

from typing import Annotated, Any

import typer

from dafne_geo.api import export as api
from dafne_geo.cli.declare import Progress, ProgressStyle, with_options
from dafne_geo.cli.display import print_counts, watching
from dafne_geo.events import Event
from dafne_geo.options.export import ExportOptions


@with_options(ExportOptions)
def export(
    detections: Annotated[str, typer.Argument(metavar="DETECTIONS", help="An earlier result.")],
    output: Annotated[
        str,
        typer.Option(
            "--output", "-o", metavar="OUTPUT", help="A vector file, or a postgresql:// address."
        ),
    ],
    progress: Progress = ProgressStyle.bar,
    **options: Any,
) -> None:
    """Filter and convert an earlier result. Objects rejected in review are left out."""
    with watching(progress) as listener:
        counts = api.export(detections, output, progress=listener, **options)
        from dafne_geo.raster.opening import public_name

        listener(Event("done", message=f"Wrote {public_name(output)}.", counts=counts))
    if progress != ProgressStyle.json:
        print_counts(counts)
