"""The tab on which detections are accepted, rejected and corrected."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from qgis.core import Qgis, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QComboBox, QDialog, QDoubleSpinBox, QVBoxLayout, QWidget

from ..core.i18n import tr
from ..core.result import ACCEPTED, REJECTED, is_detections, known_classes
from ..core.review import Item, Review, carry_verdicts
from ..core.thumbnails import Thumbnails
from .editor import Editor
from .grid import LARGE_PX, SMALL_PX, Grid
from .tab import Tab
from .widgets import button, layer_box, narrow, row, set_tip, text_label, tool_button
from .workspace import Workspace

# The map shows this many times the picked object's extent.
_ZOOM_OUT = 7


class ReviewTab(Tab):
    """A grid of one class at a time, and the box editor."""

    name = "review"
    title = tr("Review")
    manual = "teaching.md"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.review: Review | None = None
        self.editor, self.grid = Editor(workspace), Grid()
        self.layer, self.classes = layer_box(), narrow(QComboBox())
        self.window_of_grid: QDialog | None = None
        self._is_following = False
        self._outdated = QTimer(self, singleShot=True, interval=50, timeout=self._load)
        self._lay_out()
        self._bind_keys()
        self.layer.layerChanged.connect(self._open_layer)
        self.classes.activated.connect(self._show_class)
        self.order_button.toggled.connect(self._show_class)
        self.editor.layer_changed.connect(self._layer_opened)
        self.editor.changed.connect(self._update)
        self.editor.picked.connect(self._follow_map)
        self.grid.selectionModel().selectionChanged.connect(self._follow_grid)
        workspace.result_changed.connect(self._follow_result)
        workspace.detected.connect(self._carry_over)
        self.choices = {"layer": self.layer, "best-first": self.order_button}
        self._load()

    def _lay_out(self) -> None:
        set_tip(self.layer, tr("The detections to review. The slider decides which are listed."))
        set_tip(self.classes, tr("The class to review, and how many of its objects have a verdict"))
        set_tip(self.grid, tr("Pick several with Ctrl, Shift or a drag. Then press A or R."))
        self.order_button = tool_button("sort-reverse", tr("Show the most certain objects first"))
        self.order_button.setCheckable(True)
        self.window_button = tool_button(
            "mActionNewMap", tr("Open the grid in a large window"), self.open_window
        )
        self.accept_button = button(
            tr("Accept"),
            lambda: self.judge(ACCEPTED),
            tr("Accept the picked objects (A). C accepts them as the class of new boxes."),
            "accept",
        )
        self.reject_button = button(
            tr("Reject"),
            lambda: self.judge(REJECTED),
            tr("Reject the picked objects (R)"),
            "reject",
        )
        self.page_button = button(
            tr("Accept the rest"),
            self.accept_in_sight,
            tr("Accept the objects in sight that have no verdict, and show the next ones (Enter)"),
        )
        self.score = QDoubleSpinBox(minimum=0, maximum=1, singleStep=0.05, value=0.8)
        set_tip(self.score, tr("The picked object sets this score"))
        self.above_button = button(
            tr("Accept all from this score up"),
            self.accept_above,
            tr("Accept this class's objects that have no verdict and at least this score"),
        )
        self.hint = text_label("")
        self.sheet = QWidget()
        sheet = QVBoxLayout(self.sheet)
        sheet.setContentsMargins(0, 0, 0, 0)
        sheet.setSpacing(4)
        sheet.addWidget(row(self.classes, self.order_button, self.window_button))
        sheet.addWidget(self.grid, 1)
        sheet.addWidget(row(self.accept_button, self.reject_button, self.page_button))
        sheet.addWidget(row(self.above_button, self.score))
        for widget in (self.accept_button, self.reject_button, self.page_button, self.above_button):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._layout = layout = QVBoxLayout(self)
        layout.setSpacing(4)
        for widget in (self.layer, self.hint, self.editor):
            layout.addWidget(widget)
        layout.addWidget(self.sheet, 1000)
        layout.addStretch(1)

    def _bind_keys(self) -> None:
        keys = self.editor.keys
        keys.watch(self.grid)
        keys.actions["Esc"] = self._escape
        keys.actions |= {
            "A": lambda: self.judge(ACCEPTED),
            "R": lambda: self.judge(REJECTED),
            "C": lambda: self.judge(ACCEPTED, self.editor.name),
            "Return": self.accept_in_sight,
            "Enter": self.accept_in_sight,
            "Left": lambda: self._step(-1),
            "Right": lambda: self._step(1),
        }
        for number in range(9):
            keys.actions[str(number + 1)] = partial(self._accept_as_listed, number)

    def _accept_as_listed(self, number: int) -> None:
        if name := self.editor.class_name.itemText(number):
            self.judge(ACCEPTED, name)

    def entered(self) -> None:
        """Show the layer's objects and verdicts."""
        self.editor.set_active(True)
        self._open_layer()
        self._load()
        self.grid.setFocus()

    def left(self) -> None:
        """Leave the map as it was."""
        if self.window_of_grid is not None:
            self.window_of_grid.close()
        self.editor.set_active(False)

    def shut_down(self) -> None:
        """Let go of the project and the map."""
        self.left()
        self.editor.shut_down()

    def judge(self, verdict: str, name: str = "") -> None:
        """Give the picked objects a verdict. After a single one, the next one is picked."""
        picked, following = self.editor.selection, self._neighbour(1)
        self._judge(picked, verdict, name)
        canvas = self.iface.mapCanvas()
        is_in_grid = not canvas.hasFocus() or canvas.mapTool() not in self.editor.tools.values()
        if len(picked) == 1 and following is not None and is_in_grid:
            self.grid.pick([following])

    def accept_in_sight(self) -> None:
        """Accept the visible objects that have no verdict, and scroll to the next ones."""
        rows, thumbnails = self.grid.rows_in_sight(), self.grid.thumbnails
        items = [self.grid.items[row] for row in rows]
        # Nobody has seen an object whose picture is still missing.
        if thumbnails is not None and rows and all(thumbnails.get(i.identity) for i in items):
            self._accept(items)
            self.grid.clearSelection()
            self.grid.scroll_to(min(rows[-1] + 1, len(self.grid.items) - 1))

    def accept_above(self) -> None:
        """Accept the class's objects that have no verdict, and whose score is shown as at least that one."""
        self._accept(i for i in self.grid.items if round(i.score or 0, 2) >= self.score.value())

    def open_window(self) -> None:
        """Move the grid into a window of its own, until that is closed."""
        self.window_of_grid = window = QDialog(self.iface.mainWindow())
        window.setWindowTitle(tr("Review"))
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.resize(self.iface.mainWindow().size() * 0.9)
        window.finished.connect(self._take_grid_back)
        self.grid.cell_px = LARGE_PX
        self.window_button.hide()
        QVBoxLayout(window).addWidget(self.sheet)
        window.show()
        window.activateWindow()
        self.grid.setFocus()

    def _escape(self) -> None:
        if self.window_of_grid is not None and self.grid.hasFocus() and not self.editor.selection:
            self.window_of_grid.close()
        else:
            self.editor.escape()

    def _take_grid_back(self) -> None:
        self.window_of_grid, self.grid.cell_px = None, SMALL_PX
        self.window_button.show()
        self._layout.insertWidget(self._layout.count() - 1, self.sheet, 1000)

    def _accept(self, items: Iterable[Item]) -> None:
        self._judge([item.identity for item in items if not item.verdict], ACCEPTED)

    def _judge(self, identities: list[int], verdict: str, name: str = "") -> None:
        with self.activity.reporting():
            if self.editor.store is not None:
                self.editor.store.judge(identities, verdict, name)

    def _neighbour(self, steps: int) -> int | None:
        items = self.grid.items
        number = self.grid.currentIndex().row() + steps if self.grid.picked() else 0
        return items[number].identity if 0 <= number < len(items) else None

    def _step(self, steps: int) -> None:
        if (neighbour := self._neighbour(steps)) is not None:
            self.grid.pick([neighbour])

    def _follow_result(self) -> None:
        if self.workspace.result is not None:
            self.layer.setLayer(self.workspace.result)

    def _open_layer(self) -> None:
        layer = self.layer.currentLayer()
        if self.editor.is_active:
            self.editor.set_layer(layer if is_detections(layer) else None)

    def _layer_opened(self) -> None:
        if self.grid.thumbnails is not None:
            self.grid.thumbnails.stop()
            for signal in _reasons_to_reload(self.grid.thumbnails.store.layer):
                signal.disconnect(self._reload_soon)
        store, self.grid.thumbnails = self.editor.store, None
        if store is not None:
            self.grid.thumbnails = Thumbnails(store, self.iface.mapCanvas())
            self.grid.thumbnails.arrived.connect(self.grid.viewport().update)
            for signal in _reasons_to_reload(store.layer):
                signal.connect(self._reload_soon)
        self.classes.clear()
        self._load()
        self._show_class()

    def _reload_soon(self) -> None:
        self._outdated.start()

    def _load(self) -> None:
        store = self.editor.store if self.editor.is_active else None
        self.review = Review(store) if store is not None else None
        if store is not None:
            self.editor.offer_classes(known_classes(store.layer))
            self.editor.overlay.show_verdicts(store.layer)
        self.hint.setText(
            tr("Run Detect first, or choose a saved layer of detections.")
            if self.review is None
            else tr("Reject the wrong ones, then accept the rest.")
        )
        for widget in (self.sheet, self.editor):
            widget.setEnabled(self.review is not None)
        self._update([])

    def _update(self, identities: list[int]) -> None:
        if self.review is not None and identities:
            self.review.update(identities)
        progress, chosen = self.review.progress() if self.review else {}, self.classes.currentData()
        self.classes.clear()
        for name, (judged, total) in progress.items():
            text = tr("{name}: {judged:,} of {total:,} reviewed")
            self.classes.addItem(text.format(name=name, judged=judged, total=total), name)
        self.classes.setCurrentIndex(max(self.classes.findData(chosen), 0))
        self._fill_grid()

    def _fill_grid(self) -> None:
        name, best_first = self.classes.currentData(), self.order_button.isChecked()
        self._is_following = True
        self.grid.show_items(self.review.of_class(name, best_first) if self.review else [])
        if set(self.grid.picked()) != set(self.editor.selection):
            self.grid.pick(self.editor.selection)
        self._is_following = False

    def _show_class(self) -> None:
        """Start at the first object without a verdict. New boxes get the class under review."""
        self.editor.select([])
        self._fill_grid()
        self.grid.scroll_to(next((n for n, i in enumerate(self.grid.items) if not i.verdict), 0))
        self.editor.class_name.setEditText(self.classes.currentData() or self.editor.name)
        if self.editor.is_active:
            self.grid.setFocus()

    def _follow_map(self) -> None:
        items = self.review.items if self.review else {}
        names = {items[identity].name for identity in self.editor.selection if identity in items}
        if len(names) == 1 and self.classes.currentData() not in names:
            self.classes.setCurrentIndex(self.classes.findData(names.pop()))
            self.editor.class_name.setEditText(self.classes.currentData())
        self._fill_grid()

    def _follow_grid(self) -> None:
        if self._is_following or self.review is None:
            return
        self.editor.select(picked := self.grid.picked())
        if len(picked) != 1:
            return
        store, canvas = self.review.store, self.iface.mapCanvas()
        self.score.setValue(self.review.items[picked[0]].score or self.score.value())
        for feature in store.features(picked):
            extent = feature.geometry().boundingBox()
            extent.scale(_ZOOM_OUT)
            canvas.setExtent(canvas.mapSettings().layerExtentToOutputExtent(store.layer, extent))
            canvas.refresh()

    def _carry_over(self, layer: QgsVectorLayer) -> None:
        """Give a new result the verdicts of the project's other results, the topmost first."""
        layers = [node.layer() for node in QgsProject.instance().layerTreeRoot().findLayers()]
        earlier = [one for one in layers if one is not layer and is_detections(one)]
        if not is_detections(layer) or all(
            one.fields().lookupField("review") < 0 for one in earlier
        ):
            return
        self.editor.set_layer(layer)
        with self.activity.reporting():
            if self.editor.store is not None and (
                count := carry_verdicts(earlier, self.editor.store)
            ):
                message = tr("{count:,} verdicts were carried over from earlier reviews.")
                self.activity.tell(message.format(count=count), Qgis.MessageLevel.Info)


def _reasons_to_reload(layer: QgsVectorLayer) -> list[Any]:
    return [layer.subsetStringChanged, layer.afterCommitChanges]
