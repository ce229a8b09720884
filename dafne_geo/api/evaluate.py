"""`dafne_geo.evaluate`."""

from typing import Any, Literal

from dafne_geo.events import Listener, ignore
from dafne_geo.options import EvaluateOptions
from dafne_geo.options.base import Precision
from dafne_geo.options.python import LayerLike, PathLike, parse_arguments, python_spelling


@python_spelling
def evaluate(
    detections: "LayerLike | None" = None,
    *,
    truth: "LayerLike | None" = None,
    class_field: str | None = None,
    area: "LayerLike | None" = None,
    model: PathLike | None = None,
    data: PathLike | None = None,
    large_only: bool = False,
    dota_version: Literal["1.0", "1.5"] | None = None,
    report: PathLike | None = None,
    outcomes: PathLike | None = None,
    task1: PathLike | None = None,
    overwrite: bool = False,
    tta: bool = False,
    device: str = "auto",
    precision: Precision = "auto",
    progress: Listener = ignore,
) -> dict[str, Any]:
    """Score `detections` against `truth`, or a `model` on `data`.

    Args:
        detections: A vector file, a GeoDataFrame, or a folder of DOTA's Task 1 files.
        truth: The true objects: polygons or points in a vector file or a GeoDataFrame, or a folder
            of DOTA labels. A point is hit by a detection that holds it.
        class_field: The field of `truth` that names the class. By default `class`.
        area: Score only within these polygons.
        model: The model to run on `data`. By default the bundled one.
        data: Labelled images in the layout of DOTA, HRSC2016, UCAS-AOD, YOLO or COCO.
        large_only: Leave out false alarms that are shorter than the shortest label.
        dota_version: Which labels to take where DOTA's folders hold both.
        report: Write an HTML page with curves and pictures here.
        outcomes: Write a layer of hits, misses and false alarms here.
        task1: Write the model's detections to this folder, for DOTA's evaluation server.
        overwrite: Replace earlier outputs.
        tta: Also run the model on flipped copies.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
        precision: The number format that the network runs in.
        progress: Called with each `Event`.

    Returns:
        `{"map": ..., "classes": {name: {"ap": ..., ...}}}`, as `evaluate --json` prints it.
    """
    options = parse_arguments(EvaluateOptions, locals())
    from dafne_geo.evaluation.command import evaluate

    return evaluate(detections, options, progress).as_dict()
