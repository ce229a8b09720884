"""Keeping the counts, the legend and the stored style of each result in step with the map."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterable
from typing import Any

from qgis.core import QgsFeatureRequest, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QApplication

from .legend import trim_legend
from .result import (
    apply_thresholds,
    is_detections,
    is_result,
    lacks_its_filter,
    recognise,
    thresholds_of,
)
from .stored_view import restore_view, store_view, view_of

# Counting lets QGIS handle its events after this many objects.
_CHUNK = 5000


class Result(QObject):
    """Follows one layer of detections, and emits `counted` whenever `counts` is up to date again.

    Attributes:
        counts: The objects that the layer shows by class, the most frequent first. None until they
            have been counted.
    """

    counted = pyqtSignal()

    def __init__(self, layer: QgsVectorLayer) -> None:
        super().__init__()
        self.layer = layer
        self.counts: dict[str, int] | None = None
        self._tally: Counter[str] = Counter()
        self._features: Any = None
        self._stored: object = None
        self._settled = QTimer(self, singleShot=True, interval=30, timeout=self._start_counting)
        self._next_chunk = QTimer(self, singleShot=True, interval=0, timeout=self._count)
        self._rested = QTimer(self, singleShot=True, interval=1000, timeout=self._store)
        for signal in self._signals():
            signal.connect(self.refresh)
        self.refresh()

    @property
    def is_counting(self) -> bool:
        """Whether `counts` is about to change."""
        return bool(self._settled.isActive() or self._next_chunk.isActive())

    def refresh(self) -> None:
        """Count again soon."""
        self._stop_counting()
        self._settled.start()

    def shut_down(self) -> None:
        """Store the view if that is due, and let go of the layer."""
        if self._rested.isActive() or self.is_counting:
            self._stop_counting()
            self._store()
        for timer in (self._settled, self._rested):
            timer.stop()
        for signal in self._signals():
            signal.disconnect(self.refresh)

    def _signals(self) -> list[Any]:
        layer = self.layer
        return [
            *(layer.repaintRequested, layer.subsetStringChanged, layer.rendererChanged),
            *(layer.dataSourceChanged, layer.editingStopped, layer.layerModified),
        ]

    def _stop_counting(self) -> None:
        self._next_chunk.stop()
        self._features = None

    def _start_counting(self) -> None:
        layer = self.layer
        if lacks_its_filter(layer) and not layer.isEditable():
            if QApplication.activeModalWidget():  # The query builder may be trying a filter out.
                self._settled.start()
                return
            if apply_thresholds(layer, thresholds_of(layer)):
                self.refresh()
                return
        request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry)
        self._features = layer.getFeatures(request.setSubsetOfAttributes(["class"], layer.fields()))
        self._tally = Counter()
        self._count()

    def _count(self) -> None:
        column = self.layer.fields().lookupField("class")
        chunk = itertools.islice(self._features, _CHUNK if column >= 0 else 0)
        names = [str(feature[column] or "") for feature in chunk]
        self._tally.update(names)
        if len(names) == _CHUNK:
            self._next_chunk.start()
            return
        self._stop_counting()
        self.counts = dict(self._tally.most_common())
        if is_result(self.layer):
            trim_legend(self.layer, self.counts)
            self._rested.start()
        self.counted.emit()

    def _store(self) -> None:
        layer = self.layer
        if self.counts is None or not layer.isValid() or not is_result(layer):
            return
        # A file that was only looked at is left alone.
        if layer.isEditable() or (not layer.subsetString() and self._stored is None):
            return
        state = (layer.source(), view_of(layer), set(self.counts))
        if state != self._stored:
            store_view(layer, self.counts)
            self._stored = state


class Results(QObject):
    """Follows every result in the project, and emits `added` with each one that arrives."""

    added = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self._followed: dict[str, Result] = {}
        self._new_ids: list[str] = []
        # Processing describes its output, and a project restores its legend, after adding the layer.
        self._loaded = QTimer(self, singleShot=True, interval=30, timeout=self._follow_new)
        project = QgsProject.instance()
        project.layersAdded.connect(self._add)
        project.layersWillBeRemoved.connect(self._remove)
        self._add(project.mapLayers().values())

    def of(self, layer: QgsVectorLayer) -> Result:
        """What follows `layer`, which may be any layer of detections."""
        if layer.id() not in self._followed:
            self._followed[layer.id()] = Result(layer)
        return self._followed[layer.id()]

    def shut_down(self) -> None:
        """Let go of the project."""
        QgsProject.instance().layersAdded.disconnect(self._add)
        QgsProject.instance().layersWillBeRemoved.disconnect(self._remove)
        self._loaded.stop()
        self._remove(list(self._followed))

    def _add(self, layers: Iterable[Any]) -> None:
        for layer in filter(is_detections, layers):
            restore_view(layer)
            recognise(layer)
            self._new_ids.append(layer.id())
            self._loaded.start()

    def _follow_new(self) -> None:
        layer_ids, self._new_ids = self._new_ids, []
        for layer in map(QgsProject.instance().mapLayer, layer_ids):
            if layer is not None and is_result(layer):
                self.of(layer)
                self.added.emit(layer)

    def _remove(self, layer_ids: list[str]) -> None:
        for layer_id in layer_ids:
            if result := self._followed.pop(layer_id, None):
                result.shut_down()
