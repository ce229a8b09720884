"""The errors that users are meant to read."""

from typing import Literal

from pydantic import ValidationError

from dafne_geo.privacy import hide_credentials

# Programs act on these codes, so an existing one never changes. docs/bulk.md lists them.
ErrorCode = Literal[
    "failed",
    "usage",
    "not_found",
    "not_a_raster",
    "unreadable",
    "not_georeferenced",
    "wrong_crs",
    "too_coarse",
    "too_large",
    "no_scenes",
    "bad_bands",
    "bad_layer",
    "bad_labels",
    "bad_model",
    "area_misses",
    "not_aligned",
    "mixed_scenes",
    "output_exists",
    "output_protected",
    "output_busy",
    "cannot_write",
    "cannot_append",
    "database",
    "missing_extra",
    "no_device",
    "out_of_memory",
    "workers_failed",
    "download_failed",
    "nothing_learned",
]


class DafneError(Exception):
    """A failure whose message names the file, the cause and how to fix it.

    The credentials of any address are cut from the message.

    Attributes:
        message: The message as the command line prints it, with options such as `--min-score`.
            When the Python API raises the error, `str(error)` spells them as `min_score`.
        code: The kind of failure, for programs. Unlike the message, it is stable across releases.
    """

    code: ErrorCode = "failed"

    def __init__(self, message: str, code: ErrorCode | None = None) -> None:
        self.message = hide_credentials(message)
        super().__init__(self.message)
        self.code = code or self.code


class UsageError(DafneError):
    """The options are wrong, whatever the files contain."""

    code = "usage"


def describe_invalid(error: ValidationError) -> str:
    """The first problem that pydantic found, in one line."""
    first = error.errors()[0]
    problem = "unknown key" if first["type"] == "extra_forbidden" else first["msg"]
    problem = problem.removeprefix("Value error, ")
    where = ".".join(map(str, first["loc"]))
    return (f"{where}: " if where else "") + problem[0].lower() + problem[1:]
