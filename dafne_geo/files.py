"""Local paths, and writing files completely or not at all, by one job at a time."""

import glob
import os
import re
import secrets
import shutil
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from filelock import FileLock, Timeout

from dafne_geo.errors import DafneError, UsageError

_STAGING = ".unfinished-"
# A URL, a path in one of GDAL's virtual file systems, or a database connection. `Path` turns "//"
# into "/", so one slash must be enough. A single letter before the colon is a Windows drive.
_ADDRESS = re.compile(
    r"[a-z][a-z0-9+.-]+:(?=[/\\])|[/\\]vsi[a-z0-9_]+(?=[/\\?])|(pg|mysql|mssql|oci|odbc|hana|wfs|oapif):",
    re.IGNORECASE,
)


def local_path(given: str | os.PathLike[str]) -> Path:
    """The path of a file or folder that must be local, such as an output or a model.

    Raises:
        UsageError: For a URL or a database. The message leaves out the address, which may hold a
            password.
    """
    if address := _ADDRESS.match(os.fspath(given).strip()):
        raise UsageError(
            f"An address ({address[0]}...) was given where a local file or folder is needed. "
            "Download a model first, and upload an output afterwards."
        )
    return Path(os.path.expanduser(given))


def path_order(path: str | os.PathLike[str]) -> tuple[str, ...]:
    """A key that sorts paths alike on every system.

    Plain sorting depends on the separator, on Windows' disregard of letter case, and on how macOS
    stores accents. The order decides which tile of a mosaic is on top and which images are held out.
    """
    return PurePath(unicodedata.normalize("NFC", os.fspath(path))).parts


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report the system's errors as a failure to write `path`."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise DafneError(
            f"{path} cannot be written: {cause}. Check its folder, its permissions and the free space.",
            "cannot_write",
        ) from error


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A path of the same name in a hidden folder beside `path`, which is removed afterwards."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        folder = path.with_name(f".{path.name}{_STAGING}{secrets.token_hex(4)}")
        # On Windows, files keep the access list of the folder that they were created in. A private
        # folder, as `tempfile` makes it, would leave them unreadable to other users.
        folder.mkdir(0o777 if sys.platform == "win32" else 0o700)
        try:
            yield folder / path.name
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def publish(ready: Path, path: Path) -> None:
    """Move the staged file or folder `ready` to `path`, keeping the permissions of what was there."""
    if ready.is_file():
        with ready.open("rb+") as file:
            os.fsync(file.fileno())
    if path.exists():
        _copy_permissions(path, ready)
        if ready.is_dir() or path.is_dir():
            path.rename(ready.with_name(ready.name + ".earlier"))
        elif sys.platform == "win32":
            import ctypes

            # Unlike a rename, this keeps the access list of the replaced file.
            if ctypes.windll.kernel32.ReplaceFileW(str(path), str(ready), None, 0, None, None):
                return
    ready.replace(path)


def _copy_permissions(source: Path, destination: Path) -> None:
    """Copy the owner, mode and access list, as far as this user and file system allow."""
    old, new = source.stat(), destination.stat()
    if sys.platform == "win32" or source.is_dir() != destination.is_dir():
        return
    for owner in ((-1, old.st_gid), (old.st_uid, -1)):
        with suppress(OSError):
            os.chown(destination, *owner)
    with suppress(OSError):
        shutil.copystat(source, destination)
        os.utime(destination, ns=(new.st_atime_ns, new.st_mtime_ns))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` on success.

    This checks nothing, so it is for caches. Results go through `dafne_geo.vector.gate.Gate`.
    """
    with staged(path) as ready:
        yield ready
        publish(ready, path)


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Lock the output `path` against other jobs, and delete what a killed job had staged for it."""
    lock_path = path.with_name(f".{path.name}.lock")
    lock = FileLock(lock_path, timeout=0)
    try:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
    except DafneError as error:
        if isinstance(error.__cause__, Timeout):
            raise DafneError(
                f"Another job is writing {path}. Wait, or choose another output.", "output_busy"
            ) from None
        raise
    try:
        for leftover in path.parent.glob(f".{glob.escape(path.name)}{_STAGING}*"):
            shutil.rmtree(leftover, ignore_errors=True)
        yield
    finally:
        if os.name == "posix":
            # Deleted while still held, so that no other job can lock a file that is about to go.
            lock_path.unlink(missing_ok=True)
        lock.release()
