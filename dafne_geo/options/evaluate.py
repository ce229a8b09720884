"""The options of `evaluate`."""

from pathlib import Path
from typing import Literal

from dafne_geo.options.base import OVERWRITE_HELP, Layer, RunOptions, Text, option


class EvaluateOptions(RunOptions):
    """The options of `evaluate`."""

    truth: Layer | None = option(
        None, "PATH", "A layer of polygons or points, or a folder of DOTA labels."
    )
    class_field: str | None = option(None, "F", "The field of --truth that names the class.")
    area: Layer | None = option(None, "FILE", "Score only within these polygons.")
    model: Text | None = option(
        None, "M", "The model to run on --data. By default the bundled one."
    )
    data: Path | None = option(
        None, "DIR", "Labelled images: DOTA, HRSC2016, UCAS-AOD, YOLO or COCO."
    )
    large_only: bool = option(
        False, None, "Leave out false alarms shorter than the shortest label."
    )
    dota_version: Literal["1.0", "1.5"] | None = option(
        None, "1.0|1.5", "Which labels, where DOTA's folders hold both. By default the model's."
    )
    report: Path | None = option(None, "FILE.html", "Write a page with curves and pictures.")
    outcomes: Text | None = option(None, "FILE", "Write a layer of hits, misses and false alarms.")
    task1: Path | None = option(None, "DIR", "Write the detections for DOTA's evaluation server.")
    overwrite: bool = option(False, None, OVERWRITE_HELP)
