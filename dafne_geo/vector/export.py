"""Filtering and converting an earlier result, without holding it in memory."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import shapely

from dafne_geo.class_names import choose_classes, class_key
from dafne_geo.errors import DafneError
from dafne_geo.files import exclusive
from dafne_geo.geometry.quads import Floats
from dafne_geo.options.export import ExportOptions
from dafne_geo.raster.georeference import Georeference, reproject
from dafne_geo.raster.opening import open_raster
from dafne_geo.vector.detections import DetectionBatch, gate_name, read_detections
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.fields import NUMBERS
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output
from dafne_geo.vector.reading import Layer, LayerLike

# The fields that GDAL adds to every layer that it reads from KML.
_KML_FIELDS = (
    *("id", "Name", "description", "Description", "timestamp", "begin", "end"),
    *("altitudeMode", "tessellate", "extrude", "visibility", "drawOrder", "icon"),
)


@dataclass
class _Survey:
    """What must be known of the whole layer before the first feature can be written."""

    counts: Counter[str] = field(default_factory=Counter)
    names: set[str] = field(default_factory=set)
    sources: set[str] = field(default_factory=set)
    schemas: list[pa.Schema] = field(default_factory=list)
    has_multipart: bool = False

    def add(self, batch: DetectionBatch, kept: DetectionBatch) -> None:
        self.names.update(np.unique(batch.names).tolist())
        self.sources |= batch.sources()
        self.counts.update(kept.names.tolist())
        self.schemas.append(_values(batch.layer).schema)
        self.has_multipart |= bool((shapely.get_num_geometries(kept.layer.polygons()) > 1).any())

    def schema(self) -> pa.Schema:
        """Types that fit every batch. A field that is empty throughout gets its usual type."""
        unified = pa.unify_schemas(self.schemas, promote_options="permissive")
        return pa.schema(
            (
                name,
                (pa.float64() if name in NUMBERS else pa.string()) if kind == pa.null() else kind,
            )
            for name, kind in zip(unified.names, unified.types, strict=True)
        )


def export(
    source: LayerLike, path: str | os.PathLike[str], options: ExportOptions
) -> dict[str, int]:
    """Write the detections of `source` that pass the filters to `path`; return the counts by class."""
    output = Output.at(path, options.format, options.layer, options.crs)
    inputs = [gate_name(source, options.layer)]
    Gate(inputs, [output], options.overwrite)

    survey = _Survey()
    for batch in read_detections(source, options.layer):
        layer = batch.layer
        output.crs_for(layer.frame.crs, layer.label)
        survey.add(batch, _filter(batch, options))
    classes = _classes(layer, survey.names, options)
    # Only the detections tell which rasters they belong to. Those are inputs too.
    gate = Gate([*inputs, *survey.sources], [output], options.overwrite)

    schema = survey.schema()
    batches = (_filter(batch, options) for batch in read_detections(source, options.layer))
    parts = _pixel_parts(batches) if output.kind == "dota" else _parts(batches, schema)
    filters = {
        "exported_min_score": options.min_score,
        "exported_score_offset": options.score_offset,
    }
    metadata = layer.metadata | {key: str(v) for key, v in filters.items() if v is not None}
    geometry_type = "MultiPolygon" if survey.has_multipart else "Polygon"
    with exclusive(output.path):
        output.write(
            Features(schema, parts, layer.frame.crs, classes, metadata, geometry_type), gate
        )
    return dict(survey.counts.most_common())


def _filter(batch: DetectionBatch, options: ExportOptions) -> DetectionBatch:
    keep = (batch.scores >= _min_scores(batch, options)) | batch.confirmed
    if options.classes:
        wanted = set(map(class_key, options.classes))
        keep &= np.isin(
            batch.names, [n for n in set(batch.names.tolist()) if class_key(n) in wanted]
        )
    return batch.where(keep)


def _min_scores(batch: DetectionBatch, options: ExportOptions) -> Floats | float:
    """The minimum score of each object, or one for all."""
    if options.score_offset is None or not len(batch.names):
        return options.min_score or 0.0
    metadata = batch.layer.metadata
    names, numbers = np.unique(batch.names, return_inverse=True)
    try:
        by_class = json.loads(metadata.get("default_scores", "{}"))
        defaults = [float(by_class.get(name, metadata["default_score"])) for name in names.tolist()]
    except (KeyError, ValueError, TypeError, AttributeError):
        raise DafneError(
            f"{batch.layer.label} does not store the model's default scores. "
            "Give --min-score in place of --score-offset.",
            "bad_layer",
        ) from None
    return np.clip(np.round(np.add(defaults, options.score_offset), 6), 0, 1)[numbers]


def _classes(layer: Layer, present: set[str], options: ExportOptions) -> tuple[str, ...]:
    """The classes to export. A name that is neither the model's nor in the layer is an error."""
    known = [*filter(None, layer.metadata.get("classes", "").split("\n")), *sorted(present)]
    if "classes" not in layer.metadata:
        # Without the model's list, a class that does not occur may still be spelled correctly.
        known += [n for n in options.classes or () if class_key(n) not in map(class_key, known)]
    known = list(dict.fromkeys(known))
    chosen = set(map(class_key, choose_classes(options.classes, known)))
    return tuple(name for name in known if class_key(name) in chosen)


