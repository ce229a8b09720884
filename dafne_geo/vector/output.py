"""A vector layer to write: its format, its CRS and its files."""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
from pyproj import CRS
from pyproj.exceptions import CRSError

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.files import local_path, publish
from dafne_geo.raster.georeference import WGS84, parse_crs
from dafne_geo.targets import Folder, Target, stamp_of
from dafne_geo.vector import formats, geopackage
from dafne_geo.vector.crs_text import same_coordinates
from dafne_geo.vector.detections import read_batches
from dafne_geo.vector.features import Features
from dafne_geo.vector.fields import SCENES
from dafne_geo.vector.metadata import read_metadata
from dafne_geo.vector.postgis.connection import is_database
from dafne_geo.vector.reading import Layer
from dafne_geo.vector.values import with_stored_rows

if TYPE_CHECKING:
    from dafne_geo.vector.gate import Gate

_SIDE_FILES = {
    "shp": (".dbf", ".shx", ".prj", ".cpg", ".qix", ".sbn", ".sbx", ".shp.json"),
    "csv": (".csvt", ".prj", ".csv.json"),
}
_KINDS = {
    **{f".{kind}": kind for kind in ("gpkg", "shp", "geojson", "fgb", "parquet", "kml", "csv")},
    ".json": "geojson",
    ".geoparquet": "parquet",
}
_ALWAYS_WGS84 = ("geojson", "kml")
_RESERVED_LAYERS = ("gpkg", "sqlite_", "rtree_", "layer_styles")


@dataclass(frozen=True)
class Update:
    """How an existing layer changes, apart from the features that it gains.

    Attributes:
        removed_ids: The features to delete, by the ids that `Output.rows_of` gives.
        scenes_before: The layer's record of its scenes when the job began. It must still have it.
    """

    removed_ids: Sequence[int]
    scenes_before: str


