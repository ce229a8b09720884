"""Going through detections, and saving each verdict as it is made."""

from __future__ import annotations

from qgis.core import QgsFeature, QgsFeatureRequest, QgsGeometry, QgsVectorLayer

from .result import DRAWN, apply_thresholds, thresholds_of
from .vectors import REVIEW, polygon_layer, unfiltered_source
from .watcher import Failure


class Review:
    """The detections that `layer` shows and that have no verdict yet, least certain first.

    Verdicts go straight to the file, through a second layer that no filter hides anything from.
    """

    def __init__(self, layer: QgsVectorLayer) -> None:
        if layer.isEditable():
            raise Failure(f"'{layer.name()}' is being edited. Save it and stop editing first.")
        self.layer = layer
        self._file = QgsVectorLayer(unfiltered_source(layer), "", "ogr")
        if self._file.fields().lookupField(REVIEW) < 0:
            field = polygon_layer([], layer.crs(), f"field={REVIEW}:string(16)").fields()[0]
            self._saved(self._file.dataProvider().addAttributes([field]))
            self._file.updateFields()
            layer.reload()
            layer.updateFields()
            layer.setDataSource(layer.source(), layer.name(), "ogr")
        apply_thresholds(layer, thresholds_of(layer))
        request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry)
        waiting = [(f["score"] or 0, f.id()) for f in layer.getFeatures(request) if not f[REVIEW]]
        self.queue = [identity for _, identity in sorted(waiting)]
        self.position = 0

    def current(self) -> QgsFeature | None:
        """None after the last."""
        return (
            self._file.getFeature(self.queue[self.position])
            if self.position < len(self.queue)
            else None
        )

    def move(self, steps: int) -> None:
        """Go forward or back without a verdict."""
        self.position = min(max(self.position + steps, 0), len(self.queue))

    def judge(self, verdict: str, name: str = "") -> None:
        """Save a verdict on the current object, with another class if `name` is given, and go on."""
        if self.position < len(self.queue):
            values = {REVIEW: verdict} | ({"class": name} if name else {})
            by_index = {
                self._file.fields().lookupField(field): value for field, value in values.items()
            }
            self._saved(
                self._file.dataProvider().changeAttributeValues(
                    {self.queue[self.position]: by_index}
                )
            )
            self.move(1)

    def add_missed(self, shape: QgsGeometry, name: str) -> None:
        """Save an object that the model missed; `shape` is in the layer's CRS."""
        if not name:
            raise Failure("Type or choose the class first.")
        feature = QgsFeature(self._file.fields())
        feature.setGeometry(shape)
        feature["class"], feature[REVIEW] = name, DRAWN
        source = self._file.fields().lookupField("source")
        if source >= 0 and len(sources := self._file.uniqueValues(source, 2)) == 1:
            feature[source] = sources.pop()
        self._saved(self._file.dataProvider().addFeatures([feature])[0])

    def _saved(self, succeeded: bool) -> None:
        if not succeeded:
            cause = " ".join(self._file.dataProvider().errors()[-1:])
            raise Failure(
                f"'{self.layer.name()}' cannot be changed, so the verdict is not saved. {cause}"
            )
        self.layer.triggerRepaint()
