"""Finding the engine, and talking to it."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import QgsSettings

from .places import home
from .process import environment, run_program
from .watcher import Failure, Watcher

SETTING = "dafne-geo/engine"
RECORD = "engine.json"
# The engine's advice names its options, which people here know by other names.
_PLAIN_WORDS = {
    "--resolution native": "the pixel size 'native'",
    "--resolution": "pixel size",
    "with --assign-crs": "in the layer's properties",
    "--class-field": "a class field",
    "No --area": "No labelled area",
}


def program_in(env: Path, name: str) -> Path:
    """A program of the virtual environment `env`."""
    return env / "Scripts" / f"{name}.exe" if os.name == "nt" else env / "bin" / name


def installed() -> dict[str, str] | None:
    """The record of a finished set-up: its `folder` and its `choice`."""
    try:
        record: dict[str, str] = json.loads((home() / RECORD).read_text(encoding="utf-8"))
        return record if program_in(home() / record["folder"], "dafne-geo").exists() else None
    except (OSError, ValueError, KeyError):
        return None


def named_engine() -> str:
    """The executable that the user has named, if any."""
    return os.environ.get("DAFNE_GEO_ENGINE") or str(QgsSettings().value(SETTING, "") or "")


@dataclass(frozen=True)
class Engine:
    """A `dafne-geo` executable."""

    program: str

    @classmethod
    def find(cls) -> Engine:
        """The named one, or else the one that the plugin has set up."""
        if named_engine():
            return cls(os.path.expanduser(named_engine()))
        if record := installed():
            return cls(str(program_in(home() / record["folder"], "dafne-geo")))
        raise Failure("The engine is not set up yet. Open Raster > DAFNe Geo, and press Set up.")

    def ask(self, arguments: Sequence[object], watcher: Watcher) -> Any:
        """The answer of a command that has `--json`."""
        lines: list[str] = []
        self._run([*arguments, "--json"], watcher, lines.append, None)
        try:
            return json.loads("\n".join(lines))
        except ValueError:
            raise Failure(f"{self.program} does not answer as dafne-geo does.") from None

    def work(
        self, arguments: Sequence[object], watcher: Watcher, folder: Path | None = None
    ) -> dict[str, Any]:
        """Run a command that reports its progress, and return its `done` event and its `warnings`."""
        done: dict[str, Any] = {"warnings": []}

        def on_event(line: str) -> None:
            event = json.loads(line) if line.startswith("{") else {}
            if event.get("device"):
                watcher.device.emit(event["device"])
            if event.get("total"):
                watcher.advance(event.get("done", 0) / event["total"])
            if event.get("event") in ("start", "progress") and event.get("message"):
                watcher.status.emit(_plain(event["message"]))
            if event.get("event") == "progress" and event.get("code"):
                done["warnings"].append(_plain(event["message"]))
            if event.get("event") == "done":
                done.update(event)

        self._run([*arguments, "--progress", "json"], watcher, on_event, folder)
        return done

    def _run(
        self,
        arguments: Sequence[object],
        watcher: Watcher,
        on_output: Callable[[str], None],
        folder: Path | None,
    ) -> None:
        said: list[str] = []

        def on_error(line: str) -> None:
            said.append(line)
            watcher.logged.emit(line)

        variables = environment()
        variables.insert("DAFNE_GEO_STOP_WITH_STDIN", "1")
        status = run_program(
            [self.program, *arguments], variables, watcher, on_output, on_error, folder
        )
        if status:
            watcher.check()
            errors = [number for number, line in enumerate(said) if line.startswith("Error: ")]
            message = " ".join(said[errors[0] : errors[0] + 2])[7:] if errors else ""
            last = f" It last said: {said[-1]}" if said else ""
            raise Failure(
                _plain(message)
                or f"The engine ended unexpectedly, perhaps for want of memory.{last}"
            )


def _plain(message: str) -> str:
    for option, words in _PLAIN_WORDS.items():
        message = message.replace(option, words)
    return re.sub(r" of \S*area-of-interest\.gpkg", "", message)


def flags(**values: object) -> list[str]:
    """`--name=value` for each value that is given. In that form no value can pass for an option."""
    return [
        f"--{name.replace('_', '-')}={value}"
        for name, value in values.items()
        if value not in (None, "")
    ]
