"""Drawing a turned rectangle with three clicks, without putting a layer into editing."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry, QgsPointXY, QgsVector, QgsWkbTypes
from qgis.gui import QgsMapCanvas, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor


def outline_band(canvas: QgsMapCanvas) -> QgsRubberBand:
    """A bold outline on the map."""
    band = QgsRubberBand(canvas, QgsWkbTypes.GeometryType.PolygonGeometry)
    band.setStrokeColor(QColor("white"))
    band.setSecondaryStrokeColor(QColor("black"))
    band.setFillColor(QColor(0, 0, 0, 0))
    band.setWidth(3)
    return band


class RectangleTool(QgsMapTool):
    """Two clicks give a side, and the third the width. `drawn` has it in the map's CRS."""

    drawn = pyqtSignal(QgsGeometry)

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.band = outline_band(canvas)
        self._points: list[QgsPointXY] = []

    def canvasMoveEvent(self, event: Any) -> None:
        """Show what a click would give."""
        if self._points:
            self.band.setToGeometry(self._shape([*self._points, event.mapPoint()]), None)

    def canvasReleaseEvent(self, event: Any) -> None:
        """Take a point."""
        self._points.append(event.mapPoint())
        if len(self._points) == 3:
            shape = self._shape(self._points)
            self._clear()
            if shape.area():
                self.drawn.emit(shape)

    def keyPressEvent(self, event: Any) -> None:
        """Escape starts over."""
        if event.key() == Qt.Key.Key_Escape:
            self._clear()

    def deactivate(self) -> None:
        """Forget an unfinished rectangle."""
        self._clear()
        super().deactivate()

    def _clear(self) -> None:
        self._points = []
        self.band.reset(QgsWkbTypes.GeometryType.PolygonGeometry)

    @staticmethod
    def _shape(points: list[QgsPointXY]) -> QgsGeometry:
        start, end, across = points[0], points[1], QgsVector(0, 0)
        if start.distance(end):
            normal = (end - start).perpVector().normalized()
            across = normal * ((points[-1] - end) * normal)
        return QgsGeometry.fromPolygonXY([[start, end, end + across, start + across, start]])
