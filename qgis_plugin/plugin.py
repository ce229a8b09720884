"""What the plugin adds to QGIS, and takes away again."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon

from .algorithms.provider import DafneProvider
from .core.places import ICON

TITLE = "DAFNe Geo"


class DafnePlugin:
    """A Processing provider and, where QGIS has a window, a dock behind a button."""

    def __init__(self, iface: Any) -> None:
        self.iface = iface
        self.provider: DafneProvider | None = None
        self.action: Any = None
        self.dock: Any = None

    def initProcessing(self) -> None:
        """Add the provider. `qgis_process` calls only this."""
        if self.provider is None:
            self.provider = DafneProvider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        """Add the button and the menu entry."""
        from qgis.PyQt.QtWidgets import QAction

        self.initProcessing()
        self.action = QAction(QIcon(str(ICON)), "Detect Objects…", self.iface.mainWindow())
        self.action.triggered.connect(self.show_dock)
        self.iface.addToolBarIcon(self.action)
        self.iface.addPluginToRasterMenu(TITLE, self.action)

    def show_dock(self) -> None:
        """Show the dock. It is built on first use, so that QGIS starts no slower."""
        if self.dock is None:
            from .ui.dock import Dock

            self.dock = Dock(TITLE, self.iface)
            self.iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.dock)
        self.dock.setUserVisible(True)

    def unload(self) -> None:
        """Stop all work, and undo everything."""
        if self.dock is not None:
            self.dock.shut_down()
            self.iface.removeDockWidget(self.dock)
            self.dock.setParent(None)
            self.dock.deleteLater()
        if self.action is not None:
            self.iface.removeToolBarIcon(self.action)
            self.iface.removePluginRasterMenu(TITLE, self.action)
            self.action.setParent(None)
            self.action.deleteLater()
        if self.provider is not None:
            QgsApplication.processingRegistry().removeProvider(self.provider)
        self.provider = self.action = self.dock = None
