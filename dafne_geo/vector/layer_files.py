"""Finding a layer in a file, a zip or at a URL, and reading its features as they are stored."""

import io
import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Self
from zipfile import ZipFile

import numpy as np
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.raster.georeference import WGS84
from dafne_geo.raster.opening import gdal_path, is_virtual, public_name, restore_address

_ZIPPED_SUFFIXES = (".shp", ".gpkg", ".geojson", ".kml", ".fgb", ".gml", ".tab", ".gdb")
_SIDE_FILES = {
    ".shp": (".shx", ".dbf", ".prj", ".cpg", ".qix", ".sbn", ".sbx", ".shp.json"),
    ".csv": (".csvt", ".prj", ".csv.json"),
    ".tab": (".dat", ".map", ".id"),
    ".gml": (".xsd", ".gfs"),
}
LAYER_MARK = "|layername="
_STYLES = "layer_styles"
# The options that QGIS puts after a file's name. A filter comes last, and may itself hold a "|".
_OPTION = re.compile(r"\|(?=(?:layername|layerid|geometrytype|uniqueGeometryType)=)")
# The columns of a table of points, and the CRS that their names imply.
_COORDINATES = (
    ("lon", "lat", WGS84),
    ("long", "lat", WGS84),
    ("lng", "lat", WGS84),
    ("longitude", "latitude", WGS84),
    ("x", "y", None),
    ("easting", "northing", None),
)


@dataclass(frozen=True)
class LayerSource:
    """A layer as QGIS names it: `FILE|layername=NAME|subset=SQL`, where only the file is needed.

    Attributes:
        file: A path or URL.
        name: The layer's name, or else empty.
        number: Its place among the file's layers, counted from 0, where `layerid` gives that.
        subset: An SQL condition that the features must meet.
    """

    file: str
    name: str = ""
    number: int | None = None
    subset: str | None = None

    @classmethod
    def parse(cls, source: str | os.PathLike[str]) -> Self:
        """Split the text into its parts."""
        rest, _, subset = os.fspath(source).partition("|subset=")
        file, *pairs = _OPTION.split(rest)
        options = dict(pair.split("=", 1) for pair in pairs)
        number = options.get("layerid", "")
        return cls(
            file if os.path.exists(file) else os.path.expanduser(file),
            options.get("layername", ""),
            int(number) if number.isdecimal() else None,
            subset.strip() or None,
        )


