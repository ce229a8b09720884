"""The base of the dock's tabs."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QWidget

from .workspace import Workspace


class Tab(QWidget):
    """One tab.

    Attributes:
        name: What the dock, the other tabs and the project file call it.
        title: What the user reads.
        needs_engine: Whether it is disabled until the engine is set up.
        manual: The page of the manual that Help opens.
        starters: Its buttons that are disabled while any work is running.
        choices: Its widgets whose values are saved in the project, by a key of their own.
    """

    name = ""
    title = ""
    needs_engine = True
    manual = "qgis.md"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.iface, self.activity = workspace, workspace.iface, workspace.activity
        self.starters: list[QWidget] = []
        self.choices: dict[str, QWidget] = {}

    def entered(self) -> None:
        """Called when the user opens this tab."""

    def left(self) -> None:
        """Called when the user opens another tab."""

    def shut_down(self) -> None:
        """Called when the plugin is unloaded, to let go of the project and the map."""
