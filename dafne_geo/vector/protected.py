"""Recognising a command's inputs and their side files under any name."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from dafne_geo.errors import DafneError
from dafne_geo.sources.side_files import side_files
from dafne_geo.targets import Folder, Target
from dafne_geo.vector import geopackage
from dafne_geo.vector.layer_files import LayerSource, layer_files

FileId = tuple[int, int] | str

# Rasters that only point to other files, which can have any name.
_INDEX_SUFFIXES = (".vrt", ".xml", ".dim", ".til")
_REMOTE = re.compile(r"(https?|ftp|s3|gs|az|oss):/|/vsi(curl|s3|gs|az|adls|oss|swift)")
_ARCHIVE_PREFIX = re.compile(r"^(/vsi\w+/|\w[\w+]+://)+")


def file_id(path: str | Path) -> FileId | None:
    """A value that is equal for all names and links of one file; None if it does not exist."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    # Some network file systems number all files 0.
    if not status.st_ino:
        return os.path.normcase(os.path.realpath(path))
    return status.st_dev, status.st_ino


class ProtectedFiles:
    """The local files and folders behind a command's inputs."""

    def __init__(self, inputs: Iterable[object]) -> None:
        self._paths: list[Path] = []
        # For each file, the layers that are read from it. None stands for an unnamed one.
        self._layers: dict[FileId, set[str | None]] = {}
        for given in inputs:
            if isinstance(given, str | os.PathLike):
                source = LayerSource.parse(given)
                for path in _local_files(source.file):
                    self._paths.append(path)
                    name = source.name.casefold() or None
                    self._layers.setdefault(file_id(path) or "", set()).add(name)

    def refuse(self, target: Target, layer: str | None) -> None:
        """Raise a `DafneError` if writing `target` would change an input.

        Args:
            target: An output.
            layer: The only layer that is written, if the target is a GeoPackage.
        """
        for path in target.paths():
            if (key := file_id(path)) is None:
                continue
            if key in self._layers and not (layer and self._is_other_layer(path, layer)):
                problem = "is one of the inputs"
            elif owner := self._sources_of_indexes.get(key) or self._owner_of_side_file(path):
                problem = f"belongs to the input {owner}"
            elif not isinstance(target, Folder) and (owner := self._folder_around(path)):
                problem = f"is part of the input {owner}"
            elif (inner := self._entries_inside.get(key)) and (
                path != target.path or any(map(target.covers, inner))
            ):
                problem = "holds one of the inputs"
            else:
                continue
            raise DafneError(
                f"{path} {problem}, and is never replaced. Choose another output.",
                "output_protected",
            )

    def _is_other_layer(self, path: Path, layer: str) -> bool:
        """Whether `layer` of the input GeoPackage `path` is not the one that is read."""
        contents, read = geopackage.contents(path), self._layers[file_id(path) or ""]
        if contents is None or layer.casefold() in read:
            return False
        is_imagery = bool(set(contents.values()) - {"features", "attributes"})
        return None not in read or layer.casefold() not in contents or is_imagery

    def _folder_around(self, path: Path) -> Path | None:
        parents = Path(os.path.realpath(path)).parents if path.is_file() else ()
        return next((folder for folder in parents if file_id(folder) in self._layers), None)

    def _owner_of_side_file(self, path: Path) -> Path | None:
        real = Path(os.path.realpath(path))
        for name in {path, real}:
            for owner in self._by_stem.get(_folder_and_stem(name), ()):
                if file_id(owner) != file_id(path) and file_id(path) in map(
                    file_id, _side_files(owner)
                ):
                    return owner
        return None

    # The indexes below are only built once an output turns out to exist.

    @cached_property
    def _by_stem(self) -> dict[tuple[FileId | None, str], list[Path]]:
        index: dict[tuple[FileId | None, str], list[Path]] = {}
        for path in {*self._paths, *self._files_of_indexes}:
            for name in {path, Path(os.path.realpath(path))}:
                index.setdefault(_folder_and_stem(name), []).append(name)
        return index

    @cached_property
    def _files_of_indexes(self) -> dict[Path, Path]:
        """The files that VRTs and similar inputs point to, each with the file that points to it."""
        found: dict[Path, Path] = {}
        waiting = list(self._paths)
        while waiting:
            index = waiting.pop()
            if index.suffix.lower() in _INDEX_SUFFIXES:
                files = {Path(os.path.realpath(file)) for file in _side_files(index)} - found.keys()
                found |= dict.fromkeys(files, index)
                waiting += files
        return found

    @cached_property
    def _sources_of_indexes(self) -> dict[FileId | None, Path]:
        return {file_id(file): index for file, index in self._files_of_indexes.items()}

    @cached_property
    def _entries_inside(self) -> dict[FileId | None, set[str]]:
        """For each folder above an input, the names of the entries that lead to inputs."""
        entries: dict[Path, set[str]] = {}
        for path in self._paths:
            for name in {Path(os.path.abspath(path)), Path(os.path.realpath(path))}:
                for entry in (name, *name.parents[:-1]):
                    entries.setdefault(entry.parent, set()).add(entry.name)
        by_id: dict[FileId | None, set[str]] = {}
        for folder, names in entries.items():
            by_id.setdefault(file_id(folder), set()).update(names)
        return by_id


def _folder_and_stem(path: Path) -> tuple[FileId | None, str]:
    return file_id(path.parent), path.name.partition(".")[0].casefold()


def _local_files(location: str) -> Iterator[Path]:
    """The file at `location`, or the one inside a name such as `/vsizip/a.zip/b.tif` or `GPKG:a.gpkg:b`."""
    if os.path.exists(location):
        yield Path(location)
    elif not _REMOTE.search(location):
        # The parts between GDAL's separators; the colon after a drive letter is none.
        for part in re.split(r"""["{}!<>]|(?<!\b[A-Za-z]):(?!//)""", location):
            path = Path(_ARCHIVE_PREFIX.sub("", part))
            yield from filter(os.path.isfile, (path, *path.parents))


def _side_files(path: Path) -> list[Path]:
    """The other files that are read when the layer or raster `path` is."""
    return layer_files(path)[1:] or side_files(path)
