"""The map tool for checking a plot."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry, QgsVectorLayer, QgsWkbTypes
from qgis.gui import QgsMapCanvas, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import QPoint, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor

_REACH_PX = 7


class PlotTool(QgsMapTool):
    """Shades all but one plot, and reports clicks and keys.

    Attributes:
        clicked: Emitted with a point and a reach around it, both in the CRS of the plots.
    """

    clicked = pyqtSignal(object, float)
    next_wanted = pyqtSignal()
    back_wanted = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._plots: QgsVectorLayer | None = None
        self._shade: QgsRubberBand | None = None

    def show_plot(self, outline: QgsGeometry, plots: QgsVectorLayer) -> None:
        """Zoom to `outline`, which is in the CRS of `plots`."""
        self._plots, canvas = plots, self.canvas()
        if self._shade is None:
            self._shade = QgsRubberBand(canvas, QgsWkbTypes.GeometryType.PolygonGeometry)
            self._shade.setFillColor(QColor(0, 0, 0, 90))
            self._shade.setStrokeColor(QColor(255, 60, 200))
            self._shade.setWidth(2)
        bounds = outline.boundingBox()
        side = max(bounds.width(), bounds.height())
        self._shade.setToGeometry(
            QgsGeometry.fromRect(bounds.buffered(4 * side)).difference(outline), plots
        )
        canvas.setExtent(
            canvas.mapSettings().layerExtentToOutputExtent(plots, bounds.buffered(side / 5))
        )
        canvas.refresh()
        canvas.setFocus()

    def canvasReleaseEvent(self, event: Any) -> None:
        """Report a left click."""
        if event.button() == Qt.MouseButton.LeftButton and self._plots is not None:
            point = self.toLayerCoordinates(self._plots, event.pos())
            beside = self.toLayerCoordinates(self._plots, event.pos() + QPoint(_REACH_PX, 0))
            self.clicked.emit(point, point.distance(beside))

    def keyReleaseEvent(self, event: Any) -> None:
        """Enter goes on, and Backspace goes back. A key that is held down counts once."""
        if event.isAutoRepeat():
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.next_wanted.emit()
        elif event.key() == Qt.Key.Key_Backspace:
            self.back_wanted.emit()

    def keyPressEvent(self, event: Any) -> None:
        """Keep Backspace from QGIS, which would delete the selected features."""
        if event.key() == Qt.Key.Key_Backspace:
            event.ignore()

    def deactivate(self) -> None:
        """Take the shade off the map."""
        if self._shade is not None:
            self.canvas().scene().removeItem(self._shade)
        self._shade = self._plots = None
        super().deactivate()
