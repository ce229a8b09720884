"""`dafne-geo train`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from dafne_geo.allocator import keep_freed_memory
from dafne_geo.api import train as api
from dafne_geo.cli.declare import Progress, ProgressStyle, with_options
from dafne_geo.cli.display import print_table, watching
from dafne_geo.options import TrainOptions
from dafne_geo.zoo.card import Scores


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
        print_table(_rows(scores))


def _rows(scores: Scores) -> list[tuple[object, ...]]:
    """Each class's held-out objects and AP, with the start's AP if it was scored."""
    has_start = scores.start_map is not None
    values = [
        (n, scores.objects.get(n, 0), scores.start_ap.get(n), ap) for n, ap in scores.ap.items()
    ]
    values.append(("mean", sum(scores.objects.values()), scores.start_map, scores.map))
    return [
        ("class", "objects", *["start's AP"] * has_start, "held-out AP"),
        *(
            (name, objects, *[f"{before or 0:.3f}"] * has_start, f"{ap:.3f}")
            for name, objects, before, ap in values
        ),
    ]


def spread_images(arguments: list[str]) -> list[str]:
    """Turn `--images A B` into `--images A --images B`, since an option takes one value."""
    spread: list[str] = []
    for argument in arguments:
        if spread[-2:-1] == ["--images"] and not argument.startswith("-"):
            spread.append("--images")
        spread.append(argument)
    return spread
