"""What commands print: progress on stderr, results on stdout."""

import io
import json
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import asdict
from typing import Any

from dafne_geo.cli.declare import ProgressStyle
from dafne_geo.errors import DafneError
from dafne_geo.events import Event, Listener
from dafne_geo.privacy import hide_credentials

_LOG_SECONDS = 30


class _MessageStream(io.TextIOWrapper):
    """Hides credentials also where a library prints them: in usage errors, warnings and tracebacks."""

    def write(self, text: str, /) -> int:
        super().write(hide_credentials(text))
        return len(text)


def prepare_streams() -> None:
    """Make pipes and files UTF-8 on every system. A terminal keeps its own encoding."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr = _MessageStream(
            sys.stderr.buffer, sys.stderr.encoding, "replace", line_buffering=True
        )


def say(message: str) -> None:
    """One line on stderr."""
    print(_printable(message), file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    """A result for scripts."""
    print(json.dumps(value, indent=2))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """Plain columns, the first aligned left and the others right."""
    cells = [[_printable(f"{c:,}" if isinstance(c, int) else str(c)) for c in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for first, *others in cells:
        print("  ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]).rstrip())


def print_counts(counts: dict[str, int]) -> None:
    """The table of objects by class."""
    print_table([("class", "count"), *counts.items(), ("total", sum(counts.values()))])


def _printable(text: str) -> str:
    """Names come from users' files, and must not send control codes to the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else "\N{REPLACEMENT CHARACTER}" for c in text)


@contextmanager
def watching(style: ProgressStyle) -> Iterator[Listener]:
    """A listener in that style. Meanwhile whatever libraries print goes to stderr."""
    stdout, bar = sys.stdout, _Bar()

    def as_json(event: Event) -> None:
        print(
            json.dumps({k: v for k, v in asdict(event).items() if v is not None}),
            file=stdout,
            flush=True,
        )

    def listen(event: Event) -> None:
        if event.event == "start":
            say(f"Device: {event.device}")
        if event.event == "error":
            say(f"Error: {event.message}")
        elif event.message and (event.event in ("start", "done") or event.done is None):
            say(event.message)
        if style == ProgressStyle.json:
            as_json(event)
        elif style == ProgressStyle.bar and event.done is not None and event.total:
            bar.show(event)

    try:
        with redirect_stdout(sys.stderr):
            yield listen
    except DafneError as error:
        if style == ProgressStyle.json:
            as_json(Event("error", message=error.message, code=error.code))
        raise
    finally:
        bar.close()


class _Bar:
    """A bar with the time left on a terminal, and a line now and then in a log."""

    def __init__(self) -> None:
        self._bar: Any = None
        self._logged = time.monotonic()

    def show(self, event: Event) -> None:
        assert event.done is not None and event.total
        note = _printable(event.message or "") if event.event == "progress" else ""
        if self._bar is None and sys.stderr.isatty():
            from rich import console, progress

            self._bar = progress.Progress(
                progress.BarColumn(),
                progress.TaskProgressColumn(),
                progress.TimeRemainingColumn(),
                progress.TextColumn("{task.description}", markup=False),
                console=console.Console(stderr=True),
                transient=True,
                redirect_stdout=False,
            )
            self._bar.add_task("")
            self._bar.start()
        if self._bar is not None:
            self._bar.update(0, completed=event.done, total=event.total, description=note)
        elif time.monotonic() - self._logged > _LOG_SECONDS:
            self._logged = time.monotonic()
            say(f"{event.done / event.total:.0%} {note}".rstrip())

    def close(self) -> None:
        if self._bar is not None:
            self._bar.stop()
