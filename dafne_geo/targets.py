"""The kinds of file and folder that a command writes. `vector.gate.Gate` decides whether it may."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.files import local_path, publish


@dataclass(frozen=True)
class Target:
    """Something to write at `path`. If that is a link, what it points to is written."""

    path: Path

    def __post_init__(self) -> None:
        path = local_path(self.path)
        if os.path.islink(path) or path.name in ("", ".."):
            path = Path(os.path.realpath(path))
        object.__setattr__(self, "path", path)

    def paths(self) -> list[Path]:
        """Every file and folder that writing may create, replace or delete."""
        return [self.path]

    def covers(self, name: str) -> bool:
        """Whether writing may replace an entry of this name inside the folder `path`."""
        return True

    def replaced(self) -> list[Path]:
        """The existing files whose content writing would replace.

        Raises:
            DafneError: If something is in the way that even `--overwrite` does not replace.
        """
        existing = [path for path in self.paths() if path.exists()]
        for path in existing:
            if not path.is_file():
                kind = "a folder" if path.is_dir() else "not a regular file"
                raise DafneError(f"{path} is {kind}. Choose another output.", "output_protected")
        return existing

    def publish(self, ready: Path) -> None:
        """Put what was staged at `ready` in place."""
        publish(ready, self.path)

    def stamp(self, ready: Path | None = None) -> str:
        """A text that changes whenever the files do, and is empty if there are none.

        Args:
            ready: Give the stamp that the target will have once this staged path is published.
        """
        return stamp_of([ready or self.path])


@dataclass(frozen=True)
class File(Target):
    """A single file. If `suffixes` are given, its name must end in one of them."""

    suffixes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        given = local_path(self.path)
        if self.suffixes and given.suffix.lower() not in self.suffixes:
            raise UsageError(f"{given} must end in {self.suffixes[0]}.")
        super().__post_init__()


@dataclass(frozen=True)
class Folder(Target):
    """A folder of files that belong together. Other files that the user keeps in it stay.

    Attributes:
        content: What the folder is, for messages: "a model".
        members: Glob patterns for the names of its own entries. The first marks such a folder.
    """

    content: str
    members: tuple[str, ...]

    def paths(self) -> list[Path]:
        """The folder and the members that it has now."""
        return [self.path, *self._members_in(self.path)]

    def covers(self, name: str) -> bool:
        """Whether `name` is that of a member."""
        return any(fnmatchcase(name.casefold(), pattern.casefold()) for pattern in self.members)

    def replaced(self) -> list[Path]:
        """The folder, if it holds an earlier result."""
        if not self.path.exists():
            return []
        if any(self.path.glob(self.members[0])):
            return [self.path]
        # Hidden entries are those of file managers and version control.
        if not self.path.is_dir() or any(self.path.glob("[!.]*")):
            raise DafneError(
                f"{self.path} exists and is not {self.content}. Choose another output.",
                "output_protected",
            )
        return []

    def publish(self, ready: Path) -> None:
        """Replace the members. The marking one goes last, since it describes the others."""
        if not self.path.exists():
            publish(ready, self.path)
            return
        names = {entry.name for entry in ready.iterdir()}
        for old in self._members_in(self.path):
            if old.name not in names:
                old.rename(ready / f"{old.name}.earlier")
        for name in sorted(names, key=lambda name: fnmatchcase(name, self.members[0])):
            publish(ready / name, self.path / name)

    def stamp(self, ready: Path | None = None) -> str:
        """That of the members."""
        return stamp_of(self._members_in(ready or self.path))

    def _members_in(self, folder: Path) -> list[Path]:
        entries = sorted(folder.iterdir()) if folder.is_dir() else []
        return [entry for entry in entries if self.covers(entry.name)]


@dataclass(frozen=True)
class SavedWork(Target):
    """A file or folder in which an unfinished job keeps its progress, and which it deletes."""

    def replaced(self) -> list[Path]:
        """Nothing: the job itself decides whether to continue or discard saved work."""
        return []


def stamp_of(paths: Iterable[Path]) -> str:
    """The sizes and modification times of those of `paths` that are files."""
    statuses = (path.stat() for path in paths if path.is_file())
    return " ".join(f"{status.st_size}:{status.st_mtime_ns}" for status in statuses)
