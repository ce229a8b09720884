"""Labels drawn in a GIS layer, laid over the rasters that they were drawn on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.errors import DafneError
from dafne_geo.geometry.polygons import minimum_rectangles
from dafne_geo.geometry.quads import Floats, side_lengths, transform
from dafne_geo.labels.records import LabelledImage, Labels, is_axis_aligned, one_spelling, respelled
from dafne_geo.raster.areas import Geometries, onto_grid
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.vector.fields import ACCEPTED, DRAWN, HEADING, REJECTED
from dafne_geo.vector.reading import Layer, LayerLike, read_layer

# The typical object should be this long, in pixels, for the network to do well.
_TYPICAL_LENGTH_PX = (22, 72)
_MAX_ENLARGEMENT = 2
# Without an area, imagery counts as labelled this far from a label, within these multiples of the
# typical length. A wider margin takes in the neighbours of the last object that was labelled.
_MARGIN_PX, _MARGIN_LENGTHS = 48, (1, 2)
# A verdict on a box also holds this far around it.
_RIM_PX = 2
# If a layer has this many boxes and all are axis-aligned, they were drawn without an angle.
_MIN_UPRIGHT_BOXES = 10
# Reprojection turns an upright box a little. This slope is about three degrees.
_MAX_UPRIGHT_SLOPE = 0.05


@dataclass(frozen=True)
class DrawnLabels:
    """A layer's `polygons` with their class `names`.

    Attributes:
        ignored: Detections that nobody has reviewed, or objects marked difficult.
        rejected: Detections that are background.
        reviewed: From a layer of detections, where the objects that were missed have no feature.
        axis_aligned: Rectangles along the axes of the layer's CRS.
        headings: Degrees clockwise from true north; NaN where the front is unknown.
    """

    layer: Layer
    polygons: Geometries
    names: NDArray[np.str_]
    ignored: NDArray[np.bool_]
    rejected: NDArray[np.bool_]
    reviewed: NDArray[np.bool_]
    axis_aligned: NDArray[np.bool_]
    headings: Floats

    @classmethod
    def read(cls, source: LayerLike, class_field: str | None) -> Self:
        """Read a whole layer. See `of`."""
        layer = read_layer(source, preferred="detections")
        if not len(layer.frame):
            raise DafneError(
                f"{layer.label} has no polygons. Draw some, and save the layer's edits.",
                "bad_labels",
            )
        return cls.of(layer, class_field)

    @classmethod
    def of(
        cls,
        layer: Layer,
        class_field: str | None,
        usual_field: str | None = None,
        allow_points: bool = False,
    ) -> Self:
        """Take the labels from a layer's features. Each part of a multipart feature is an object.

        Args:
            layer: The layer, or a batch of it.
            class_field: The field that names the class. Without one, the layer's name does.
            usual_field: A field to use as `class_field` if the layer has it. For a reviewed layer
                this is `class`.
            allow_points: Keep points among the `polygons`, for the caller to outline.
        """
        if (shapely.get_num_geometries(np.asarray(layer.frame.geometry.values)) > 1).any():
            layer = replace(layer, frame=layer.frame.explode(index_parts=False))
        polygons, verdicts = (
            shapely.force_2d(np.asarray(layer.frame.geometry.values)),
            layer.verdicts(),
        )
        is_point = (shapely.get_dimensions(polygons) == 0) & allow_points
        polygons[is_point] = shapely.centroid(polygons[is_point])
        polygons[~is_point] = layer.where(~is_point).polygons(repair=False)
        ignored = rejected = reviewed = np.zeros(len(polygons), bool)
        if verdicts is not None:
            if len(odd := np.setdiff1d(verdicts, ["", ACCEPTED, REJECTED, DRAWN])):
                raise DafneError(
                    f"{layer.label} has the verdict {str(odd[0])!r} in its review field. "
                    f"Use {ACCEPTED}, {REJECTED} or {DRAWN}, or leave it empty.",
                    "bad_labels",
                )
            ignored, rejected = verdicts == "", verdicts == REJECTED
            reviewed = np.full(len(polygons), (verdicts != DRAWN).any())
            usual_field = "class"
        class_field = class_field or (usual_field and layer.field(usual_field))
        if layer.field("difficult"):
            flags = np.strings.lower(layer.texts("difficult"))
            ignored = ignored | ~np.isin(flags, ["", "0", "false"])
        names = layer.texts(class_field) if class_field else np.full(len(polygons), layer.name)
        if len(empty := np.flatnonzero((names == "") & ~rejected & ~ignored)):
            raise DafneError(
                f"{layer.label}: {len(empty)} of {len(names)} features have an empty {class_field!r}, "
                f"the first being feature {layer.frame.index[empty[0]]}. Give each a class.",
                "bad_labels",
            )
        names = respelled(names, one_spelling(names.tolist()))
        aligned = shapely.area(polygons) >= 0.999 * shapely.area(shapely.envelope(polygons))
        return cls(layer, polygons, names, ignored, rejected, reviewed, aligned, _headings(layer))

    def where(self, keep: NDArray[np.bool_]) -> Self:
        """Only these labels."""
        columns = {name: values[keep] for name, values in vars(self).items() if name != "layer"}
        return replace(self, **columns)

    def over(self, scene: Scene, source: str, reading: Reading) -> LabelledImage:
        """The labels that touch `scene`, each as its minimum rotated rectangle."""
        numbers, shapes = onto_grid(scene, self.polygons, self.layer.crs)
        corners, rejected = minimum_rectangles(shapes), self.rejected[numbers]
        envelopes = are_upright(self.axis_aligned[~self.ignored & ~self.rejected])
        upright = envelopes & is_axis_aligned(corners, _MAX_UPRIGHT_SLOPE)
        labels = Labels.of(corners, self.names[numbers], self.ignored[numbers], upright)
        labels = replace(labels, fronts=_fronts(scene, corners, self.headings[numbers]))
        return LabelledImage(source, labels[~rejected], reading, mistakes_px=corners[rejected])


def are_upright(axis_aligned: NDArray[np.bool_]) -> bool:
    """Whether a layer's labels are only envelopes, judging by which of them are `axis_aligned`."""
    return len(axis_aligned) >= _MIN_UPRIGHT_BOXES and bool(axis_aligned.all())


