"""Small widgets that the tabs share."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsMapLayerProxyModel
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QComboBox, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget


def text_label(text: str = "", quiet: bool = False) -> QLabel:
    """A wrapping label that never takes its text for HTML."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setMinimumWidth(1)
    if quiet:
        font = label.font()
        font.setPointSizeF(font.pointSizeF() * 0.9)
        font.setItalic(True)
        label.setFont(font)
    return label


def button(text: str, action: Any) -> QPushButton:
    """A button that calls `action` without arguments."""
    widget = QPushButton(text)
    widget.clicked.connect(lambda: action())
    return widget


def narrow(box: Any) -> Any:
    """Keep a combo box's long entries from widening the dock."""
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(10)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return box


def layer_box(rasters: bool = False, optional: bool = False) -> QgsMapLayerComboBox:
    """A choice of the project's raster layers, or else of its polygon layers."""
    box = narrow(QgsMapLayerComboBox())
    kinds = QgsMapLayerProxyModel.Filter
    box.setFilters(kinds.RasterLayer if rasters else kinds.PolygonLayer)
    box.setAllowEmptyLayer(optional)
    if optional:
        box.setLayer(None)
    return box


def row(*widgets: QWidget) -> QWidget:
    """Widgets side by side."""
    container = QWidget()
    layout = QHBoxLayout(container)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return container
