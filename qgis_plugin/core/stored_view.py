"""Letting a result's file open as it was last seen.

A style cannot hold a layer's filter. So the stored style draws only the objects that pass it, which
works in any QGIS. It also carries the filter and the real symbology, which the plugin puts back.
"""

from __future__ import annotations

import json
from collections.abc import Collection

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFeatureRenderer,
    QgsMapLayer,
    QgsReadWriteContext,
    QgsRuleBasedRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtXml import QDomDocument

from .geopackage import replace_style
from .i18n import tr
from .legend import shown_categories

_VIEW = "dafne-geo/view"


def view_of(layer: QgsVectorLayer) -> str:
    """The layer's filter and symbology, as text."""
    document = QDomDocument()
    document.appendChild(layer.renderer().save(document, QgsReadWriteContext()))
    return json.dumps({"filter": layer.subsetString(), "renderer": document.toString(-1)})


def store_view(layer: QgsVectorLayer, classes: Collection[str]) -> None:
    """Store the layer's look in its GeoPackage. Only `classes` get an entry in the legend."""
    # Not `layer.clone()`: that opens the file for writing, which makes QGIS 3.22 fail to draw it.
    copy, renderer = QgsVectorLayer("Polygon", "", "memory"), layer.renderer().clone()
    copy.setCustomProperties(layer.customProperties())
    copy.setRenderer(renderer.clone())
    copy.setCustomProperty(_VIEW, view_of(layer))
    if (shown := shown_categories(renderer, classes)) is not None:
        categories = renderer.categories()
        renderer = QgsCategorizedSymbolRenderer("class", [categories[number] for number in shown])
    rules = QgsRuleBasedRenderer.convertFromRenderer(renderer)
    if rules is not None and QgsExpression(layer.subsetString()).isValid():
        passing = QgsRuleBasedRenderer.Rule(None, 0, 0, layer.subsetString(), tr("Shown objects"))
        for rule in rules.rootRule().children():
            passing.appendChild(rule.clone())
        root = QgsRuleBasedRenderer.Rule(None)
        root.appendChild(passing)
        copy.setRenderer(QgsRuleBasedRenderer(root))
    document, parts = QDomDocument(), QgsMapLayer.StyleCategory
    wanted = parts.Symbology | parts.CustomProperties
    copy.exportNamedStyle(document, QgsReadWriteContext(), wanted)
    replace_style(layer, document.toString(-1))


def restore_view(layer: QgsVectorLayer) -> None:
    """Give a layer that was opened with the stored style its filter and its real symbology."""
    text = layer.customProperty(_VIEW)
    if not text:
        return
    layer.removeCustomProperty(_VIEW)
    view, document = json.loads(text), QDomDocument()
    document.setContent(view["renderer"])
    if layer.subsetString() or layer.setSubsetString(view["filter"]):
        layer.setRenderer(
            QgsFeatureRenderer.load(document.documentElement(), QgsReadWriteContext())
        )
