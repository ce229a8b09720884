"""Running another program. This needs no QGIS, so it can be tested on any system."""

from __future__ import annotations

import queue
import subprocess  # nosec B404
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple


class Line(NamedTuple):
    """A line that a program wrote, without its ending."""

    text: str
    is_stderr: bool


class Program:
    """A running program. No method waits for it unless it is given a time to wait.

    Raises:
        OSError: If it cannot be started.
    """

    def __init__(
        self, command: Sequence[object], variables: Mapping[str, str], folder: Path | None = None
    ) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW
        # The arguments are a list, and no shell reads them.
        self._process = subprocess.Popen(  # nosec B603
            [str(part) for part in command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=variables,
            cwd=folder,
            encoding="utf-8",
            errors="replace",
            creationflags=flags,
        )
        # None marks the end of a stream.
        self._output: queue.SimpleQueue[Line | None] = queue.SimpleQueue()
        self._input: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._open_streams = 2
        for work, arguments in (
            (self._read, (self._process.stdout, False)),
            (self._read, (self._process.stderr, True)),
            (self._write, (self._process.stdin,)),
        ):
            threading.Thread(target=work, args=arguments, daemon=True).start()

    @property
    def status(self) -> int | None:
        """Its exit status, once it has ended and all its lines were taken."""
        return None if self._open_streams else self._process.poll()

    def lines(self, seconds: float = 0) -> list[Line]:
        """The lines that have arrived. Waits up to `seconds` for the first."""
        lines: list[Line] = []
        with suppress(queue.Empty):
            while self._open_streams:
                line = self._output.get(timeout=0 if lines else seconds)
                if line is None:
                    self._open_streams -= 1
                else:
                    lines.append(line)
        if not self._open_streams:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(seconds)
        return lines

    def send(self, text: str) -> None:
        """Write a line to its stdin."""
        self._input.put(text)

    def close_input(self) -> None:
        """Close its stdin. That asks the engine to stop, also on Windows, which has no signals."""
        self._input.put(None)

    def stop(self, seconds: float) -> None:
        """Close its stdin, and kill it if it has not ended after `seconds`."""
        self.close_input()
        try:
            self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _read(self, stream: IO[str], is_stderr: bool) -> None:
        with stream:
            for text in stream:
                self._output.put(Line(text.rstrip(), is_stderr))
        self._output.put(None)

    def _write(self, stream: IO[str]) -> None:
        with suppress(OSError), stream:  # It may have ended without reading everything.
            for text in iter(self._input.get, None):
                print(text, file=stream, flush=True)
