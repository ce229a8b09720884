"""The base of all work that the engine does for the plugin."""

from __future__ import annotations

import shutil
import tempfile
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .engine import Engine
from .watcher import Watcher


class Job:
    """Made on the main thread, where the layers live, and run on any.

    Attributes:
        scratch: A folder for copies of layers. It is deleted when the job has run, or is dropped.
        variables: More environment variables for the engine.
    """

    def __init__(self) -> None:
        self.engine = Engine.find()
        self.scratch = Path(tempfile.mkdtemp(prefix="dafne-geo-"))
        # Whatever a killed engine leaves in its temporary folder then goes with the scratch folder.
        self.variables = {"TMPDIR": str(self.scratch)}
        self._clean_up = weakref.finalize(self, shutil.rmtree, self.scratch, ignore_errors=True)

    def run(self, watcher: Watcher) -> dict[str, Any]:
        """Do the work, and return the engine's last event."""
        try:
            return self._work(watcher)
        finally:
            self._clean_up()

    def call(self, arguments: Sequence[object], watcher: Watcher) -> dict[str, Any]:
        """Run a command in the scratch folder, and return its `done` event and its `warnings`."""
        return self.engine.work(arguments, watcher, self.scratch, self.variables)

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        raise NotImplementedError
