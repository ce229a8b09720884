"""Choosing a model, and adding one."""

from __future__ import annotations

from pathlib import Path

from qgis.PyQt.QtWidgets import QComboBox, QFileDialog, QHBoxLayout, QInputDialog, QWidget

from ..core.i18n import tr
from ..core.models import CARD, Model, import_model, remember
from ..core.watcher import Failure
from .widgets import narrow, tool_button
from .workspace import Workspace


class ModelBox(QWidget):
    """The workspace's models. Choosing one here makes it the workspace's."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.activity = workspace, workspace.activity
        self.list = narrow(QComboBox())
        tip = tr("Add a model from a zip, an ONNX file, or the model.json in its folder")
        self.add_button = tool_button("symbologyAdd", tip, self._ask_and_add)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.list)
        layout.addWidget(self.add_button)
        workspace.models_changed.connect(self._show_models)
        self.list.currentIndexChanged.connect(
            lambda: workspace.list_models(self.list.currentData())
        )

    def _show_models(self) -> None:
        chosen = self.workspace.model
        self.list.blockSignals(True)
        self.list.clear()
        for model in self.workspace.models:
            self.list.addItem(model.name, model.reference)
        self.list.setCurrentIndex(self.list.findData(chosen.reference) if chosen else -1)
        self.list.blockSignals(False)

    def _ask_and_add(self) -> None:
        kinds = tr("Models") + f" (*.zip *.onnx {CARD})"
        name = QFileDialog.getOpenFileName(self, tr("Add a model"), "", kinds)[0]
        if name:
            with self.activity.reporting():
                self._add(Path(name))

    def _add(self, file: Path) -> None:
        if file.name == CARD or (file.suffix.lower() != ".zip" and file.with_name(CARD).exists()):
            if Model.in_folder(file.parent) is None:
                message = tr("{path} does not describe a model.")
                raise Failure(message.format(path=file.with_name(CARD)))
            remember(file.parent)
            self._added(file.parent)
            return
        pixel_size_m = None
        if file.suffix.lower() == ".onnx":
            question = tr(
                "The pixel size of the imagery that the model was trained on, in metres.\n"
                "Leave it at 0 if you do not know: imagery is then used at its own pixel size."
            )
            pixel_size_m, agreed = QInputDialog.getDouble(
                self, tr("Add a model"), question, 0, 0, 1000, 2
            )
            if not agreed:
                return
        self.activity.start(
            tr("Adding the model"),
            lambda watcher: import_model(file, pixel_size_m or None, watcher),
            self._added,
        )

    def _added(self, folder: Path) -> None:
        self.workspace.list_models(str(folder))
        self.activity.tell(tr("The model {name} is added, and chosen.").format(name=folder.name))
