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
        _print_scores(result)


def _print_scores(result: dict[str, Any]) -> None:
    rows = [
        (
            name,
            scores["objects"],
            f"{scores['ap']:.3f}",
            f"{scores['min_score']:g}",
            f"{scores['precision']:.3f}",
            f"{scores['recall']:.3f}",
        )
        for name, scores in result["classes"].items()
    ]
    heading = ("class", "objects", "AP", "min. score", "precision", "recall")
    print_table([heading, *rows, ("mAP", "", f"{result['map']:.3f}", "", "", "")])
    print("Precision and recall count the detections that reach their class's minimum score.")
