"""The tab that steps through detections by keyboard."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import QgsGeometry, QgsProject, QgsWkbTypes
from qgis.PyQt.QtCore import QEvent, Qt
from qgis.PyQt.QtWidgets import QComboBox, QFormLayout, QGridLayout, QWidget

from ..core.i18n import tr
from ..core.result import ACCEPTED, REJECTED, is_detections, known_classes
from ..core.review import Review
from ..core.vectors import REVIEW, moved
from ..core.watcher import Failure
from .rectangle_tool import RectangleTool, outline_band
from .tab import Tab
from .widgets import button, layer_box, narrow, text_label
from .workspace import Workspace

_ZOOM_OUT = 5


class ReviewTab(Tab):
    """While it has the focus, single keys give verdicts."""

    name, title = "review", tr("Review")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.canvas = self.iface.mapCanvas()
        self.review: Review | None = None
        self._layer_id = ""
        self._band, self.tool = outline_band(self.canvas), RectangleTool(self.canvas)
        self.tool.drawn.connect(self._add_missed)
        self.layer = layer_box()
        self.start_button = button("Start the review", self.start)
        self.state = text_label(
            "Goes through the objects that the layer shows, least certain first."
        )
        self.class_name = narrow(QComboBox())
        self.class_name.setEditable(True)
        self.class_name.activated.connect(lambda: self.setFocus())
        actions: list[tuple[Any, str, Callable[[], None]]] = [
            (Qt.Key.Key_A, "Accept (A)", lambda: self._act(lambda review: review.judge(ACCEPTED))),
            (Qt.Key.Key_R, "Reject (R)", lambda: self._act(lambda review: review.judge(REJECTED))),
            (
                Qt.Key.Key_C,
                "Change class (C)",
                lambda: self._accept_as(self.class_name.currentText().strip()),
            ),
            (Qt.Key.Key_D, "Draw a missed one (D)", lambda: self.canvas.setMapTool(self.tool)),
            (Qt.Key.Key_Left, "Back (←)", lambda: self._act(lambda review: review.move(-1))),
            (Qt.Key.Key_Right, "Skip (→)", lambda: self._act(lambda review: review.move(1))),
        ]
        self._keys = {key: action for key, _, action in actions}
        self.controls = QWidget()
        grid = QGridLayout(self.controls)
        grid.setContentsMargins(0, 0, 0, 0)
        for number, (_, text, action) in enumerate(actions):
            control = button(text, action)
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            grid.addWidget(control, number // 2, number % 2)
        self.controls.setEnabled(False)

        form = QFormLayout(self)
        form.addRow("Detections", self.layer)
        form.addRow(self.start_button)
        form.addRow(self.state)
        form.addRow(self.controls)
        form.addRow("Class for C and D", self.class_name)
        hint = (
            "Keys 1 to 9 accept as that class of the list. Each verdict is saved at once. "
            "To learn from them, choose this layer as the labels under Train."
        )
        form.addRow(text_label(hint, quiet=True))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        QgsProject.instance().layersWillBeRemoved.connect(self._stop_if_removed)

    def entered(self) -> None:
        """Offer the current result."""
        if self.workspace.result is not None:
            self.layer.setLayer(self.workspace.result)

    def left(self) -> None:
        """End the review."""
        self.stop()

    def start(self) -> None:
        """Begin with the least certain object that has no verdict."""
        with self.activity.reporting():
            layer = self.layer.currentLayer()
            if not is_detections(layer):
                raise Failure(
                    "Choose a saved layer of detections, with the fields 'class' and 'score'."
                )
            self.review, self._layer_id = Review(layer), layer.id()
            self.class_name.clear()
            self.class_name.addItems(known_classes(layer))
            self.controls.setEnabled(True)
            self._act(lambda review: None)

    def stop(self) -> None:
        """End the review. Nothing is left to save."""
        self.review = None
        self.controls.setEnabled(False)
        self._band.reset(QgsWkbTypes.GeometryType.PolygonGeometry)
        self.canvas.unsetMapTool(self.tool)

    def shut_down(self) -> None:
        """Let go of the project and the map."""
        self.stop()
        QgsProject.instance().layersWillBeRemoved.disconnect(self._stop_if_removed)
        for band in (self._band, self.tool.band):
            self.canvas.scene().removeItem(band)

    def event(self, event: Any) -> bool:
        """Claim our keys before QGIS's own shortcuts can."""
        if event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress) and self.review:
            key, number = event.key(), event.key() - Qt.Key.Key_1
            held = event.modifiers() & (
                Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
            )
            if not held and (key in self._keys or 0 <= number < min(self.class_name.count(), 9)):
                if event.type() == QEvent.Type.KeyPress:
                    self._keys.get(key, lambda: self._accept_as(self.class_name.itemText(number)))()
                event.accept()
                return True
        return bool(super().event(event))

    def _stop_if_removed(self, layer_ids: list[str]) -> None:
        if self._layer_id in layer_ids:
            self.stop()

    def _accept_as(self, name: str) -> None:
        self._act(lambda review: review.judge(ACCEPTED, name))

    def _add_missed(self, shape: QgsGeometry) -> None:
        with self.activity.reporting():
            if self.review:
                on_layer = moved(
                    shape, self.canvas.mapSettings().destinationCrs(), self.review.layer.crs()
                )
                self.review.add_missed(on_layer, self.class_name.currentText().strip())
        self.setFocus()

    def _act(self, action: Callable[[Review], None]) -> None:
        """Do something to the review, and show the object that is then current."""
        review = self.review
        if review is None:
            return
        with self.activity.reporting():
            action(review)
        self.setFocus()
        feature = review.current()
        if feature is None:
            self._band.reset(QgsWkbTypes.GeometryType.PolygonGeometry)
            self.state.setText(
                "No more objects. Draw those that were missed, or lower the score and start again."
            )
            return
        verdict = f" ({feature[REVIEW]})" if feature[REVIEW] else ""
        place = f"{review.position + 1:,} of {len(review.queue):,}"
        self.state.setText(
            f"{place}: {feature['class']}, score {feature['score'] or 0:.2f}{verdict}"
        )
        self._band.setToGeometry(feature.geometry(), review.layer)
        extent = self.canvas.mapSettings().layerExtentToOutputExtent(
            review.layer, feature.geometry().boundingBox()
        )
        extent.scale(_ZOOM_OUT)
        self.canvas.setExtent(extent)
        self.canvas.refresh()
