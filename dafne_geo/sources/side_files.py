"""The files that belong to a raster."""

import os
from pathlib import Path

from dafne_geo.errors import DafneError
from dafne_geo.raster.dates import metadata_files
from dafne_geo.raster.opening import open_raster

# Formats whose side files are all known by name, so that thousands of scenes need not be opened.
_SELF_CONTAINED = {".tif", ".tiff", ".jpg", ".jpeg", ".png", ".jp2", ".bmp", ".webp"}
_AFTER_NAME = (".aux.xml", ".aux", ".ovr", ".msk", ".xml", ".prj", ".hdr", "w")
_AFTER_STEM = (".prj", ".wld", ".tab", ".aux", ".rrd", ".hdr", ".rpb", ".til", "_rpc.txt")


def side_files(raster: str | os.PathLike[str]) -> list[Path]:
    """The existing files that a local raster is read with: world file, overviews, a VRT's tiles."""
    found: dict[Path, None] = {}
    waiting = [Path(raster)]
    while waiting:
        path = waiting.pop()
        found |= dict.fromkeys([path, *_named_after(path)])
        if path.suffix.lower() not in _SELF_CONTAINED:
            parts = [part for part in _files_by_gdal(path) if part not in found]
            found |= dict.fromkeys(parts)
            waiting += parts
    itself = Path(raster).absolute()
    return [path for path in found if path.absolute() != itself]


def _named_after(path: Path) -> list[Path]:
    if not path.is_file():
        return []
    world = [f".{path.suffix[1]}{path.suffix[-1]}w"] if path.suffix else []
    names = [
        start + spelling
        for start, endings in ((path.name, _AFTER_NAME), (path.stem, (*_AFTER_STEM, *world)))
        for ending in endings
        for spelling in (ending.lower(), ending.upper())
    ]
    beside = [path.with_name(name) for name in names if os.path.isfile(path.with_name(name))]
    if any(file.suffix.lower() == ".prj" for file in beside) and _has_own_crs(path):
        # It is not read, and probably belongs to a Shapefile of the same name.
        beside = [file for file in beside if file.suffix.lower() != ".prj"]
    return beside + metadata_files(path)


def _has_own_crs(path: Path) -> bool:
    try:
        with open_raster(str(path)) as dataset:
            return bool(dataset.crs) and not any(f.lower().endswith(".prj") for f in dataset.files)
    except DafneError:
        return False


def _files_by_gdal(path: Path) -> list[Path]:
    try:
        with open_raster(str(path)) as dataset:
            return [Path(file) for file in dataset.files if os.path.isfile(file)]
    except DafneError:
        return []
