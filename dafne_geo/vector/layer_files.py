"""Finding a layer in a file, a zip or at a URL, and reading its features as they are stored."""

import io
import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Self
from zipfile import ZipFile

import numpy as np
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.raster.opening import gdal_path, is_virtual, public_name, restore_address

_ZIPPED_SUFFIXES = (".shp", ".gpkg", ".geojson", ".kml", ".fgb", ".gml", ".tab", ".gdb")
_SIDE_FILES = {
    ".shp": (".shx", ".dbf", ".prj", ".cpg", ".qix", ".sbn", ".sbx"),
    ".csv": (".csvt", ".prj"),
    ".tab": (".dat", ".map", ".id"),
    ".gml": (".xsd", ".gfs"),
}
LAYER_MARK = "|layername="
_STYLES = "layer_styles"


@dataclass(frozen=True)
class StoredLayer:
    """One layer of a file.

    Attributes:
        name: The layer's name.
        parts: What GDAL opens, with the layer's number in it. Only a KML file has several parts,
            since GDAL makes a layer of each folder, while to its author they are one drawing.
        is_kml: Whether it is in KML.
    """

    name: str
    parts: tuple[tuple[str, int], ...]
    is_kml: bool

    @classmethod
    def find(cls, file: str, name: str, preferred: str | None) -> Self:
        """The layer called `name` if that is given, else `preferred`, else the only one."""
        import pyogrio

        label = public_name(file)
        layers = [
            (str(layer), dataset, number)
            for dataset in _datasets(file)
            for number, (layer, geometry_type) in enumerate(pyogrio.list_layers(dataset))
            if layer != _STYLES and (geometry_type or not dataset.lower().endswith(".gpkg"))
        ]
        names = ", ".join(layer for layer, _, _ in layers)
        chosen = [entry for entry in layers if entry[0] == (name or preferred)]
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
        return cls(chosen[0][0], tuple(entry[1:] for entry in chosen), is_kml)

    def metadata(self) -> dict[str, str]:
        """What the file stores about the layer."""
        import pyogrio

        dataset, number = self.parts[0]
        return {} if self.is_kml else pyogrio.read_info(dataset, number)["layer_metadata"] or {}

    def frames(self, rows: int | None, columns: Sequence[str] | None) -> Iterator[Any]:
        """The features, at most `rows` at a time where the format allows it. At least one frame."""
        import geopandas
        import pandas
        import pyogrio

        dataset, number = self.parts[0]
        if columns is not None:
            columns = _matching(pyogrio.read_info(dataset, number)["fields"], columns)
        if self.is_kml:
            frames = [
                pyogrio.read_dataframe(*part, columns=columns, fid_as_index=True)
                for part in self.parts
            ]
            frames = [frame for frame in frames if len(frame)] or frames[:1]
            yield _without_pins(pandas.concat(frames, ignore_index=len(frames) > 1))
            return
        is_read = False
        if rows is not None:
            with pyogrio.open_arrow(
                dataset,
                number,
                columns=columns,
                return_fids=True,
                batch_size=rows,
                use_pyarrow=True,
            ) as (info, batches):
                geometry = info["geometry_name"] or "wkb_geometry"
                for batch in batches if geometry in batches.schema.names else ():
                    shapes = shapely.from_wkb(batch[geometry].to_numpy(zero_copy_only=False))
                    fields = batch.drop_columns(geometry).to_pandas().set_index(info["fid_column"])
                    is_read = True
                    yield geopandas.GeoDataFrame(fields, geometry=shapes, crs=info["crs"])
        if not is_read:
            yield pyogrio.read_dataframe(dataset, number, columns=columns, fid_as_index=True)


class StoredParquet:
    """A GeoParquet file, with the methods of `StoredLayer`. The GDAL in wheels cannot read one."""

    def __init__(self, file: str) -> None:
        self.name = Path(public_name(file)).stem
        self._source: str | io.BytesIO = restore_address(file)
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
    path = Path(os.fspath(source).partition(LAYER_MARK)[0])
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
