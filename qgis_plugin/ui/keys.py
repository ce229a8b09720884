"""Single keys that work on the map as well as in the dock."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import QEvent, QObject, Qt
from qgis.PyQt.QtGui import QKeySequence
from qgis.PyQt.QtWidgets import QWidget

_MODIFIERS = {
    "Ctrl+": Qt.KeyboardModifier.ControlModifier,
    "Alt+": Qt.KeyboardModifier.AltModifier,
    "Shift+": Qt.KeyboardModifier.ShiftModifier,
}


class Keys(QObject):
    """Claims the keys of `actions` in the watched widgets, before QGIS's own shortcuts can.

    Attributes:
        actions: By the key's name, such as `A`, `Del` or `Ctrl+Shift+Z`.
    """

    def __init__(self, iface: Any, is_wanted: Callable[[], bool]) -> None:
        super().__init__()
        self.actions: dict[str, Callable[[], Any]] = {}
        self._iface, self._is_wanted = iface, is_wanted
        self._watched: list[QWidget] = []

    def watch(self, widget: QWidget) -> None:
        """Let the keys work while `widget` has the focus."""
        if widget not in self._watched:
            widget.installEventFilter(self)
            self._watched.append(widget)

    def shut_down(self) -> None:
        """Let go of the widgets."""
        for widget in self._watched:
            widget.removeEventFilter(self)

    def eventFilter(self, widget: QWidget, event: Any) -> bool:
        """Carry out a key's action."""
        if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            return False
        key = QKeySequence(event.key()).toString()
        # Some keyboards need Shift for a digit.
        held = (name for name, flag in _MODIFIERS.items() if event.modifiers() & flag)
        name = "".join(one for one in held if not (key.isdigit() and one == "Shift+")) + key
        layer = self._iface.activeLayer()
        # While QGIS edits a layer, the keys on the map are its own: Del and Ctrl+Z above all.
        is_editing = isinstance(layer, QgsVectorLayer) and layer.isEditable()
        if is_editing and widget is self._iface.mapCanvas():
            return False
        if name not in self.actions or not widget.hasFocus() or not self._is_wanted():
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.actions[name]()
        event.accept()
        return True
