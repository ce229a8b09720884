"""A layer of boxes whose every change is saved at once, and can be undone."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from qgis.core import QgsFeature, QgsFeatureRequest, QgsGeometry, QgsVectorLayer, QgsWkbTypes
from qgis.PyQt.QtCore import QObject, pyqtSignal

from .boxes import measures, number_in, text_in
from .i18n import tr
from .result import ACCEPTED, DRAWN, REJECTED, apply_thresholds, is_detections, thresholds_of
from .vectors import REVIEW, polygon_layer, source_parts, unfiltered_source
from .watcher import Failure

# Stands for the geometry among a feature's values. No field can have this name.
SHAPE = ""
Values = dict[str, Any]
# A deleted box stays as a row without a shape until the store is closed. So no feature's id
# changes meanwhile, as it would in a Shapefile, and undo can bring the row back.
_DELETED: Values = {SHAPE: QgsGeometry(), REVIEW: REJECTED}


def can_store(layer: object) -> bool:
    """Whether `layer` is a file of polygons."""
    if not isinstance(layer, QgsVectorLayer) or layer.providerType() != "ogr":
        return False
    return (
        bool(source_parts(layer)[0])
        and layer.geometryType() == QgsWkbTypes.GeometryType.PolygonGeometry
    )


def whole_file(layer: QgsVectorLayer) -> QgsVectorLayer:
    """All features of a file layer, past its filter. Do not keep it open: the file may be moved."""
    options = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
    options.skipCrsValidation = True
    return QgsVectorLayer(unfiltered_source(layer), "", "ogr", options)


@dataclass(frozen=True)
class _Step:
    before: dict[int, Values]
    after: dict[int, Values]


class Store(QObject):
    """Writes straight to the layer's file, past any filter, and emits `changed` with the features' ids.

    Attributes:
        is_review: The layer holds detections, whose verdicts are in the field `review`.
    """

    changed = pyqtSignal(list)

    def __init__(self, layer: QgsVectorLayer, class_field: str = "class") -> None:
        super().__init__()
        self.layer, self.class_field, self.is_review = layer, class_field, is_detections(layer)
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        layer.beforeEditingStarted.connect(self._forget)

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        """Whether there is a change that was taken back."""
        return bool(self._undone)

    def features(self, identities: Iterable[int]) -> list[QgsFeature]:
        """Those of these features that are not deleted."""
        request = QgsFeatureRequest().setFilterFids(list(identities))
        return [
            feature
            for feature in whole_file(self.layer).getFeatures(request)
            if feature.hasGeometry()
        ]

    def judge(self, identities: Iterable[int], verdict: str, name: str = "") -> None:
        """Give objects a verdict, and the class `name` if there is one. A drawn box stays drawn."""
        changes = {}
        for feature in self.features(identities):
            is_drawn = text_in(feature, REVIEW) == DRAWN or number_in(feature, "score") is None
            values: Values = {REVIEW: DRAWN if is_drawn and verdict == ACCEPTED else verdict}
            changes[feature.id()] = values | ({self.class_field: name} if name else {})
        self.change(changes)

    def reshape(self, identity: int, shape: QgsGeometry, heading: float | None) -> None:
        """Give a box another shape or front. A detection that is corrected counts as accepted."""
        values = self.shape_values(shape, heading)
        if any(text_in(f, REVIEW) != DRAWN for f in self.features([identity])):
            values[REVIEW] = ACCEPTED
        self.change({identity: values})

    def add(self, shape: QgsGeometry, name: str) -> int:
        """Save a new box, in the layer's CRS, and return its id."""
        if not name and self.layer.fields().lookupField(self.class_field) >= 0:
            raise Failure(tr("Type or choose the class first."))
        values = self.shape_values(shape, None) | {self.class_field: name, REVIEW: DRAWN}
        return self.change({}, [values | {"source": self._source_near(shape)}])[0]

    def delete(self, identities: Iterable[int]) -> None:
        """Delete drawn boxes and labels. A detection is rejected instead, so that training learns it."""
        self.change(
            {
                feature.id(): _DELETED
                if number_in(feature, "score") is None
                else {REVIEW: REJECTED}
                for feature in self.features(identities)
            }
        )

    def shape_values(self, shape: QgsGeometry, heading: float | None) -> Values:
        """A shape with all that is measured on it."""
        return {SHAPE: shape, **measures(shape, self.layer.crs(), heading)}

    def change(self, changes: Mapping[int, Values], new: Iterable[Values] = ()) -> list[int]:
        """Set values and add features, as one step. Returns the ids of the new features."""
        new = list(new)
        if not changes and not new:
            return []
        file = self._writable()
        before = {
            feature.id(): {
                name: feature.geometry() if name == SHAPE else feature[column]
                for name in changes[feature.id()]
                if (column := file.fields().lookupField(name)) >= 0 or name == SHAPE
            }
            for feature in file.getFeatures(QgsFeatureRequest().setFilterFids(list(changes)))
        }
        added = self._append(file, new)
        after = {**changes, **dict(zip(added, new))}
        self._done.append(_Step(before | dict.fromkeys(added, _DELETED), after))
        self._undone.clear()
        self._write(file, changes, list(after))
        return added

    def undo(self) -> list[int]:
        """Take the last change back, and return the ids that it concerned."""
        return self._replay(self._done, self._undone, backward=True)

    def redo(self) -> list[int]:
        """Make the last undone change again, and return the ids that it concerned."""
        return self._replay(self._undone, self._done, backward=False)

    def close(self) -> None:
        """Let go of the layer."""
        self.layer.beforeEditingStarted.disconnect(self._forget)
        self._forget()

    def _forget(self) -> None:
        """Remove the rows of deleted boxes. QGIS's own edits could invalidate every step."""
        touched = {
            i for step in self._done + self._undone for i, v in step.before.items() if SHAPE in v
        }
        self._done, self._undone = [], []
        with suppress(Failure):
            file = self._writable() if touched else None
            if file is not None and (
                blank := touched - {feature.id() for feature in self.features(touched)}
            ):
                file.dataProvider().deleteFeatures(list(blank))
                self.layer.reload()

    def _replay(self, source: list[_Step], target: list[_Step], backward: bool) -> list[int]:
        if not source:
            return []
        file, changes = self._writable(), source[-1].before if backward else source[-1].after
        target.append(source.pop())
        self._write(file, changes, list(changes))
        return list(changes)

    def _writable(self) -> QgsVectorLayer:
        """The file, with a field for verdicts if it holds detections."""
        layer = self.layer
        if layer.isEditable():
            message = tr("'{layer}' is being edited. Save it and stop editing first.")
            raise Failure(message.format(layer=layer.name()))
        file = whole_file(self.layer)
        if not file.isValid():
            raise Failure(tr("QGIS cannot open {path}.").format(path=source_parts(layer)[0]))
        if self.is_review and file.fields().lookupField(REVIEW) < 0:
            field = polygon_layer([], layer.crs(), f"field={REVIEW}:string(16)").fields()[0]
            self._check(file, file.dataProvider().addAttributes([field]))
            file.updateFields()
            layer.reload()
            layer.updateFields()
            crs = layer.crs()
            layer.setDataSource(layer.source(), layer.name(), "ogr")
            layer.setCrs(crs)
            apply_thresholds(layer, thresholds_of(layer))
        return file

    def _append(self, file: QgsVectorLayer, rows: list[Values]) -> list[int]:
        features = [QgsFeature(file.fields()) for _ in rows]
        for feature, values in zip(features, rows):
            feature.setGeometry(values[SHAPE])
            for column, value in _by_column(file, values).items():
                feature[column] = value
        if not features:
            return []
        succeeded, features = file.dataProvider().addFeatures(features)
        self._check(file, succeeded)
        self.layer.reload()
        self.layer.updateExtents()
        return [feature.id() for feature in features]

    def _write(self, file: QgsVectorLayer, changes: Mapping[int, Values], told: list[int]) -> None:
        provider = file.dataProvider()
        fields = {i: columns for i, v in changes.items() if (columns := _by_column(file, v))}
        if shapes := {i: values[SHAPE] for i, values in changes.items() if SHAPE in values}:
            self._check(file, provider.changeGeometryValues(shapes))
        if fields:
            self._check(file, provider.changeAttributeValues(fields))
        if (
            file.storageType() != "GPKG"
        ):  # Other formats are read once, or keep what they have read.
            self.layer.reload()
        self.layer.triggerRepaint()
        self.changed.emit(told)

    def _check(self, file: QgsVectorLayer, succeeded: bool) -> None:
        if not succeeded:
            message = tr("'{layer}' cannot be changed, so this is not saved.")
            detail = "\n".join(file.dataProvider().errors())
            raise Failure(message.format(layer=self.layer.name()), detail=detail)

    def _source_near(self, shape: QgsGeometry) -> str | None:
        """The raster of the nearest detection, which a box that is drawn here most likely shows."""
        file = whole_file(self.layer)
        for scale in (3, 30, 1000) if file.fields().lookupField("source") >= 0 else ():
            around = shape.boundingBox()
            around.scale(scale)
            near = file.getFeatures(QgsFeatureRequest(around).setLimit(500))
            if sources := [
                (f.geometry().distance(shape), s) for f in near if (s := text_in(f, "source"))
            ]:
                return min(sources)[1]
        return None


def _by_column(file: QgsVectorLayer, values: Values) -> dict[int, Any]:
    """The values of the fields that the file has."""
    columns = {name: file.fields().lookupField(name) for name in values if name != SHAPE}
    return {column: values[name] for name, column in columns.items() if column >= 0}
