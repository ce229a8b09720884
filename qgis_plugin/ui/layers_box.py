"""A choice of several of the project's layers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import QgsProject
from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import QSignalBlocker, Qt

from .widgets import narrow


class LayersBox(QgsCheckableComboBox):
    """Lists the layers that `accepts` takes, in the order of the layer tree."""

    def __init__(self, accepts: Callable[[Any], bool], empty_text: str) -> None:
        super().__init__()
        self._accepts = accepts
        narrow(self).setDefaultText(empty_text)

    def listed(self) -> list[Any]:
        """The layers in the list that are still in the project."""
        layers = (QgsProject.instance().mapLayer(self.itemData(n)) for n in range(self.count()))
        return [layer for layer in layers if layer is not None]

    def layers(self) -> list[Any]:
        """The ticked layers."""
        ticked = self.checkedItemsData()
        return [layer for layer in self.listed() if layer.id() in ticked]

    def refresh(self, ticked: list[Any] | None = None) -> None:
        """List the project's layers again, with these ticked, or else the same ones as before."""
        ids = [layer.id() for layer in (self.layers() if ticked is None else ticked)]
        layers = (node.layer() for node in QgsProject.instance().layerTreeRoot().findLayers())
        with QSignalBlocker(self):
            self.clear()
            for layer in filter(self._accepts, layers):
                self.addItem(layer.name(), layer.id())
                state = Qt.CheckState.Checked if layer.id() in ids else Qt.CheckState.Unchecked
                self.setItemCheckState(self.count() - 1, state)
        self.setEditText(", ".join(self.checkedItems()) or self.defaultText())
