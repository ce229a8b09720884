"""The map tools that make and change boxes, without putting a layer into editing."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, cast

from qgis.core import QgsGeometry, QgsPointXY, QgsRectangle, QgsVectorLayer, QgsWkbTypes
from qgis.gui import QgsMapCanvas, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import QPoint, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QApplication

from ..core.boxes import Box, Plane

POLYGON, POINT = QgsWkbTypes.GeometryType.PolygonGeometry, QgsWkbTypes.GeometryType.PointGeometry
_LEFT = Qt.MouseButton.LeftButton
_GRIP_PX, _TURN_HANDLE_PX = 8, 24
_CORNERS = (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)
_SIDES = (1 + 0j, 1j, -1 + 0j, -1j)


def outline_band(canvas: QgsMapCanvas, colour: str = "white", width: int = 2) -> QgsRubberBand:
    """Outlines on the map, which stand out on any imagery."""
    band = QgsRubberBand(canvas, POLYGON)
    band.setStrokeColor(QColor(colour))
    band.setSecondaryStrokeColor(QColor(0, 0, 0, 160))
    band.setFillColor(QColor(0, 0, 0, 0))
    band.setWidth(width)
    return band


def marker_band(canvas: QgsMapCanvas, icon: Any, size: int) -> QgsRubberBand:
    """Markers on the map."""
    band = QgsRubberBand(canvas, POINT)
    band.setIcon(icon)
    band.setIconSize(size)
    band.setStrokeColor(QColor("black"))
    band.setFillColor(QColor("white"))
    return band


class BoxTool(QgsMapTool):
    """A tool whose shapes are in the CRS of `layer`.

    Attributes:
        bands: All that it draws on the map. The first shows what the gesture would give.
    """

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.layer: QgsVectorLayer | None = None
        self.bands = [outline_band(canvas)]
        self._pressed_at: QPoint | None = None

    def cancel(self) -> bool:
        """Drop an unfinished gesture, and return whether there was one."""
        was_busy, self._pressed_at = self._pressed_at is not None, None
        self.bands[0].reset(POLYGON)
        return was_busy

    def deactivate(self) -> None:
        """Forget an unfinished gesture."""
        self.cancel()
        super().deactivate()

    def canvasPressEvent(self, event: Any) -> None:
        """Begin a click or a drag."""
        if event.button() == _LEFT:
            self._pressed_at = event.pos()

    def _is_drag(self, event: Any) -> bool:
        if self._pressed_at is None:
            return False
        distance = (event.pos() - self._pressed_at).manhattanLength()
        return bool(distance >= QApplication.startDragDistance() / 2)

    def _on_layer(self, place: QPoint) -> QgsPointXY:
        return self.toLayerCoordinates(self.layer, place)


class RectangleTool(BoxTool):
    """Two clicks give a side, and the third the width. `drawn` is emitted with the polygon."""

    drawn = pyqtSignal(QgsGeometry)

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._points: list[QgsPointXY] = []

    def cancel(self) -> bool:
        """Drop an unfinished rectangle, and return whether there was one."""
        points, self._points = self._points, []
        return super().cancel() or bool(points)

    def canvasMoveEvent(self, event: Any) -> None:
        """Show what a click would give."""
        if self._points:
            self.bands[0].setToGeometry(self._shape(self._on_layer(event.pos())), self.layer)

    def canvasReleaseEvent(self, event: Any) -> None:
        """Take a point. The last one may also be a right click, as in QGIS's own tools."""
        self._pressed_at, point = None, self._on_layer(event.pos())
        if len(self._points) == 2:
            shape = self._shape(point)
            self.cancel()
            if shape.area():
                self.drawn.emit(shape)
        elif event.button() == _LEFT:
            self._points.append(point)
        else:
            self.cancel()

    def _shape(self, last: QgsPointXY) -> QgsGeometry:
        plane = Plane(cast(Any, self.layer).crs(), self._points[0])
        side = plane.position([*self._points, last][1])
        axis = side / abs(side) if side else 1 + 0j
        across = (plane.position(last) / axis).imag if len(self._points) == 2 else 0.0
        center = (side + 1j * across * axis) / 2
        return Box(plane, center, axis, complex(abs(side), abs(across))).geometry()


class OutlineTool(BoxTool):
    """`prompted` is emitted with the point of a click, or with the polygon of a dragged box."""

    prompted = pyqtSignal(QgsGeometry)

    def canvasMoveEvent(self, event: Any) -> None:
        """Show the box that is being dragged."""
        if self._is_drag(event):
            self.bands[0].setToGeometry(self._prompt(event), self.layer)

    def canvasReleaseEvent(self, event: Any) -> None:
        """Ask for the outline."""
        if event.button() == _LEFT and self._pressed_at is not None:
            prompt = self._prompt(event)
            self.cancel()
            self.prompted.emit(prompt)

    def _prompt(self, event: Any) -> QgsGeometry:
        start, end = self._pressed_at, event.pos()
        if start is None or not self._is_drag(event):
            return QgsGeometry.fromPointXY(self._on_layer(end))
        corners = (start, QPoint(end.x(), start.y()), end, QPoint(start.x(), end.y()), start)
        return QgsGeometry.fromPolygonXY([[self._on_layer(corner) for corner in corners]])


