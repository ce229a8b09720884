"""Reading polygon layers: areas, labels and earlier detections."""

import warnings
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.errors import DafneError
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats
from dafne_geo.vector.fields import REVIEW, unquote_formula

_LAYER_MARK = "|layername="
_STYLES = "layer_styles"


@dataclass(frozen=True)
class Layer:
    """The features of the layer `name` in the file `path`, as a GeoDataFrame."""

    path: Path
    name: str
    frame: Any
    metadata: dict[str, str]

    @property
    def crs(self) -> CRS | None:
        """None where the file gives no place on the earth."""
        crs = self.frame.crs
        return crs if crs is not None and (crs.is_projected or crs.is_geographic) else None

    def where(self, keep: NDArray[np.bool_]) -> "Layer":
        """Only these features."""
        return replace(self, frame=self.frame[keep])

    def quads(self) -> Floats:
        """Corners (N, 4, 2): a quadrilateral's own, and else those of the least rectangle."""
        return quads_of(self.polygons(mend=True))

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
                f"{self.path} has no field {name!r}. Its fields are: {fields or 'none'}."
            )
        values = self.frame[field].convert_dtypes()
        texts = [
            "" if gap else str(v).strip() for v, gap in zip(values, values.isna(), strict=True)
        ]
        return np.array(texts, str)

    def verdicts(self) -> NDArray[np.str_] | None:
        """The `review` field, if the layer has one."""
        return np.strings.lower(self.texts(REVIEW)) if self.field(REVIEW) else None

    def polygons(self, mend: bool) -> NDArray[np.object_]:
        """Every feature's geometry; invalid ones are repaired if `mend`, and else refused."""
        shapes = shapely.force_2d(np.asarray(self.frame.geometry.values))
        if len(flat := np.flatnonzero(shapely.get_dimensions(shapes) < 2)):
            raise DafneError(
                f"{self.path} holds points or lines ({shapes[flat[0]].geom_type}). "
                "Draw polygons, or buffer these."
            )
        if not mend and len(broken := np.flatnonzero(~shapely.is_valid(shapes))):
            raise DafneError(
                f"{self.path}: feature {self.frame.index[broken[0]]} is invalid "
                f"({shapely.is_valid_reason(shapes[broken[0]]).partition('[')[0]}). "
                "Redraw it, or run QGIS's 'Fix geometries'."
            )
        return np.asarray(shapely.make_valid(shapes, method="structure", keep_collapsed=False))


def read_layer(source: str, preferred: str | None = None) -> Layer:
    """Read `FILE` or `FILE|layername=NAME`, without the features that have no geometry.

    Of several layers, that named `preferred` is taken.
    """
    import geopandas
    import pyogrio

    file, _, name = source.partition(_LAYER_MARK)
    path = Path(file)
    if not path.exists():
        raise DafneError(f"{path} does not exist. Check the path.")
    metadata: dict[str, str] = {}
    try:
        with warnings.catch_warnings(record=True) as remarks:
            warnings.simplefilter("always", RuntimeWarning)
            if path.suffix.lower() in (".parquet", ".geoparquet"):
                name, frame = path.stem, geopandas.read_parquet(path)
            else:
                names = [layer for layer, _ in pyogrio.list_layers(path) if layer != _STYLES]
                name = name or (str(preferred) if preferred in names else _only(path, names))
                frame = pyogrio.read_dataframe(path, layer=name, fid_as_index=True)
                metadata = pyogrio.read_info(path, layer=name)["layer_metadata"] or {}
    except (RuntimeError, ValueError, OSError, shapely.errors.GEOSException) as error:
        cause = str(error).partition(";")[0].rstrip(".")
        raise DafneError(f"{path} is not a vector layer that can be read: {cause}.") from error
    if not isinstance(frame, geopandas.GeoDataFrame):
        raise DafneError(f"{path} has no geometry. Give a polygon layer.")
    blank = frame.geometry.isna() | frame.geometry.is_empty
    if blank.any() and (complaints := [r.message for r in remarks if r.category is RuntimeWarning]):
        raise DafneError(
            f"{path}: feature {blank.idxmax()} has no readable geometry ({complaints[0]})."
        )
    frame = frame[~blank]
    if frame.geometry.name != "geometry":
        frame = frame.rename_geometry("geometry")
    if path.suffix.lower() == ".csv":
        frame = _from_csv(frame)
    return Layer(path, name, frame, metadata)


def _only(path: Path, names: list[str]) -> str:
    if len(names) != 1:
        raise DafneError(
            f"{path} has {len(names)} layers ({', '.join(names)}). "
            f"Name one as '{path}{_LAYER_MARK}NAME'."
        )
    return names[0]


def _from_csv(frame: Any) -> Any:
    """Drop the geometry's own column, and the guards against formulas."""
    frame = frame.drop(columns=[column for column in frame.columns if column.upper() == "WKT"])
    for column in frame.columns.drop("geometry"):
        frame[column] = frame[column].map(unquote_formula)
    return frame
