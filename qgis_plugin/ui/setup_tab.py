"""The tab that installs the engine, or names one."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsSettings
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QPlainTextEdit, QRadioButton, QVBoxLayout, QWidget

from ..core.engine import SETTING, Engine, installed, named_engine
from ..core.installer import CHOICES, install
from ..core.models import Model, bundled_models
from ..core.places import plugin_version
from ..core.watcher import Failure, Watcher
from .activity import Activity
from .widgets import button, text_label

_INTRODUCTION = (
    "The engine that finds objects runs outside QGIS. Setting it up downloads it into a private "
    "folder of your profile: about 1 GB to detect, and up to 7 GB to train."
)


class SetupTab(QWidget):
    """Says what the engine can do, through `checked`: its `info` and its bundled models, or None."""

    checked = pyqtSignal(object, list)

    def __init__(self, activity: Activity) -> None:
        super().__init__()
        self.activity = activity
        self.state = text_label(_INTRODUCTION)
        self.choices = {key: QRadioButton(choice[0]) for key, choice in CHOICES.items()}
        self.choices[(installed() or {}).get("choice", "detect")].setChecked(True)
        self.setup_button = button("Set up", self.set_up)
        self.program = QgsFileWidget()
        self.program.setFilePath(str(QgsSettings().value(SETTING, "") or ""))
        self.use_button = button("Use this executable", self.use_named)
        self.log = QPlainTextEdit()
        self.log.setReadOnly(True)
        self.log.setMaximumBlockCount(2000)
        self.log.setPlaceholderText("Log")
        layout = QVBoxLayout(self)
        other = text_label("Or name a dafne-geo executable that you have already:", quiet=True)
        for widget in (
            self.state,
            *self.choices.values(),
            self.setup_button,
            other,
            self.program,
            self.use_button,
            self.log,
        ):
            layout.addWidget(widget)
        activity.logged.connect(self.log.appendPlainText)
        self.starters = [self.setup_button, self.use_button]

    def set_up(self) -> None:
        """Install, or update, the private engine."""
        choice = next(key for key, radio in self.choices.items() if radio.isChecked())
        self.log.clear()
        self.activity.start(
            "Setting up the engine", lambda watcher: install(choice, watcher), self._installed
        )

    def _installed(self, _: None) -> None:
        self.activity.tell("The engine is set up.")
        self.program.setFilePath("")
        self.use_named()

    def use_named(self) -> None:
        """Use the executable in the box, or the private one if that is empty."""
        QgsSettings().setValue(SETTING, self.program.filePath())
        self.check()

    def check(self) -> None:
        """Ask the engine what it is, in the background."""
        self.checked.emit(None, [])
        if not named_engine() and not installed():
            self.state.setText(_INTRODUCTION)
            return
        engine = Engine.find()

        def ask(watcher: Watcher) -> tuple[dict[str, Any], list[Model]] | str:
            try:
                return engine.ask(["info"], watcher), bundled_models(engine, watcher)
            except Failure as error:
                return str(error)

        self.activity.start("Looking at the engine", ask, self._show)

    def _show(self, answer: tuple[dict[str, Any], list[Model]] | str) -> None:
        if isinstance(answer, str):
            self.state.setText(f"The engine does not work: {answer}")
            return
        info, models = answer
        matches = info["version"] == plugin_version()
        can = "detect and train" if info["extras"]["train"] else "detect, but not train"
        lines = [
            f"The engine {info['version']} can {can}, on {'a GPU' if info['gpus'] else 'the CPU'}."
        ]
        if info.get("advice"):
            lines.append(
                "This machine has an NVIDIA GPU. Set up again with the last choice to use it."
            )
        if not matches:
            lines.append(f"This plugin is version {plugin_version()}. Update the engine to match.")
        self.state.setText(" ".join(lines))
        self.setup_button.setText("Set up again" if matches else "Update")
        self.checked.emit(info | {"matches": matches}, models)
