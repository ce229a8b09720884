"""Fetching a layer that only QGIS can read (XYZ, WMS, WMTS, a database) into a GeoTIFF."""

from __future__ import annotations

import itertools
import math
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsGeometry,
    QgsPointXY,
    QgsRasterBlock,
    QgsRasterBlockFeedback,
    QgsRasterFileWriter,
    QgsRasterLayer,
    QgsRasterPipe,
    QgsRectangle,
)
from qgis.PyQt.QtCore import QByteArray, Qt
from qgis.PyQt.QtGui import QImage

from .replies import ReplyLog
from .watcher import Failure, Watcher

ASK_MEGAPIXELS, MOST_MEGAPIXELS = 200, 50_000
_BLOCK_PX = 1024
# An object at the edge of the area is seen whole.
_MARGIN_PX = 96


class Fetch:
    """Made on the main thread, run on any.

    Args:
        layer: It is fetched as it is drawn, at the one of its own resolutions nearest to the wanted.
        area: What is needed, in the layer's CRS.
        pixel_size_m: The pixel size wanted on the ground.
    """

    def __init__(
        self, layer: QgsRasterLayer, area: QgsGeometry | None, pixel_size_m: float
    ) -> None:
        self.crs, whole, provider = layer.crs(), layer.extent(), layer.dataProvider()
        if not self.crs.isValid():
            raise Failure("The layer has no CRS. Set one in its properties.")
        wanted = area.boundingBox().intersect(whole) if area else whole
        if wanted.isEmpty():
            raise Failure("The area misses the layer. Move the map to it, or choose another area.")
        step_x, step_y = (pixel_size_m / metres for metres in self._metres_in_a_unit(wanted))
        own = list(provider.nativeResolutions())
        if own:
            step_x = step_y = min(own, key=lambda step: abs(math.log(step / step_y)))
        elif provider.xSize() > 0:
            step_x = max(step_x, whole.width() / provider.xSize())
            step_y = max(step_y, whole.height() / provider.ySize())
        # On the layer's own grid, so that tiles arrive without being resampled.
        margin = _MARGIN_PX * step_x
        wanted = wanted.buffered(margin).intersect(whole)
        self.left = whole.xMinimum() + (wanted.xMinimum() - whole.xMinimum()) // step_x * step_x
        self.top = whole.yMaximum() - (whole.yMaximum() - wanted.yMaximum()) // step_y * step_y
        self.width = math.ceil((wanted.xMaximum() - self.left) / step_x - 1e-6)
        self.height = math.ceil((self.top - wanted.yMinimum()) / step_y - 1e-6)
        self.steps, self.area, self.margin = (step_x, step_y), area, margin
        if self.megapixels > MOST_MEGAPIXELS:
            raise Failure(
                f"That area has {self.megapixels:,.0f} megapixels, and at most {MOST_MEGAPIXELS:,} "
                "can be fetched. Zoom in, and use the visible extent."
            )
        self._replies = ReplyLog()
        self.pipe = QgsRasterPipe()
        self.pipe.set(provider.clone())
        renderer = layer.renderer().clone()
        renderer.setOpacity(1)
        self.pipe.set(renderer)

    @property
    def megapixels(self) -> float:
        """The size of the fetched raster."""
        return self.width * self.height / 1e6

    def _metres_in_a_unit(self, extent: QgsRectangle) -> list[float]:
        measure = QgsDistanceArea()
        measure.setSourceCrs(self.crs, QgsCoordinateTransformContext())
        measure.setEllipsoid("WGS84")
        at, step = extent.center(), 1e-5 if self.crs.isGeographic() else 1
        ends = (QgsPointXY(at.x() + step, at.y()), QgsPointXY(at.x(), at.y() + step))
        return [measure.measureLine(at, end) / step for end in ends]

    def _extent(self, column: int, row: int, width: int, height: int) -> QgsRectangle:
        left, top = self.left + column * self.steps[0], self.top - row * self.steps[1]
        return QgsRectangle(left, top - height * self.steps[1], left + width * self.steps[0], top)

    def run(self, path: Path, watcher: Watcher) -> None:
        """Write the GeoTIFF, block by block. Ground without imagery is black, and is reported."""
        writer = QgsRasterFileWriter(str(path))
        set_options = getattr(writer, "setCreationOptions", None) or writer.setCreateOptions
        set_options(["TILED=YES", "SPARSE_OK=TRUE", "BIGTIFF=IF_SAFER", "INTERLEAVE=BAND"])
        size = (self.width, self.height)
        output = writer.createMultiBandRaster(
            Qgis.DataType.Byte, *size, self._extent(0, 0, *size), self.crs, 3
        )
        if output is None or not output.isValid():
            raise Failure(f"{path} cannot be written. Check the free space.")
        corners = list(
            itertools.product(range(0, self.height, _BLOCK_PX), range(0, self.width, _BLOCK_PX))
        )
        absent_px = fetched_px = 0
        for number, (row, column) in enumerate(corners):
            watcher.advance(number / len(corners))
            size = (min(_BLOCK_PX, self.width - column), min(_BLOCK_PX, self.height - row))
            extent = self._extent(column, row, *size)
            if self.area and not self.area.intersects(extent.buffered(self.margin)):
                continue
            rgba = self._block(extent, size, watcher)
            absent_px, fetched_px = absent_px + rgba[3::4].count(0), fetched_px + len(rgba) // 4
            for band in range(3):
                block = QgsRasterBlock(Qgis.DataType.Byte, *size)
                block.setData(QByteArray(rgba[band::4]))
                if not output.writeBlock(block, band + 1, column, row):
                    raise Failure(f"{path} cannot be written. Check the free space.")
        output.setEditable(False)
        if absent_px == fetched_px:
            raise Failure("The layer has no imagery here at this pixel size. Try a coarser one.")
        if absent_px > self.width + self.height:  # More than rounding leaves at the edges.
            watcher.warned.emit(
                f"Tiles are missing or failed to load on {absent_px / fetched_px:.1%} of the area. "
                "That ground was not searched, so objects may be missing there."
            )

    def _block(self, extent: QgsRectangle, size: tuple[int, int], watcher: Watcher) -> bytes:
        """RGBA bytes. A hole that a failed request has left is an error."""
        feedback = QgsRasterBlockFeedback()
        watcher.feedback.canceled.connect(feedback.cancel, Qt.ConnectionType.DirectConnection)
        try:
            watcher.check()
            self._replies.forget()
            block = self.pipe.last().block(1, extent, *size, feedback)
        finally:
            watcher.feedback.canceled.disconnect(feedback.cancel)
        watcher.check()
        image = block.image().convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
        count = 4 * size[0] * size[1]
        rgba: bytes = bytes(count) if image.isNull() else image.constBits().asstring(count)
        if 0 in rgba[3::4] and (failure := self._replies.failure()):
            raise Failure(
                f"A tile failed to load ({failure}), so objects would be missing. "
                "Check the connection, and run again."
            )
        return rgba
