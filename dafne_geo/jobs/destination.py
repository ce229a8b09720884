"""Where a job writes: one merged layer, or a folder with a file for each scene."""

import hashlib
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Self

from dafne_geo.files import local_path
from dafne_geo.options.detect import DetectOptions
from dafne_geo.options.python import PathLike
from dafne_geo.sources.source import Source
from dafne_geo.vector.output import Output
from dafne_geo.vector.postgis.connection import is_database


@dataclass(frozen=True)
class Destination:
    """The output at `path`: either the `merged` layer, or the files `by_scene`, by source name."""

    path: Path
    merged: Output | None
    by_scene: dict[str, Output]

    @classmethod
    def of(cls, given: PathLike, sources: Sequence[Source], options: DetectOptions) -> Self:
        """A folder, or a name that ends in a slash or has no extension, gets a file for each scene."""
        if is_database(given):
            table = Output.at(given, options.format, options.layer, options.crs)
            return cls(table.path, table, {})
        path = local_path(given)
        is_folder = (
            path.is_dir()
            or os.fspath(given).endswith(("/", os.sep))
            or not (path.suffix or path.exists())
        )
        if options.format == "dota" or not is_folder:
            merged = Output.at(path, options.format, options.layer, options.crs)
            return cls(merged.path, merged, {})
        kind = options.format or "gpkg"
        template = Output.at(path / f"scene.{kind}", kind, options.layer, options.crs)
        files = {
            name: replace(template, path=path / f"{stem}.{kind}")
            for name, stem in _file_stems(sources).items()
        }
        return cls(path, None, files)

    def possible_files(self, source: Source) -> tuple[Output, Output]:
        """A scene's file in the folder under its plain name, and under its name with a hash."""
        output, stem = self.by_scene[source.name], _plain_stem(source)
        plain, unique = (
            self.path / f"{s}.{output.kind}" for s in (stem, _unique(stem, source.name))
        )
        return replace(output, path=plain), replace(output, path=unique)

    @property
    def label(self) -> str:
        """What messages call it."""
        return self.merged.label if self.merged else str(self.path)

    @property
    def lock_path(self) -> Path:
        """The path that is locked against other jobs."""
        return self.path if self.merged else self.path / "detections"

    @property
    def work_path(self) -> Path:
        """The file of saved work."""
        return self.lock_path.with_name(f"{self.lock_path.name}.dafne-work")

    @property
    def outputs(self) -> list[Output]:
        """All layers that the job may write."""
        return [self.merged] if self.merged else list(self.by_scene.values())


def _file_stems(sources: Sequence[Source]) -> dict[str, str]:
    """A file name for each source: its own, with a hash of its path where that is not unique."""
    stems = {source.name: _plain_stem(source) for source in sources}
    uses = Counter(stem.casefold() for stem in stems.values())
    for name, stem in stems.items():
        if uses[stem.casefold()] > 1:
            stems[name] = _unique(stem, name)
    return stems


def _unique(stem: str, name: str) -> str:
    return f"{stem}-{hashlib.sha256(os.fsencode(name)).hexdigest()[:8]}"


def _plain_stem(source: Source) -> str:
    stem = "mosaic" if source.tiles else source.item or PureWindowsPath(source.name).stem
    return "".join(c if c.isalnum() or c in "-_. " else "_" for c in stem)[:100]
