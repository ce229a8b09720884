"""`dafne-geo evaluate`."""

from typing import Annotated, Any

import typer

from dafne_geo.api import evaluate as api
from dafne_geo.cli.declare import AsJson, Progress, ProgressStyle, with_options
from dafne_geo.cli.display import print_json, print_table, watching
from dafne_geo.options import EvaluateOptions


@with_options(EvaluateOptions)
def evaluate(
    detections: Annotated[
        str | None,
        typer.Argument(metavar="[DETECTIONS]", help="A vector layer, or a folder of Task 1 files."),
    ] = None,
    as_json: AsJson = False,
    progress: Progress = ProgressStyle.bar,
    **options: Any,
) -> None:
    """Score detections against --truth, or a --model on --data."""
    with watching(progress) as listener:
        result = api.evaluate(detections, progress=listener, **options)
    if as_json:
        print_json(result)
    elif progress != ProgressStyle.json:
        rows = [
            (
                name,
                scores["objects"],
                *(f"{scores[key]:.3f}" for key in ("ap", "precision", "recall")),
            )
            for name, scores in result["classes"].items()
        ]
        print_table(
            [
                ("class", "objects", "AP", "precision", "recall"),
                *rows,
                ("mAP", "", f"{result['map']:.3f}", "", ""),
            ]
        )
        print(f"Precision and recall are those from a score of {result['min_score']:g} up.")
