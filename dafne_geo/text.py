"""Reading text files."""

from pathlib import Path

from dafne_geo.errors import DafneError

MAX_BYTES = 256 * 2**20


def read_text(path: Path) -> str:
    """The whole of a UTF-8 file."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise DafneError(
                f"{path} is over the limit of {MAX_BYTES >> 20} MB for a text file.", "too_large"
            )
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise DafneError(f"{path} is not UTF-8 text. Save it as UTF-8.", "unreadable") from None
    except OSError as error:
        raise DafneError(f"{path} cannot be read: {error.strerror}.", "unreadable") from error
