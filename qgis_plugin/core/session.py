"""An engine that keeps running, and answers requests without blocking QGIS."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from .engine import Engine, Transcript
from .running import environment, start

_POLL_MS, _GRACE_S = 15, 0.3


class Session(QObject):
    """A command that reads JSON lines from stdin, writes them to stdout, and ends when stdin does.

    Attributes:
        replied: Emitted with each JSON object that it writes.
        logged: Emitted with each line of its stderr.
        failed: Emitted with a `Failure` if it ends without being stopped.
    """

    replied = pyqtSignal(dict)
    logged = pyqtSignal(str)
    failed = pyqtSignal(object)

    def __init__(self, arguments: Sequence[object]) -> None:
        super().__init__()
        self._program = start([Engine.find().program, *arguments], environment())
        self._transcript = Transcript()
        self._timer = QTimer(self, interval=_POLL_MS, timeout=self._poll)
        self._timer.start()

    @property
    def running(self) -> bool:
        """Whether it can still take requests."""
        return bool(self._timer.isActive())

    def send(self, request: dict[str, Any]) -> None:
        """Write a request. Its answer comes through `replied`."""
        self._program.send(json.dumps(request))

    def stop(self) -> None:
        """End the process. No signal follows."""
        self._timer.stop()
        self._program.stop(_GRACE_S)

    def _poll(self) -> None:
        for line in self._program.lines():
            if not self.running:
                return
            if event := self._transcript.add(line):
                self.replied.emit(event)
            elif line.is_stderr:
                self.logged.emit(line.text)
        if self.running and (status := self._program.status) is not None:
            self.stop()
            self.failed.emit(self._transcript.failure(status))