@dataclass(frozen=True)
class StoredLayer:
    """One layer of a file.

    Attributes:
        name: The layer's name.
        parts: What GDAL opens, with the layer's number in it. Only a KML file has several parts,
            since GDAL makes a layer of each folder, while to its author they are one drawing.
        is_kml: Whether it is in KML.
        subset: An SQL condition that the features must meet.
    """

    name: str
    parts: tuple[tuple[str, int], ...]
    is_kml: bool
    subset: str | None = None

    @classmethod
    def find(cls, source: LayerSource, preferred: str | None) -> Self:
        """The layer that `source` names, else `preferred`, else the only one."""
        import pyogrio

        file, name, label = source.file, source.name, public_name(source.file)
        if file.lower().endswith(".csv") and os.path.isfile(file):
            _refuse_zero_bytes(file)
        layers = [
            (str(layer), dataset, number)
            for dataset in _datasets(file)
            for number, (layer, geometry_type) in enumerate(pyogrio.list_layers(dataset))
            if layer != _STYLES and (geometry_type or not dataset.lower().endswith(".gpkg"))
        ]
        names = ", ".join(layer for layer, _, _ in layers)
        if not name and source.number is not None:
            name = next(
                (n for n, _, number in layers if number == source.number), str(source.number)
            )
        wanted = name or preferred or ""
        chosen = [entry for entry in layers if entry[0] == wanted] or [
            entry for entry in layers if entry[0].casefold() == wanted.casefold()
        ]
        if not layers:
            raise DafneError(
                f"{label} holds no vector layer. Give a file with polygons.", "bad_layer"
            )
        if name and not chosen:
            raise DafneError(
                f"{label} has no layer {name!r}. Its layers are: {names}.", "bad_layer"
            )
        chosen = chosen or layers
        datasets = {public_name(dataset).lower() for _, dataset, _ in chosen}
        is_kml = len(datasets) == 1 and datasets.pop().endswith((".kml", ".kmz"))
        if len(chosen) > 1 and not is_kml:
            raise DafneError(
                f"{label} has {len(layers)} layers ({names}). Name one as '{label}{LAYER_MARK}NAME'.",
                "bad_layer",
            )
        return cls(chosen[0][0], tuple(entry[1:] for entry in chosen), is_kml, source.subset)

    def metadata(self) -> dict[str, str]:
        """What the file stores about the layer."""
        import pyogrio

        dataset, number = self.parts[0]
        if self.is_kml or public_name(dataset).lower().endswith(".csv"):
            return {}
        return pyogrio.read_info(dataset, number)["layer_metadata"] or {}

    def frames(self, rows: int | None, columns: Sequence[str] | None) -> Iterator[Any]:
        """The features, at most `rows` at a time where the format allows it. At least one frame."""
        import geopandas
        import pandas
        import pyogrio

        dataset, number = self.parts[0]
        is_csv = public_name(dataset).lower().endswith(".csv")
        # GDAL takes the fields that are not read for empty, also in a condition.
        if columns is not None and not (self.subset or is_csv):
            columns = _matching(pyogrio.read_info(dataset, number)["fields"], columns)
        else:
            columns = None
        # Left to itself, pyogrio reads CSV in the system's encoding, which on Windows is not UTF-8.
        encoding = "UTF-8" if is_csv else None
        selection = {"columns": columns, "where": self.subset, "encoding": encoding}
        if self.is_kml:
            frames = [
                pyogrio.read_dataframe(*part, **selection, fid_as_index=True) for part in self.parts
            ]
            frames = [frame for frame in frames if len(frame)] or frames[:1]
            yield _without_pins(pandas.concat(frames, ignore_index=len(frames) > 1))
            return
        is_read = False
        if rows is not None:
            with pyogrio.open_arrow(
                dataset,
                number,
                **selection,
                return_fids=True,
                batch_size=rows,
                use_pyarrow=True,
            ) as (info, batches):
                geometry = info["geometry_name"] or "wkb_geometry"
                for batch in batches if geometry in batches.schema.names else ():
                    shapes = shapely.from_wkb(batch[geometry].to_numpy(zero_copy_only=False))
                    # The ids come first. In GeoJSON, a field may have the same name.
                    fields = batch.drop_columns(geometry).remove_column(0).to_pandas()
                    fields.index = pandas.Index(batch.column(0).to_numpy(), name="fid")
                    is_read = True
                    yield geopandas.GeoDataFrame(fields, geometry=shapes, crs=info["crs"])
        if not is_read:
            frame = pyogrio.read_dataframe(dataset, number, **selection, fid_as_index=True)
            yield frame if isinstance(frame, geopandas.GeoDataFrame) else _as_points(frame)


class StoredParquet:
    """A GeoParquet file, with the methods of `StoredLayer`. The GDAL in wheels cannot read one."""

    def __init__(self, source: LayerSource) -> None:
        if source.subset:
            raise ValueError("a filter cannot be applied to GeoParquet. Save the filtered layer")
        self.name = Path(public_name(source.file)).stem
        self._source: str | io.BytesIO = restore_address(source.file)
        if self._source.startswith(("http://", "https://")):
            from dafne_geo.sources.http import download

            self._source = io.BytesIO(download(self._source))

    def metadata(self) -> dict[str, str]:
        """What the file stores about the layer."""
        stored = self._stored_metadata()
        return {key: value for key, value in stored.items() if key not in ("geo", "pandas")}

    def frames(self, rows: int | None, columns: Sequence[str] | None) -> Iterator[Any]:
        """The features, at most `rows` at a time. At least one frame."""
        import geopandas
        from pyarrow.parquet import ParquetFile

        geo = json.loads(self._stored_metadata().get("geo", "{}"))
        if "primary_column" not in geo:
            raise ValueError("it is Parquet without GeoParquet's metadata")
        geometry = geo["primary_column"]
        about = geo["columns"][geometry]
        with ParquetFile(self._source) as file:
            names = [name for name in file.schema_arrow.names if name != geometry]
            covering = about.get("covering", {}).get("bbox", {}).get("xmin", [None])[0]
            names = [name for name in _matching(names, columns) if name != covering]
            if rows is None or about["encoding"] != "WKB" or not file.metadata.num_rows:
                yield geopandas.read_parquet(self._source, columns=[*names, geometry])
                return
            start = 0
            for batch in file.iter_batches(rows, columns=[*names, geometry]):
                shapes = shapely.from_wkb(batch[geometry].to_numpy(zero_copy_only=False))
                fields = batch.drop_columns(geometry).to_pandas(ignore_metadata=True)
                fields.index, start = range(start, start + len(batch)), start + len(batch)
                yield geopandas.GeoDataFrame(
                    fields, geometry=shapes, crs=about.get("crs", "OGC:CRS84")
                )

    def _stored_metadata(self) -> dict[str, str]:
        from pyarrow.parquet import read_schema

        stored = read_schema(self._source).metadata or {}
        return {key.decode(): value.decode(errors="replace") for key, value in stored.items()}


