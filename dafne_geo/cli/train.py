"""`dafne-geo train`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from dafne_geo.allocator import keep_freed_memory
from dafne_geo.api import train as api
from dafne_geo.cli.declare import Progress, ProgressStyle, with_options
from dafne_geo.cli.display import print_table, watching
from dafne_geo.options import TrainOptions


@with_options(TrainOptions)
def train(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="MODEL", help="The model folder to write.")
    ],
    progress: Progress = ProgressStyle.bar,
    **options: Any,
) -> None:
    """Train a model on labelled images, or on a GIS layer over rasters."""
    keep_freed_memory()
    with watching(progress) as listener:
        scores = api.train(output, progress=listener, **options).card.scores
    if scores and progress != ProgressStyle.json:
        rows = [(name, f"{ap:.3f}") for name, ap in [*scores.ap.items(), ("mean", scores.map)]]
        print_table([("class", "held-out AP"), *rows])


def spread_images(arguments: list[str]) -> list[str]:
    """Turn `--images A B` into `--images A --images B`, since an option takes one value."""
    spread: list[str] = []
    for argument in arguments:
        if spread[-2:-1] == ["--images"] and not argument.startswith("-"):
            spread.append("--images")
        spread.append(argument)
    return spread
