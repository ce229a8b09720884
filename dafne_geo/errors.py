"""The errors that users are meant to read."""

from pydantic import ValidationError


class DafneError(Exception):
    """A failure whose message names the file, the cause and the mend."""


class UsageError(DafneError):
    """Options that are wrong whatever the files hold."""


def describe_invalid(error: ValidationError) -> str:
    """The first of pydantic's complaints, in one line."""
    first = error.errors()[0]
    problem = "unknown key" if first["type"] == "extra_forbidden" else first["msg"]
    problem = problem.removeprefix("Value error, ")
    where = ".".join(map(str, first["loc"]))
    return (f"{where}: " if where else "") + problem[0].lower() + problem[1:]
