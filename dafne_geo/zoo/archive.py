"""Model folders in zip files."""

import hashlib
import shutil
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from platformdirs import user_cache_path

from dafne_geo.errors import DafneError
from dafne_geo.files import replacing, writing

_MAX_BYTES = 4 * 2**30


def unpack(path: Path, names: Sequence[str]) -> Path:
    """Unpack the model in the zip file `path` into the user's cache, once, and return its folder.

    Args:
        path: The zip file. The model may lie at its top or in a folder.
        names: The files to take. The first marks the model's folder.
    """
    with writing(path), path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    folder = user_cache_path("dafne-geo", False) / "models" / digest[:32]
    if (folder / names[0]).is_file():
        return folder
    try:
        with zipfile.ZipFile(path) as archive, replacing(folder) as ready:
            ready.mkdir()
            for name, entry in _model_files(archive, path, names).items():
                with archive.open(entry) as packed, (ready / name).open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise DafneError(f"{path} cannot be unpacked: {error}.", "bad_model") from error
    return folder


def _model_files(
    archive: zipfile.ZipFile, path: Path, names: Sequence[str]
) -> dict[str, zipfile.ZipInfo]:
    entries = {PurePosixPath(e.filename.replace("\\", "/")): e for e in archive.infolist()}
    folders = [entry.parent for entry in entries if entry.name == names[0]]
    if len(folders) != 1:
        raise DafneError(
            f"{path} holds {len(folders)} model folders with a {names[0]}. Zip exactly one.",
            "bad_model",
        )
    files = {name: entries[folders[0] / name] for name in names if folders[0] / name in entries}
    if sum(entry.file_size for entry in files.values()) > _MAX_BYTES:
        raise DafneError(f"{path} unpacks to over the limit of {_MAX_BYTES >> 30} GB.", "too_large")
    return files
