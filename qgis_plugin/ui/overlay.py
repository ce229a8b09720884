"""The verdicts and the picked boxes, drawn over the map."""

from __future__ import annotations

from collections.abc import Iterable

from qgis.core import QgsFeature, QgsGeometry, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsRubberBand
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor

from ..core.boxes import Box, text_in
from ..core.result import ACCEPTED, DRAWN, REJECTED
from ..core.review import judged_features
from ..core.vectors import REVIEW
from .box_tools import POLYGON, outline_band

COLOURS = {ACCEPTED: "#2ecc5b", REJECTED: "#ff4733", DRAWN: "#29c5ff"}


class Overlay:
    """Accepted boxes are green, drawn ones blue, and rejected ones red and hatched."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        self.verdicts = {
            verdict: outline_band(canvas, colour) for verdict, colour in COLOURS.items()
        }
        for verdict, band in self.verdicts.items():
            fill = QColor(COLOURS[verdict])
            fill.setAlpha(220 if verdict == REJECTED else 45)
            band.setFillColor(fill)
        self.verdicts[REJECTED].setBrushStyle(Qt.BrushStyle.DiagCrossPattern)
        self.selection = outline_band(canvas)
        self.bands = [*self.verdicts.values(), self.selection]
        self._layer: QgsVectorLayer | None = None
        self._judged: dict[int, tuple[str, QgsFeature]] = {}

    def show_verdicts(self, layer: QgsVectorLayer | None) -> None:
        """Show those of `layer`, or none."""
        self._layer, self._judged = layer, {}
        self.update_verdicts([], [] if layer is None else judged_features(layer))

    def update_verdicts(self, identities: Iterable[int], features: Iterable[QgsFeature]) -> None:
        """Replace what is shown of the features with these ids by `features`."""
        for identity in identities:
            self._judged.pop(identity, None)
        self._judged |= {f.id(): (text_in(f, REVIEW).lower(), f) for f in features}
        for verdict, band in self.verdicts.items():
            shapes = [
                feature.geometry() for own, feature in self._judged.values() if own == verdict
            ]
            _show(band, shapes, self._layer)

    def rejected_at(self, around: QgsRectangle) -> list[QgsFeature]:
        """The rejected boxes that touch `around`. The layer itself hides them."""
        judged = self._judged.values()
        return [
            f for verdict, f in judged if verdict == REJECTED and f.geometry().intersects(around)
        ]

    def show_selection(
        self, layer: QgsVectorLayer | None, features: list[QgsFeature], box: Box | None
    ) -> None:
        """Outline the `features`, and point an arrow at the front of `box`."""
        shapes = [feature.geometry() for feature in features]
        if box is not None and box.has_front:
            arrow = [box.plane.point(box.at(place)) for place in (1, 0.55 + 0.6j, 0.55 - 0.6j, 1)]
            shapes.append(QgsGeometry.fromPolygonXY([arrow]))
        _show(self.selection, shapes, layer)


def _show(band: QgsRubberBand, shapes: list[QgsGeometry], layer: QgsVectorLayer | None) -> None:
    band.reset(POLYGON)
    if shapes:
        band.setToGeometry(QgsGeometry.collectGeometry(shapes), layer)
