"""Reading polygon layers: areas, labels and earlier detections."""

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.opening import is_virtual, public_name, without_secrets
from dafne_geo.vector.fields import REVIEW, unquote_formula
from dafne_geo.vector.layer_files import LayerSource, StoredLayer, StoredParquet, layer_files
from dafne_geo.vector.postgis.connection import is_database
from dafne_geo.vector.postgis.rows import read_rows

if TYPE_CHECKING:
    from geopandas import GeoDataFrame, GeoSeries

__all__ = ["Layer", "LayerLike", "layer_files", "read_batches", "read_layer"]

type LayerLike = str | os.PathLike[str] | GeoDataFrame | GeoSeries | shapely.Geometry


@dataclass(frozen=True)
class Layer:
    """The features of one layer.

    Attributes:
        path: Its file. None if it came from a URL or from memory.
        name: Its name within the file.
        frame: Its features, as a GeoDataFrame.
        metadata: What the file stores about the layer.
        label: What messages call it. It holds no credentials.
    """

    path: Path | None
    name: str
    frame: Any
    metadata: dict[str, str]
    label: str

    @property
    def suffix(self) -> str:
        """Its file's extension in lower case, such as `.kml`. Empty for a layer in memory."""
        return os.path.splitext(self.label)[1].lower()

    @property
    def crs(self) -> CRS | None:
        """Its CRS, or None if that does not place it on the earth."""
        crs = self.frame.crs
        return crs if crs is not None and (crs.is_projected or crs.is_geographic) else None

    def where(self, keep: NDArray[np.bool_]) -> "Layer":
        """Only these features."""
        return replace(self, frame=self.frame[keep])

    def quads(self) -> Floats:
        """Corners (N, 4, 2): a quadrilateral's own, and else those of the smallest enclosing rectangle."""
        return quads_of(self.polygons())

    def field(self, name: str) -> str | None:
        """The field called `name`, in any letter case."""
        columns = [column for column in self.frame.columns if column.lower() == name.lower()]
        return name if name in columns else next(iter(columns), None)

    def texts(self, name: str) -> NDArray[np.str_]:
        """A field's values as trimmed text, empty where there is none."""
        field = self.field(name)
        if field is None:
            fields = ", ".join(column for column in self.frame.columns if column != "geometry")
            raise DafneError(
                f"{self.label} has no field {name!r}. Its fields are: {fields or 'none'}.",
                "bad_layer",
            )
        values = self.frame[field].convert_dtypes()
        codes, distinct = values.factorize()
        # A missing value has the code -1, and so takes the last text.
        return np.array([*(str(value).strip() for value in distinct), ""], str)[codes]

    def verdicts(self) -> NDArray[np.str_] | None:
        """The `review` field, if the layer has one."""
        return np.strings.lower(self.texts(REVIEW)) if self.field(REVIEW) else None

    def polygons(self, repair: bool = True) -> NDArray[np.object_]:
        """Every feature's geometry; invalid ones are repaired if `repair`, and otherwise refused."""
        shapes = shapely.force_2d(np.asarray(self.frame.geometry.values))
        if len(flat := np.flatnonzero(shapely.get_dimensions(shapes) < 2)):
            raise DafneError(
                f"{self.label} holds points or lines ({shapes[flat[0]].geom_type}). "
                "Draw polygons, or buffer these.",
                "bad_layer",
            )
        broken = np.flatnonzero(~shapely.is_valid(shapes))
        if len(broken) and not repair:
            raise DafneError(
                f"{self.label}: feature {self.frame.index[broken[0]]} is invalid "
                f"({shapely.is_valid_reason(shapes[broken[0]]).partition('[')[0]}). "
                "Redraw it, or run QGIS's 'Fix geometries'.",
                "bad_layer",
            )
        shapes[broken] = shapely.make_valid(
            shapes[broken], method="structure", keep_collapsed=False
        )
        # A globe viewer saves a polygon together with its pin.
        is_mixed = shapely.get_type_id(shapes) == shapely.GeometryType.GEOMETRYCOLLECTION
        for number in np.flatnonzero(is_mixed):
            parts = shapely.get_parts(shapely.get_parts(shapes[number]))
            shapes[number] = shapely.union_all(parts[shapely.area(parts) > 0])
        return np.asarray(shapes)


