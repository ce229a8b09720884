"""Writing results whole or not at all, by one job at a time."""

import glob
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dafne_geo.errors import DafneError

_STAGING = ".unfinished-"


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report the system's errors as a failure to write `path`."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise DafneError(
            f"{path} cannot be written: {cause}. Check its folder, its permissions and the free space."
        ) from error


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A path of the same name in a hidden folder beside `path`, which is removed afterwards."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(
            prefix=f".{path.name}{_STAGING}", dir=path.parent
        ) as folder:
            yield Path(folder) / path.name


def publish(ready: Path, path: Path) -> None:
    """Put the file or folder `ready` in the place of `path`."""
    if ready.is_dir():
        if path.exists():
            path.rename(ready.with_name(ready.name + ".earlier"))
        ready.rename(path)
        return
    with ready.open("rb+") as file:
        os.fsync(file.fileno())
    ready.replace(path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write to the path that this gives, and it replaces `path` if all goes well."""
    with staged(path) as ready:
        yield ready
        publish(ready, path)


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Keep other jobs away from the output `path`, and clear away what a killed one left."""
    lock_path = path.with_name(f".{path.name}.lock")
    lock = FileLock(lock_path, timeout=0)
    try:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
    except DafneError as error:
        if isinstance(error.__cause__, Timeout):
            raise DafneError(
                f"Another job is writing {path}. Wait, or choose another output."
            ) from None
        raise
    try:
        for leftover in path.parent.glob(f".{glob.escape(path.name)}{_STAGING}*"):
            shutil.rmtree(leftover, ignore_errors=True)
        yield
    finally:
        if os.name == "posix":
            # While it is still held, so that nobody can lock a file that is about to go.
            lock_path.unlink(missing_ok=True)
        lock.release()
