"""Oriented boxes for labels that are only points or upright boxes."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.detection.detector import Detector
from dafne_geo.detection.pixel_size import PixelSizeRule
from dafne_geo.detection.settings import Settings
from dafne_geo.errors import DafneError
from dafne_geo.events import Event, Listener, warning
from dafne_geo.geometry.quads import Floats
from dafne_geo.labels.layers import DrawnLabels, are_upright
from dafne_geo.options import TrainOptions
from dafne_geo.outlining.prompts import Prompts, outline_prompts, place_prompts
from dafne_geo.raster.areas import to_map
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.zoo.folder import Model

_MIN_SCORE = 0.25
_SEARCH_MARGIN_PX = 32
# A point lies within this central part of its object's box.
_CENTRAL_SHARE = 0.8
_MIN_ENVELOPE_IOU = 0.65
# The start's boxes are used for a class if it finds this share of it, and then only those of the
# start's classes that each account for the second share.
_MIN_FOUND_SHARE, _MIN_CLASS_SHARE = 0.5, 0.1


def needs_outline(drawn: DrawnLabels) -> NDArray[np.bool_]:
    """Which labels (N,) are points, or upright boxes in a layer that has no other boxes."""
    is_point = shapely.get_dimensions(drawn.polygons) == 0
    boxes = ~drawn.ignored & ~drawn.rejected & ~is_point
    return np.asarray(is_point | (boxes & are_upright(drawn.axis_aligned[boxes])))


def with_outlines(
    drawn: DrawnLabels,
    sources: Sequence[str],
    reading: Reading,
    start: Model | None,
    options: TrainOptions,
    listener: Listener,
    deadline: float | None,
) -> DrawnLabels:
    """The labels with an oriented box in place of each point and upright box.

    Where the start already finds the objects, under whatever name, its boxes are taken: they cost
    next to nothing, and are better for planes. SAM outlines the others.
    """
    rows = np.flatnonzero(needs_outline(drawn))
    listener(Event("progress", message=f"Outlining {len(rows):,} labels."))
    prompts = Prompts(drawn.polygons[rows], drawn.names[rows], drawn.layer.crs)
    is_point = shapely.get_dimensions(prompts.shapes) == 0
    known = _found_by(start, prompts, sources, reading, options.device) if start else None
    try:
        result = outline_prompts(
            prompts, sources, reading, options.sam, options.device, listener, known, deadline
        )
    except DafneError as error:
        if is_point.any() or error.code != "download_failed":
            raise
        message = f"{error.message} The upright boxes are learned without their angles."
        listener(warning(message, "not_outlined"))
        return drawn

    # A point without an outline is an object of unknown size: ignored, but never background.
    is_placed = np.isfinite(result.corners).all(axis=(1, 2))
    shapes, ignored, aligned = (
        drawn.polygons.copy(),
        drawn.ignored.copy(),
        drawn.axis_aligned.copy(),
    )
    replaced = is_placed & (result.is_outlined | is_point)
    shapes[rows[replaced]] = shapely.polygons(result.corners[replaced])
    ignored[rows[~result.is_outlined]] = True
    aligned[rows[replaced]] = False
    if failed := int((is_placed & ~result.is_outlined).sum()):
        message = (
            f"{failed:,} of {len(rows):,} labels got no outline, and are left out. If time ran out, "
            "give more minutes, or outline them before training."
        )
        listener(warning(message, "not_outlined"))
    return replace(drawn, polygons=shapes, ignored=ignored, axis_aligned=aligned)


def _found_by(
    start: Model, prompts: Prompts, sources: Sequence[str], reading: Reading, device: str
) -> Floats:
    """The start's box (N, 4, 2) for each prompt, in the prompts' CRS; NaN where it has none."""
    detector, card = Detector(start, device), start.card
    rule = PixelSizeRule(card.inference, card.classes)
    reading = replace(reading, resolution=None, pixel_size_for=rule)
    corners, classes = np.full((len(prompts.names), 4, 2), np.nan), np.full(len(prompts.names), -1)
    on_imagery = np.zeros(len(classes), bool)
    for source in sources:
        with Scene(source, reading) as scene:
            rows, shapes = place_prompts(scene, prompts)
            if not len(rows):
                continue
            near = shapely.union_all(shapely.buffer(shapes, _SEARCH_MARGIN_PX, quad_segs=2))
            boxes = detector.find_boxes(scene, Settings(_MIN_SCORE), near)
            boxes = boxes[np.argsort(boxes.scores)]  # The best is assigned last.
            box, prompt = _pairs(boxes.corners_px, shapes)
            on_imagery[rows] = True
            if len(box):
                corners[rows[prompt]] = to_map(scene, boxes.corners_px[box], prompts.crs)
                classes[rows[prompt]] = boxes.classes[box]
    for name in np.unique(prompts.names[on_imagery]):
        own = on_imagery & (prompts.names == name)
        shares = np.bincount(classes[own & (classes >= 0)], minlength=len(card.classes)) / own.sum()
        usual = np.flatnonzero(shares >= _MIN_CLASS_SHARE)
        if shares[usual].sum() < _MIN_FOUND_SHARE:
            usual = usual[:0]
        corners[own & ~np.isin(classes, usual)] = np.nan
    return corners


def _pairs(
    quads: Floats, prompts: NDArray[np.object_]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Indices of boxes, in their order, and of the one prompt that each of them fits."""
    centers = quads.mean(axis=1, keepdims=True)
    cores = shapely.polygons(centers + (quads - centers) * _CENTRAL_SHARE)
    box, prompt = shapely.STRtree(shapely.centroid(prompts)).query(cores, predicate="contains")
    envelopes, shapes = shapely.envelope(shapely.polygons(quads[box])), prompts[prompt]
    iou = shapely.area(envelopes & shapes) / shapely.area(envelopes | shapes)
    is_alone = np.bincount(box, minlength=len(quads))[box] == 1
    fits = np.where(shapely.area(shapes) > 0, iou > _MIN_ENVELOPE_IOU, is_alone)
    return box[fits], prompt[fits]