def read_layer(source: LayerLike, preferred: str | None = None) -> Layer:
    """Read a layer, without the features that have no geometry.

    Args:
        source: A file or URL, optionally with `|layername=NAME` and `|subset=SQL`; a GeoDataFrame
            or GeoSeries; or a Shapely geometry, which has no CRS.
        preferred: The layer to take if there are several.
    """
    import geopandas

    if isinstance(source, str | os.PathLike):
        (layer,) = _read_file(os.fspath(source), preferred, None, None)
        return layer
    label = (
        "the geometry" if isinstance(source, shapely.Geometry) else f"the {type(source).__name__}"
    )
    if isinstance(source, shapely.Geometry):
        source = geopandas.GeoSeries([source])
    if isinstance(source, geopandas.GeoSeries):
        source = geopandas.GeoDataFrame(geometry=source.rename("geometry"))
    if not isinstance(source, geopandas.GeoDataFrame):
        raise UsageError(
            f"A {type(source).__name__} is not a layer. "
            "Give a file, a GeoDataFrame, a GeoSeries or a Shapely geometry."
        )
    frame = source if source.index.is_unique else source.reset_index(drop=True)
    return Layer(None, preferred or "layer", _with_geometry(frame, label), {}, label)


def read_batches(
    source: LayerLike,
    preferred: str | None = None,
    rows: int = 65536,
    columns: Sequence[str] | None = None,
) -> Iterator[Layer]:
    """The features of `read_layer` in parts of about `rows`. There is at least one part.

    Args:
        source: As for `read_layer`.
        preferred: Likewise.
        rows: A layer in memory or in KML comes in one part, whatever this is.
        columns: The fields that are needed, in any letter case. By default all.
    """
    if isinstance(source, str | os.PathLike):
        return _read_file(os.fspath(source), preferred, rows, columns)
    return iter([read_layer(source, preferred)])


def _read_file(
    source: str, preferred: str | None, rows: int | None, columns: Sequence[str] | None
) -> Iterator[Layer]:
    if is_database(source):
        for table, metadata, frame in read_rows(source, preferred, rows):
            yield Layer(None, table.name, _with_geometry(frame, table.label), metadata, table.label)
        return
    named = LayerSource.parse(source)
    file = named.file
    label, path = public_name(file), None if is_virtual(file) else Path(file)
    suffix = os.path.splitext(label)[1].lower()
    if path is not None and not path.exists():
        raise DafneError(f"{path} does not exist. Check the path.", "not_found")
    is_parquet = suffix in (".parquet", ".geoparquet")
    with _reporting(file) as remarks:
        stored = StoredParquet(named) if is_parquet else StoredLayer.find(named, preferred)
        metadata, frames = stored.metadata(), stored.frames(rows, columns)
    while True:
        with _reporting(file) as later_remarks:
            frame = next(frames, None)
        if frame is None:
            return
        complaints = [r.message for r in remarks + later_remarks if r.category is RuntimeWarning]
        frame = _with_geometry(
            frame, label, without_secrets(str(complaints[0])) if complaints else None
        )
        yield Layer(
            path, stored.name, _from_csv(frame) if suffix == ".csv" else frame, metadata, label
        )


@contextmanager
def _reporting(file: str) -> Iterator[list[warnings.WarningMessage]]:
    """Collect GDAL's warnings, and report a library's error as a failure to read `file`."""
    try:
        with warnings.catch_warnings(record=True) as remarks:
            warnings.simplefilter("always", RuntimeWarning)
            yield remarks
    except (RuntimeError, ValueError, OSError, BadZipFile, shapely.errors.GEOSException) as error:
        label = public_name(file)
        cause = without_secrets(str(error).replace(file, label)).partition(";")[0].rstrip(".")
        # A traceback of the original error would show a URL's credentials.
        raise DafneError(
            f"{label} is not a vector layer that can be read: {cause}.", "bad_layer"
        ) from (None if is_virtual(file) else error)


def _with_geometry(frame: Any, label: str, complaint: str | None = None) -> Any:
    """The features that have a geometry, in a column named `geometry`.

    A `complaint` from GDAL means that a missing geometry was damaged, not left out on purpose.
    """
    if getattr(frame, "active_geometry_name", None) not in frame.columns:
        raise DafneError(
            f"{label} has no geometry. Give a vector layer, or a table whose first line names "
            "a WKT column, or lon and lat.",
            "bad_layer",
        )
    shapes = np.asarray(frame.geometry.values)
    blank = shapely.is_missing(shapes) | shapely.is_empty(shapes)
    if blank.any() and complaint:
        raise DafneError(
            f"{label}: feature {frame.index[blank][0]} has no readable geometry ({complaint}).",
            "bad_layer",
        )
    frame = frame[~blank].rename(columns=str)
    if frame.geometry.name != "geometry":
        frame = frame.drop(columns="geometry", errors="ignore").rename_geometry("geometry")
    return frame


def _from_csv(frame: Any) -> Any:
    """Drop the geometry's own column, and the guards against formulas."""
    frame = frame.drop(columns=[column for column in frame.columns if column.upper() == "WKT"])
    for column in frame.columns.drop("geometry"):
        frame[column] = frame[column].map(unquote_formula)
    return frame
