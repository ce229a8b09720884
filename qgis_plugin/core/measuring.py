"""Keeping the measured fields true when a box is edited with QGIS's own tools."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable
from typing import Any

from qgis.core import QgsFeature, QgsFeatureRequest, QgsPointXY, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QObject

from .boxes import HEADING, Plane, measures, number_in, text_in
from .result import DRAWN
from .vectors import REVIEW

# Other people's layers may have one of these fields, but hardly all.
_OUR_FIELDS = ("class", "length_m", "width_m", "azimuth")


class Measuring(QObject):
    """Measures the changed and the new features of our layers, when their edits are saved."""

    def __init__(self) -> None:
        super().__init__()
        QgsProject.instance().layersAdded.connect(self._follow)
        self._follow(QgsProject.instance().mapLayers().values())

    def shut_down(self) -> None:
        """Let go of the project."""
        QgsProject.instance().layersAdded.disconnect(self._follow)
        for layer in _vector_layers(QgsProject.instance().mapLayers().values()):
            layer.beforeCommitChanges.disconnect(self._measure)

    def _follow(self, layers: Iterable[Any]) -> None:
        for layer in _vector_layers(layers):
            layer.beforeCommitChanges.connect(self._measure)

    def _measure(self) -> None:
        layer = self.sender()
        fields, edits = layer.fields(), layer.editBuffer()
        if edits is None or any(fields.lookupField(name) < 0 for name in _OUR_FIELDS):
            return
        for identity in [*edits.changedGeometries(), *edits.addedFeatures()]:
            feature = layer.getFeature(identity)
            if not feature.geometry().area() > 0:
                continue
            values: dict[str, Any] = measures(
                feature.geometry(), layer.crs(), _heading(layer, feature)
            )
            if (
                identity < 0
                and not text_in(feature, REVIEW)
                and number_in(feature, "score") is None
            ):
                values[REVIEW] = DRAWN
            for name, value in values.items():
                if (column := fields.lookupField(name)) >= 0:
                    layer.changeAttributeValue(identity, column, value)


def _vector_layers(layers: Iterable[Any]) -> list[QgsVectorLayer]:
    return [layer for layer in layers if isinstance(layer, QgsVectorLayer)]


def _heading(layer: QgsVectorLayer, feature: QgsFeature) -> float | None:
    """The feature's heading, turned by as much as its corners were since it was last saved."""
    heading = number_in(feature, HEADING)
    saved = next(layer.dataProvider().getFeatures(QgsFeatureRequest(feature.id())), None)
    if heading is None or saved is None or number_in(saved, HEADING) != heading:
        return heading
    rings = []
    for shape in (saved.geometry(), feature.geometry()):
        plane = Plane(layer.crs(), shape.boundingBox().center())
        rings.append([plane.position(QgsPointXY(vertex)) for vertex in shape.vertices()][1:])
    if len(rings[0]) != len(rings[1]):
        return heading
    turn = sum(after * before.conjugate() for before, after in zip(*rings))
    return heading - math.degrees(cmath.phase(turn))