def layer_files(source: object) -> list[Path]:
    """The local files that hold a layer, such as a Shapefile's parts. Empty for other layers."""
    if not isinstance(source, str | os.PathLike):
        return []
    path = Path(LayerSource.parse(source).file)
    if not os.path.exists(path):
        return []
    endings = _SIDE_FILES.get(path.suffix.lower(), ())
    beside = [path.with_suffix(case) for ending in endings for case in (ending, ending.upper())]
    return [path, *filter(os.path.isfile, beside)]


def _matching(fields: Sequence[str], wanted: Sequence[str] | None) -> list[str]:
    """Those of `fields` that are `wanted`, in any letter case. None stands for all."""
    lowered = {name.lower() for name in wanted or ()}
    return [field for field in fields if wanted is None or field.lower() in lowered]


def _datasets(file: str) -> list[str]:
    """What GDAL opens for `file`: the file itself, or each vector file at any depth of a zip."""
    if is_virtual(file):
        return [gdal_path(file)]
    path = os.path.abspath(file)
    if not path.lower().endswith(".zip"):
        return [path]
    with ZipFile(path) as archive:
        members = [PurePosixPath(name.replace("\\", "/")) for name in archive.namelist()]
    found = [
        part
        for member in members
        # macOS adds a hidden twin of each file.
        if not any(name.startswith((".", "__MACOSX")) for name in member.parts)
        for part in (member, member.parent)
        if part.suffix.lower() in _ZIPPED_SUFFIXES
    ]
    return [f"/vsizip/{path}/{member}" for member in dict.fromkeys(found)] or [path]


def _without_pins(frame: Any) -> Any:
    """Drop the pins and open paths that a globe viewer saves beside polygons."""
    shapes = np.asarray(frame.geometry.values)
    dimensions = shapely.get_dimensions(shapes)
    if not (dimensions == 2).any():
        return frame
    # A closed path was probably meant as a polygon. It stays, so that it is reported.
    return frame[(dimensions == 2) | (dimensions < 0) | shapely.is_closed(shapes)]


def _refuse_zero_bytes(file: str) -> None:
    """GDAL drops the rest of a line at a zero byte, without a word."""
    with open(file, "rb") as lines:
        for number, line in enumerate(lines, start=1):
            if b"\0" in line:
                raise DafneError(
                    f"{file}, line {number}: this is not UTF-8 text. Save it as UTF-8.",
                    "unreadable",
                )


def _as_points(table: Any) -> Any:
    """A table with columns of coordinates as points. Any other stays as it is."""
    import geopandas
    import pandas

    columns = {column.strip().lower(): column for column in table.columns}
    for *names, crs in _COORDINATES:
        if not set(names) <= columns.keys():
            continue
        texts = table[[columns[name] for name in names]].fillna("").astype(str)
        texts = texts.map(lambda text: text.strip().replace(",", "."))
        texts = texts[(texts != "").any(axis=1)]
        points = texts.apply(pandas.to_numeric, errors="coerce").to_numpy(float)
        wrong = ~(np.abs(points) <= ((360, 90) if crs else np.inf)).all(axis=1)
        if wrong.any():
            values = " and ".join(map(repr, texts[wrong].iloc[0]))
            raise ValueError(
                f"row {texts.index[wrong][0]} has {values} for {names[0]} and {names[1]}"
            )
        return geopandas.GeoDataFrame(
            table.loc[texts.index], geometry=shapely.points(points), crs=crs
        )
    return table
