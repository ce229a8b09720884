"""Writing a stream of features in each file format. The paths are staged ones."""

import csv
import json
import warnings
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import quote

import pyarrow as pa
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.vector.crs_text import prj_text, wkt_for_driver
from dafne_geo.vector.features import GEOMETRY, Features
from dafne_geo.vector.fields import quote_formula
from dafne_geo.vector.metadata import as_member, side_file_of

_DRIVERS: dict[str, tuple[str, dict[str, Any]]] = {
    "gpkg": ("GPKG", {"SPATIAL_INDEX": "YES", "OVERWRITE": "YES"}),
    "shp": ("ESRI Shapefile", {"ENCODING": "UTF-8", "2GB_LIMIT": "YES", "RESIZE": "YES"}),
    "geojson": ("GeoJSON", {"RFC7946": "YES", "COORDINATE_PRECISION": 9}),
    "fgb": ("FlatGeobuf", {}),
    "kml": ("KML", {}),
}
SHAPEFILE_TEXT_BYTES = 254
# GDAL refuses to read a FlatGeobuf header of over 10 MB, and escaping makes the text longer.
_FLATGEOBUF_METADATA_BYTES = 7 * 10**6
_ENDINGS = {"geojson": b"}", "kml": b"</kml>"}


def write_with_gdal(
    features: Features, path: Path, kind: str, layer: str, append: bool = False
) -> None:
    """Write a GeoPackage, Shapefile, GeoJSON, FlatGeobuf or KML file, or `append` to its layer."""
    import pyogrio

    count, failures = 0, []

    def batches() -> Iterator[pa.RecordBatch]:
        nonlocal count
        try:
            for table in features.tables():
                count += len(table)
                yield from (_fit_shapefile(table) if kind == "shp" else table).to_batches()
        except BaseException as error:  # Arrow would pass on only its message.
            failures.append(error)

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            pyogrio.write_arrow(
                pa.RecordBatchReader.from_batches(features.table_schema, batches()),
                path,
                layer=layer,
                geometry_name=GEOMETRY,
                geometry_type=features.geometry_type,
                append=append,
                **_driver_arguments(features, path, kind),
            )
            if failures:
                raise failures[0]
            if append and count:
                count = pyogrio.read_info(path, layer=layer)["features"]
            is_complete = _is_complete(path, kind, layer, count)
        except RuntimeError as error:
            raise OSError(str(error).replace(str(path), path.name).rstrip(".")[-200:]) from error
    if not is_complete:
        raise OSError("the file came out incomplete")


def _driver_arguments(features: Features, path: Path, kind: str) -> dict[str, Any]:
    """The driver, and the CRS and the metadata in the form that it takes."""
    driver, options = _DRIVERS[kind]
    crs = features.crs.to_wkt() if features.crs else None
    if features.crs and kind in ("gpkg", "fgb"):
        crs = wkt_for_driver(features.crs, driver)
    if kind == "geojson" and features.metadata:
        options = options | {"FOREIGN_MEMBERS_COLLECTION": as_member(features.metadata)}
    holds_metadata = kind == "gpkg" or (
        kind == "fgb" and sum(map(len, features.metadata.values())) < _FLATGEOBUF_METADATA_BYTES
    )
    return {
        "driver": driver,
        "crs": crs,
        "layer_options": options,
        # Older QGIS warns about every newer version of the format.
        "dataset_options": {"VERSION": "1.2"} if kind == "gpkg" and not path.exists() else None,
        "layer_metadata": features.metadata if holds_metadata else None,
    }


def _is_complete(path: Path, kind: str, layer: str, count: int) -> bool:
    """Whether the last of `count` features is there. Some drivers say nothing when the disk fills."""
    import pyogrio

    if kind in _ENDINGS:
        return _tail(path).rstrip().endswith(_ENDINGS[kind])
    name = None if kind == "shp" else layer
    last = pyogrio.raw.read(path, layer=name, skip_features=max(count - 1, 0), max_features=1)[2]
    return not count or (len(last) == 1 and last[0] is not None)


