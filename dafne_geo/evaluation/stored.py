"""Scoring detections that were saved earlier."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self
from urllib.parse import unquote

import numpy as np
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.evaluation.matching import HIT, match
from dafne_geo.evaluation.result import Evaluation, Picture
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats, canonical, side_lengths
from dafne_geo.labels.dota import read_dota, read_task1, usual_name
from dafne_geo.labels.layers import DrawnLabels, are_upright
from dafne_geo.labels.listing import child, label_files_by_stem, rasters_below
from dafne_geo.labels.records import Labels, one_spelling, refuse_other_classes, respelled
from dafne_geo.raster.areas import Geometries, onto_grid
from dafne_geo.raster.georeference import reproject
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.vector.detections import read_batches, read_detections
from dafne_geo.vector.reading import Layer, LayerLike, read_layer

_PREFIX = "task1_"
_NATIVE = Reading(resolution="native")
# Without the imagery, truth counts as lying elsewhere if no detection is within this many lengths.
_FAR_LENGTHS = 1000
_SAMPLE_SIZE = 2000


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


@dataclass(frozen=True)
class _Detections:
    """A layer's `boxes` in map coordinates, their `classes` and `sources`. `layer` has no features."""

    layer: Layer
    boxes: Boxes
    classes: list[str]
    sources: list[str]

    @classmethod
    def read(cls, source: LayerLike) -> Self:
        parts, numbers, sources = [], dict[str, int](), set[str]()
        for batch in read_detections(source):
            names, inverse = np.unique(batch.names, return_inverse=True)
            # A reviewer may have typed a class in another spelling.
            spelling = one_spelling(names.tolist(), ())
            usual = one_spelling(spelling.values(), numbers)
            own = [numbers.setdefault(usual[spelling[n]], len(numbers)) for n in names.tolist()]
            parts.append(Boxes(batch.layer.quads(), batch.scores, np.array(own, int)[inverse]))
            sources |= batch.sources()
        layer = batch.layer.where(np.zeros(len(batch.names), bool))
        return cls(layer, Boxes.join(parts), list(numbers), sorted(sources))


def score_layers(
    detections: LayerLike, truth: LayerLike, class_field: str | None, area: "LayerLike | None"
) -> Evaluation:
    """Score one vector layer against another, in the CRS of the first."""
    found = _Detections.read(detections)
    layer, boxes = found.layer, found.boxes
    if layer.crs is None and len(found.sources) > 1:
        raise DafneError(
            f"{layer.label} holds several images, each in its own pixels. "
            "Export it with --format dota, and give a folder of DOTA labels as --truth.",
            "bad_layer",
        )
    labels, truth_label = _read_truth(truth, class_field, found)
    picture = Picture(tuple(filter(os.path.isfile, found.sources)), _NATIVE, True, layer.crs)
    everywhere = (boxes.corners_px.mean(axis=1), labels.corners_px)
    if area is not None:
        within = read_layer(area)
        shape = shapely.union_all(_in_crs_of(layer, within, within.polygons()))
        boxes = boxes[shapely.intersects_xy(shape, *boxes.corners_px.mean(axis=1).T)]
        inside = shapely.intersects_xy(shape, *labels.corners_px.mean(axis=1).T)
        if not inside.any():
            raise DafneError(
                f"No object of {truth_label} lies within {within.label}. Check its place and its CRS.",
                "area_misses",
            )
        labels = replace(labels, ignored=labels.ignored | ~inside)
    matched = match(boxes, found.classes, labels)
    if not (matched.outcomes == HIT).any() and _lie_elsewhere(*everywhere, picture):
        raise _elsewhere(truth_label, layer)
    return Evaluation([matched], 0.0, [picture])


def _read_truth(
    source: LayerLike, class_field: str | None, found: _Detections
) -> tuple[Labels, str]:
    """The true objects in the CRS of the detections, and the layer's name for messages."""
    corners, names, ignored, aligned = [], [], [], []
    for batch in read_batches(source, "detections"):
        if not len(batch.frame):
            continue
        drawn = DrawnLabels.of(batch, class_field, usual_field="class")
        keep = ~drawn.rejected
        shapes = _in_crs_of(found.layer, batch, drawn.polygons[keep])
        corners.append(canonical(quads_of(shapes)))
        names.append(drawn.names[keep])
        ignored.append(drawn.ignored[keep])
        aligned.append(drawn.axis_aligned[keep])
    if not corners:
        raise DafneError(
            f"{batch.label} has no polygons. Draw some, and save the layer's edits.", "bad_labels"
        )
    true_names, is_ignored = np.concatenate(names), np.concatenate(ignored)
    if not (class_field or batch.field("class")) and len(found.classes) == 1:
        true_names = np.full(len(true_names), found.classes[0])
    distinct = np.unique(true_names).tolist()
    true_names = respelled(true_names, one_spelling(distinct, found.classes))
    refuse_other_classes(
        found.layer.label,
        found.classes,
        batch.label,
        distinct,
        "Give --class-field, or rename them.",
    )
    upright = np.full(len(true_names), are_upright(np.concatenate(aligned)[~is_ignored]))
    fronts = np.zeros((len(true_names), 2))
    return Labels(np.concatenate(corners), true_names, is_ignored, upright, fronts), batch.label


def _in_crs_of(layer: Layer, other: Layer, shapes: Geometries) -> Geometries:
    source, target = other.crs, layer.crs
    if source is None or target is None or source == target:
        return shapes

    def to_target(points: Floats) -> Floats:
        moved = reproject(points, source, target)
        if not np.isfinite(moved).all():
            raise _elsewhere(other.label, layer)
        return moved

    return np.asarray(shapely.transform(shapes, to_target))


def _lie_elsewhere(centers: Floats, true_corners: Floats, picture: Picture) -> bool:
    """Whether the true objects are off the imagery, or else far from all detections' `centers`."""
    if not len(centers) or not len(true_corners):
        return False
    sample = true_corners[:: len(true_corners) // _SAMPLE_SIZE + 1]
    shapes = shapely.make_valid(shapely.polygons(sample))
    found = shapely.points(centers[:: len(centers) // (50 * _SAMPLE_SIZE) + 1])
    shows_detections = False
    for source in picture.sources:
        try:
            with Scene(source, picture.reading) as scene:
                if len(onto_grid(scene, shapes, picture.crs)[0]):
                    return False
                dots = shapely.buffer(found[:_SAMPLE_SIZE], side_lengths(sample)[0].min() / 2, 1)
                shows_detections = shows_detections or bool(
                    len(onto_grid(scene, dots, picture.crs)[0])
                )
        except DafneError:
            continue
    if shows_detections:
        return True
    distances = shapely.STRtree(found).query_nearest(shapes, return_distance=True)[1]
    return bool(distances.min() > _FAR_LENGTHS * np.median(side_lengths(sample)[0]))


def _elsewhere(label: str, detections: Layer) -> DafneError:
    return DafneError(
        f"{label} lies in another place than {detections.label}. Check that both have the right "
        "CRS (a Shapefile needs its .prj), and that they belong to the same imagery.",
        "wrong_crs",
    )
