"""The base of the Count tab's pages."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProject, QgsVectorLayer
from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QWidget

from ..core.i18n import tr
from ..core.result import add_on_top
from ..core.watcher import Failure
from .widgets import button, form_layout, narrow, text_label
from .workspace import Workspace


class AnswerPanel(QWidget):
    """A `form`, with the `answer` in words and a button for its `report` below.

    Attributes:
        starters: As in `Tab`, like `choices`.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.activity = workspace, workspace.activity
        self.starters: list[QWidget] = []
        self.choices: dict[str, QWidget] = {}
        self.form = form_layout(self)
        self.answer = text_label()
        self.answer.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.report: Path | None = None
        tip = tr("Open the page with the map, the tables and the charts in your browser")
        self.report_button = button(tr("Open the report"), self._open_report, tip, "mIconHtml")
        self.report_button.setEnabled(False)

    def show_answer(self, text: str, report: Path) -> None:
        """Show what the engine found, and offer its report."""
        self.answer.setText(text)
        self.report = report
        self.report_button.setEnabled(True)

    def _open_report(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self.report)))


class ClassBox(QgsCheckableComboBox):
    """A choice of classes. With none ticked, all count."""

    def __init__(self) -> None:
        super().__init__()
        narrow(self).setDefaultText(tr("All"))

    def offer(self, names: list[str]) -> None:
        """List these classes, and keep the ticks of those that were listed before."""
        ticked = self.checkedItems()
        self.deselectAllOptions()
        self.clear()
        self.addItems(names)
        self.setCheckedItems(ticked)

    @property
    def chosen(self) -> str:
        """The ticked classes, with commas between them."""
        return ",".join(self.checkedItems())


def add_layer(path: Path, name: str) -> QgsVectorLayer:
    """Add the layer `name` of a GeoPackage that the engine wrote, in its own style."""
    layer = QgsVectorLayer(f"{path}|layername={name}", path.stem, "ogr")
    if not layer.isValid():
        raise Failure(tr("QGIS cannot open {path}.").format(path=path))
    add_on_top(layer)
    return layer


def set_visible(layer_id: str, visible: bool) -> None:
    """Tick or untick a layer in the Layers panel, if it is still there."""
    if node := QgsProject.instance().layerTreeRoot().findLayer(layer_id):
        node.setItemVisibilityChecked(visible)
