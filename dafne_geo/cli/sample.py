"""`dafne-geo sample`."""

from typing import Annotated, Any

import typer

from dafne_geo.api import count as api
from dafne_geo.cli.declare import Progress, ProgressStyle, with_options
from dafne_geo.cli.display import watching
from dafne_geo.options.answers import SampleOptions


@with_options(SampleOptions)
def sample(
    detections: Annotated[str, typer.Argument(metavar="DETECTIONS", help="An earlier result.")],
    output: Annotated[
        str, typer.Option("--output", "-o", metavar="PLOTS", help="The file to write.")
    ],
    progress: Progress = ProgressStyle.bar,
    **options: Any,
) -> None:
    """Draw random plots to check, from which count estimates the true number."""
    with watching(progress) as listener:
        plots = api.sample(detections, output, progress=listener, **options)
    if progress != ProgressStyle.json:
        print(f"{len(plots):,} plots hold {plots['found'].sum():,} detections.")
        print("Mark every true object in them, and run count with --plots and --truth.")
