"""The one piece of work that the dock is doing: its progress, and what comes of it."""

from __future__ import annotations

import html
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from qgis.core import Qgis, QgsApplication, QgsFeedback, QgsMessageLog, QgsTask
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QProgressBar, QTextEdit, QVBoxLayout, QWidget

from ..core.i18n import tr
from ..core.messages import device_name
from ..core.places import TITLE
from ..core.watcher import Cancelled, Failure, Watcher
from .widgets import button, row, text_label

_SHOWN_S = 8
_MESSAGE_LINES = 10


def _show_all_lines(box: QTextEdit | None) -> None:
    """QGIS gives a message the height of one line, and hides the rest."""
    if box is None:
        return
    limit = _MESSAGE_LINES * box.fontMetrics().lineSpacing()

    def fit(*_: Any) -> None:
        box.setMinimumHeight(min(round(box.document().size().height()) + 4, limit))

    box.document().documentLayout().documentSizeChanged.connect(fit)
    fit()


class _Task(QgsTask):
    def __init__(self, title: str, work: Callable[[Watcher], Any]) -> None:
        # The dock says itself when work ends. QGIS can be told to keep quiet from 3.26 on.
        flags = QgsTask.Flag.CanCancel
        super().__init__(title, flags | getattr(QgsTask.Flag, "Silent", flags))
        self.feedback = QgsFeedback()
        self.feedback.progressChanged.connect(self.setProgress)
        self.watcher, self._work = Watcher(self.feedback), work
        self.outcome: Any = Cancelled()

    def run(self) -> bool:
        try:
            self.outcome = self._work(self.watcher)
        except (Failure, Cancelled) as error:
            self.outcome = error.with_traceback(None)
        except Exception as error:
            QgsMessageLog.logMessage(html.escape(traceback.format_exc()), TITLE)
            self.outcome = Failure(f"{type(error).__name__}: {error}")
        # The dock reports a failure itself; QGIS would add a system notification.
        return True

    def cancel(self) -> None:
        self.feedback.cancel()
        super().cancel()


class Activity(QWidget):
    """Runs work in the background, and shows its device, progress and time left."""

    busy_changed = pyqtSignal(bool)
    logged = pyqtSignal(str)

    def __init__(self, message_bar: Any) -> None:
        super().__init__()
        self._message_bar = message_bar
        self._task: _Task | None = None
        self._first_progress: tuple[float, float] | None = None
        self._warnings: list[str] = []
        self.status, self.device = text_label(), text_label(quiet=True)
        self.time_left = text_label(quiet=True)
        self.time_left.setAlignment(Qt.AlignmentFlag.AlignRight)
        # Text on the bar cannot be read in QGIS's dark theme.
        self.bar = QProgressBar(textVisible=False)
        self.cancel_button = button(tr("Cancel"), self.cancel, tr("Stop, and keep nothing"))
        self.finish_button = button(
            tr("Stop and keep"), self._finish_early, tr("Stop now, and keep what was reached")
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(2)
        for widget in (
            self.status,
            row(self.bar, self.finish_button, self.cancel_button),
            row(self.device, self.time_left),
        ):
            layout.addWidget(widget)
        self.hide()

    @property
    def busy(self) -> bool:
        """Whether work is running."""
        return self._task is not None

    def tell(self, message: str, level: Any = Qgis.MessageLevel.Success, detail: str = "") -> None:
        """Show `message` in QGIS's message bar, as text. Problems stay until they are closed.

        The warnings of work that has just ended are added, since a later message would cover them.
        """
        levels = Qgis.MessageLevel
        if self._warnings and not self.busy:
            message = " ".join([message, *(text for text in self._warnings if text not in message)])
            level = level if level == levels.Critical else levels.Warning
            self._warnings.clear()
        text = html.escape(message.strip(), quote=False)
        seconds = 0 if level in (levels.Warning, levels.Critical) else _SHOWN_S
        if detail:
            self._message_bar.pushMessage(TITLE, text, detail, level, seconds)
        else:
            self._message_bar.pushMessage(TITLE, text, level, seconds)
        if item := self._message_bar.currentItem():
            _show_all_lines(item.findChild(QTextEdit))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a failure in the message bar, and go on after the block."""
        try:
            yield
        except Failure as error:
            self.tell(str(error), Qgis.MessageLevel.Critical, error.detail)

    def start(
        self,
        title: str,
        work: Callable[[Watcher], Any],
        then: Callable[[Any], None],
        can_finish_early: bool = False,
    ) -> None:
        """Run `work` in the background, and `then` with its result, if it gives one."""
        if self.busy:
            raise Failure(tr("Wait for the running work, or cancel it."))
        self._task = task = _Task(title, work)
        self._then, self._first_progress = then, None
        task.watcher.status.connect(self.status.setText)
        task.watcher.device.connect(self._show_device)
        task.watcher.logged.connect(self._log)
        task.watcher.warned.connect(self._warn)
        task.progressChanged.connect(self._show_progress)
        task.taskCompleted.connect(self._ended)
        task.taskTerminated.connect(self._ended)
        self.status.setText(title)
        self.device.clear()
        self.time_left.clear()
        self.bar.setRange(0, 0)
        self.finish_button.setVisible(can_finish_early)
        self.finish_button.setEnabled(True)
        self.show()
        self.busy_changed.emit(True)
        QgsApplication.taskManager().addTask(task)

    def cancel(self) -> None:
        """Stop the running work, and keep nothing of it."""
        if self._task:
            self.status.setText(tr("Cancelling"))
            self._task.cancel()

    def shut_down(self) -> None:
        """Cancel, and wait until no process is left."""
        task, self._task = self._task, None
        if task:
            task.cancel()
            task.waitForFinished(10_000)

    def _finish_early(self) -> None:
        if self._task:
            self._task.watcher.finish_early = True
            self.finish_button.setEnabled(False)

    def _show_device(self, device: str) -> None:
        self.device.setText(tr("Running on {device}").format(device=device_name(device)))

    def _log(self, line: str) -> None:
        QgsMessageLog.logMessage(
            html.escape(line, quote=False), TITLE, Qgis.MessageLevel.Info, False
        )
        self.logged.emit(line)

    def _warn(self, message: str) -> None:
        if message not in self._warnings:
            self._warnings.append(message)

    def _show_progress(self, percent: float) -> None:
        now = time.monotonic()
        if percent <= 0:
            return
        self._first_progress = since, first = self._first_progress or (now, percent)
        if percent > first and now - since > 1:
            seconds = (now - since) * (100 - percent) / (percent - first)
            if seconds < 90:
                self.time_left.setText(tr("{seconds:.0f} s left").format(seconds=seconds))
            else:
                self.time_left.setText(tr("{minutes:.0f} min left").format(minutes=seconds / 60))
        self.bar.setRange(0, 1000)
        self.bar.setValue(round(10 * percent))

    def _ended(self) -> None:
        task, self._task = self._task, None
        if task is None:
            return
        self.hide()
        self.busy_changed.emit(False)
        with self.reporting():
            if isinstance(task.outcome, Failure):
                raise task.outcome
            if isinstance(task.outcome, Cancelled):
                self._warnings.clear()
            else:
                self._then(task.outcome)
        if self._warnings and not self.busy:
            self.tell("")
