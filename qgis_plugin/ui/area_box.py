"""Choosing where to search."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsProject,
    QgsRasterLayer,
    QgsRectangle,
    QgsWkbTypes,
)
from qgis.gui import QgsMapToolExtent, QgsRubberBand
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QComboBox, QVBoxLayout, QWidget

from ..core.i18n import tr
from ..core.vectors import area_of, outline
from ..core.watcher import Failure
from .widgets import layer_box, narrow, row, set_tip, tool_button

VISIBLE, WHOLE, DRAWN, SELECTED = "visible", "whole", "drawn", "selected"


class AreaBox(QWidget):
    """The visible extent, the whole layer, a rectangle drawn on the map, or selected polygons."""

    def __init__(self, canvas: Any) -> None:
        super().__init__()
        self.canvas = canvas
        self.kind, self.polygons = narrow(QComboBox()), layer_box()
        self.kind.addItem(tr("The visible extent"), VISIBLE)
        self.kind.addItem(tr("The whole layer"), WHOLE)
        self.kind.addItem(tr("A drawn rectangle"), DRAWN)
        self.kind.addItem(tr("Selected polygons"), SELECTED)
        set_tip(self.polygons, tr("The layer whose selected polygons are searched"))
        self.draw_button = tool_button("draw-area", tr("Drag a rectangle on the map"), self.draw)
        self.draw_button.setCheckable(True)
        self.tool = QgsMapToolExtent(canvas)
        self.tool.setButton(self.draw_button)
        self._tool_before: Any = None
        self._drawn, self._drawn_crs = QgsRectangle(), QgsCoordinateReferenceSystem()
        self._band = QgsRubberBand(canvas, QgsWkbTypes.GeometryType.PolygonGeometry)
        self._band.setStrokeColor(QColor("white"))
        self._band.setSecondaryStrokeColor(QColor("black"))
        self._band.setFillColor(QColor(0, 0, 0, 0))
        self._band.setLineStyle(Qt.PenStyle.DashLine)
        self._band.setWidth(2)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(row(self.kind, self.draw_button))
        layout.addWidget(self.polygons)
        self.kind.currentIndexChanged.connect(self._show_kind)
        self.kind.activated.connect(self._kind_chosen)
        self.tool.extentChanged.connect(self._take_rectangle)
        QgsProject.instance().cleared.connect(self._forget)
        self._show_kind()

    def value(self) -> list[Any]:
        """The drawn rectangle's bounds and CRS, to save in the project. Empty without one."""
        drawn = self._drawn
        bounds = [drawn.xMinimum(), drawn.yMinimum(), drawn.xMaximum(), drawn.yMaximum()]
        return [] if drawn.isEmpty() else [*bounds, self._drawn_crs.toWkt()]

    def setValue(self, value: list[Any]) -> None:
        """Restore what `value` gave."""
        self._drawn = QgsRectangle(*value[:4])
        self._drawn_crs = QgsCoordinateReferenceSystem(*value[4:])
        self._show_kind()

    def draw(self) -> None:
        """Let the user drag a rectangle."""
        self.kind.setCurrentIndex(self.kind.findData(DRAWN))
        if self.canvas.mapTool() is not self.tool:
            self._tool_before = self.canvas.mapTool()
            self.canvas.setMapTool(self.tool)
        self.draw_button.setChecked(True)

    def area(self, layer: QgsRasterLayer) -> QgsGeometry | None:
        """The chosen area in the CRS of `layer`, or None for all of it."""
        kind = self.kind.currentData()
        if kind == WHOLE:
            return None
        if kind == VISIBLE:
            settings = self.canvas.mapSettings()
            visible = QgsGeometry.fromQPolygonF(settings.visiblePolygon()).convexHull()
            if not visible.area() > 0:  # It can also be NaN.
                raise Failure(tr("The map shows nothing. Zoom to the imagery first."))
            whole = settings.layerExtentToOutputExtent(layer, layer.extent())
            # A layer that was zoomed to fits only up to rounding.
            if visible.buffer(settings.mapUnitsPerPixel(), 1).contains(QgsGeometry.fromRect(whole)):
                return None
            return area_of([visible], settings.destinationCrs(), layer.crs())
        if kind == DRAWN:
            if self._drawn.isEmpty():
                self.draw()
                raise Failure(tr("Drag a rectangle on the map first."))
            return area_of(outline(self._drawn), self._drawn_crs, layer.crs())
        polygons = self.polygons.currentLayer()
        if polygons is None or not polygons.selectedFeatureCount():
            raise Failure(
                tr("No polygon is selected. Select at least one in the layer under 'Where'.")
            )
        shapes = (feature.geometry() for feature in polygons.selectedFeatures())
        return area_of(shapes, polygons.crs(), layer.crs())

    def shut_down(self) -> None:
        """Let go of the project and the map."""
        QgsProject.instance().cleared.disconnect(self._forget)
        self._leave_tool()
        self.canvas.scene().removeItem(self._band)

    def _forget(self) -> None:
        self.setValue([])
        self.kind.setCurrentIndex(0)

    def _kind_chosen(self) -> None:
        if self.kind.currentData() == DRAWN and self._drawn.isEmpty():
            self.draw()

    def _take_rectangle(self, extent: QgsRectangle) -> None:
        if not extent.isEmpty():
            self._drawn = QgsRectangle(extent)
            self._drawn_crs = self.canvas.mapSettings().destinationCrs()
            self._leave_tool()
            self._show_kind()

    def _leave_tool(self) -> None:
        if self.canvas.mapTool() is self.tool:
            self.tool.clearRubberBand()
            self.canvas.unsetMapTool(self.tool)
            self.canvas.setMapTool(self._tool_before)

    def _show_kind(self) -> None:
        kind = self.kind.currentData()
        self.polygons.setVisible(kind == SELECTED)
        self._band.reset(QgsWkbTypes.GeometryType.PolygonGeometry)
        if kind != DRAWN:
            self._leave_tool()
        elif not self._drawn.isEmpty():
            self._band.setToGeometry(QgsGeometry.fromRect(self._drawn), self._drawn_crs)
