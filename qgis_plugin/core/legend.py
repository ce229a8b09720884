"""A legend of only the classes that a layer shows."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsMapLayerLegendUtils,
    QgsProject,
    QgsVectorLayer,
)

_ORDER, _TRIMMED = "legend/node-order", "dafne-geo/legend-trimmed"


def shown_categories(renderer: Any, classes: Collection[str]) -> list[int] | None:
    """The numbers of the categories that draw `classes`. None unless the renderer goes by class."""
    if (
        not isinstance(renderer, QgsCategorizedSymbolRenderer)
        or renderer.classAttribute() != "class"
    ):
        return None
    values = [category.value() for category in renderer.categories()]
    if any(isinstance(value, list) for value in values):  # The user has merged categories.
        return None
    has_others = any(name not in values for name in classes)
    return [n for n, value in enumerate(values) if (value in classes if value else has_others)]


def trim_legend(layer: QgsVectorLayer, classes: Collection[str]) -> None:
    """Hide the entries of other classes. Their symbols stay, for when the slider brings them back."""
    node = QgsProject.instance().layerTreeRoot().findLayer(layer.id())
    if node is None:
        return
    before, shown = node.customProperty(_ORDER), shown_categories(layer.renderer(), classes)
    if shown is not None:
        QgsMapLayerLegendUtils.setLegendNodeOrder(node, shown)
        node.setCustomProperty(_TRIMMED, True)
    elif node.customProperty(_TRIMMED):
        node.removeCustomProperty(_ORDER)
        node.removeCustomProperty(_TRIMMED)
    if node.customProperty(_ORDER) != before:
        layer.legendChanged.emit()
