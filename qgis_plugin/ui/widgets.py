"""Small widgets that the tabs share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import QgsMapLayerProxyModel
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from ..core.i18n import tr
from ..core.places import icon


def text_label(text: str = "", quiet: bool = False) -> QLabel:
    """A wrapping label that never takes its text for HTML. A quiet one is smaller."""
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


def set_tip(widget: QWidget, tip: str) -> None:
    """Give `widget` a tooltip. Qt wraps a long one only if it is HTML."""
    widget.setToolTip(
        Qt.convertFromPlainText(tip, Qt.WhiteSpaceMode.WhiteSpaceNormal) if tip else ""
    )


def button(text: str, action: Callable[[], Any], tip: str = "", icon_name: str = "") -> QPushButton:
    """A button that calls `action` without arguments."""
    widget = QPushButton(text)
    widget.clicked.connect(lambda: action())
    set_tip(widget, tip)
    if icon_name:
        widget.setIcon(icon(icon_name))
    return widget


def main_button(
    text: str, action: Callable[[], Any], tip: str = "", icon_name: str = ""
) -> QPushButton:
    """The button that a newcomer should press next."""
    widget = button(text, action, tip, icon_name)
    font = widget.font()
    font.setBold(True)
    widget.setFont(font)
    widget.setMinimumHeight(round(widget.sizeHint().height() * 1.15))
    return widget


def tool_button(icon_name: str, tip: str, action: Callable[[], Any] | None = None) -> QToolButton:
    """A button with only an icon."""
    widget = QToolButton()
    widget.setIcon(icon(icon_name))
    widget.setAccessibleName(tip)
    set_tip(widget, tip)
    if action:
        widget.clicked.connect(lambda: action())
    return widget


def narrow(box: Any) -> Any:
    """Keep a combo box's long entries from widening the dock."""
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(6)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return box


def layer_box(
    rasters: bool = False, optional: bool = False, any_geometry: bool = False
) -> QgsMapLayerComboBox:
    """A choice of the project's raster layers, or else of its vector layers, by default of polygons."""
    box = narrow(QgsMapLayerComboBox())
    kinds = QgsMapLayerProxyModel.Filter
    vectors = kinds.HasGeometry if any_geometry else kinds.PolygonLayer
    box.setFilters(kinds.RasterLayer if rasters else vectors)
    box.setAllowEmptyLayer(optional)
    if optional:
        box.setLayer(None)
    return box


def device_box() -> QComboBox:
    """A choice of where the model runs. Each entry's data is a value of `--device`."""
    box = narrow(QComboBox())
    box.addItem(tr("Automatic"), "auto")
    box.addItem(tr("Processor (CPU)"), "cpu")
    box.addItem(tr("Graphics card (GPU)"), "cuda")
    return box


def row(*widgets: QWidget) -> QWidget:
    """Widgets side by side."""
    container = QWidget()
    layout = QHBoxLayout(container)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    for widget in widgets:
        layout.addWidget(widget)
    if not layout.hasHeightForWidth():  # A form would stretch it, and leave its label at the top.
        container.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return container


def form_layout(parent: QWidget | None = None) -> QFormLayout:
    """Labels beside their fields, which fill the width also on macOS."""
    form = QFormLayout(parent)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    form.setVerticalSpacing(4)
    return form


def add_row(form: QFormLayout, label: str, widget: QWidget, tip: str) -> None:
    """Add a labelled field. The label and the field both get the tooltip."""
    form.addRow(label, widget)
    set_tip(widget, tip)
    if label:
        set_tip(form.labelForField(widget), tip)
