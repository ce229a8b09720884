"""`dafne_geo.evaluate`."""

import os
from typing import Any, Literal

from dafne_geo.events import Listener, ignore
from dafne_geo.options import EvaluateOptions
from dafne_geo.options.base import Precision
from dafne_geo.options.python import LayerLike, PathLike, parse_arguments, python_spelling


@python_spelling
def evaluate(
    detections: PathLike | None = None,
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

    Returns:
        `{"map": ..., "classes": {name: {"ap": ..., ...}}}`, as `evaluate --json` prints it.
    """
    options = parse_arguments(EvaluateOptions, locals())
    from dafne_geo.evaluation.command import evaluate

    source = None if detections is None else os.fspath(detections)
    return evaluate(source, options, progress).as_dict()
