"""What `evaluate` does with its options."""

from dataclasses import replace
from pathlib import Path

from dafne_geo.detection.detector import Detector
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.evaluation.layers import outcome_features, task1_features
from dafne_geo.evaluation.result import Evaluation, Picture
from dafne_geo.evaluation.running import match_images
from dafne_geo.evaluation.stored import score_layers, score_task1
from dafne_geo.events import Event, Listener
from dafne_geo.labels.folders import HELD_OUT, read_folder, read_unlabelled
from dafne_geo.options import EvaluateOptions
from dafne_geo.vector.output import Output
from dafne_geo.zoo.folder import DEFAULT_MODEL, open_model


def evaluate(detections: str | None, options: EvaluateOptions, listener: Listener) -> Evaluation:
    """Score, and write the report and the layers that are asked for."""
    stored = bool(
        detections and options.truth and not (options.data or options.model or options.task1)
    )
    if not stored and (not options.data or detections or options.truth or options.area):
        raise UsageError("Give either DETECTIONS with --truth PATH, or --model M with --data DIR.")
    outcomes = Output.at(options.outcomes, layer="outcomes") if options.outcomes else None
    task1 = Output.at(options.task1, "dota") if options.task1 else None
    for output in filter(None, (outcomes, task1)):
        output.refuse_to_replace(options.overwrite)
    if options.report and options.report.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"{options.report} must end in .html.")

    if detections and options.truth:
        evaluation = _score_stored(detections, options.truth, options)
        title = f"{Path(detections).name} against {Path(options.truth).name}"
    else:
        assert options.data is not None
        model = open_model(options.model or DEFAULT_MODEL)
        version = options.dota_version or (
            "1.5" if "container-crane" in model.card.classes else "1.0"
        )
        # DOTA's test set comes without labels.
        images = (task1 and read_unlabelled(options.data)) or read_folder(
            options.data, HELD_OUT, version
        )
        images = [replace(image, large_only=options.large_only) for image in images]
        detector = Detector(model, options.device, options.precision)
        listener(Event("start", 0, len(images), detector.device))
        matched = []
        for image in match_images(detector, images, options.tta):
            matched.append(image)
            listener(Event("progress", len(matched), len(images)))
        pictures = [Picture((image.source,), image.reading) for image in images]
        evaluation = Evaluation(matched, model.card.inference.default_score, pictures)
        title = f"{model.card.name} on {options.data.resolve().name}"
        if task1:
            task1.write(task1_features(evaluation, model.card.classes), options.overwrite)
    if not evaluation.curves and not task1:
        raise DafneError(f"{options.truth or options.data} has no object to score against.")
    if outcomes:
        outcomes.write(outcome_features(evaluation), options.overwrite)
    if options.report:
        from dafne_geo.evaluation.report import write_report

        write_report(evaluation, title, options.report)
    listener(
        Event(
            "done",
            message=f"Wrote {options.report}." if options.report else None,
            scores=evaluation.as_dict(),
        )
    )
    return evaluation


def _score_stored(detections: str, truth: str, options: EvaluateOptions) -> Evaluation:
    for given in (detections, truth):
        if not Path(given.partition("|")[0]).exists():
            raise DafneError(f"{given} does not exist. Check the path.")
    folders = [
        Path(given).is_dir() and not given.lower().endswith(".gdb") for given in (detections, truth)
    ]
    if all(folders):
        return score_task1(Path(detections), Path(truth))
    if any(folders):
        raise UsageError(
            "Give two vector layers, or a folder of Task 1 files with a folder of DOTA labels."
        )
    return score_layers(detections, truth, options.class_field, options.area)
