"""From what users name as input to a list of scenes."""

import glob
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import shapely

from dafne_geo.errors import DafneError
from dafne_geo.raster.opening import (
    RASTER_SUFFIXES,
    Source,
    holds_rasters,
    is_own_picture,
    is_virtual,
    open_raster,
    public_name,
)
from dafne_geo.sources.side_files import side_files
from dafne_geo.sources.source import Skipped
from dafne_geo.sources.stac import stac_sources
from dafne_geo.text import read_text

_MAX_NAMED = 10
_LISTS = (".txt", ".lst")


@dataclass(frozen=True)
class Inputs:
    """The scenes that were found.

    Attributes:
        sources: The scenes, each once and with a name of its own.
        skipped: The rasters and STAC items that are not read, and why.
        documents: The local lists and STAC documents that named them.
    """

    sources: list[Source]
    skipped: list[Skipped]
    documents: list[Path]

    def skipped_message(self) -> str | None:
        """A sentence for the user that names what was passed over, if anything was."""
        if not self.skipped:
            return None
        named = [f"{entry.name} ({entry.reason})" for entry in self.skipped[:_MAX_NAMED]]
        more = len(self.skipped) - len(named)
        return f"Passed over {', '.join(named)}{f' and {more:,} more' if more else ''}."

    def files(self) -> list[Path]:
        """Every local file among the inputs, with side files and those that were passed over."""
        names = [part for source in self.sources for part in source.stacked or [source.location]]
        names += [entry.name for entry in self.skipped]
        rasters = [Path(name) for name in names if os.path.exists(name)]
        beside = [file for raster in rasters for file in side_files(raster)]
        return list(dict.fromkeys([*self.documents, *rasters, *beside]))


def find_inputs(
    inputs: Iterable[str | os.PathLike[str]],
    outputs: Iterable[Path] = (),
    *,
    collections: Sequence[str] | None = None,
    datetime: str | None = None,
    area: shapely.Geometry | None = None,
) -> Inputs:
    """The scenes of files, folders, patterns, lists of paths, URLs and STAC."""
    return Inputs(find_sources(inputs, outputs), [], [])


def find_sources(
    inputs: Iterable[str | os.PathLike[str]], outputs: Iterable[Path] = ()
) -> list[Source]:
    """The scenes of files, folders, patterns, lists of paths, URLs and STAC documents, each once.

    Folders and patterns never give the job's own `outputs`.
    """
    skipped = {path.absolute() for path in outputs}
    sources: dict[str, Source] = {}
    for given in [os.fspath(path) for path in inputs]:
        found = list(_expand(given, skipped, in_list=False))
        if not found:
            raise DafneError(f"{public_name(given)} holds no rasters. Check the path.")
        for source in found:
            identity = source.name if is_virtual(source.name) else os.path.realpath(source.name)
            sources.setdefault(identity, source)
    return list(sources.values())


def _expand(given: str, skipped: set[Path], in_list: bool) -> Iterator[Source]:
    suffix = os.path.splitext(public_name(given))[1].lower()
    remote = is_virtual(given)
    is_endpoint = given.startswith("http") and not suffix and "/collections/" in public_name(given)
    if (suffix in (".json", ".geojson") and (remote or os.path.isfile(given))) or is_endpoint:
        yield from stac_sources(given)
    elif remote:
        yield Source.at(given)
    elif os.path.isdir(given):
        yield from _scenes_among(_walk(given), skipped)
    elif not os.path.exists(given) and any(mark in given for mark in "*?["):
        matches = sorted(glob.glob(given, recursive=True))
        paths = (path for m in matches for path in (_walk(m) if os.path.isdir(m) else [m]))
        yield from _scenes_among(paths, skipped)
    elif suffix in _LISTS and not in_list:
        for line in _entries(Path(given)):
            yield from _expand(line, skipped, in_list=True)
    else:
        yield Source.at(given)


def _entries(path: Path) -> Iterator[str]:
    """The paths in a list. A relative one is taken from the list's folder, if it is there."""
    for line in read_text(path).splitlines():
        entry = line.strip().strip('"')
        if entry and not entry.startswith("#"):
            beside = os.path.join(path.parent, entry)
            yield beside if not is_virtual(entry) and os.path.exists(beside) else entry


def _walk(folder: str) -> Iterator[str]:
    def refuse(error: OSError) -> None:
        raise DafneError(f"{error.filename} cannot be listed: {error.strerror}.") from error

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (
            os.path.join(parent, name) for name in sorted(names) if not name.startswith(".")
        )


def _scenes_among(paths: Iterable[str], skipped: set[Path]) -> Iterator[Source]:
    listed = list(paths)
    real = cache(lambda: {os.path.realpath(path) for path in listed})
    for given in listed:
        path = Path(given)
        suffix = path.suffix.lower()
        if suffix not in RASTER_SUFFIXES or path.absolute() in skipped:
            continue
        if (suffix == ".gpkg" and not holds_rasters(path)) or (
            suffix == ".png" and is_own_picture(path)
        ):
            continue
        if suffix != ".vrt" or not _only_joins(given, real()):
            yield Source.at(given)


def _only_joins(vrt: str, real_paths: set[str]) -> bool:
    """Whether a VRT is a mosaic of tiles that are scenes themselves, and would double their objects."""
    try:
        with open_raster(vrt, vrt) as whole:
            tiles = [file for file in whole.files[1:] if not file.startswith(f"{whole.files[0]}.")]
            if not tiles or not all(os.path.realpath(tile) in real_paths for tile in tiles):
                return False
            with open_raster(tiles[0], tiles[0]) as tile:
                is_raster = Path(tiles[0]).suffix.lower() in RASTER_SUFFIXES
                return is_raster and (tile.count, tile.crs) == (whole.count, whole.crs)
    except DafneError:
        return False  # It fails again as a scene, where that is reported.
