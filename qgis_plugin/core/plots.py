"""Checking plots one by one: a layer of plots, and a layer with a mark on each true object."""

from __future__ import annotations

from collections import Counter

from qgis.core import (
    QgsCoordinateTransform,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsRectangle,
    QgsVectorDataProvider,
    QgsVectorLayer,
)

from .i18n import tr
from .watcher import Failure


def is_plots(layer: object) -> bool:
    """Whether `layer` has the fields that `sample` writes."""
    return isinstance(layer, QgsVectorLayer) and all(
        layer.fields().lookupField(name) >= 0 for name in ("plot", "weight", "checked")
    )


class PlotCheck:
    """Each change is saved at once. Points and distances are in the CRS of the `plots`.

    Attributes:
        position: The index of the current plot, in the order of their numbers.
    """

    def __init__(self, plots: QgsVectorLayer | None, marks: QgsVectorLayer | None) -> None:
        if plots is None or marks is None or not is_plots(plots) or not plots.featureCount():
            raise Failure(tr("Draw plots first, or choose their layer and that of their marks."))
        self.plots, self.marks = plots, marks
        self._features = sorted(plots.getFeatures(), key=lambda feature: int(feature["plot"]))
        self._checked = [
            str(feature["checked"]).lower() in ("1", "true") for feature in self._features
        ]
        self._to_marks = QgsCoordinateTransform(plots.crs(), marks.crs(), QgsProject.instance())
        self.position = self._checked.index(False) if False in self._checked else 0

    def __len__(self) -> int:
        return len(self._features)

    @property
    def checked(self) -> int:
        """The number of plots that are done."""
        return sum(self._checked)

    @property
    def outline(self) -> QgsGeometry:
        """That of the current plot."""
        return self._features[self.position].geometry()

    @property
    def classes(self) -> list[str]:
        """The classes that the plots were drawn for. Empty stands for all."""
        index = self.plots.fields().lookupField("classes")
        names = self._features[0][index] if index >= 0 else None
        return names.split(",") if names else []

    def commonest_class(self) -> str:
        """The class that most marks have, or empty text."""
        index = self.marks.fields().lookupField("class")
        names = Counter(str(mark[index]) for mark in self.marks.getFeatures() if index >= 0)
        return names.most_common(1)[0][0] if names else ""

    def marks_in_plot(self) -> int:
        """The number of marks in the current plot."""
        outline = self._on_marks(self.outline)
        near = self.marks.getFeatures(QgsFeatureRequest(outline.boundingBox()))
        return sum(outline.intersects(mark.geometry()) for mark in near)

    def toggle_mark(self, point: QgsPointXY, reach: float, class_name: str) -> bool:
        """Remove the plot's nearest mark within `reach`, or else add one. False if neither applies."""
        place, outline = (
            self._on_marks(QgsGeometry.fromPointXY(point)),
            self._on_marks(self.outline),
        )
        around = QgsRectangle(point, point).buffered(reach)
        request = QgsFeatureRequest(self._on_marks(QgsGeometry.fromRect(around)).boundingBox())
        near = [
            mark for mark in self.marks.getFeatures(request) if outline.intersects(mark.geometry())
        ]
        provider = self._writable(self.marks)
        if near:
            nearest = min(near, key=lambda mark: mark.geometry().distance(place))
            self._saved(provider.deleteFeatures([nearest.id()]), self.marks)
        elif outline.contains(place):
            mark = QgsFeature(self.marks.fields())
            mark.setGeometry(place)
            for name, value in (
                ("class", class_name),
                ("plot", self._features[self.position]["plot"]),
            ):
                if (index := self.marks.fields().lookupField(name)) >= 0:
                    mark.setAttribute(index, value or None)
            self._saved(provider.addFeatures([mark])[0], self.marks)
        else:
            return False
        return True

    def finish_plot(self) -> None:
        """Record that the current plot is checked, and go on to the next, if there is one."""
        change = {
            self._features[self.position].id(): {self.plots.fields().lookupField("checked"): 1}
        }
        self._saved(self._writable(self.plots).changeAttributeValues(change), self.plots)
        self._checked[self.position] = True
        self.position = min(self.position + 1, len(self) - 1)

    def go_back(self) -> None:
        """Return to the plot before."""
        self.position = max(self.position - 1, 0)

    def _on_marks(self, shape: QgsGeometry) -> QgsGeometry:
        shape = QgsGeometry(shape)
        shape.transform(self._to_marks)
        return shape

    @staticmethod
    def _writable(layer: QgsVectorLayer) -> QgsVectorDataProvider:
        if layer.isEditable():
            raise Failure(tr("Stop editing '{layer}' first.").format(layer=layer.name()))
        return layer.dataProvider()

    @staticmethod
    def _saved(succeeded: bool, layer: QgsVectorLayer) -> None:
        if not succeeded:
            message = tr("'{layer}' cannot be changed. Check that its file is not read-only.")
            raise Failure(message.format(layer=layer.name()))
        layer.updateExtents()
        layer.triggerRepaint()
