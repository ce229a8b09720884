"""Reading polygon layers: areas, labels and earlier detections."""

import io
import os
import warnings
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, TypeAlias
from zipfile import BadZipFile, ZipFile

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.opening import gdal_path, is_virtual, public_name, without_secrets
from dafne_geo.vector.fields import REVIEW, unquote_formula

if TYPE_CHECKING:
    from geopandas import GeoDataFrame, GeoSeries

LayerLike: TypeAlias = "str | os.PathLike[str] | GeoDataFrame | GeoSeries | shapely.Geometry"

_ZIPPED_SUFFIXES = (".shp", ".gpkg", ".geojson", ".kml", ".fgb", ".gml", ".tab", ".gdb")
_SIDE_FILES = {
    ".shp": (".shx", ".dbf", ".prj", ".cpg", ".qix", ".sbn", ".sbx"),
    ".csv": (".csvt", ".prj"),
    ".tab": (".dat", ".map", ".id"),
    ".gml": (".xsd", ".gfs"),
}
_LAYER_MARK = "|layername="
_STYLES = "layer_styles"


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
        """None where the file gives no place on the earth."""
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
                f"{self.label} has no field {name!r}. Its fields are: {fields or 'none'}."
            )
        values = self.frame[field].convert_dtypes()
        texts = [
            "" if gap else str(v).strip() for v, gap in zip(values, values.isna(), strict=True)
        ]
        return np.array(texts, str)

    def verdicts(self) -> NDArray[np.str_] | None:
        """The `review` field, if the layer has one."""
        return np.strings.lower(self.texts(REVIEW)) if self.field(REVIEW) else None

    def polygons(self, repair: bool = True, mend: bool = True) -> NDArray[np.object_]:
        """Every feature's geometry; invalid ones are repaired if `repair`, and otherwise refused."""
        shapes = shapely.force_2d(np.asarray(self.frame.geometry.values))
        if len(flat := np.flatnonzero(shapely.get_dimensions(shapes) < 2)):
            raise DafneError(
                f"{self.label} holds points or lines ({shapes[flat[0]].geom_type}). "
                "Draw polygons, or buffer these."
            )
        if not (repair and mend) and len(broken := np.flatnonzero(~shapely.is_valid(shapes))):
            raise DafneError(
                f"{self.label}: feature {self.frame.index[broken[0]]} is invalid "
                f"({shapely.is_valid_reason(shapes[broken[0]]).partition('[')[0]}). "
                "Redraw it, or run QGIS's 'Fix geometries'."
            )
        return np.asarray(shapely.make_valid(shapes, method="structure", keep_collapsed=False))


def read_layer(source: LayerLike, preferred: str | None = None) -> Layer:
    """Read a layer, without the features that have no geometry.

    Args:
        source: A file or URL, optionally with `|layername=NAME`; a GeoDataFrame or GeoSeries;
            or a Shapely geometry, which has no CRS.
        preferred: The layer to take if there are several.
    """
    import geopandas

    if isinstance(source, str | os.PathLike):
        return _read_file(os.fspath(source), preferred)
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


def layer_files(source: "LayerLike | None") -> list[Path]:
    """The local files that hold a layer, such as a Shapefile's parts. Empty for other layers."""
    if not isinstance(source, str | os.PathLike):
        return []
    path = Path(os.fspath(source).partition(_LAYER_MARK)[0])
    if not os.path.exists(path):
        return []
    endings = _SIDE_FILES.get(path.suffix.lower(), ())
    beside = [path.with_suffix(case) for ending in endings for case in (ending, ending.upper())]
    return [path, *filter(os.path.isfile, beside)]


