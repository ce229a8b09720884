"""How running work reports, and learns that it should stop."""

from __future__ import annotations

from qgis.core import QgsFeedback
from qgis.PyQt.QtCore import QObject, pyqtSignal


class Failure(Exception):
    """Something went wrong. The message is for the user, as plain text.

    Attributes:
        code: The engine's code for the error, if it came from there.
        detail: More about the cause, for those who ask for it.
    """

    def __init__(self, message: str, code: str = "", detail: str = "") -> None:
        super().__init__(message)
        self.code, self.detail = code, detail


class Cancelled(Exception):
    """The user stopped the work."""


class Watcher(QObject):
    """Signals from the working thread. `feedback` carries the percentage, and the wish to cancel."""

    device = pyqtSignal(str)
    status = pyqtSignal(str)
    logged = pyqtSignal(str)
    warned = pyqtSignal(str)
    reported = pyqtSignal(dict)

    def __init__(self, feedback: QgsFeedback) -> None:
        super().__init__()
        self.feedback = feedback
        self.span = (0.0, 100.0)
        self.finish_early = False

    def advance(self, share: float) -> None:
        """Report `share` of the current step, which fills `span` of the whole."""
        self.feedback.setProgress(self.span[0] + share * (self.span[1] - self.span[0]))

    def check(self) -> None:
        """Raise if the work is cancelled."""
        if self.feedback.isCanceled():
            raise Cancelled
