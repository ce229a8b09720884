"""What the plugin adds to QGIS, and removes again."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsApplication, QgsSettings
from qgis.PyQt.QtCore import Qt, QTranslator

from .algorithms.provider import DafneProvider
from .core.i18n import tr
from .core.places import TITLE, icon

_DOCK_OPEN = "dafne-geo/dock-open"


class DafnePlugin:
    """A Processing provider and, where QGIS has a window, a dock with its button and menu."""

    def __init__(self, iface: Any, translator: QTranslator) -> None:
        self.iface, self.translator = iface, translator
        self.provider: DafneProvider | None = None
        self.action: Any = None
        self.help_action: Any = None
        self.dock: Any = None
        self.results: Any = None
        self.relocation: Any = None
        self.measuring: Any = None

    def initProcessing(self) -> None:
        """Add the provider. `qgis_process` calls only this."""
        if self.provider is None:
            self.provider = DafneProvider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        """Add the button and the menu, and start to look after the project's results."""
        from qgis.PyQt.QtWidgets import QAction

        from .core.measuring import Measuring
        from .core.relocation import Relocation
        from .core.tracking import Results
        from .ui.manual import show_manual

        self.initProcessing()
        window = self.iface.mainWindow()
        self.results, self.relocation, self.measuring = Results(), Relocation(), Measuring()
        self.relocation.warned.connect(
            lambda text: self.iface.messageBar().pushWarning(TITLE, text)
        )
        self.action = QAction(icon("plugin"), tr("Detect Objects…"), window)
        self.action.triggered.connect(self.show_dock)
        self.help_action = QAction(icon("mActionHelpContents"), tr("Help"), window)
        self.help_action.triggered.connect(lambda: show_manual(window))
        self.iface.addToolBarIcon(self.action)
        for action in (self.action, self.help_action):
            self.iface.addPluginToRasterMenu(TITLE, action)
        if QgsSettings().value(_DOCK_OPEN, False, bool):
            self.show_dock()

    def show_dock(self) -> None:
        """Show the dock. It is built on first use, so that QGIS starts no slower without it."""
        if self.dock is None:
            from .ui.dock import Dock

            self.dock = Dock(self.iface, self.results)
            # As a tab of any panel that is there already, since half the height is too little.
            self.iface.addTabifiedDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.dock)
        self.dock.setUserVisible(True)

    def unload(self) -> None:
        """Stop all work, and undo everything."""
        if self.action is not None:
            from .ui.manual import close_manual

            QgsSettings().setValue(_DOCK_OPEN, self.dock is not None and not self.dock.isHidden())
            if self.dock is not None:
                self.dock.shut_down()
                self.iface.removeDockWidget(self.dock)
                self.dock.setParent(None)
                self.dock.deleteLater()
            close_manual(self.iface.mainWindow())
            self.results.shut_down()
            self.relocation.shut_down()
            self.measuring.shut_down()
            self.iface.removeToolBarIcon(self.action)
            for action in (self.action, self.help_action):
                self.iface.removePluginRasterMenu(TITLE, action)
                action.setParent(None)
                action.deleteLater()
        if self.provider is not None:
            QgsApplication.processingRegistry().removeProvider(self.provider)
        QgsApplication.removeTranslator(self.translator)
        self.provider = self.action = self.help_action = self.dock = None
