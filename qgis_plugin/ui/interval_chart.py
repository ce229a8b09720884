"""A small chart of how an estimate's interval narrows."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPen
from qgis.PyQt.QtWidgets import QWidget

_INK, _BAR = QColor(31, 111, 208), QColor(31, 111, 208, 110)


class IntervalChart(QWidget):
    """One upright bar for each number of checked plots, with a dot at the estimate."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(84)
        self.intervals: dict[int, tuple[float, float, float]] = {}
        self._plots = 1

    def clear(self) -> None:
        """Forget all intervals."""
        self.intervals.clear()
        self.update()

    def add(self, checked: int, plots: int, total: dict[str, Any]) -> None:
        """Show the `total` that `checked` of all `plots` give."""
        self._plots = plots
        if total["low"] is not None:
            self.intervals[checked] = (total["low"], total["estimate"], total["high"])
        self.update()

    def paintEvent(self, _: Any) -> None:
        """The scale follows the latest interval, since the first ones can be very wide."""
        if not self.intervals:
            return
        low, estimate, high = self.intervals[max(self.intervals)]
        reach = 2 * max(high - estimate, estimate - low, 1)
        bottom, top = max(estimate - reach, 0), estimate + reach
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        left = self.fontMetrics().horizontalAdvance(f"{top:,.0f}") + 8
        step, labels = (self.width() - left) / self._plots, QRectF(0, 0, left - 6, self.height())

        def y(value: float) -> float:
            return (top - value) / (top - bottom) * self.height()

        sides = Qt.AlignmentFlag
        painter.drawText(labels, sides.AlignRight | sides.AlignTop, f"{top:,.0f}")
        painter.drawText(labels, sides.AlignRight | sides.AlignBottom, f"{bottom:,.0f}")
        painter.setPen(QPen(self.palette().mid().color()))
        painter.drawLine(QLineF(left, y(estimate), self.width(), y(estimate)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_INK)
        for checked, (low, estimate, high) in self.intervals.items():
            x = left + (checked - 0.5) * step
            width = min(max(0.7 * step, 1), 10)
            painter.fillRect(QRectF(x - width / 2, y(high), width, y(low) - y(high)), _BAR)
            painter.drawEllipse(QPointF(x, y(estimate)), 2.2, 2.2)
