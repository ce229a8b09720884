"""A new layer of labels, ready to draw in."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsDefaultValue,
    QgsEditFormConfig,
    QgsExpression,
    QgsFillSymbol,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtWidgets import QToolButton

from ..core.places import new_layer_file
from ..core.result import add_on_top
from ..core.vectors import polygon_layer, save_layer

_OURS = "dafne-geo/labels"
# The tool's action has a name up to QGIS 3.24, and later only an id.
_RECTANGLE_TOOL = ("mActionRectangle3PointsProjected", "rectangle-from-3-points-projected")


def start_labelling(iface: Any, imagery: QgsRasterLayer, class_name: str) -> QgsVectorLayer:
    """Add an empty layer, start editing it, and pick QGIS's three-point rectangle tool."""
    empty = polygon_layer([], imagery.crs(), "field=class:string")
    source = save_layer(empty, new_layer_file(f"{imagery.name()} labels"), "labels")
    layer = QgsVectorLayer(source, f"{imagery.name()} labels", "ogr")
    layer.setCrs(imagery.crs())
    look = {"color": "0,0,0,0", "outline_color": "255,60,200", "outline_width": "0.5"}
    layer.renderer().setSymbol(QgsFillSymbol.createSimple(look))
    layer.setCustomProperty(_OURS, True)
    name_new_labels(layer, class_name)
    add_on_top(layer)
    iface.setActiveLayer(layer)
    layer.startEditing()
    iface.actionAddFeature().trigger()
    for button in iface.shapeDigitizeToolBar().findChildren(QToolButton):
        for action in (button.menu() or button).actions():
            if action.objectName() in _RECTANGLE_TOOL or action.data() in _RECTANGLE_TOOL:
                button.setDefaultAction(action)  # Newer QGIS listens to the button, not its menu.
                action.trigger()
    return layer


def name_new_labels(layer: QgsVectorLayer | None, class_name: str) -> None:
    """Give the next boxes in one of our layers this class without asking; ask if it is empty."""
    if layer is None or not layer.customProperty(_OURS):
        return
    default = QgsDefaultValue(QgsExpression.quotedString(class_name) if class_name else "")
    layer.setDefaultValueDefinition(layer.fields().lookupField("class"), default)
    form, suppress = layer.editFormConfig(), QgsEditFormConfig.FeatureFormSuppress
    form.setSuppress(suppress.SuppressOn if class_name else suppress.SuppressOff)
    layer.setEditFormConfig(form)
