"""Text files with one record a line."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from dafne_geo.errors import DafneError
from dafne_geo.text import read_text

_OTHER_THAN_BLANKS = re.compile(r'[,;"]')


@dataclass(frozen=True)
class Line:
    """The `fields` of line `number` of the file `path`."""

    path: Path
    number: int
    fields: list[str]

    def error(self, problem: str) -> DafneError:
        """An error that names this file and line."""
        return DafneError(f"{self.path}, line {self.number}: {problem}.", "bad_labels")

    def numbers(self, start: int, count: int, form: str) -> list[float]:
        """`count` finite numbers from field `start` on, in a line that should read as `form`."""
        fields = self.fields[start : start + count]
        if len(fields) < count:
            raise self.error(f"too few values. A line reads '{form}'")
        for text in fields:
            if not is_number(text):
                raise self.error(f"{text[:40]!r} is not a number. A line reads '{form}'")
        return [float(text) for text in fields]


def is_number(text: str) -> bool:
    """Whether `text` is a finite number."""
    try:
        return math.isfinite(float(text))
    except ValueError:
        return False


def read_lines(path: Path) -> Iterator[Line]:
    """The records of a file, without empty lines, comments, and headings above the first one."""
    started = False
    for number, text in enumerate(read_text(path).splitlines(), start=1):
        fields = _split(text)
        if not fields or fields[0].startswith("#"):
            continue
        started = started or sum(map(is_number, fields)) >= 3
        if started:
            yield Line(path, number, fields)
        elif is_number(fields[0]) and len(fields) > 1 and is_number(fields[1]):
            raise Line(path, number, fields).error("too few values")


def _split(text: str) -> list[str]:
    """Fields split by blanks, commas or semicolons. Beside other separators, 1,5 is a decimal."""
    if not _OTHER_THAN_BLANKS.search(text):
        return text.split()
    fields = [field for field in re.split(r"[\s;]+", text.replace('"', " ")) if field]
    if sum(field[-1].isdigit() for field in fields) > 3:
        fields = [re.sub(r"^(-?\d+),(\d+(?:[eE][-+]?\d+)?)$", r"\1.\2", field) for field in fields]
    return [part for field in fields for part in field.split(",") if part]
