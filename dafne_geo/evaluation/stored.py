"""Scoring a layer of detections against a layer of true objects."""

import os
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.errors import DafneError
from dafne_geo.evaluation.matching import HIT, match
from dafne_geo.evaluation.result import Evaluation, Picture
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats, canonical, side_lengths
from dafne_geo.labels.layers import DrawnLabels, are_upright
from dafne_geo.labels.records import Labels, one_spelling, refuse_other_classes, respelled
from dafne_geo.raster.areas import Geometries, onto_grid
from dafne_geo.raster.georeference import reproject
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.vector.detections import read_batches, read_detections
from dafne_geo.vector.reading import Layer, LayerLike, read_layer

_NATIVE = Reading(resolution="native")
# Without the imagery, truth counts as lying elsewhere if no detection is within this many lengths.
_FAR_LENGTHS = 1000
_SAMPLE_SIZE = 2000
_UNIT_SQUARE = np.array([[-0.5, -0.5], [-0.5, 0.5], [0.5, 0.5], [0.5, -0.5]])
_ANY_CLASS = "any class"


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
    labels, is_point, truth_label = _read_truth(truth, class_field, found)
    classes = found.classes
    if labels.names[:1].tolist() == [_ANY_CLASS]:
        boxes, classes = replace(boxes, classes=np.zeros(len(boxes), int)), [_ANY_CLASS]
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
    matched = match(boxes, classes, labels, is_point)
    if not (matched.outcomes == HIT).any() and _lie_elsewhere(*everywhere, picture):
        raise _elsewhere(truth_label, layer)
    return Evaluation([matched], 0.0, [picture])


def _read_truth(
    source: LayerLike, class_field: str | None, found: _Detections
) -> tuple[Labels, NDArray[np.bool_], str]:
    """The true objects in the CRS of the detections, which are points, and the layer's name."""
    corners, names, ignored, aligned, points = [], [], [], [], []
    for batch in read_batches(source, "detections"):
        if not len(batch.frame):
            continue
        batch, is_point = _with_points_as_squares(batch)
        drawn = DrawnLabels.of(batch, class_field, usual_field="class")
        keep = ~drawn.rejected
        shapes = _in_crs_of(found.layer, batch, drawn.polygons[keep])
        corners.append(canonical(quads_of(shapes)))
        names.append(drawn.names[keep])
        ignored.append(drawn.ignored[keep])
        aligned.append(drawn.axis_aligned[keep])
        points.append(is_point[keep])
    if not corners:
        raise DafneError(
            f"{batch.label} has no polygons or points. Draw some, and save the layer's edits.",
            "bad_labels",
        )
    true_names, is_ignored = np.concatenate(names), np.concatenate(ignored)
    quads, is_point = np.concatenate(corners), np.concatenate(points)
    del corners, names
    has_classes = class_field or batch.field("class")
    if not has_classes and len(found.classes) == 1:
        true_names = np.full(len(true_names), found.classes[0])
    distinct = np.unique(true_names).tolist()
    spelling = one_spelling(distinct, found.classes)
    if not has_classes and is_point.all() and set(spelling.values()).isdisjoint(found.classes):
        true_names = np.full(len(true_names), _ANY_CLASS)
    else:
        true_names = respelled(true_names, spelling)
        advice = "Give --class-field, or rename them."
        refuse_other_classes(found.layer.label, found.classes, batch.label, distinct, advice)
    if is_point.any() and len(found.boxes):
        # Large enough to be seen in the report and in the layer of outcomes.
        side = np.median(side_lengths(found.boxes.corners_px[:_SAMPLE_SIZE])[1])
        quads[is_point] = quads[is_point].mean(axis=1, keepdims=True) + side * _UNIT_SQUARE
    upright = are_upright(np.concatenate(aligned)[~is_ignored & ~is_point]) & ~is_point
    labels = Labels(quads, true_names, is_ignored, upright, np.zeros((len(quads), 2)))
    return labels, is_point, batch.label


def _with_points_as_squares(layer: Layer) -> tuple[Layer, NDArray[np.bool_]]:
    """The layer with one feature for each part and a tiny square for each point, and which those are."""
    frame = layer.frame
    if (shapely.get_num_geometries(np.asarray(frame.geometry.values)) > 1).any():
        frame = frame.explode(index_parts=False)
    shapes = np.array(frame.geometry.values)
    is_point = shapely.get_dimensions(shapes) == 0
    if is_point.any():
        side = 1e-6 if layer.crs and layer.crs.is_geographic else 0.1
        centers = shapely.get_coordinates(shapes[is_point])
        shapes[is_point] = shapely.polygons(centers[:, None] + side * _UNIT_SQUARE)
        frame = frame.set_geometry(shapes, crs=frame.crs)
    return replace(layer, frame=frame), is_point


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
                dots = shapely.buffer(
                    found[:_SAMPLE_SIZE], side_lengths(sample)[0].min() / 2, quad_segs=1
                )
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
