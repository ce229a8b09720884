"""The dock, which holds the tabs together."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProject
from qgis.gui import QgsDockWidget, QgsScrollArea
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QFrame, QTabWidget, QVBoxLayout, QWidget

from ..core.i18n import tr
from ..core.places import TITLE
from ..core.result import is_detections, is_result
from ..core.tracking import Results
from .choices import restore_choices, save_choices
from .count_tab import CountTab
from .detect_tab import DetectTab
from .manual import show_manual
from .review_tab import ReviewTab
from .setup_tab import SetupTab
from .tab import Tab
from .train_tab import TrainTab
from .widgets import tool_button
from .workspace import Workspace

TABS: tuple[type[Tab], ...] = (
    DetectTab,
    ReviewTab,
    CountTab,
    TrainTab,
    SetupTab,
)


class Dock(QgsDockWidget):
    """The tabs, above the progress of whatever is running. Each tab is an attribute, by its name."""

    def __init__(self, iface: Any, results: Results) -> None:
        super().__init__(TITLE, iface.mainWindow())
        self.setObjectName("DafneGeoDock")
        self.workspace = workspace = Workspace(iface, results)
        self.activity = workspace.activity
        self.pages = [kind(workspace) for kind in TABS]
        self._current = self.pages[0]
        self._lay_out()
        # Restoring waits for the lists of models, and for QGIS to finish reading the project.
        self._restore_is_due = True
        self._project_read = QTimer(self, singleShot=True, interval=60, timeout=self._restore)
        project = QgsProject.instance()
        self._connections = [
            (iface.currentLayerChanged, self._layer_chosen),
            (results.added, workspace.show_result),
            (project.layersRemoved, self._layers_removed),
            (project.readProject, self._restore_soon),
            (project.writeProject, self._save),
        ]
        for signal, slot in self._connections:
            signal.connect(slot)
        self.activity.busy_changed.connect(self._allow_starting)
        workspace.engine_changed.connect(self._engine_changed)
        workspace.tab_wanted.connect(self.show_tab)
        self.tabs.currentChanged.connect(self._tab_chosen)
        self._show_any_result()
        self.setup.check()

    def _lay_out(self) -> None:
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        for page in self.pages:
            setattr(self, page.name, page)
            scroller = QgsScrollArea()
            scroller.setWidgetResizable(True)
            scroller.setFrameShape(QFrame.Shape.NoFrame)
            scroller.setWidget(page)
            self.tabs.addTab(scroller, page.title)
        self.help_button = tool_button(
            "mActionHelpContents",
            tr("Open the manual"),
            lambda: show_manual(self.workspace.iface.mainWindow(), self._current.manual),
        )
        self.help_button.setAutoRaise(True)
        self.tabs.setCornerWidget(self.help_button)
        content = QWidget()
        self.setWidget(content)
        layout = QVBoxLayout(content)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.tabs)
        layout.addWidget(self.activity)
        tabs_width = self.tabs.tabBar().sizeHint().width() + self.help_button.sizeHint().width()
        content.setMinimumWidth(max(tabs_width + 8, content.fontMetrics().averageCharWidth() * 52))

    def show_tab(self, name: str) -> None:
        """Open the tab of that name."""
        self.tabs.setCurrentIndex([page.name for page in self.pages].index(name))

    def shut_down(self) -> None:
        """Stop all work, and let go of QGIS."""
        self._project_read.stop()
        for signal, slot in self._connections:
            signal.disconnect(slot)
        self.activity.shut_down()
        for page in self.pages:
            page.shut_down()

    def _allow_starting(self, busy: bool) -> None:
        for page in self.pages:
            for starter in page.starters:
                starter.setEnabled(not busy)

    def _engine_changed(self) -> None:
        info = self.workspace.info
        self.show_tab("setup")
        for number, page in enumerate(self.pages):
            self.tabs.setTabEnabled(number, info is not None or not page.needs_engine)
        if info and info["matches"]:
            self.show_tab("detect")
        self._restore()

    def _tab_chosen(self, number: int) -> None:
        self._current.left()
        self._current = self.pages[number]
        if self.workspace.info:
            self.workspace.list_models()
        self._current.entered()

    def _layer_chosen(self, layer: Any) -> None:
        """A layer of detections gets the slider when it is clicked."""
        if is_detections(layer) and is_result(layer) and layer is not self.workspace.result:
            self.workspace.show_result(layer)

    def _layers_removed(self) -> None:
        if self.workspace.result is None:
            self._show_any_result()

    def _show_any_result(self, preferred_id: str = "") -> None:
        layers = [node.layer() for node in QgsProject.instance().layerTreeRoot().findLayers()]
        results = [layer for layer in layers if is_detections(layer) and is_result(layer)]
        results.sort(key=lambda layer: layer.id() != preferred_id)
        self.workspace.show_result(next(iter(results), None))

    def _choices(self) -> dict[str, QWidget]:
        return {
            f"{page.name}/{key}": one for page in self.pages for key, one in page.choices.items()
        }

    def _save(self) -> None:
        if not self._restore_is_due:
            result = self.workspace.result
            save_choices(self._choices(), "" if result is None else result.id())

    def _restore_soon(self) -> None:
        self._restore_is_due = True
        self._project_read.start()

    def _restore(self) -> None:
        if self._restore_is_due and self.workspace.info:
            self._restore_is_due = False
            self._show_any_result(restore_choices(self._choices()))
