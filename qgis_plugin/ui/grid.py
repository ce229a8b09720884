"""The grid of thumbnails of the objects under review."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
)
from qgis.PyQt.QtGui import QColor, QPainter, QPen
from qgis.PyQt.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate

from ..core.i18n import tr
from ..core.places import icon
from ..core.result import REJECTED
from ..core.review import Item
from ..core.thumbnails import BATCH, Thumbnails
from .overlay import COLOURS

# A cell is at least this wide in the dock, and the second number in a window of its own.
SMALL_PX, LARGE_PX = 62, 104
_ROOT = QModelIndex()


class _Items(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.items: list[Item] = []

    def rowCount(self, parent: QModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: QModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        score = self.items[index.row()].score
        return tr("drawn") if score is None else f"{score:.2f}"


class _Cell(QStyledItemDelegate):
    def sizeHint(self, *_: Any) -> QSize:
        return self.parent().gridSize()

    def paint(self, painter: QPainter, option: Any, index: QModelIndex) -> None:
        grid, is_picked = self.parent(), option.state & QStyle.StateFlag.State_Selected
        item, area = grid.items[index.row()], option.rect.adjusted(2, 2, -2, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if is_picked:
            painter.fillRect(option.rect, option.palette.highlight())
            area.adjust(3, 3, -3, -3)
        picture = grid.picture(index.row())
        painter.fillRect(area, QColor(90, 90, 90))
        if picture is not None:
            painter.drawPixmap(area, picture)
        if item.verdict in COLOURS:
            painter.fillRect(area, QColor(0, 0, 0, 110 if item.verdict == REJECTED else 0))
            painter.setPen(QPen(QColor(COLOURS[item.verdict]), 3))
            painter.drawRect(area.adjusted(1, 1, -2, -2))
            badge = QRect(area.right() - 17, area.top() + 2, 16, 16)
            painter.fillRect(badge, QColor("white"))
            icon("reject" if item.verdict == REJECTED else "accept").paint(painter, badge)
        font = painter.font()
        font.setPointSizeF(font.pointSizeF() * 0.8)
        painter.setFont(font)
        corner = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom
        painter.fillRect(painter.boundingRect(area, corner, index.data()), QColor(0, 0, 0, 150))
        painter.setPen(QColor("white"))
        painter.drawText(area, corner, index.data())
        painter.restore()


class Grid(QListView):
    """Square cells that fill its width. Several can be picked with Ctrl, Shift or a drag."""

    def __init__(self) -> None:
        super().__init__()
        self.thumbnails: Thumbnails | None = None
        self.cell_px = SMALL_PX
        self._model = _Items()
        self.setModel(self._model)
        self.setItemDelegate(_Cell(self))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(2 * SMALL_PX + 8)

    @property
    def items(self) -> list[Item]:
        """The objects, in their order."""
        return self._model.items

    def show_items(self, items: list[Item]) -> None:
        """Show these objects. The selection and the scrolling stay if only their verdicts differ."""
        if [item.identity for item in items] == [item.identity for item in self.items]:
            self._model.items = items
            self.viewport().update()
            return
        scrolled = self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.items = items
        self._model.endResetModel()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def picture(self, row: int) -> Any:
        """The picture of an object. If it is missing, it and the following ones are asked for."""
        if self.thumbnails is None:
            return None
        picture = self.thumbnails.get(self.items[row].identity)
        if picture is None:
            self.thumbnails.request([item.identity for item in self.items[row : row + BATCH]])
        return picture

    def picked(self) -> list[int]:
        """The ids of the picked objects."""
        return [self.items[index.row()].identity for index in self.selectedIndexes()]

    def pick(self, identities: list[int]) -> None:
        """Pick these objects, and scroll to the first."""
        wanted, selection = set(identities), QItemSelection()
        rows = [row for row, item in enumerate(self.items) if item.identity in wanted]
        for row in rows:
            selection.select(self._model.index(row), self._model.index(row))
        flags = QItemSelectionModel.SelectionFlag
        if rows:
            self.selectionModel().setCurrentIndex(self._model.index(rows[0]), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)

    def rows_in_sight(self) -> list[int]:
        """The rows whose cells can be seen whole."""
        first = max(self.indexAt(self.viewport().rect().topLeft() + QPoint(5, 5)).row(), 0)
        size, sight = self.gridSize(), self.viewport().rect()
        count = (sight.width() // size.width()) * (sight.height() // size.height() + 2)
        rows = range(first, min(first + count, len(self.items)))
        return [row for row in rows if sight.contains(self.visualRect(self._model.index(row)))]

    def scroll_to(self, row: int) -> None:
        """Bring the line with this row to the top."""
        self.scrollTo(self._model.index(row), QAbstractItemView.ScrollHint.PositionAtTop)

    def resizeEvent(self, event: Any) -> None:
        """Fit whole cells into the width."""
        width = self.viewport().width() - 1
        side = max(width // max(width // self.cell_px, 1), 1)
        self.setGridSize(QSize(side, side))
        super().resizeEvent(event)
