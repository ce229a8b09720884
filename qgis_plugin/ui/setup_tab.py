"""The tab that installs the engine, or names one."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsSettings
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsFileWidget
from qgis.PyQt.QtWidgets import QPlainTextEdit, QRadioButton, QVBoxLayout

from ..core.engine import SETTING, Engine, installed, named_engine
from ..core.i18n import tr
from ..core.installer import CHOICES, install
from ..core.models import Model, bundled_models
from ..core.places import metadata
from ..core.system import System
from ..core.watcher import Cancelled, Failure, Watcher
from .tab import Tab
from .widgets import button, main_button, set_tip, text_label
from .workspace import Workspace

_INTRODUCTION = tr(
    "DAFNe Geo finds ships, planes, vehicles and your own objects in imagery.\n\n"
    "First it needs its engine, a separate program. Setting that up downloads it into your QGIS "
    "profile, and takes a few minutes. What should it be able to do?"
)


class SetupTab(Tab):
    """Tells the workspace what the engine is."""

    name, title, needs_engine = "setup", tr("Setup"), False
    manual = "qgis.md#install"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.state, self._about = text_label(_INTRODUCTION), text_label(quiet=True)
        self.options = {
            key: QRadioButton(choice.label)
            for key, choice in CHOICES.items()
            if choice.suits(System.current())
        }
        for key, option in self.options.items():
            set_tip(option, CHOICES[key].tip)
            option.toggled.connect(lambda: self._about.setText(CHOICES[self._chosen()].tip))
        self.options.get((installed() or {}).get("choice", ""), self.options["detect"]).setChecked(
            True
        )
        tip = tr("Download and install the engine. Nothing is installed into QGIS itself.")
        self.setup_button = main_button(tr("Set up"), self.set_up, tip, "install")
        tip = tr("Draw a small scene with planes, boats and cars, and find them")
        self.demo_button = button(
            tr("Try the demo scene"), workspace.demo_wanted.emit, tip, "plugin"
        )
        layout = QVBoxLayout(self)
        for widget in (self.state, *self.options.values(), self._about, self.setup_button):
            layout.addWidget(widget)
        self._own_engine = self._own_engine_part()
        for widget in (self.demo_button, self._own_engine, self._log_part()):
            layout.addWidget(widget)
        layout.addStretch(1)
        self.starters = [self.setup_button, self.use_button, self.demo_button]

    def _own_engine_part(self) -> QgsCollapsibleGroupBoxBasic:
        self.program = QgsFileWidget()
        self.program.setFilePath(str(QgsSettings().value(SETTING, "") or ""))
        set_tip(self.program, tr("The path of the program dafne-geo"))
        tip = tr("Use this program. If the path is empty, use the engine that was set up here.")
        self.use_button = button(tr("Use this engine"), self.use_named, tip)
        part = QgsCollapsibleGroupBoxBasic(tr("An engine that you have already"))
        layout = QVBoxLayout(part)
        layout.addWidget(self.program)
        layout.addWidget(self.use_button)
        part.setCollapsed(not self.program.filePath())
        return part

    def _log_part(self) -> QgsCollapsibleGroupBoxBasic:
        self.log = QPlainTextEdit()
        self.log.setReadOnly(True)
        self.log.setMaximumBlockCount(2000)
        set_tip(self.log, tr("What the installer and the engine have written"))
        self.activity.logged.connect(self.log.appendPlainText)
        part = QgsCollapsibleGroupBoxBasic(tr("Log"))
        QVBoxLayout(part).addWidget(self.log)
        part.setCollapsed(True)
        return part

    def _chosen(self) -> str:
        return next((key for key, option in self.options.items() if option.isChecked()), "detect")

    def set_up(self) -> None:
        """Install, or update, the private engine."""
        choice = self._chosen()
        self.log.clear()
        self.activity.start(
            tr("Setting up the engine"), lambda watcher: install(choice, watcher), self._installed
        )

    def _installed(self, _: None) -> None:
        self.activity.tell(tr("The engine is set up."))
        self.program.setFilePath("")
        self.use_named()

    def use_named(self) -> None:
        """Use the executable in the box, or the private one if that is empty."""
        QgsSettings().setValue(SETTING, self.program.filePath())
        self.check()

    def check(self) -> None:
        """Ask the engine what it is, in the background."""
        self.workspace.set_engine(None, [])
        self.demo_button.hide()
        if not named_engine() and not installed():
            self.state.setText(_INTRODUCTION)
            return
        engine = Engine.find()

        def ask(watcher: Watcher) -> tuple[dict[str, Any], list[Model]] | str:
            try:
                return engine.ask(["info"], watcher), bundled_models(engine, watcher)
            except Failure as error:
                return str(error)
            except Cancelled:
                return tr("Its check was cancelled. Press 'Use this engine' to try again.")

        self.state.setText(tr("The engine is starting."))
        self.activity.start(tr("Checking the engine"), ask, self._show)

    def _show(self, answer: tuple[dict[str, Any], list[Model]] | str) -> None:
        if isinstance(answer, str):
            self._own_engine.setCollapsed(False)
            self.state.setText(tr("The engine is not ready. {cause}").format(cause=answer))
            return
        info, models = answer
        matches = info["version"] == metadata("version")
        lines = [tr("The engine {version} is ready.").format(version=info["version"])]
        lines.append(
            tr("It can detect and train.")
            if info["extras"]["train"]
            else tr("It can detect, but not train.")
        )
        if info["gpus"]:
            lines.append(tr("It uses the graphics card."))
        elif info.get("advice"):
            lines.append(
                tr("To use this computer's NVIDIA card, set up again with the last choice.")
            )
        if not matches:
            message = tr("This plugin is version {version}. Update the engine to match.")
            lines.append(message.format(version=metadata("version")))
        self.state.setText(" ".join(lines))
        self.setup_button.setText(tr("Set up again") if matches else tr("Update"))
        self.demo_button.show()
        self.workspace.set_engine(info | {"matches": matches}, models)
