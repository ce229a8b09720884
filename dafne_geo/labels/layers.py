"""Labels drawn in a GIS layer, laid over the rasters that they were drawn on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.errors import DafneError
from dafne_geo.geometry.polygons import least_rectangles
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.records import LabelledImage, Labels, one_spelling, respelled
from dafne_geo.raster.areas import Geometries, onto_grid
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.vector.fields import ACCEPTED, DRAWN, REJECTED
from dafne_geo.vector.reading import Layer, read_layer

# The typical object should be this long, in pixels, for the network to do well.
_TYPICAL_LENGTH_PX = (22, 72)
_MOST_ENLARGEMENT = 2
# Without an area, ground counts as labelled up to this many typical lengths from a label.
MARGIN_LENGTHS = 2


@dataclass(frozen=True)
class DrawnLabels:
    """A layer's `polygons` with their class `names`.

    Attributes:
        ignored: Detections that nobody has reviewed, or objects marked difficult.
        rejected: Detections that are background.
    """

    layer: Layer
    polygons: Geometries
    names: NDArray[np.str_]
    ignored: NDArray[np.bool_]
    rejected: NDArray[np.bool_]

    @classmethod
    def read(cls, source: str, class_field: str | None, usual_field: str | None = None) -> Self:
        """Without a `class_field` or a `usual_field`, a layer is one class, unless it is reviewed."""
        layer = read_layer(source, preferred="detections")
        if not len(layer.frame):
            raise DafneError(
                f"{layer.path} has no polygons. Draw some, and save the layer's edits."
            )
        polygons, verdicts = layer.polygons(mend=False), layer.verdicts()
        ignored = rejected = np.zeros(len(polygons), bool)
        if verdicts is not None:
            if len(odd := np.setdiff1d(verdicts, ["", ACCEPTED, REJECTED, DRAWN])):
                raise DafneError(
                    f"{layer.path} has the verdict {str(odd[0])!r} in its review field. "
                    f"Use {ACCEPTED}, {REJECTED} or {DRAWN}, or leave it empty."
                )
            ignored, rejected = verdicts == "", verdicts == REJECTED
            usual_field = "class"
        class_field = class_field or (usual_field and layer.field(usual_field))
        if layer.field("difficult"):
            flags = np.strings.lower(layer.texts("difficult"))
            ignored = ignored | ~np.isin(flags, ["", "0", "false"])
        names = layer.texts(class_field) if class_field else np.full(len(polygons), layer.name)
        if len(empty := np.flatnonzero((names == "") & ~rejected & ~ignored)):
            raise DafneError(
                f"{layer.path}: {len(empty)} of {len(names)} features have an empty {class_field!r}, "
                f"the first being feature {layer.frame.index[empty[0]]}. Give each a class."
            )
        return cls(
            layer, polygons, respelled(names, one_spelling(names.tolist())), ignored, rejected
        )

    def over(self, scene: Scene, source: str, reading: Reading) -> LabelledImage:
        """Those that touch `scene`, each as its least rectangle."""
        numbers, shapes = onto_grid(scene, self.polygons, self.layer.crs)
        corners, rejected = least_rectangles(shapes), self.rejected[numbers]
        labels = Labels.of(corners, self.names[numbers], self.ignored[numbers])[~rejected]
        return LabelledImage(source, labels, reading, mistakes_px=corners[rejected])


def label_rasters(
    sources: Sequence[str], drawn: DrawnLabels, area: Layer | None, native: Reading
) -> list[LabelledImage]:
    """The rasters that have labelled ground, each at a pixel size that suits the objects."""
    lengths_m, own_m = [np.empty(0)], []
    on_imagery = 0
    for source in sources:
        with Scene(source, native) as scene:
            if len(sources) > 1 and scene.georeference.is_absent:
                raise DafneError(
                    f"{scene.name} has no georeferencing, so one layer cannot tell it from the other "
                    "images. Georeference them, or label them in the YOLO-OBB layout for --data."
                )
            labels = drawn.over(scene, source, native).labels
            on_imagery += len(labels)
            if scene.grid.pixel_size_m and len(labels):
                lengths_m.append(side_lengths(labels.corners_px)[0] * scene.grid.pixel_size_m)
                own_m.append(scene.grid.pixel_size_m)
    if not on_imagery:
        raise DafneError(
            f"No label of {drawn.layer.path} lies on the imagery. "
            "Check that both have the right CRS, and that these are the rasters you drew on."
        )
    typical_m = float(np.median(np.concatenate(lengths_m))) if own_m else 0.0

    images = []
    for source in sources:
        with Scene(source, native) as scene:
            size_m = scene.grid.pixel_size_m
        reading = native
        if size_m and typical_m:
            suited = min(
                max(size_m, typical_m / _TYPICAL_LENGTH_PX[1]), typical_m / _TYPICAL_LENGTH_PX[0]
            )
            reading = replace(native, resolution=max(suited, size_m / _MOST_ENLARGEMENT))
        with Scene(source, reading) as scene:
            image = drawn.over(scene, source, reading)
            complete = (
                _around(image) if area is None else _within(scene, area.polygons(True), area.crs)
            )
            complete &= shapely.box(*scene.bounds())
        if complete.area:
            images.append(replace(image, complete_px=complete))
    if area is not None and not any(len(inside(image)) for image in images):
        raise DafneError(
            f"No label lies within {area.path}. Draw the area around the labelled ground."
        )
    return images


def inside(image: LabelledImage) -> Labels:
    """The objects to learn whose centers are on completely labelled ground."""
    labels = image.labels[~image.labels.ignored]
    if image.complete_px is None:
        return labels
    return labels[shapely.intersects_xy(image.complete_px, *labels.corners_px.mean(axis=1).T)]


def _within(scene: Scene, polygons: Geometries, crs: CRS | None) -> shapely.Geometry:
    return shapely.union_all(onto_grid(scene, polygons, crs)[1])


def _around(image: LabelledImage) -> shapely.Geometry:
    """The ground that whoever drew these labels must have looked at."""
    corners = image.labels.corners_px[~image.labels.ignored]
    length = float(np.median(side_lengths(corners)[0])) if len(corners) else _TYPICAL_LENGTH_PX[0]
    near_labels = shapely.buffer(shapely.polygons(corners), MARGIN_LENGTHS * length, quad_segs=3)
    near_mistakes = shapely.buffer(shapely.polygons(image.mistakes_px), length / 4, quad_segs=3)
    return shapely.union_all([*near_labels, *near_mistakes])