def _headings(layer: Layer) -> Floats:
    from pandas import to_numeric

    if (field := layer.field(HEADING)) is None:
        return np.full(len(layer.frame), np.nan)
    return np.asarray(to_numeric(layer.frame[field], errors="coerce"), float)


def _fronts(scene: Scene, corners_px: Floats, headings: Floats) -> Floats:
    """Unit vectors (N, 2) on the working grid for `headings` (N,); zero where they are NaN."""
    fronts, known = np.zeros((len(headings), 2)), np.isfinite(headings)
    if known.any():
        centers_px, angles = corners_px[known].mean(axis=1), np.radians(headings[known])
        in_source = transform(centers_px, scene.grid.to_source)
        east_north = np.stack([np.sin(angles), np.cos(angles)], axis=1)
        steps = np.linalg.solve(scene.georeference.frames(in_source)[1], east_north[..., None])
        forward = scene.grid.from_source(in_source + steps[..., 0]) - centers_px
        fronts[known] = forward / np.linalg.norm(forward, axis=1, keepdims=True)
    return fronts


def label_rasters(
    sources: Sequence[str],
    drawn: DrawnLabels,
    area: Layer | None,
    reading: Reading,
    known: Collection[str] = (),
) -> list[LabelledImage]:
    """Every raster with its labels and its completely labelled area, which may be empty.

    Args:
        sources: The rasters.
        drawn: The labels.
        area: Where every object is labelled. By default the surroundings of the labels.
        reading: If its resolution is `native`, a pixel size that suits the objects replaces it.
        known: The classes of a model that is being refined. Their verdicts say nothing about their
            surroundings, where that model may have missed objects.
    """
    typical_m = _typical_length_m(sources, drawn, reading)
    complete_around = drawn.where(~(drawn.reviewed & np.isin(drawn.names, list(known))))
    images = []
    for source in sources:
        with Scene(source, reading) as scene:
            size_m = scene.grid.pixel_size_m
        if size_m and typical_m and reading.resolution == "native":
            finest_m, coarsest_m = (typical_m / length for length in _TYPICAL_LENGTH_PX[::-1])
            size_m = max(min(max(size_m, finest_m), coarsest_m), size_m / _MAX_ENLARGEMENT)
        own = replace(reading, resolution=size_m or "native", pixel_size_for=None)
        with Scene(source, own) as scene:
            image = drawn.over(scene, source, own)
            if area is None:
                complete = _around(complete_around.over(scene, source, own)) | _judged(image)
            else:
                complete = _within(scene, area.polygons(), area.crs)
            images.append(replace(image, complete_px=complete & shapely.box(*scene.bounds())))
    if area is not None and not count_inside(images):
        raise DafneError(
            f"No label lies within {area.label}. Draw the area around your labels.", "bad_labels"
        )
    return images


