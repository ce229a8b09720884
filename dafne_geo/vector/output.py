"""An output file: what may be replaced, and replacing it whole."""

import shutil
import sqlite3
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from pyproj import CRS

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.files import publish, staged
from dafne_geo.raster.georeference import WGS84, parse_crs
from dafne_geo.vector import formats, geopackage
from dafne_geo.vector.features import Features
from dafne_geo.vector.fields import REVIEW
from dafne_geo.vector.style import class_colours, qgis_style

_KINDS = {
    f".{kind}": kind for kind in ("gpkg", "shp", "geojson", "fgb", "parquet", "kml", "csv")
} | {
    ".json": "geojson",
    ".geoparquet": "parquet",
}
_IN_DEGREES = ("geojson", "kml")
_SIDE_FILES = {
    "shp": (".shx", ".dbf", ".prj", ".cpg", ".qix", ".sbn", ".sbx"),
    "csv": (".csvt", ".prj"),
}


@dataclass(frozen=True)
class Output:
    """The `layer` of the file `path`, in the format `kind`; in `crs`, if one is asked for."""

    path: Path
    kind: str
    layer: str = "detections"
    crs: CRS | None = None

    @classmethod
    def at(
        cls, path: Path, kind: str | None = None, layer: str = "detections", crs: str | None = None
    ) -> Self:
        """Take the format from the extension, unless `kind` gives it."""
        by_name = _KINDS.get(path.suffix.lower())
        kind = kind or by_name
        if kind is None:
            raise UsageError(
                f"{path} has no known extension. Use .gpkg, .shp, .geojson, .fgb, .parquet, .kml "
                "or .csv, or end a folder's name with a slash."
            )
        if kind != by_name and (by_name or kind in ("shp", "fgb")):
            raise UsageError(
                f"{path} is no name for the format {kind}. Change the one or the other."
            )
        wanted = parse_crs(crs) if crs else None
        if wanted and kind in _IN_DEGREES and not wanted.equals(WGS84, ignore_axis_order=True):
            raise UsageError(f"{path} is always in WGS 84. Leave out --crs, or write a GeoPackage.")
        if wanted and kind == "dota":
            raise UsageError("DOTA's files are in pixels. Leave out --crs.")
        if kind == "gpkg" and layer.lower().startswith(
            ("gpkg", "sqlite_", "rtree_", "layer_styles")
        ):
            raise UsageError(
                f"A GeoPackage keeps the name {layer!r} for itself. Give another --layer."
            )
        return cls(path.resolve() if path.is_symlink() else path, kind, layer, wanted)

    def stamp(self) -> str:
        """Something that changes when the file does; empty if there is none."""
        return _stamp(self.path)

    def crs_for(self, own: CRS | None, name: str) -> CRS | None:
        """The CRS to write features in, that of `name` being `own`."""
        wanted = parse_crs(WGS84) if self.kind in _IN_DEGREES else self.crs
        if wanted and (own is None or not (own.is_projected or own.is_geographic)):
            raise DafneError(
                f"{name} has no place on the earth, which {self.path.name} in {wanted.name} needs. "
                "Write a GeoPackage without --crs, or give the raster a CRS."
            )
        return wanted or own

    def refuse_to_replace(self, overwrite: bool) -> None:
        """Stop unless writing would lose nothing but an earlier result that may go."""
        path = self.path
        if not path.exists() or (path.is_dir() and self.kind == "dota" and not any(path.iterdir())):
            return
        if self.kind == "dota":
            if not path.is_dir() or any(
                not file.name.startswith("Task1_") for file in path.iterdir()
            ):
                raise DafneError(
                    f"{path} holds more than DOTA's result files. Choose a new folder."
                )
        elif path.is_dir():
            raise DafneError(f"{path} is a folder. Choose another output.")
        layer = None
        if self.kind == "gpkg" and (names := geopackage.layer_names(path)) is not None:
            geopackage.refuse_if_in_use(path)
            layer = next((name for name in names if name.lower() == self.layer.lower()), None)
            if layer is None:
                return
            if not geopackage.is_vector_layer(path, layer):
                raise DafneError(
                    f"{path} holds other data under the name {layer}. Give another --layer."
                )
        if self.kind != "dota" and _has_verdicts(path, layer):
            raise DafneError(
                f"{path} holds review verdicts, which are never replaced. Give another output or --layer."
            )
        if not overwrite:
            raise DafneError(
                f"{path} exists. Choose another output, or replace it with --overwrite."
            )

    def write(
        self,
        features: Features,
        overwrite: bool,
        before_publishing: Callable[[str], None] | None = None,
    ) -> None:
        """Write whole or not at all. `before_publishing` is told the `stamp` that the file will have."""
        features = replace(features, crs=self.crs_for(features.crs, "The layer"))
        self.refuse_to_replace(overwrite)
        before = self.stamp()
        with staged(self.path) as ready:
            if self.kind in _SIDE_FILES:
                ready = ready.with_suffix(f".{self.kind}")
            self._write_to(features, ready)
            self.refuse_to_replace(overwrite)
            if self.stamp() != before:
                raise DafneError(
                    f"{self.path} was changed meanwhile, and is left as it is. Run again."
                )
            if before_publishing:
                before_publishing(_stamp(ready))
            if self.kind == "shp":
                # Its files cannot change together, and the old one must not meet the new table.
                self.path.unlink(missing_ok=True)
            for suffix in _SIDE_FILES.get(self.kind, ()):
                side = self.path.with_suffix(
                    suffix.upper() if self.path.suffix.isupper() else suffix
                )
                if ready.with_suffix(suffix).exists():
                    publish(ready.with_suffix(suffix), side)
                elif self.kind == "shp" or before:
                    side.unlink(missing_ok=True)
            publish(ready, self.path)

    def _write_to(self, features: Features, ready: Path) -> None:
        if self.kind == "parquet":
            formats.write_parquet(features, ready)
        elif self.kind == "csv":
            formats.write_csv(features, ready)
            self._spare_a_shapefile(ready)
        elif self.kind == "dota":
            formats.write_task1(features, ready)
        elif self.kind != "gpkg":
            formats.write_with_gdal(features, ready, self.kind, self.layer)
        else:
            if self.path.exists() and geopackage.layer_names(self.path) is not None:
                shutil.copy(self.path, ready)
            formats.write_with_gdal(features, ready, self.kind, self.layer)
            colours = features.colours or class_colours(features.classes)
            try:
                geopackage.store_style(ready, self.layer, qgis_style(colours, features.styled_by))
            except sqlite3.Error as error:
                raise OSError(str(error)) from error

    def _spare_a_shapefile(self, ready: Path) -> None:
        """A CSV and a Shapefile of one name share their `.prj`, so they must share their CRS."""
        theirs, ours = self.path.with_suffix(".prj"), ready.with_suffix(".prj")
        if not self.path.with_suffix(".shp").exists():
            return
        crss = [
            parse_crs(prj.read_text(encoding="utf-8")) if prj.exists() else None
            for prj in (theirs, ours)
        ]
        if len({crs.to_wkt("WKT1_ESRI") if crs else None for crs in crss}) > 1:
            raise DafneError(f"{self.path} would change the CRS in {theirs}. Choose another name.")
        if theirs.exists():
            shutil.copy(theirs, ours)


def _stamp(path: Path) -> str:
    files = sorted(path.iterdir()) if path.is_dir() else [path] if path.exists() else []
    return " ".join(f"{file.stat().st_size}:{file.stat().st_mtime_ns}" for file in files)


def _has_verdicts(path: Path, layer: str | None) -> bool:
    import pyogrio

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            if _KINDS.get(path.suffix.lower()) == "parquet":
                from pyarrow import parquet

                columns = parquet.read_table(path, columns=[REVIEW]).to_pydict().values()
            else:
                names = [
                    n for n in pyogrio.read_info(path, layer=layer)["fields"] if n.lower() == REVIEW
                ]
                columns = (
                    names
                    and pyogrio.raw.read(path, layer=layer, columns=names, read_geometry=False)[3]
                )
        except (RuntimeError, ValueError, OSError, IndexError):
            return False
    return any(isinstance(value, str) and value.strip() for column in columns for value in column)
