"""Pictures of the objects under review, made in the background as they are needed."""

from __future__ import annotations

import csv
import os
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import QgsCsException, QgsFeature, QgsMapRendererParallelJob, QgsRectangle
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QObject, QSize, QTemporaryDir, QTimer, pyqtSignal
from qgis.PyQt.QtGui import QColor, QPainter, QPen, QPixmap

from .boxes import text_in
from .engine import flags
from .rendering import imagery_settings, transform_to
from .session import Session
from .store import Store
from .vectors import polygon_layer, save_layer
from .watcher import Failure

SIDE_PX = 160
BATCH = 250
# For fewer objects than this, starting the engine takes longer than QGIS needs to draw them.
_MIN_BATCH = 6
_MAX_KEPT = 2000
_CONTEXT = 1.7


class Thumbnails(QObject):
    """The engine's `export` cuts them from the rasters. QGIS draws those that have no file.

    Attributes:
        arrived: Emitted when there are new pictures.
    """

    arrived = pyqtSignal()

    def __init__(self, store: Store, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self.store, self.canvas = store, canvas
        self._pictures: OrderedDict[int, tuple[bytes, QPixmap]] = OrderedDict()
        self._wanted: list[int] = []
        self._batch: list[QgsFeature] = []
        self._to_draw: list[QgsFeature] = []
        self._session: Session | None = None
        self._job: QgsMapRendererParallelJob | None = None
        self._folder: QTemporaryDir | None = None
        self._soon = QTimer(self, singleShot=True, interval=0, timeout=self._go_on)
        store.changed.connect(self._drop_outdated)

    def get(self, identity: int) -> QPixmap | None:
        """An object's picture, if it has arrived."""
        return self._pictures[identity][1] if identity in self._pictures else None

    def request(self, identities: Sequence[int]) -> None:
        """Make these next, in place of any that were asked for before."""
        if not self._soon.isActive():
            self._wanted = list(identities)
            self._soon.start()

    def stop(self) -> None:
        """End all work."""
        self._soon.stop()
        self.store.changed.disconnect(self._drop_outdated)
        if self._session is not None:
            self._session.stop()
        if self._job is not None:
            self._job.finished.disconnect(self._take_drawn)
            self._job.cancel()
        self._session = self._job = self._folder = None

    def _drop_outdated(self, identities: list[int]) -> None:
        for feature in self.store.features(i for i in identities if i in self._pictures):
            if self._pictures[feature.id()][0] != bytes(feature.geometry().asWkb()):
                del self._pictures[feature.id()]

    def _go_on(self) -> None:
        if self._session is not None or (self._job is not None and self._job.isActive()):
            return
        missing = [identity for identity in self._wanted if identity not in self._pictures]
        order = {identity: number for number, identity in enumerate(missing)}
        self._to_draw = [feature for feature in self._to_draw if feature.id() in order]
        if not self._to_draw and missing:
            features = sorted(self.store.features(missing), key=lambda f: order[f.id()])
            self._batch = [f for f in features if os.path.isfile(text_in(f, "source"))]
            if len(self._batch) >= _MIN_BATCH and self._export():
                return
            self._to_draw = features
        if self._to_draw:
            self._draw(self._to_draw[0])

    def _export(self) -> bool:
        fields = "field=class:string&field=score:double&field=source:string"
        objects = polygon_layer([], self.store.layer.crs(), fields)
        for original in self._batch:
            feature = QgsFeature(objects.fields())
            feature.setGeometry(original.geometry())
            feature.setAttributes(["object", 1.0, text_in(original, "source")])
            objects.dataProvider().addFeatures([feature])
        self._folder = QTemporaryDir()
        try:
            source = save_layer(objects, Path(self._folder.filePath("objects.gpkg")), "detections")
            options = flags(output=self._folder.filePath("pictures"), format="pictures")
            self._session = Session(["export", source, *options, "--progress=json"])
        except Failure:
            return False
        self._session.replied.connect(self._take_exported)
        self._session.failed.connect(self._draw_instead)
        return True

    def _take_exported(self, event: dict[str, Any]) -> None:
        if event.get("event") != "done" or self._session is None or self._folder is None:
            return
        folder = Path(self._folder.filePath("pictures"))
        with (folder / "pictures.csv").open(encoding="utf-8", newline="") as index:
            for row in csv.DictReader(index):
                self._keep(self._batch[int(row["fid"]) - 1], QPixmap(str(folder / row["file"])))
        self._session.stop()
        self._session = self._folder = None
        self._announce()

    def _draw_instead(self) -> None:
        self._session, self._folder, self._to_draw = None, None, self._batch
        self._soon.start()

    def _draw(self, feature: QgsFeature) -> None:
        settings, self._shape = imagery_settings(self.canvas), feature.geometry()
        try:
            self._shape.transform(transform_to(settings, self.store.layer.crs()))
        except QgsCsException:
            settings.setLayers([])
        extent = self._shape.boundingBox()
        side = _CONTEXT * max(extent.width(), extent.height())
        settings.setOutputSize(QSize(SIDE_PX, SIDE_PX))
        settings.setExtent(QgsRectangle.fromCenterAndSize(extent.center(), side, side))
        self._job = QgsMapRendererParallelJob(settings)
        self._job.finished.connect(self._take_drawn)
        self._job.start()

    def _take_drawn(self) -> None:
        if self._job is None:
            return
        picture = QPixmap.fromImage(self._job.renderedImage())
        self._shape.mapToPixel(self._job.mapSettings().mapToPixel())
        painter = QPainter(picture)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(255, 220, 0), 1.5))
        painter.drawPolygon(self._shape.convexHull().asQPolygonF())
        painter.end()
        self._keep(self._to_draw.pop(0), picture)
        self._announce()

    def _keep(self, feature: QgsFeature, picture: QPixmap) -> None:
        self._pictures[feature.id()] = (bytes(feature.geometry().asWkb()), picture)
        if len(self._pictures) > _MAX_KEPT:
            self._pictures.popitem(last=False)

    def _announce(self) -> None:
        self.arrived.emit()
        self._soon.start()
