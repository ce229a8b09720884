"""Turning a layer that was read into features that every format can write."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
import shapely

from dafne_geo.vector.detections import read_batches
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.fields import NUMBERS
from dafne_geo.vector.reading import Layer

# The fields that GDAL adds to every layer that it reads from KML.
_KML_FIELDS = (
    *("id", "Name", "description", "Description", "timestamp", "begin", "end"),
    *("altitudeMode", "tessellate", "extrude", "visibility", "drawOrder", "icon"),
)


def values_of(layer: Layer) -> pa.Table:
    """The fields, in types that every format takes. An empty column has the type `null`."""
    dropped = ["geometry", "fid", *(_KML_FIELDS if layer.suffix == ".kml" else ())]
    frame = layer.frame.drop(columns=dropped, errors="ignore")
    return pa.table({name: _column(frame[name]) for name in frame.columns})


def common_schema(schemas: Sequence[pa.Schema]) -> pa.Schema:
    """Types that fit all of `schemas`. A field that is empty throughout gets its usual type."""
    unified = pa.unify_schemas(schemas, promote_options="permissive")
    return pa.schema(
        (name, (pa.float64() if name in NUMBERS else pa.string()) if kind == pa.null() else kind)
        for name, kind in zip(unified.names, unified.types, strict=True)
    )


def fitted(values: pa.Table, schema: pa.Schema) -> pa.Table:
    """`values` with the fields and types of `schema`. Fields that it lacks are empty."""
    columns = [
        values[name] if name in values.column_names else pa.nulls(len(values))
        for name in schema.names
    ]
    return pa.table(columns, names=schema.names).cast(schema)


def has_multipart(layer: Layer) -> bool:
    """Whether any feature has several parts, once it is repaired."""
    return bool((shapely.get_num_geometries(layer.polygons()) > 1).any())


def part_of(layer: Layer, schema: pa.Schema) -> Part:
    """The layer's features, with the fields of `schema`."""
    shapes = layer.polygons()
    is_wrapped = (shapely.get_num_geometries(shapes) == 1) & (
        shapely.get_type_id(shapes) != shapely.GeometryType.POLYGON
    )
    shapes[is_wrapped] = shapely.get_geometry(shapes[is_wrapped], 0)
    values = fitted(values_of(layer), schema) if len(shapes) else schema.empty_table()
    return Part(values, np.asarray(shapes), layer.crs)


def with_stored_rows(source: str, added: Features, removed_ids: Sequence[int]) -> Features:
    """The features of the layer `source`, with all of its fields, followed by the `added` ones."""
    schemas, is_multipart = [], False
    for layer in read_batches(source, None):
        schemas.append(values_of(layer).schema)
        is_multipart |= has_multipart(layer)
    schema = common_schema([*schemas, added.schema])

    def parts() -> Iterator[Part]:
        for layer in read_batches(source, None):
            yield part_of(layer.where(~layer.frame.index.isin(removed_ids)), schema)
        yield from (replace(part, values=fitted(part.values, schema)) for part in added.parts)

    geometry_type = "MultiPolygon" if is_multipart else "Polygon"
    return replace(added, schema=schema, parts=parts(), geometry_type=geometry_type)


def _column(series: Any) -> pa.Array:
    import pandas

    try:
        column = pa.array(series, from_pandas=True)
    except (pa.ArrowException, TypeError):  # Mixed types, or Python objects.
        column = pa.array([None if value is None else str(value) for value in series], pa.string())
    if pa.types.is_dictionary(column.type):
        column = column.cast(column.type.value_type)
    if pa.types.is_date(column.type) and series.name == "time":
        column = column.cast(pa.string())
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
