"""The `evaluate` command: from its options to scores, a report and layers."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from dafne_geo.detection.detector import Detector
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.evaluation.layers import outcome_features, task1_features
from dafne_geo.evaluation.matching import shortest_label
from dafne_geo.evaluation.report import report_page
from dafne_geo.evaluation.result import Evaluation, Picture
from dafne_geo.evaluation.running import match_images
from dafne_geo.evaluation.stored import score_layers
from dafne_geo.evaluation.task1 import dota_label_folder, score_task1
from dafne_geo.events import Event, Listener
from dafne_geo.labels.folders import HELD_OUT, read_folder, read_unlabelled
from dafne_geo.labels.listing import label_files
from dafne_geo.labels.records import LabelledImage, class_names, refuse_other_classes
from dafne_geo.options import EvaluateOptions
from dafne_geo.raster.opening import public_name
from dafne_geo.targets import File
from dafne_geo.vector.detections import gate_name
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output
from dafne_geo.vector.reading import LayerLike
from dafne_geo.zoo.folder import DEFAULT_MODEL, Model, open_model


@dataclass(frozen=True)
class _Outputs:
    """The files that were asked for."""

    task1: Output | None
    outcomes: Output | None
    report: File | None
    overwrite: bool

    @classmethod
    def of(cls, options: EvaluateOptions) -> Self:
        return cls(
            Output.at(options.task1, "dota") if options.task1 else None,
            Output.at(options.outcomes, layer="outcomes") if options.outcomes else None,
            File(options.report, (".html", ".htm")) if options.report else None,
            options.overwrite,
        )

    def gate(self, inputs: Iterable[object]) -> Gate:
        return Gate(inputs, [self.task1, self.outcomes, self.report], self.overwrite)


def evaluate(
    detections: "LayerLike | None", options: EvaluateOptions, listener: Listener
) -> Evaluation:
    """Score, and write the report and the layers that are asked for."""
    outputs = _Outputs.of(options)
    has_layers = [given is not None for given in (detections, options.truth, options.area)]
    if (
        detections is not None
        and has_layers[1]
        and not (options.data or options.model or options.task1)
    ):
        evaluation, gate = _score_stored(detections, options, outputs)
        truth = _name(options.truth)
        title = f"{_name(detections)} against {truth}"
    elif options.data and not any(has_layers):
        model = open_model(options.model or DEFAULT_MODEL)
        images = _read_images(options.data, model, options, listener)
        files = [file for image in images for file in (image.source, image.label_file)]
        gate = outputs.gate([model.folder, *files])
        evaluation = _score_model(model, images, options, listener)
        truth = options.data.resolve().name
        title = f"{model.card.name} on {truth}"
        if outputs.task1:
            outputs.task1.write(task1_features(evaluation, model.card.classes), gate)
    else:
        raise UsageError("Give either DETECTIONS with --truth PATH, or --model M with --data DIR.")

    if not evaluation.curves and not outputs.task1:
        raise DafneError(f"{truth} has no object to score against.", "bad_labels")
    if outputs.outcomes:
        outputs.outcomes.write(outcome_features(evaluation), gate)
    if outputs.report:
        with gate.writing(outputs.report) as path:
            path.write_text(report_page(evaluation, title), encoding="utf-8", errors="replace")
    message = f"Wrote {options.report}." if options.report else None
    listener(Event("done", message=message, scores=evaluation.as_dict()))
    return evaluation


def _read_images(
    folder: Path, model: Model, options: EvaluateOptions, listener: Listener
) -> list[LabelledImage]:
    classes = model.card.classes
    version = options.dota_version or ("1.5" if "container-crane" in classes else "1.0")
    # DOTA's test set comes without labels.
    images = (options.task1 and read_unlabelled(folder)) or read_folder(
        folder, HELD_OUT, version, listener
    )
    advice = "Rename the labels' classes, or give another --model."
    refuse_other_classes(model.card.name, classes, str(folder), class_names(images), advice)
    if not options.large_only:
        return images
    shortest_px = shortest_label(image.labels for image in images)
    return [replace(image, min_length_px=shortest_px) for image in images]


def _score_model(
    model: Model, images: list[LabelledImage], options: EvaluateOptions, listener: Listener
) -> Evaluation:
    detector = Detector(model, options.device, options.precision)
    listener(Event("start", 0, len(images), detector.device))
    matched = []
    for image in match_images(detector, images, options.tta):
        matched.append(image)
        listener(Event("progress", len(matched), len(images)))
    pictures = [Picture((image.source,), image.reading) for image in images]
    inference = model.card.inference
    return Evaluation(matched, inference.default_score, pictures, inference.default_scores)


def _score_stored(
    detections: LayerLike, options: EvaluateOptions, outputs: _Outputs
) -> tuple[Evaluation, Gate]:
    results, truth = _as_folder(detections), _as_folder(options.truth)
    if results and truth:
        if options.area is not None:
            raise UsageError("--area works with vector layers only, not with Task 1 files.")
        inputs: list[object] = [*label_files(results), *label_files(dota_label_folder(truth))]
        outputs.gate(inputs)
        evaluation = score_task1(results, truth)
    elif results or truth:
        other = options.truth if results else detections
        if isinstance(other, str | os.PathLike) and not os.path.exists(
            os.fspath(other).partition("|")[0]
        ):
            raise DafneError(
                f"{public_name(os.fspath(other))} does not exist. Check the path.", "not_found"
            )
        raise UsageError(
            "Give two vector layers, or a folder of Task 1 files with a folder of DOTA labels."
        )
    else:
        inputs = [
            gate_name(detections, "detections"),
            gate_name(options.truth, "detections"),
            gate_name(options.area),
        ]
        outputs.gate(inputs)
        evaluation = score_layers(detections, options.truth, options.class_field, options.area)
    if options.large_only:
        if any(image.is_point.any() for image in evaluation.images):
            raise UsageError("Points have no length. Leave out --large-only, or give polygons.")
        shortest = shortest_label(image.labels for image in evaluation.images)
        images = [image.without_false_alarms_under(shortest) for image in evaluation.images]
        evaluation = replace(evaluation, images=images)
    # Only the detections tell which rasters the report shows.
    rasters = [source for picture in evaluation.pictures for source in picture.sources]
    return evaluation, outputs.gate([*inputs, *rasters])


def _as_folder(given: object) -> Path | None:
    """`given` if it is a folder of text files. A File Geodatabase is a folder too, but a layer."""
    if isinstance(given, str | os.PathLike) and os.path.isdir(given):
        return None if Path(given).suffix.lower() == ".gdb" else Path(given)
    return None


def _name(given: object) -> str:
    if isinstance(given, str | os.PathLike):
        return Path(public_name(os.fspath(given))).name
    return f"a {type(given).__name__}"