def _typical_length_m(sources: Sequence[str], drawn: DrawnLabels, reading: Reading) -> float | None:
    """The median length of the objects; None if no raster with labels has a pixel size."""
    lengths_m, on_imagery = [], 0
    for source in sources:
        with Scene(source, reading) as scene:
            if len(sources) > 1 and scene.georeference.is_absent:
                raise DafneError(
                    f"{scene.name} has no georeferencing, so one layer cannot tell it from the other "
                    "images. Georeference them, or label them in the YOLO layout for --data.",
                    "bad_labels",
                )
            image = drawn.over(scene, source, reading)
            on_imagery += len(image.labels) + len(image.mistakes_px)
            if scene.grid.pixel_size_m and len(labels := inside(image)):
                lengths_m.append(side_lengths(labels.corners_px)[0] * scene.grid.pixel_size_m)
    if not on_imagery:
        raise DafneError(
            f"No label of {drawn.layer.label} lies on the imagery. "
            "Check that both have the right CRS, and that these are the rasters you drew on.",
            "bad_labels",
        )
    return float(np.median(np.concatenate(lengths_m))) if lengths_m else None


def inside(image: LabelledImage) -> Labels:
    """The objects that are not ignored and whose centers are in the completely labelled area."""
    labels = image.labels[~image.labels.ignored]
    if image.complete_px is None:
        return labels
    return labels[shapely.intersects_xy(image.complete_px, *labels.corners_px.mean(axis=1).T)]


def count_inside(images: Sequence[LabelledImage]) -> int:
    """How many such objects the images hold together."""
    return sum(len(inside(image)) for image in images)


def _within(scene: Scene, polygons: Geometries, crs: CRS | None) -> shapely.Geometry:
    return shapely.union_all(onto_grid(scene, polygons, crs)[1])


def _around(image: LabelledImage) -> shapely.Geometry:
    """The surroundings of the labels, where any other object would have been labelled too."""
    corners = image.labels.corners_px[~image.labels.ignored]
    length_px = float(np.median(side_lengths(corners)[0])) if len(corners) else 0
    margin_px = np.clip(_MARGIN_PX, *np.multiply(_MARGIN_LENGTHS, length_px))
    return shapely.union_all(shapely.buffer(shapely.polygons(corners), margin_px, quad_segs=3))


def _judged(image: LabelledImage) -> shapely.Geometry:
    """The labels and the rejected boxes themselves."""
    corners = np.concatenate([image.labels.corners_px[~image.labels.ignored], image.mistakes_px])
    return shapely.union_all(shapely.buffer(shapely.polygons(corners), _RIM_PX, quad_segs=2))
