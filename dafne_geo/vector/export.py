"""Filtering and converting an earlier result."""

from collections import Counter
from pathlib import Path

import numpy as np
import pyarrow as pa
import shapely

from dafne_geo.class_names import choose_classes
from dafne_geo.errors import DafneError
from dafne_geo.files import exclusive
from dafne_geo.geometry.quads import Floats
from dafne_geo.options import OutputOptions
from dafne_geo.raster.georeference import Georeference, reproject
from dafne_geo.raster.opening import open_raster
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.fields import REJECTED
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output
from dafne_geo.vector.reading import Layer, read_layer

# What GDAL adds to every layer that it reads from KML.
_KML_FIELDS = [
    "id",
    "Name",
    "description",
    "Description",
    "timestamp",
    "begin",
    "end",
    "altitudeMode",
    "tessellate",
    "extrude",
    "visibility",
    "drawOrder",
    "icon",
]


def read_detections(source: str, preferred: str = "detections") -> tuple[Layer, Floats]:
    """A layer with `class` and `score`, without its rejected objects, and the scores.

    An object that was drawn by hand has no score, and counts as certain.
    """
    from pandas import to_numeric

    layer = read_layer(source, preferred)
    if (verdicts := layer.verdicts()) is not None:
        layer = layer.where(verdicts != REJECTED)
    if not len(layer.frame):
        return layer, np.empty(0)
    texts = layer.texts("score")
    scores = np.asarray(to_numeric(np.where(texts == "", "1", texts), errors="coerce"), float)
    if len(wrong := np.flatnonzero(~np.isfinite(scores))):
        raise DafneError(
            f"{layer.path} has the score {str(texts[wrong[0]])!r}, which is not a number."
        )
    return layer, scores


def export(source: str, path: Path, options: OutputOptions) -> dict[str, int]:
    """Write the detections of `source` that pass the filters to `path`; the counts by class."""
    output = Output.at(path, options.format, options.layer, options.crs)
    layer, scores = read_detections(source, options.layer)
    gate = Gate([f"{layer.path}|layername={layer.name}"], [output], options.overwrite)
    names = layer.texts("class") if len(scores) else np.empty(0, str)
    known = [
        *filter(None, layer.metadata.get("classes", "").split("\n")),
        *sorted(set(names.tolist())),
    ]
    # Without the model's list, a class that does not occur may still be spelled rightly.
    lenient = (
        []
        if "classes" in layer.metadata
        else [n for n in options.classes or () if n.lower() not in map(str.lower, known)]
    )
    classes = choose_classes(options.classes, list(dict.fromkeys(known + lenient)))
    keep = np.isin(names, classes)
    # Whoever accepted an object has vouched for it, whatever its score.
    verdicts = layer.verdicts()
    keep &= (scores >= (options.min_score or 0)) | (False if verdicts is None else verdicts != "")
    layer, names, scores = layer.where(keep), names[keep], scores[keep]

    from_kml = layer.path.suffix.lower() == ".kml"
    dropped = ["geometry", "fid", *(_KML_FIELDS if from_kml else ())]
    table = pa.Table.from_pandas(
        layer.frame.drop(columns=dropped, errors="ignore"), preserve_index=False
    )
    plain = [pa.field(f.name, pa.string()) if _is_text(f.type) else f for f in table.schema]
    table = table.cast(pa.schema(plain))
    shapes = layer.polygons(mend=True)
    shapes = np.where(
        shapely.get_num_geometries(shapes) == 1, shapely.get_geometry(shapes, 0), shapes
    )
    several = bool((shapely.get_type_id(shapes) != shapely.GeometryType.POLYGON).any())
    corners_px = None
    if output.kind == "dota":
        sources = layer.texts("source") if len(scores) else names
        table = pa.table({"class": names.tolist(), "score": scores, "source": sources.tolist()})
        corners_px = _in_pixels(layer, sources)
    metadata = layer.metadata | (
        {"exported_min_score": str(options.min_score)} if options.min_score else {}
    )
    output.crs_for(layer.crs, str(layer.path))
    part = Part(table, shapes, layer.crs, corners_px)
    features = Features(
        table.schema, [part], layer.crs, classes, metadata, "MultiPolygon" if several else "Polygon"
    )
    with exclusive(output.path):
        output.write(features, gate)
    return dict(Counter(names.tolist()).most_common())


def _is_text(kind: pa.DataType) -> bool:
    return bool(pa.types.is_large_string(kind) or pa.types.is_null(kind))


def _in_pixels(layer: Layer, sources: np.ndarray) -> Floats:
    """Corners in the pixels of each object's raster, which must still be where it was."""
    corners = layer.quads()
    for source in np.unique(sources).tolist():
        where = Georeference()
        if layer.crs is not None or Path(source).exists():
            with open_raster(source) as dataset:
                where = Georeference.of(dataset, source)
        own = corners[sources == source]
        if layer.crs and where.crs:
            own = reproject(own, layer.crs, where.crs)
        corners[sources == source] = where.to_pixels(own)
    return corners
