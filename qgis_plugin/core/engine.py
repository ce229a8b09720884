"""Finding the engine, and talking to it through JSON."""

from __future__ import annotations

import json
import os
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import QgsSettings

from .i18n import tr
from .messages import failure_of
from .places import home
from .process import Line
from .running import environment, follow, start
from .system import System
from .watcher import Failure, Watcher

SETTING = "dafne-geo/engine"
RECORD = "engine.json"
# How long the engine may take to remove its unfinished files after a cancel.
GRACE_S = 8


def installed() -> dict[str, str] | None:
    """The record of a finished set-up: its `folder` and its `choice`."""
    try:
        record: dict[str, str] = json.loads((home() / RECORD).read_text(encoding="utf-8"))
        return record if Path(Engine.in_env(home() / record["folder"]).program).exists() else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def named_engine() -> str:
    """The executable that the user has named, if any."""
    return os.environ.get("DAFNE_GEO_ENGINE") or str(QgsSettings().value(SETTING, "") or "")


def parse_event(text: str) -> dict[str, Any]:
    """A line of the engine's stdout. It is empty if the line is no JSON object."""
    try:
        event = json.loads(text)
    except ValueError:
        return {}
    return event if isinstance(event, dict) else {}


class Transcript:
    """What a run of the engine has said, as far as that explains a failure."""

    def __init__(self) -> None:
        self._error: dict[str, Any] = {}
        self._last_lines: deque[str] = deque(maxlen=20)

    def add(self, line: Line) -> dict[str, Any]:
        """Take note of a line, and return its event, if it is one."""
        if line.is_stderr:
            self._last_lines.append(line.text)
            return {}
        event = parse_event(line.text)
        if event.get("event") == "error":
            self._error = event
        return event

    def failure(self, status: int) -> Failure:
        """Why the engine ended with `status`."""
        if self._error:
            return failure_of(self._error.get("code", ""), self._error.get("message", ""))
        said = [text for text in self._last_lines if text]
        if status in (1, 2) and said:
            return Failure(said[-1], detail="\n".join(said[:-1]))
        message = tr("The engine ended unexpectedly. The computer may have run out of memory.")
        return Failure(message, detail="\n".join(said))


@dataclass(frozen=True)
class Engine:
    """A `dafne-geo` executable."""

    program: str

    @classmethod
    def in_env(cls, env: Path) -> Engine:
        """The one in a virtual environment."""
        return cls(str(System.current().program_in(env, "dafne-geo")))

    @classmethod
    def find(cls) -> Engine:
        """The named one, or else the one that the plugin has set up."""
        if named_engine():
            return cls(os.path.expanduser(named_engine()))
        if record := installed():
            return cls.in_env(home() / record["folder"])
        raise Failure(
            tr("The engine is not set up yet. Open Raster > DAFNe Geo, and press Set up.")
        )

    def ask(self, arguments: Sequence[object], watcher: Watcher) -> Any:
        """The answer of a command that has `--json`."""
        try:
            return json.loads("\n".join(self.run([*arguments, "--json"], watcher)))
        except ValueError:
            message = tr("{program} does not answer as dafne-geo does.")
            raise Failure(message.format(program=self.program)) from None

    def work(
        self,
        arguments: Sequence[object],
        watcher: Watcher,
        folder: Path | None = None,
        variables: Mapping[str, str] | None = None,
    ) -> dict[str, Any]:
        """Run a command that reports its progress, and return its `done` event and its `warnings`."""
        done: dict[str, Any] = {"warnings": []}

        def on_event(event: dict[str, Any]) -> None:
            kind, message = event.get("event"), event.get("message")
            watcher.reported.emit(event)
            if event.get("device"):
                watcher.device.emit(event["device"])
            if event.get("total"):
                watcher.advance(event.get("done", 0) / event["total"])
            if kind == "progress" and message and event.get("code"):
                done["warnings"].append(message)
                watcher.warned.emit(message)
            elif kind == "progress" and message:
                watcher.status.emit(message)
            elif kind == "done":
                done.update(event)

        self.run([*arguments, "--progress", "json"], watcher, on_event, folder, variables)
        return done

    def run(
        self,
        arguments: Sequence[object],
        watcher: Watcher,
        on_event: Callable[[dict[str, Any]], None] | None = None,
        folder: Path | None = None,
        variables: Mapping[str, str] | None = None,
    ) -> list[str]:
        """Run a command in `folder`, with more environment `variables`, and return its stdout."""
        transcript, output = Transcript(), []

        def on_line(line: Line) -> None:
            event = transcript.add(line)
            if line.is_stderr:
                watcher.logged.emit(line.text)
            elif on_event is None:
                output.append(line.text)
            elif event:
                on_event(event)

        variables = {**environment(), **(variables or {}), "DAFNE_GEO_STOP_WITH_STDIN": "1"}
        program = start([self.program, *arguments], variables, folder)
        if status := follow(program, watcher, on_line, GRACE_S):
            watcher.check()
            raise transcript.failure(status)
        return output


def flags(**values: object) -> list[str]:
    """`--name=value` for each value that is given, and `--name` for True.

    In that form no value can be mistaken for an option.
    """
    return [
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in values.items()
        if value is not None and value is not False and value != ""
    ]
