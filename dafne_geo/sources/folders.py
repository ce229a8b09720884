"""Finding the rasters in folders."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

from dafne_geo.errors import DafneError
from dafne_geo.files import path_order
from dafne_geo.raster.opening import PREVIEW_MARK, RASTER_SUFFIXES, open_raster
from dafne_geo.sources.source import Skipped

# Files that are never a scene of their own, although GDAL opens some of them. Others are tried.
_NEVER_SCENES = frozenset(
    f".{suffix}"
    for group in (
        "ovr msk aux rrd rde ige hdr sta stx enp clr prj wld tfw tifw jgw jpgw pgw pngw j2w bpw tab",
        "imd rpb rpc til dim att eph geo ste man xml xsd xsl gml gfs kml kmz json geojson",
        "shp shx dbf cpg qix sbn sbx csv csvt fgb parquet las laz ply obj xyz dxf qml qgs qgz",
        "txt lst log md ini yaml yml toml html htm pdf doc docx xls xlsx py db",
        "bak tmp part crdownload lock dafne-work dafne-work-wal dafne-work-shm gpkg-wal gpkg-shm",
    )
    for suffix in group.split()
)
_ARCHIVES = (".zip", ".tar", ".tgz", ".gz", ".7z", ".rar")


def walk(folder: str) -> Iterator[str]:
    """The files below `folder`, in order. Links are followed once, and hidden files left out."""

    def refuse(error: OSError) -> None:
        raise DafneError(
            f"{error.filename} cannot be listed: {error.strerror}.", "unreadable"
        ) from error

    visited = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        real = os.path.realpath(parent)
        # A link to a folder above the named one would bring in scenes that were not named.
        leads_up = Path(real) in Path(os.path.realpath(folder)).parents
        if real in visited or leads_up:
            folders.clear()
        elif parent.rstrip("/\\").lower().endswith(".zarr"):
            folders.clear()
            yield parent
        else:
            for entries in (folders, names):
                visible = (name for name in entries if not name.startswith((".", "__MACOSX")))
                entries[:] = sorted(visible, key=path_order)
            yield from (os.path.join(parent, name) for name in names)
        visited.add(real)


def rasters_among(paths: Iterable[str], outputs: set[Path]) -> tuple[list[str], list[Skipped]]:
    """The rasters among files, and the archives that may hold more.

    Left out are the job's `outputs`, earlier previews and a VRT that only joins other rasters here.
    """
    listed = [path for path in paths if Path(path).absolute() not in outputs]
    real_paths = cache(lambda: {os.path.realpath(path) for path in listed})
    rasters = [
        path
        for path in listed
        if _is_raster(Path(path))
        and not (path.lower().endswith(".vrt") and _only_joins(path, real_paths()))
    ]
    archives = [path for path in listed if path.lower().endswith(_ARCHIVES)]
    return rasters, [Skipped(path, "an archive that is not unpacked") for path in archives]


def read_only_uri(database: Path) -> str:
    """The URI by which SQLite opens an absolute path without locking or changing it."""
    uri = database.as_uri()
    # SQLite refuses a host in a URI, so a UNC path's server goes into the path.
    return f"{uri if uri.startswith('file:///') else 'file:////' + uri[7:]}?immutable=1"


def _is_raster(path: Path) -> bool:
    """A damaged raster or a broken link counts too, so that it is reported."""
    suffix = path.suffix.lower()
    if suffix == ".gpkg":
        return _holds_rasters(path)
    if suffix in RASTER_SUFFIXES:
        return suffix != ".png" or not _is_own_preview(path)
    if suffix in _NEVER_SCENES or suffix in _ARCHIVES:
        return False
    if suffix == ".adf":  # Each file of an Esri grid opens the whole grid.
        return path.stem.lower() == "hdr"
    if not path.exists():
        return True
    if not (path.is_file() or path.is_dir()):
        return False
    try:
        with open_raster(str(path)):
            return True
    except DafneError as error:
        return error.code != "not_a_raster" or path.with_suffix(".hdr").exists()


def _holds_rasters(geopackage: Path) -> bool:
    query = (
        "SELECT 1 FROM gpkg_contents WHERE data_type NOT IN ('features', 'attributes', 'aspatial')"
    )
    try:
        with closing(sqlite3.connect(read_only_uri(geopackage.absolute()), uri=True)) as database:
            return database.execute(query).fetchone() is not None
    except sqlite3.Error:
        return True


def _is_own_preview(png: Path) -> bool:
    try:
        with png.open("rb") as file:
            return f"Software\0{PREVIEW_MARK}".encode() in file.read(256)
    except OSError:
        return False


def _only_joins(vrt: str, real_paths: set[str]) -> bool:
    """Whether a VRT is a mosaic of tiles that are scenes themselves, and would double their objects."""
    try:
        with open_raster(vrt) as whole:
            tiles = [file for file in whole.files[1:] if not file.startswith(f"{whole.files[0]}.")]
            if not tiles or not all(os.path.realpath(tile) in real_paths for tile in tiles):
                return False
            with open_raster(tiles[0]) as tile:
                return _is_raster(Path(tiles[0])) and (tile.count, tile.crs) == (
                    whole.count,
                    whole.crs,
                )
    except DafneError:
        return False  # It fails again as a scene, where that is reported.
