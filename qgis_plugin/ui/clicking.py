"""The editor's one-click tool: from a click on the map to a saved box."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from qgis.core import QgsExpression, QgsFeatureRequest, QgsGeometry, QgsPointXY
from qgis.gui import QgsRubberBand

from ..core.boxes import Box
from ..core.i18n import tr
from ..core.outlining import Outliner, Prompt
from ..core.store import Store
from ..core.watcher import Failure
from .box_tools import POINT, OutlineTool, marker_band

if TYPE_CHECKING:
    from .editor import Editor

_MAX_EXAMPLES = 60


class Clicking:
    """Connects an editor's `tool` with the one `Outliner` that all editors share."""

    def __init__(self, editor: Editor) -> None:
        self.editor, self.tool = editor, OutlineTool(editor.canvas)
        workspace = editor.workspace
        self._owns_outliner = workspace.findChild(Outliner) is None
        if self._owns_outliner:
            Outliner(editor.canvas, workspace).failed.connect(self._report)
        self.outliner: Outliner = workspace.findChild(Outliner)
        self.outliner.state_changed.connect(self._show_state)
        self._markers = marker_band(editor.canvas, QgsRubberBand.IconType.ICON_CIRCLE, 9)
        self.tool.bands.append(self._markers)
        self._waiting: list[QgsPointXY] = []
        self._last: tuple[int | None, list[QgsGeometry]] = (None, [])
        self.tool.prompted.connect(self._ask)
        self.tool.activated.connect(self._follow)
        self.tool.deactivated.connect(lambda: self.outliner.follow(None))

    def start(self) -> None:
        """Make sure that the tool can work."""
        info = self.editor.workspace.info
        if not (info and info["extras"].get("outline")):
            raise Failure(
                tr(
                    "Outlining needs more of the engine. On the Setup tab, choose 'Detect and train'."
                )
            )

    def try_next(self) -> None:
        """Replace the box of the last click by SAM's next best answer, while that box is picked."""
        identity, boxes = self._last
        if self.editor.store is not None and self.editor.selection == [identity]:
            boxes.append(boxes.pop(0))
            self.editor.reshape(Box.around(boxes[0], self.editor.store.layer.crs()))

    def shut_down(self) -> None:
        """End the engine."""
        if self._owns_outliner:
            self.outliner.shut_down()

    def _follow(self) -> None:
        with self.editor.activity.reporting():
            self.outliner.follow(lambda: self._prompt(QgsGeometry()))

    def _ask(self, shape: QgsGeometry) -> None:
        with self.editor.activity.reporting():
            if not self.editor.name:
                raise Failure(tr("Type or choose the class first."))
            prompt = self._prompt(shape)
            self._waiting.append(
                self.tool.toMapCoordinates(self.tool.layer, shape.boundingBox().center())
            )
            self._show_waiting()
            self.outliner.outline(prompt)

    def _prompt(self, shape: QgsGeometry) -> Prompt:
        store, name = cast(Any, self.editor.store), self.editor.name

        def answer(boxes: list[QgsGeometry]) -> None:
            self._waiting = self._waiting[1:]
            self._show_waiting()
            if not boxes:
                self._show_state(
                    tr("No outline was found. Drag a box around the object, or draw it.")
                )
            elif store is self.editor.store:
                self._last = (self.editor.add(boxes[0], name), boxes)
                self._show_state(tr("If the box is wrong, press N for another outline."))

        return Prompt(shape, self._examples(store, name), store.layer.crs(), answer)

    def _examples(self, store: Store, name: str) -> list[QgsGeometry]:
        """Objects of the class: those in view, or others if there are hardly any."""
        layer, canvas = store.layer, self.editor.canvas
        request = QgsFeatureRequest().setLimit(_MAX_EXAMPLES)
        if layer.fields().lookupField(store.class_field) >= 0:
            request.setFilterExpression(
                QgsExpression.createFieldEqualityExpression(store.class_field, name)
            )
        view = canvas.mapSettings().outputExtentToLayerExtent(layer, canvas.extent())
        features = list(layer.getFeatures(QgsFeatureRequest(request).setFilterRect(view)))
        features = features if len(features) >= 3 else layer.getFeatures(request)
        return [feature.geometry() for feature in features if feature.hasGeometry()]

    def _show_waiting(self) -> None:
        self._markers.reset(POINT)
        for point in self._waiting:
            self._markers.addPoint(point)

    def _show_state(self, text: str) -> None:
        if self.editor.canvas.mapTool() is self.tool:
            self.editor.hint.setText(text)

    def _report(self, failure: Failure) -> None:
        with self.editor.activity.reporting():
            raise failure
