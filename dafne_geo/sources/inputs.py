"""From what users name as input to a list of scenes."""

import glob
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import shapely

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.files import path_order
from dafne_geo.raster.arrays import RasterLike
from dafne_geo.raster.dates import acquisition_time
from dafne_geo.raster.opening import (
    RASTER_SUFFIXES,
    is_virtual,
    open_raster,
    public_name,
    restore_address,
)
from dafne_geo.sources.deliveries import scenes_among
from dafne_geo.sources.folders import rasters_among, walk
from dafne_geo.sources.identity import distinct
from dafne_geo.sources.query import Query
from dafne_geo.sources.side_files import side_files
from dafne_geo.sources.source import Skipped, Source, describe_skipped
from dafne_geo.text import read_text

_LISTS = (".txt", ".lst")


@dataclass(frozen=True)
class Inputs:
    """The scenes that were found.

    Attributes:
        sources: The scenes, each once and with a name of its own.
        skipped: The files that are not read, and why.
        documents: The local lists and STAC documents that named them.
    """

    sources: list[Source] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    documents: list[Path] = field(default_factory=list)

    @classmethod
    def join(cls, parts: Iterable["Inputs"]) -> "Inputs":
        """All of `parts`, in order."""
        joined = cls()
        for part in parts:
            joined.sources.extend(part.sources)
            joined.skipped.extend(part.skipped)
            joined.documents.extend(part.documents)
        return joined

    def skipped_message(self) -> str | None:
        """A sentence for the user that names what was passed over, if anything was."""
        return describe_skipped(self.skipped) if self.skipped else None

    def files(self) -> list[Path]:
        """Every local file among the inputs, with side files and those that were passed over."""
        names = [part for source in self.sources for part in source.stacked or [source.location]]
        names += [entry.name for entry in self.skipped]
        rasters = [Path(name) for name in names if os.path.exists(name)]
        beside = [file for raster in rasters for file in side_files(raster)]
        return list(dict.fromkeys([*self.documents, *rasters, *beside]))


def find_inputs(
    inputs: Iterable[RasterLike | Source],
    outputs: Iterable[Path] = (),
    *,
    collections: Sequence[str] | None = None,
    datetime: str | None = None,
    area: shapely.Geometry | None = None,
) -> Inputs:
    """The scenes of files, folders, patterns, lists of paths, URLs, STAC and arrays.

    Args:
        inputs: What the user named.
        outputs: The job's own files, which folders and patterns leave out.
        collections: Only the STAC items of these collections.
        datetime: Only the scenes of this period, such as `2024-05` or `2024-05-01/2024-06-15`.
        area: Only the STAC items that touch this geometry, in longitude and latitude.
    """
    query = Query.of(collections, datetime, area)
    own_files = {path.absolute() for path in outputs}
    parts = []
    for given in inputs:
        if isinstance(given, str | os.PathLike):
            parts.append(_expand(os.fspath(given), query, own_files, in_list=False))
            if not parts[-1].sources and not query.parameters():
                name = public_name(os.fspath(given))
                raise DafneError(f"{name} holds no rasters. Check the path.", "no_scenes")
        else:
            parts.append(Inputs([given if isinstance(given, Source) else Source.of(given)]))
    found = Inputs.join(parts)
    if collections and found.sources and not any(source.item for source in found.sources):
        raise UsageError("--collections applies to STAC, and none of the inputs is STAC.")
    found = _within_period(replace(found, sources=distinct(found.sources)), query)
    if parts and not found.sources:
        conditions = {"--collections": collections, "--datetime": datetime, "the area": area}
        names = " and ".join(name for name, value in conditions.items() if value)
        raise DafneError(f"No scene matches {names}. Widen the search.", "no_scenes")
    # A file that was also named by itself is read.
    read = {os.path.abspath(source.location) for source in found.sources}
    skipped = [s for s in dict.fromkeys(found.skipped) if os.path.abspath(s.name) not in read]
    return replace(found, skipped=skipped)


def _expand(given: str, query: Query, outputs: set[Path], in_list: bool) -> Inputs:
    # No shell expands "~" in quotes, in a list or in Python.
    given = restore_address(given if os.path.exists(given) else os.path.expanduser(given))
    if _is_stac(given):
        from dafne_geo.sources.stac import read_stac  # pystac takes a while to import.

        contents = read_stac(given, query)
        return Inputs(contents.sources, [], contents.documents)
    if is_virtual(given):
        return Inputs([Source.at(given)])
    if given.lower().endswith(_LISTS) and not in_list and not _is_pattern(given):
        entries = (_expand(entry, query, outputs, in_list=True) for entry in _entries(Path(given)))
        return Inputs.join([Inputs(documents=[Path(given)]), *entries])
    if not (os.path.isdir(given) or _is_pattern(given)):
        return Inputs([Source.at(given)])
    matches = glob.glob(given, recursive=True) if _is_pattern(given) else [given]
    matches.sort(key=path_order)
    paths = (
        path for match in matches for path in (walk(match) if os.path.isdir(match) else [match])
    )
    rasters, archives = rasters_among(dict.fromkeys(paths), outputs)
    if not rasters:
        passed_over = Inputs(skipped=archives).skipped_message() or "Check the path."
        raise DafneError(f"{given} holds no rasters. {passed_over}", "no_scenes")
    sources, skipped = scenes_among(rasters)
    return Inputs(sources, skipped + archives)


def _is_pattern(given: str) -> bool:
    return any(mark in given for mark in "*?[") and not os.path.exists(given)


def _is_stac(given: str) -> bool:
    """A JSON file, or a URL that answers with JSON."""
    name = public_name(given)
    suffix = os.path.splitext(name)[1].lower()
    if suffix in (".json", ".geojson"):
        return is_virtual(given) or os.path.isfile(given)
    if not given.startswith(("http://", "https://")) or suffix in RASTER_SUFFIXES:
        return False
    if name.rstrip("/").endswith(("/search", "/items", "/collections")):
        return True
    from dafne_geo.sources.http import first_bytes

    try:
        return first_bytes(given)[0].removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{")
    except OSError:
        return "/collections/" in name  # Either way, reading it fails again and is reported.


def _entries(path: Path) -> list[str]:
    """The inputs in a list. A relative path or pattern starts at the list's folder, if it is there."""
    entries = []
    for line in read_text(path).splitlines():
        entry = line.strip().strip('"')
        if entry and not entry.startswith("#"):
            beside = os.path.join(path.parent, entry)
            is_beside = not is_virtual(entry) and (os.path.exists(beside) or glob.glob(beside))
            entries.append(beside if is_beside else entry)
    return entries


def _within_period(found: Inputs, query: Query) -> Inputs:
    """Pass over the plain files that are of another date, or of none that is known."""
    if not query.interval:
        return found
    kept, skipped = [], list(found.skipped)
    for source in found.sources:
        if not (source.item or source.in_memory):
            try:
                with open_raster(source.location, source.name) as dataset:
                    time = acquisition_time(dataset, source.name)
            except DafneError:
                kept.append(source)  # It fails again as a scene, where that is reported.
                continue
            if not (time and query.includes_time(time)):
                reason = "outside --datetime" if time else "no known date for --datetime"
                skipped.append(Skipped(source.name, reason))
                continue
        kept.append(source)
    return Inputs(kept, skipped, found.documents)
