"""Several layers of labels as one."""

from collections.abc import Sequence
from dataclasses import fields

import numpy as np
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.labels.layers import DrawnLabels
from dafne_geo.labels.records import one_spelling, respelled
from dafne_geo.raster.georeference import reproject
from dafne_geo.vector.reading import LayerLike, read_layer

_SAME_OBJECT_IOU = 0.5


def read_labels(sources: Sequence[LayerLike], class_field: str | None) -> DrawnLabels:
    """Read layers of polygons or points, in the CRS of the first.

    An object that is in several layers counts once: a label or verdict goes before an unreviewed
    detection, and a later layer before an earlier one.
    """
    layers = [read_layer(source, preferred="detections") for source in sources]
    filled = [layer for layer in layers if len(layer.frame)]
    if not filled:
        raise DafneError(
            f"{layers[0].label} has no labels. Draw some, and save the layer's edits.", "bad_labels"
        )
    # A reviewed layer names its classes in `class`, whatever the other layers call that field.
    is_used = class_field and any(layer.field(class_field) for layer in filled)
    parts = []
    for layer in filled:
        has_own = is_used and layer.verdicts() is not None and not layer.field(str(class_field))
        parts.append(DrawnLabels.of(layer, None if has_own else class_field, allow_points=True))
    return parts[0] if len(parts) == 1 else _merged(parts)


def _merged(parts: list[DrawnLabels]) -> DrawnLabels:
    first = parts[0].layer
    columns = {
        column.name: np.concatenate([getattr(part, column.name) for part in parts])
        for column in fields(DrawnLabels)
        if column.name != "layer"
    }
    layers = np.repeat(np.arange(len(parts)), [len(part.names) for part in parts])
    shapes, names = columns["polygons"], columns["names"]
    for number, part in enumerate(parts):
        own, wanted = part.layer.crs, first.crs
        if (own is None) != (wanted is None):
            without = part.layer if own is None else first
            raise DafneError(
                f"{without.label} has no CRS, and the other labels have one. Give it its CRS.",
                "bad_labels",
            )
        if own is not None and wanted is not None and own != wanted:
            points = reproject(shapely.get_coordinates(part.polygons), own, wanted)
            shapes[layers == number] = shapely.set_coordinates(part.polygons.copy(), points)
    columns["names"] = respelled(names, one_spelling(names.tolist()))

    ranks = layers + len(parts) * ~columns["ignored"]
    lower, higher = shapely.STRtree(shapes).query(shapes, predicate="intersects")
    competing = (ranks[lower] < ranks[higher]) & (layers[lower] != layers[higher])
    lower, higher = lower[competing], higher[competing]
    shared = shapely.area(shapely.intersection(shapes[lower], shapes[higher]))
    areas = shapely.area(shapes[lower]), shapely.area(shapes[higher])
    is_same = shared > _SAME_OBJECT_IOU * (areas[0] + areas[1] - shared)
    # A point repeats a box of its class that it lies in.
    is_same |= (np.minimum(*areas) == 0) & (columns["names"][lower] == columns["names"][higher])
    keep = np.ones(len(shapes), bool)
    keep[lower[is_same]] = False
    return DrawnLabels(first, **{name: values[keep] for name, values in columns.items()})