def _read_file(source: str, preferred: str | None) -> Layer:
    file, _, name = source.partition(_LAYER_MARK)
    label, path = public_name(file), None if is_virtual(file) else Path(file)
    suffix = os.path.splitext(label)[1].lower()
    if path is not None and not path.exists():
        raise DafneError(f"{path} does not exist. Check the path.")
    try:
        with warnings.catch_warnings(record=True) as remarks:
            warnings.simplefilter("always", RuntimeWarning)
            if suffix in (".parquet", ".geoparquet"):
                name, frame, metadata = Path(label).stem, _read_parquet(file), {}
            else:
                name, frame, metadata = _read_with_gdal(file, label, name, preferred)
    except (RuntimeError, ValueError, OSError, BadZipFile, shapely.errors.GEOSException) as error:
        cause = without_secrets(str(error).replace(file, label)).partition(";")[0].rstrip(".")
        raise DafneError(f"{label} is not a vector layer that can be read: {cause}.") from (
            error if path else None
        )
    complaints = [str(remark.message) for remark in remarks if remark.category is RuntimeWarning]
    frame = _with_geometry(frame, label, without_secrets(complaints[0]) if complaints else None)
    if suffix == ".csv":
        frame = _from_csv(frame)
    return Layer(path, name, frame, metadata, label)


def _read_parquet(file: str) -> Any:
    import geopandas

    if file.lower().startswith(("http://", "https://")):
        from dafne_geo.sources.http import download

        return geopandas.read_parquet(io.BytesIO(download(file)))
    return geopandas.read_parquet(file)


def _read_with_gdal(
    file: str, label: str, name: str, preferred: str | None
) -> tuple[str, Any, dict[str, str]]:
    """The name, features and metadata of the chosen layer."""
    import pandas
    import pyogrio

    layers = [
        (dataset, layer)
        for dataset in _datasets(file)
        for layer, geometry_type in pyogrio.list_layers(dataset)
        if layer != _STYLES and (geometry_type or not label.lower().endswith(".gpkg"))
    ]
    wanted = name or preferred
    chosen = [entry for entry in layers if entry[1] == wanted]
    if name and not chosen:
        names = ", ".join(layer for _, layer in layers)
        raise DafneError(f"{label} has no layer {name!r}. Its layers are: {names or 'none'}.")
    chosen = chosen or layers
    if not chosen:
        raise DafneError(f"{label} holds no vector layer. Give a file with polygons.")
    # GDAL makes a layer of each folder of a KML file, but to its author they are one drawing.
    is_kml = all(public_name(dataset).lower().endswith((".kml", ".kmz")) for dataset, _ in chosen)
    if len(chosen) > 1 and not is_kml:
        raise DafneError(
            f"{label} has {len(chosen)} layers ({', '.join(layer for _, layer in chosen)}). "
            f"Name one as '{label}{_LAYER_MARK}NAME'."
        )
    dataset, name = chosen[0]
    if is_kml:
        # By number, since folders may share a name.
        frames = [
            pyogrio.read_dataframe(dataset, layer=number, fid_as_index=True)
            for dataset in dict.fromkeys(dataset for dataset, _ in chosen)
            for number, (layer, _) in enumerate(pyogrio.list_layers(dataset))
            if (dataset, layer) in chosen
        ]
        frames = [frame for frame in frames if len(frame)] or frames[:1]
        return name, _without_pins(pandas.concat(frames, ignore_index=len(frames) > 1)), {}
    frame = pyogrio.read_dataframe(dataset, layer=name, fid_as_index=True)
    return name, frame, pyogrio.read_info(dataset, layer=name)["layer_metadata"] or {}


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


def _with_geometry(frame: Any, label: str, complaint: str | None = None) -> Any:
    """The features that have a geometry, in a column named `geometry`.

    A `complaint` from GDAL means that a missing geometry was damaged, not left out on purpose.
    """
    if getattr(frame, "active_geometry_name", None) not in frame.columns:
        raise DafneError(f"{label} has no geometry. Give a polygon layer.")
    shapes = np.asarray(frame.geometry.values)
    blank = shapely.is_missing(shapes) | shapely.is_empty(shapes)
    if blank.any() and complaint:
        raise DafneError(
            f"{label}: feature {frame.index[blank][0]} has no readable geometry ({complaint})."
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
