"""Scoring detections that were made earlier."""

import os
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.evaluation.matching import match
from dafne_geo.evaluation.result import Evaluation, Picture
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import canonical
from dafne_geo.labels.dota import read_dota, read_task1, usual_name
from dafne_geo.labels.layers import DrawnLabels
from dafne_geo.labels.listing import label_files_by_stem
from dafne_geo.labels.records import Labels, one_spelling, respelled
from dafne_geo.raster.georeference import reproject
from dafne_geo.raster.opening import RASTER_SUFFIXES
from dafne_geo.raster.scene import Reading
from dafne_geo.vector.export import read_detections
from dafne_geo.vector.reading import Layer, read_layer

_PREFIX = "task1_"


def score_task1(results: Path, truth: Path) -> Evaluation:
    """A folder of DOTA's Task 1 files against a folder of its labels."""
    truth = next((path for path in truth.iterdir() if path.name.lower() == "labeltxt"), truth)
    labels = {stem: read_dota(path) for stem, path in label_files_by_stem(truth).items()}
    files = {
        usual_name(unquote(stem[len(_PREFIX) :])): path
        for stem, path in label_files_by_stem(results).items()
        if stem.lower().startswith(_PREFIX)
    }
    if not files or not labels:
        lacking = (
            f"{truth} holds no DOTA label files"
            if files
            else f"{results} holds no Task1_CLASS.txt files"
        )
        raise DafneError(f"{lacking}. Check the path.")
    found: dict[str, list[Boxes]] = {stem: [] for stem in labels}
    for number, path in enumerate(files.values()):
        images, scores, corners = read_task1(path)
        boxes = Boxes(canonical(corners), scores, np.full(len(scores), number))
        for image in np.unique(images).tolist():
            if image not in labels:
                raise DafneError(
                    f"{path} has detections on {image}, which has no label file in {truth}."
                )
            found[image].append(boxes[images == image])
    imagery = {
        p.stem: p
        for p in (truth.parent / "images").glob("*")
        if p.suffix.lower() in RASTER_SUFFIXES
    }
    pictures = [Picture((str(imagery.get(stem, stem)),), Reading(raw=True)) for stem in labels]
    return Evaluation(
        [match(Boxes.join(found[stem]), list(files), labels[stem]) for stem in labels],
        0.0,
        pictures,
    )


def score_layers(
    detections: str, truth: str, class_field: str | None, area: str | None
) -> Evaluation:
    """One vector layer against another, in the CRS of the first."""
    layer, scores = read_detections(detections)
    drawn = DrawnLabels.read(truth, class_field, usual_field="class")
    names = layer.texts("class") if len(scores) else np.empty(0, str)
    classes, numbers = np.unique(names, return_inverse=True)
    true_names = respelled(drawn.names, one_spelling(drawn.names.tolist(), classes.tolist()))
    if not (class_field or drawn.layer.field("class")) and len(classes) == 1:
        true_names = np.full(len(true_names), classes[0])
    if len(classes) and not set(classes) & set(true_names):
        raise DafneError(
            f"{layer.path} ({', '.join(classes[:5])}) and {drawn.layer.path} "
            f"({', '.join(np.unique(true_names)[:5])}) have no class in common. Give --class-field."
        )
    sources = np.unique(layer.texts("source")).tolist() if layer.field("source") else []
    if layer.crs is None and len(sources) > 1:
        raise DafneError(
            f"{layer.path} holds several images, each in its own pixels. "
            "Export it with --format dota, and give a folder of DOTA labels as --truth."
        )
    boxes = Boxes(layer.quads(), scores, numbers)
    labels = Labels.of(
        quads_of(_in_crs_of(layer, drawn.layer, drawn.polygons)), true_names, drawn.ignored
    )[~drawn.rejected]
    if area:
        within = read_layer(area)
        shape = shapely.union_all(_in_crs_of(layer, within, within.polygons(mend=True)))
        boxes = boxes[shapely.intersects_xy(shape, *boxes.corners_px.mean(axis=1).T)]
        labels = replace(
            labels,
            ignored=labels.ignored
            | ~shapely.intersects_xy(shape, *labels.corners_px.mean(axis=1).T),
        )
    picture = Picture(
        tuple(filter(os.path.isfile, sources)),
        Reading(resolution="native"),
        on_map=True,
        crs=layer.crs,
    )
    return Evaluation([match(boxes, classes.tolist(), labels)], 0.0, [picture])


def _in_crs_of(layer: Layer, other: Layer, shapes: np.ndarray) -> np.ndarray:
    source, target = other.crs, layer.crs
    if source is None or target is None or source == target:
        return shapes
    return np.asarray(shapely.transform(shapes, lambda points: reproject(points, source, target)))
