"""Scoring detections in the Task 1 files of DOTA."""

from pathlib import Path
from urllib.parse import unquote

import numpy as np

from dafne_geo.errors import DafneError
from dafne_geo.evaluation.matching import match
from dafne_geo.evaluation.result import Evaluation, Picture
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.quads import canonical
from dafne_geo.labels.dota import read_dota, read_task1, usual_name
from dafne_geo.labels.listing import child, label_files_by_stem, rasters_below
from dafne_geo.labels.records import refuse_other_classes
from dafne_geo.raster.scene import Reading

_PREFIX = "task1_"


def dota_label_folder(truth: Path) -> Path:
    """The folder with the label files, if `truth` is the split that contains it."""
    return child(truth, "labeltxt", "annfiles") or truth


def score_task1(results: Path, truth: Path) -> Evaluation:
    """Score a folder of DOTA's Task 1 files against a folder of its labels."""
    truth = dota_label_folder(truth)
    labels = {stem: read_dota(path) for stem, path in label_files_by_stem(truth).items()}
    files = {
        usual_name(unquote(stem[len(_PREFIX) :])): path
        for stem, path in label_files_by_stem(results).items()
        if stem.lower().startswith(_PREFIX)
    }
    if not files:
        raise DafneError(f"{results} holds no Task1_CLASS.txt files. Check the path.", "not_found")
    if not labels:
        raise DafneError(f"{truth} holds no DOTA label files. Check the path.", "not_found")
    true_names = {name for image in labels.values() for name in image.names.tolist()}
    refuse_other_classes(str(results), files, str(truth), true_names, "Rename them to match.")
    found: dict[str, list[Boxes]] = {stem: [] for stem in labels}
    for number, path in enumerate(files.values()):
        images, scores, corners = read_task1(path)
        boxes = Boxes(canonical(corners), scores, np.full(len(scores), number))
        order = np.argsort(images, kind="stable")
        stems, starts = np.unique(images[order], return_index=True)
        for stem, rows in zip(stems.tolist(), np.split(order, starts)[1:], strict=True):
            if stem not in labels:
                raise DafneError(
                    f"{path} has detections on {stem}, which has no label file in {truth}.",
                    "bad_labels",
                )
            found[stem].append(boxes[rows])
    imagery = {path.stem: path for path in rasters_below(truth.parent / "images")}
    reading = Reading(raw=True, exif_orientation=True)
    pictures = [Picture((str(imagery.get(stem, stem)),), reading) for stem in labels]
    matched = [match(Boxes.join(found[stem]), list(files), labels[stem]) for stem in labels]
    return Evaluation(matched, 0.0, pictures)
