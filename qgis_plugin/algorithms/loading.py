"""Opening an algorithm's output with its style. Processing ignores the style in a GeoPackage."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingLayerPostProcessorInterface,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from ..core.stored_view import restore_view

# Processing does not keep the Python side of a post-processor alive.
_WAITING: list[LayerToLoad] = []


class LayerToLoad(QgsProcessingLayerPostProcessorInterface):
    """An output that the user wants opened.

    Attributes:
        source: Where the layer is.
        style: A QML file to use in place of the stored style.
        finish: If set, it is called with the layer once that has its stored style.
    """

    def __init__(self, source: str, table: str, details: QgsProcessingContext.LayerDetails) -> None:
        super().__init__()
        self.source, self._table, self._details = source, table, details
        self.style = ""
        self.finish: Callable[[QgsVectorLayer], None] | None = None

    def register(self, context: QgsProcessingContext) -> None:
        """Have Processing open the layer, which must have been written by now."""
        source = self.source
        if self._table and source.lower().endswith(".gpkg"):
            first = QgsProviderRegistry.instance().querySublayers(source)[:1]
            if first and first[0].name() != self._table:
                source += f"|layername={self._table}"
        _WAITING.append(self)
        self._details.setPostProcessor(self)
        context.addLayerToLoadOnCompletion(source, self._details)

    def postProcessLayer(self, layer: Any, context: Any, feedback: Any) -> None:
        """Style the layer. Processing calls this on the main thread."""
        if self.style:
            layer.loadNamedStyle(self.style)
        else:
            layer.loadDefaultStyle()
        restore_view(layer)
        if self.finish:
            self.finish(layer)
        layer.triggerRepaint()
        self.finish = None
