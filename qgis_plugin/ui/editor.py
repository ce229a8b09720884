"""The box editor that the Review and Train tabs share: its buttons, keys, tools and selection."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from qgis.core import (
    Qgis,
    QgsCsException,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ..core.boxes import Box, heading_of
from ..core.i18n import tr
from ..core.store import Store
from ..core.watcher import Failure
from .box_tools import BoxTool, EditTool, RectangleTool
from .clicking import Clicking
from .keys import Keys
from .overlay import Overlay
from .widgets import narrow, set_tip, text_label, tool_button
from .workspace import Workspace


class Editor(QWidget):
    """Edits the layer of its `store`. Its keys work on the map while it `is_active`.

    Args:
        workspace: What the tabs share.
        provide: Is called when a tool is chosen and there is no layer yet. It may call `set_layer`.

    Attributes:
        selection: The ids of the picked features.
        picked: Emitted when the user has picked features on the map, or made or restored them.
        changed: Emitted with the ids of features that have changed.
        layer_changed: Emitted when there is another `store`, or none.
    """

    picked = pyqtSignal()
    changed = pyqtSignal(list)
    layer_changed = pyqtSignal()

    def __init__(self, workspace: Workspace, provide: Callable[[], None] = lambda: None) -> None:
        super().__init__()
        self.workspace, self.activity, self._provide = workspace, workspace.activity, provide
        self.canvas = canvas = workspace.iface.mapCanvas()
        self.store: Store | None = None
        self.selection: list[int] = []
        self.is_active = False
        self.overlay = Overlay(canvas)
        self.class_name, self.hint = narrow(QComboBox()), text_label(quiet=True)
        self.class_name.setEditable(True)
        self.class_name.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.class_name.lineEdit().returnPressed.connect(canvas.setFocus)
        set_tip(self.class_name, tr("The class of new boxes. Type a name, or choose one."))
        self.clicking = Clicking(self)
        self.edit_tool, self.draw_tool = EditTool(canvas), RectangleTool(canvas)
        self.edit_tool.clicked.connect(self._pick_at)
        self.edit_tool.changed.connect(self.reshape)
        self.draw_tool.drawn.connect(lambda shape: self.add(shape, self.name))
        self.keys = Keys(workspace.iface, lambda: self.is_active and self.isVisible())
        self.keys.watch(canvas)
        self.buttons: dict[str, QToolButton] = {}
        self._lay_out()
        canvas.mapToolSet.connect(self._show_state)
        canvas.extentsChanged.connect(self._show_selection)
        QgsProject.instance().layersWillBeRemoved.connect(self._drop_if_removed)
        self._show_state()

    def _lay_out(self) -> None:
        self.tools: dict[str, BoxTool] = {
            "outline": self.clicking.tool,
            "draw-box": self.draw_tool,
            "edit-box": self.edit_tool,
        }
        actions: list[tuple[str, str, str, Callable[[], Any] | None]] = [
            ("outline", "O", tr("Outline an object with one click (O)"), None),
            ("draw-box", "D", tr("Draw a box with three clicks (D)"), None),
            ("edit-box", "E", tr("Pick a box, to move, turn or resize it (E)"), None),
            (
                "flip-front",
                "F",
                tr("Flip the front (F). Shift+F moves it by a quarter turn."),
                self.turn_front,
            ),
            ("mActionDeleteSelected", "Del", tr("Delete the picked boxes (Del)"), self.delete),
            ("mActionUndo", "Ctrl+Z", tr("Undo (Ctrl+Z)"), lambda: self._replay(Store.undo)),
            ("mActionRedo", "Ctrl+Y", tr("Redo (Ctrl+Y)"), lambda: self._replay(Store.redo)),
        ]
        bar = QHBoxLayout()
        bar.setSpacing(1)
        for name, key, tip, action in actions:
            action = action or (lambda name=name: self.use(name))  # type: ignore[misc]
            self.buttons[name] = button = tool_button(name, tip, action)
            button.setCheckable(name in self.tools)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.keys.actions[key] = action
            bar.addWidget(button)
        bar.insertWidget(0, self.class_name)
        self.keys.actions |= {
            "Shift+F": lambda: self.turn_front(1),
            "Backspace": self.delete,
            "Ctrl+Shift+Z": self.keys.actions["Ctrl+Y"],
            "N": self.clicking.try_next,
            "Esc": self.escape,
        }
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addLayout(bar)
        layout.addWidget(self.hint)

    @property
    def name(self) -> str:
        """The class of new boxes."""
        return str(self.class_name.currentText().strip())

    def offer_classes(self, names: list[str]) -> None:
        """List these classes, and keep what is typed."""
        typed = self.class_name.currentText()
        if names != [self.class_name.itemText(n) for n in range(self.class_name.count())]:
            self.class_name.clear()
            self.class_name.addItems(names)
            self.class_name.setEditText(typed)

    def set_layer(self, layer: QgsVectorLayer | None, class_field: str = "class") -> None:
        """Edit this layer from now on. What can be undone is kept while it stays the same."""
        if self.store is not None and self.store.layer is layer:
            self.store.class_field = class_field
            return
        if self.store is None and layer is None:
            return
        self.leave_tool()
        if self.store is not None:
            self.store.close()
        self.store, self.selection = None if layer is None else Store(layer, class_field), []
        if self.store is not None:
            self.store.changed.connect(self._on_change)
        for tool in self.tools.values():
            tool.layer = layer
        self.layer_changed.emit()
        self.set_active(self.is_active)

    def set_active(self, is_active: bool) -> None:
        """Show or hide all that the editor puts on the map."""
        self.is_active = is_active
        ancestor = self.parentWidget()
        while ancestor is not None and not isinstance(ancestor, QScrollArea):
            ancestor = ancestor.parentWidget()
        if ancestor is not None:  # It takes the focus when a button of the tab is clicked.
            self.keys.watch(ancestor)
        if not is_active:
            self.leave_tool()
        self.overlay.show_verdicts(self.store.layer if self.store and is_active else None)
        self.select(self.selection if is_active else [])

    def shut_down(self) -> None:
        """Let go of the project and the map."""
        self.set_layer(None)
        self.keys.shut_down()
        self.canvas.mapToolSet.disconnect(self._show_state)
        self.canvas.extentsChanged.disconnect(self._show_selection)
        QgsProject.instance().layersWillBeRemoved.disconnect(self._drop_if_removed)
        self.clicking.shut_down()
        for band in (*self.overlay.bands, *(b for tool in self.tools.values() for b in tool.bands)):
            self.canvas.scene().removeItem(band)

    def use(self, name: str) -> None:
        """Choose one of the `tools`."""
        with self.activity.reporting():
            if self.store is None:
                self._provide()
            if self.store is None:
                raise Failure(tr("Choose a saved layer first."))
            if name == "outline":
                self.clicking.start()
            self.canvas.setMapTool(self.tools[name])
            self.canvas.setFocus()
        self._show_state()

    def leave_tool(self) -> None:
        """Go back to panning the map, if one of our tools is in use."""
        if self.canvas.mapTool() in self.tools.values():
            self.workspace.iface.actionPan().trigger()

    def escape(self) -> None:
        """Drop an unfinished gesture, or else leave the tool, or else pick nothing."""
        tool = self.canvas.mapTool()
        if tool not in self.tools.values():
            self.select([])
            self.picked.emit()
        elif not tool.cancel():
            self.leave_tool()

    def select(self, identities: list[int]) -> None:
        """Pick these features."""
        self._picked: list[QgsFeature] = (
            self.store.features(identities) if self.store and identities else []
        )
        self.selection = [feature.id() for feature in self._picked]
        self._show_selection()
        self._show_state()

    def add(self, shape: QgsGeometry, name: str) -> int | None:
        """Save a new box and pick it. Returns its id, unless that has failed."""
        with self.activity.reporting():
            if self.store is not None:
                self.select(
                    [self.store.add(Box.around(shape, self.store.layer.crs()).geometry(), name)]
                )
                self.picked.emit()
                return self.selection[0]
        return None

    def reshape(self, box: Box) -> None:
        """Give the one picked feature this box."""
        with self.activity.reporting():
            if self.store is not None and len(self.selection) == 1:
                self.store.reshape(self.selection[0], box.geometry(), heading_of(box))

    def turn_front(self, quarter_turns: int = 2) -> None:
        """Move the picked box's front. A box without one gets one."""
        if self.store is None or (box := self.edit_tool.box) is None:
            return
        if self.store.layer.fields().lookupField("heading") < 0:
            self.activity.tell(tr("This layer has no field 'heading'."), Qgis.MessageLevel.Info)
            return
        self.reshape(replace(box.quarter_turned(-quarter_turns * box.has_front), has_front=True))

    def delete(self) -> None:
        """Delete the picked boxes."""
        with self.activity.reporting():
            if self.store is not None:
                self.store.delete(self.selection)

    def _replay(self, action: Callable[[Store], list[int]]) -> None:
        with self.activity.reporting():
            if self.store is not None and (identities := action(self.store)):
                self.select(identities)
                self.picked.emit()

    def _pick_at(self, around: QgsRectangle, adds: bool) -> None:
        if self.store is None:
            return
        request = QgsFeatureRequest(around).setFlags(QgsFeatureRequest.Flag.ExactIntersect)
        under = [*self.store.layer.getFeatures(request), *self.overlay.rejected_at(around)]
        hit = {min(under, key=lambda feature: feature.geometry().area()).id()} if under else set()
        self.select(list(hit ^ set(self.selection) if adds else hit))
        self.picked.emit()

    def _on_change(self, identities: list[int]) -> None:
        if self.store is not None and self.is_active:
            self.overlay.update_verdicts(identities, self.store.features(identities))
        self.select(self.selection)
        self.changed.emit(identities)

    def _show_selection(self) -> None:
        picked = self._picked if self.selection and self.store else []
        layer = self.store.layer if self.store else None
        box = Box.of(picked[0], layer.crs()) if len(picked) == 1 and layer is not None else None
        self.overlay.show_selection(layer, picked, box)
        with suppress(QgsCsException):
            self.edit_tool.show_handles(box)

    def _show_state(self) -> None:
        tool, store = self.canvas.mapTool(), self.store
        for name, own in self.tools.items():
            self.buttons[name].setChecked(tool is own)
        self.buttons["flip-front"].setEnabled(len(self.selection) == 1)
        self.buttons["mActionDeleteSelected"].setEnabled(bool(self.selection))
        self.buttons["mActionUndo"].setEnabled(store is not None and store.can_undo)
        self.buttons["mActionRedo"].setEnabled(store is not None and store.can_redo)
        if tool is self.draw_tool:
            self.hint.setText(tr("Click both ends of one side, then the opposite side."))
        elif tool is self.edit_tool:
            self.hint.setText(tr("Click a box. Drag it or its handles; the round one turns it."))
        self.hint.setVisible(tool in self.tools.values())

    def _drop_if_removed(self, layer_ids: list[str]) -> None:
        if self.store is not None and self.store.layer.id() in layer_ids:
            self.set_layer(None)