def _values(layer: Layer) -> pa.Table:
    """The fields, in types that every format takes. An empty column has the type `null`."""
    dropped = ["geometry", "fid", *(_KML_FIELDS if layer.suffix == ".kml" else ())]
    frame = layer.frame.drop(columns=dropped, errors="ignore")
    return pa.table({name: _column(frame[name]) for name in frame.columns})


def _column(series: Any) -> pa.Array:
    import pandas

    try:
        column = pa.array(series, from_pandas=True)
    except (pa.ArrowException, TypeError):  # Mixed types, or Python objects.
        column = pa.array([None if value is None else str(value) for value in series], pa.string())
    if pa.types.is_dictionary(column.type):
        column = column.cast(column.type.value_type)
    if pa.types.is_timestamp(column.type) and series.name == "time":
        # GDAL parses this text in some formats. It is written back as `detect` wrote it.
        texts = {time: _iso(time) for time in series.dropna().unique()}
        column = pa.array([None if pandas.isna(t) else texts[t] for t in series], pa.string())
    if pa.types.is_large_string(column.type) or pa.types.is_string(column.type):
        return (
            pa.nulls(len(column)) if column.null_count == len(column) else column.cast(pa.string())
        )
    return column


def _iso(time: Any) -> str:
    is_date = time.tzinfo is None and time == time.normalize()
    return str(time.date() if is_date else time.isoformat().replace("+00:00", "Z"))


def _parts(batches: Iterable[DetectionBatch], schema: pa.Schema) -> Iterator[Part]:
    for batch in batches:
        shapes = batch.layer.polygons()
        single = shapely.get_num_geometries(shapes) == 1
        shapes[single] = shapely.get_geometry(shapes[single], 0)
        yield Part(_values(batch.layer).cast(schema), shapes, batch.layer.crs)


def _pixel_parts(batches: Iterable[DetectionBatch]) -> Iterator[Part]:
    """Corners in the pixels of each object's raster, which must still be at its old path."""
    georeference_of: Callable[[str, bool], Georeference] = lru_cache(1024)(_georeference)
    for batch in batches:
        layer = batch.layer
        if not len(layer.frame):
            continue
        corners, sources = layer.quads(), layer.texts("source")
        for source in np.unique(sources).tolist():
            if not source:
                raise DafneError(
                    f"{layer.label} has objects with an empty 'source', and DOTA's files need each "
                    "object's image. Fill in that field.",
                    "bad_layer",
                )
            where, rows = georeference_of(source, layer.crs is not None), sources == source
            own = corners[rows]
            if layer.crs and where.crs:
                own = reproject(own, layer.crs, where.crs)
            corners[rows] = where.to_pixels(own)
        values = {"class": batch.names.tolist(), "score": batch.scores, "source": sources.tolist()}
        yield Part(pa.table(values), np.empty(0, object), None, corners)


def _georeference(source: str, required: bool) -> Georeference:
    if not required and not os.path.exists(source):
        return Georeference()
    with open_raster(source) as dataset:
        return Georeference.of(dataset, source)