class EditTool(BoxTool):
    """A click picks a box. A drag moves the picked box, or one of its handles, or else the map.

    Attributes:
        clicked: Emitted with the surroundings of a click, and whether it adds to the selection.
        changed: Emitted with the `Box` after a drag.
    """

    clicked = pyqtSignal(QgsRectangle, bool)
    changed = pyqtSignal(object)

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        icons = QgsRubberBand.IconType
        self.bands += [
            marker_band(canvas, icons.ICON_FULL_BOX, 7),
            marker_band(canvas, icons.ICON_CIRCLE, 11),
        ]
        self.box: Box | None = None
        self._grip: complex | str | None = None
        self._is_dragging = False

    def show_handles(self, box: Box | None) -> None:
        """Put the handles on `box`. They are drawn only while the tool is in use."""
        self.box = box
        self._draw_handles(box)

    def handles(self, box: Box) -> dict[complex | str, QgsPointXY]:
        """The handles in the layer's CRS: places in the box as `Box.at` takes them, and `turn`."""
        turn = box.at(1) + box.axis * _TURN_HANDLE_PX * self._pixel_size(box)
        places: dict[complex | str, complex] = {"turn": turn}
        places.update((place, box.at(place)) for place in (*_CORNERS, *_SIDES))
        return {key: box.plane.point(position) for key, position in places.items()}

    def activate(self) -> None:
        """Show the handles."""
        super().activate()
        self._draw_handles(self.box, force=True)

    def deactivate(self) -> None:
        """Hide the handles."""
        super().deactivate()
        self._draw_handles(None)

    def cancel(self) -> bool:
        """Put a box that is being dragged back, and return whether there was one."""
        self._draw_handles(self.box)
        self._grip, self._is_dragging = None, False
        return super().cancel()

    def canvasPressEvent(self, event: Any) -> None:
        """Take hold of what is under the pointer."""
        super().canvasPressEvent(event)
        self._grip = self._grip_at(event.pos())

    def canvasMoveEvent(self, event: Any) -> None:
        """Show what the drag would give."""
        self._is_dragging |= self._is_drag(event)
        if not self._is_dragging:
            shapes = Qt.CursorShape
            grip = self._grip_at(event.pos())
            cursors: dict[object, Any] = {None: shapes.ArrowCursor, "move": shapes.SizeAllCursor}
            self.canvas().setCursor(cursors.get(grip, shapes.PointingHandCursor))
        elif self._grip is None:
            self.canvas().panAction(event)
        else:
            box = self._dragged(event)
            self.bands[0].setToGeometry(box.geometry(), self.layer)
            self._draw_handles(box)

    def canvasReleaseEvent(self, event: Any) -> None:
        """Finish the click or the drag."""
        if event.button() != _LEFT or self._pressed_at is None:
            return
        is_drag, grip = self._is_dragging, self._grip
        box = self._dragged(event) if is_drag and grip is not None else None
        self.cancel()
        if box is not None:
            self.changed.emit(box)
        elif is_drag:
            self.canvas().panActionEnd(event.pos())
        else:
            reach = QPoint(2, 2)
            around = QgsRectangle(*(self._on_layer(event.pos() + step) for step in (-reach, reach)))
            keys = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
            self.clicked.emit(around, bool(event.modifiers() & keys))

    def _pixel_size(self, box: Box) -> float:
        """The length on the ground of one pixel of the screen."""
        first, second = (box.plane.position(self._on_layer(QPoint(x, 0))) for x in (0, 100))
        return abs(second - first) / 100

    def _grip_at(self, place: QPoint) -> complex | str | None:
        if self.box is None:
            return None
        box, point = self.box, self._on_layer(place)
        position = box.plane.position(point)
        distances = {
            key: abs(box.plane.position(handle) - position)
            for key, handle in self.handles(box).items()
        }
        # The middle of a small box must still move it.
        distances["move"] = abs(box.center - position)
        nearest = min(distances, key=distances.__getitem__)
        if distances[nearest] <= _GRIP_PX * self._pixel_size(box):
            return nearest
        return "move" if box.geometry().contains(point) else None

    def _dragged(self, event: Any) -> Box:
        box, grip = cast(Box, self.box), self._grip
        start, end = (
            box.plane.position(self._on_layer(p)) for p in (self._pressed_at, event.pos())
        )
        if isinstance(grip, complex):
            return box.resized(grip, box.at(grip) + end - start, 2 * self._pixel_size(box))
        return box.facing(end) if grip == "turn" else replace(box, center=box.center + end - start)

    def _draw_handles(self, box: Box | None, force: bool = False) -> None:
        is_shown = box is not None and (force or self.canvas().mapTool() is self)
        handles = self.handles(box) if box is not None and is_shown else {}
        for band, keys in ((self.bands[1], _CORNERS + _SIDES), (self.bands[2], ("turn",))):
            band.reset(POINT)
            for key in keys if handles else ():
                band.addPoint(self.toMapCoordinates(self.layer, handles[key]))