def write_shapefile(features: Features, path: Path) -> None:
    """Write a Shapefile. Its `.prj` leaves Esri's dialect only where that would move objects."""
    prj = prj_text(features.crs, ("WKT1_ESRI", "WKT1_GDAL")) if features.crs else None
    write_with_gdal(features, path, "shp", path.stem)
    if prj:
        path.with_suffix(".prj").write_text(prj, encoding="utf-8")
    _write_metadata_beside(features, path)


def _write_metadata_beside(features: Features, path: Path) -> None:
    if features.metadata:
        side_file_of(path).write_text(as_member(features.metadata) + "\n", encoding="utf-8")


def _tail(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 16, 0))
        return file.read()


def _fit_shapefile(table: pa.Table) -> pa.Table:
    """Shorten overlong paths from the front, since their ends tell them apart."""
    if "source" not in table.column_names:
        return table
    names = table["source"].combine_chunks().dictionary_encode()
    short = [
        name
        if len(name.encode()) <= SHAPEFILE_TEXT_BYTES
        else "..." + name.encode()[3 - SHAPEFILE_TEXT_BYTES :].decode(errors="ignore")
        for name in names.dictionary.to_pylist()
    ]
    column = pa.array(short, table["source"].type).take(names.indices)
    return table.set_column(table.column_names.index("source"), "source", column)


def write_parquet(features: Features, path: Path) -> None:
    """Write GeoParquet 1.1."""
    from pyarrow import parquet

    column = {
        "encoding": "WKB",
        "geometry_types": [features.geometry_type],
        "crs": features.crs.to_json_dict() if features.crs else None,
    }
    geo = {"version": "1.1.0", "primary_column": GEOMETRY, "columns": {GEOMETRY: column}}
    schema = features.table_schema.with_metadata(features.metadata | {"geo": json.dumps(geo)})
    with parquet.ParquetWriter(path, schema) as writer:
        for table in features.tables():
            writer.write_table(table)


def write_csv(features: Features, path: Path) -> None:
    """Write a table with a last column of WKT, and the side files that give GDAL types and CRS."""
    # The byte-order mark makes Excel read it as UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow([*map(quote_formula, features.schema.names), "WKT"])
        for part in features.parts:
            columns = [map(quote_formula, column.to_pylist()) for column in part.values.columns]
            outlines = shapely.to_wkt(part.shapes_in(features.crs), rounding_precision=9)
            writer.writerows(zip(*columns, outlines, strict=True))
    types = [
        "Real"
        if pa.types.is_floating(kind)
        else "Integer64"
        if pa.types.is_integer(kind)
        else "String"
        for kind in features.schema.types
    ]
    path.with_suffix(".csvt").write_text(",".join([*types, "WKT"]) + "\n")
    _write_metadata_beside(features, path)
    if features.crs:
        path.with_suffix(".prj").write_text(
            prj_text(features.crs, ("WKT1_GDAL", "WKT2_2019")), encoding="utf-8"
        )


def write_task1(features: Features, folder: Path) -> None:
    """Write DOTA's Task 1 files: one for each class, with corners in each image's own pixels."""
    folder.mkdir()
    sources: dict[str, str] = {}
    with ExitStack() as stack:
        files = {
            name: stack.enter_context(
                (folder / f"Task1_{_file_name(name)}.txt").open("w", encoding="utf-8")
            )
            for name in features.classes
        }
        for part in features.parts:
            assert part.corners_px is not None
            columns = (part.values[field].to_pylist() for field in ("class", "score", "source"))
            for name, score, source, corners in zip(*columns, part.corners_px, strict=True):
                image = PureWindowsPath(source).stem
                if sources.setdefault(image, source) != source:
                    raise DafneError(
                        f"{source} and {sources[image]} would have one name in DOTA's files. Rename one."
                    )
                numbers = " ".join(f"{value:.2f}" for value in corners.ravel())
                files[name].write(f"{image} {score:.6f} {numbers}\n")


def _file_name(name: str) -> str:
    return "".join(
        letter if letter.isalnum() or letter == " " else quote(letter, safe="") for letter in name
    )
