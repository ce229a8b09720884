"""Saving the values of the dock's widgets in the project, and restoring them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from qgis.core import QgsProject
from qgis.gui import QgsCheckableComboBox, QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtWidgets import QAbstractButton, QComboBox, QLineEdit

_ENTRY = ("DafneGeo", "choices")


def save_choices(widgets: Mapping[str, Any], result_id: str) -> None:
    """Write the widgets' values, and the id of the layer that has the slider, to the project."""
    values = {key: _value(widget) for key, widget in widgets.items()}
    QgsProject.instance().writeEntry(*_ENTRY, json.dumps(values | {"result": result_id}))


def restore_choices(widgets: Mapping[str, Any]) -> str:
    """Set the widgets in their order, and return the id of the layer that had the slider."""
    try:
        values = dict(json.loads(QgsProject.instance().readEntry(*_ENTRY, "{}")[0]))
    except (ValueError, TypeError):
        return ""
    for key, widget in widgets.items():
        if key in values:
            with suppress(TypeError):  # Another version had another kind of widget here.
                _set_value(widget, values[key])
    return str(values.get("result", ""))


def _value(widget: Any) -> Any:
    if isinstance(widget, QgsMapLayerComboBox):
        return "" if widget.currentLayer() is None else widget.currentLayer().id()
    if isinstance(widget, QgsFieldComboBox):
        return widget.currentField()
    if isinstance(widget, QgsCheckableComboBox):
        return widget.checkedItems()
    if isinstance(widget, QComboBox):
        return widget.currentText() if widget.isEditable() else _key(widget, widget.currentIndex())
    if isinstance(widget, QLineEdit):
        return widget.text()
    return widget.isChecked() if isinstance(widget, QAbstractButton) else widget.value()


def _set_value(widget: Any, value: Any) -> None:
    if isinstance(widget, QgsMapLayerComboBox):
        layer = QgsProject.instance().mapLayer(value)
        if layer is not None or widget.allowEmptyLayer():
            widget.setLayer(layer)
    elif isinstance(widget, QgsFieldComboBox):
        widget.setField(value)
    elif isinstance(widget, QgsCheckableComboBox):
        widget.deselectAllOptions()
        widget.setCheckedItems(value)
    elif isinstance(widget, QComboBox):
        keys = [_key(widget, number) for number in range(widget.count())]
        if widget.isEditable():
            widget.setCurrentText(value)
        elif value in keys:
            widget.setCurrentIndex(keys.index(value))
    elif isinstance(widget, QLineEdit):
        widget.setText(value)
    elif isinstance(widget, QAbstractButton):
        widget.setChecked(value)
    else:
        widget.setValue(value)


def _key(box: QComboBox, number: int) -> str:
    """An entry's data if that is text, which unlike its label is the same in every language."""
    data = box.itemData(number)
    return data if isinstance(data, str) else str(box.itemText(number))