@dataclass(frozen=True)
class Output(Target):
    """The `layer` of the file `path`, in the format `kind`, and in `crs` if one was asked for.

    Attributes:
        appends: Whether the layer exists and is only updated, so that nothing in it is lost.
    """

    kind: str
    layer: str = "detections"
    crs: CRS | None = None
    appends: bool = False

    @classmethod
    def at(
        cls,
        path: str | os.PathLike[str],
        kind: str | None = None,
        layer: str = "detections",
        crs: str | None = None,
    ) -> Self:
        """Check the user's options. The extension gives the format, unless `kind` does.

        A `postgresql://` address gives the table `layer` of that database.
        """
        if isinstance(path, str) and is_database(path):
            from dafne_geo.vector.postgis.output import TableOutput

            return TableOutput.named(path, kind, layer, crs)  # type: ignore[return-value]
        path = local_path(path)
        by_name = _KINDS.get(path.suffix.lower())
        kind = kind or by_name
        if kind is None:
            raise UsageError(
                f"{path} has no known extension. Use .gpkg, .shp, .geojson, .fgb, .parquet, .kml "
                "or .csv, or end a folder's name with a slash."
            )
        if kind != by_name and (by_name or kind in ("shp", "fgb")):
            raise UsageError(f"The extension of {path} does not fit --format {kind}. Change one.")
        wanted = parse_crs(crs) if crs else None
        if wanted and kind in _ALWAYS_WGS84 and not wanted.equals(WGS84, ignore_axis_order=True):
            raise UsageError(f"{path} is always in WGS 84. Leave out --crs, or write a GeoPackage.")
        if wanted and kind == "dota":
            raise UsageError("DOTA's files are in pixels. Leave out --crs.")
        if kind == "gpkg" and layer.lower().startswith(_RESERVED_LAYERS):
            raise UsageError(
                f"The name {layer!r} is reserved in a GeoPackage. Give another --layer."
            )
        if kind == "dota":
            return _Task1Output(path, kind, layer)  # type: ignore[return-value]
        return cls(path, kind, layer, wanted)

    @property
    def label(self) -> str:
        """What messages call it. It holds no credentials."""
        return str(self.path)

    def crs_for(self, own: CRS | None, name: str) -> CRS | None:
        """The CRS in which to write the features of the input `name`, whose CRS is `own`."""
        wanted = parse_crs(WGS84) if self.kind in _ALWAYS_WGS84 else self.crs
        if wanted and (own is None or not (own.is_projected or own.is_geographic)):
            raise DafneError(
                f"{name} is not georeferenced, so {self.label} cannot be written in {wanted.name}. "
                "Write a GeoPackage without --crs, or give the raster a CRS.",
                "not_georeferenced",
            )
        if sibling := self._shares_prj_with():
            prj = self._side_file(".prj")
            if not same_coordinates(_crs_in(prj), wanted or own):
                raise DafneError(
                    f"{self.path} would change the CRS of {sibling}, since both use {prj.name}. "
                    "Choose another name.",
                    "output_protected",
                )
        return wanted or own

    def write(
        self,
        features: Features,
        gate: "Gate",
        before_publishing: Callable[[str], None] | None = None,
        update: Update | None = None,
    ) -> None:
        """Write the layer completely or not at all.

        Args:
            features: The whole layer, or with `update` what it gains, in the CRS that it will have.
            gate: Decides whether it may be written.
            before_publishing: See `Gate.writing`.
            update: Keep the features that the layer has, apart from those that this removes.
        """
        features = replace(features, crs=self.crs_for(features.crs, "The layer"))
        with gate.writing(self, before_publishing) as ready:
            before = self.stamp()
            if update and not self._can_update_in_place(features, update):
                features = with_stored_rows(self._source, features, update.removed_ids)
                update = None
            if self.kind == "gpkg":
                self._write_geopackage(features, ready, update)
            elif self.kind == "parquet":
                formats.write_parquet(features, ready)
            elif self.kind == "csv":
                formats.write_csv(features, self._staged_file(ready))
            elif self.kind == "shp":
                formats.write_shapefile(features, self._staged_file(ready))
            elif self.kind == "dota":
                formats.write_task1(features, ready)
            else:
                formats.write_with_gdal(features, ready, self.kind, self.layer)
            if self.stamp() != before:
                raise self._changed_meanwhile()

    def refuse_inputs(self, inputs: Iterable[object]) -> None:
        """For a table in a database, which the gate cannot compare with the `inputs` as it does files."""

    def stored_metadata(self) -> dict[str, str] | None:
        """The metadata of the layer as it is now. None if it does not exist."""
        if self.kind == "gpkg" and (contents := geopackage.contents(self.path)) is not None:
            has_layer = self.layer.casefold() in contents
            return geopackage.layer_metadata(self.path, self.layer) if has_layer else None
        if not self.path.exists():
            return None
        return read_metadata(self.path) or next(read_batches(self._source, None)).metadata

    def rows_of(self, sources: Collection[str]) -> Iterator[Layer]:
        """The stored features whose `source` is one of these, with their ids as the index."""
        for layer in read_batches(self._source, None):
            if len(layer.frame):
                yield layer.where(np.isin(layer.texts("source"), list(sources)))

    def paths(self) -> list[Path]:
        """The file and its side files."""
        return [self.path, *map(self._side_file, self._side_suffixes())]

    def replaced(self) -> list[Path]:
        """The existing files; none where a GeoPackage only gains a layer."""
        existing = super().replaced()
        contents = geopackage.contents(self.path) if existing and self.kind == "gpkg" else None
        if contents is None:
            return [] if self.appends else existing
        geopackage.refuse_if_in_use(self.path)
        data_type = contents.get(self.layer.casefold())
        if data_type not in (None, "features"):
            raise DafneError(
                f"{self.path} holds other data under the name {self.layer}. Give another --layer.",
                "output_protected",
            )
        return existing if data_type and not self.appends else []

    def publish(self, ready: Path) -> None:
        """Put the staged files in place, and delete side files that are now out of date."""
        if self.kind == "gpkg" and geopackage.contents(self.path) is not None:
            geopackage.update_in_place(self.path, ready)
            return
        ready = self._staged_file(ready)
        if self.kind == "shp" and self.path.exists():
            # The files cannot all change at once. If the job is killed in between, the Shapefile
            # must fail to open, and not show the old shapes with the new attributes.
            empty = ready.with_suffix(".empty")
            empty.touch()
            publish(empty, self.path)
        for suffix in self._side_suffixes():
            if ready.with_suffix(suffix).exists():
                publish(ready.with_suffix(suffix), self._side_file(suffix))
            else:
                self._side_file(suffix).unlink(missing_ok=True)
        publish(ready, self.path)

    def stamp(self, ready: Path | None = None) -> str:
        """That of the file, and of a Shapefile's table, where edits to its fields go."""
        main = self._staged_file(ready) if ready else self.path
        table = main.with_suffix(".dbf") if ready else self._side_file(".dbf")
        return stamp_of([main, table] if self.kind == "shp" else [main])

    @property
    def _source(self) -> str:
        """The layer as `read_layer` takes it."""
        return f"{self.path}|layername={self.layer}" if self.kind == "gpkg" else str(self.path)

    def _can_update_in_place(self, features: Features, update: Update) -> bool:
        """A GeoPackage that keeps its CRS keeps its ids and types too. Other layers are rewritten."""
        if (self.stored_metadata() or {}).get(SCENES) != update.scenes_before:
            raise self._changed_meanwhile()
        if self.kind != "gpkg":
            return False
        import pyogrio

        stored = pyogrio.read_info(self.path, layer=self.layer)["crs"]
        return same_coordinates(CRS(stored) if stored else None, features.crs)

    def _changed_meanwhile(self) -> DafneError:
        return DafneError(
            f"Another program changed {self.path} meanwhile, so it was left as it is. Run again.",
            "output_busy",
        )

    def _write_geopackage(self, features: Features, ready: Path, update: Update | None) -> None:
        """Write the layer into a copy of the file, which keeps its other layers."""
        try:
            if geopackage.contents(self.path) is not None:
                geopackage.copy(self.path, ready)
            if update:
                geopackage.prepare_update(ready, self.layer, update.removed_ids, features.schema)
            formats.write_with_gdal(features, ready, self.kind, self.layer, append=bool(update))
            if not self.appends:
                geopackage.store_style(ready, self.layer, features.style())
        except sqlite3.Error as error:
            raise OSError(str(error)) from error

    def _staged_file(self, ready: Path) -> Path:
        """GDAL writes a Shapefile's extensions in lower case, whatever it is given."""
        return ready.with_suffix(f".{self.kind}") if self.kind in _SIDE_FILES else ready

    def _side_suffixes(self) -> list[str]:
        shared = (".prj",) if self._shares_prj_with() else ()
        return [suffix for suffix in _SIDE_FILES.get(self.kind, ()) if suffix not in shared]

    def _side_file(self, suffix: str) -> Path:
        """GDAL reads side files in either letter case, so an existing one is the one to replace."""
        lower, upper = self.path.with_suffix(suffix), self.path.with_suffix(suffix.upper())
        if suffix.endswith(".json"):
            return lower
        usual, other = (upper, lower) if self.path.suffix.isupper() else (lower, upper)
        return other if other.exists() and not usual.exists() else usual

    def _shares_prj_with(self) -> Path | None:
        """A CSV and a Shapefile of one name have one `.prj`, which the second must leave as it is."""
        if self.kind not in _SIDE_FILES:
            return None
        sibling = self._side_file(".shp" if self.kind == "csv" else ".csv")
        has_crs = self.kind == "csv" or self._side_file(".prj").exists()
        return sibling if has_crs and sibling.exists() else None


@dataclass(frozen=True)
class _Task1Output(Output):
    """DOTA's result files, which are a folder."""

    @property
    def _folder(self) -> Folder:
        return Folder(self.path, "a folder of DOTA's result files", ("Task1_*.txt",))

    def paths(self) -> list[Path]:
        return self._folder.paths()

    def covers(self, name: str) -> bool:
        return self._folder.covers(name)

    def replaced(self) -> list[Path]:
        return self._folder.replaced()

    def publish(self, ready: Path) -> None:
        self._folder.publish(ready)

    def stamp(self, ready: Path | None = None) -> str:
        return self._folder.stamp(ready)


def _crs_in(prj: Path) -> CRS | None:
    try:
        return CRS(prj.read_text(encoding="utf-8-sig", errors="replace"))
    except (FileNotFoundError, CRSError):
        return None
