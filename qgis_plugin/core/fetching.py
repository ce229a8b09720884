"""Writing a raster layer to a GeoTIFF as QGIS draws it: XYZ, WMS, WMTS, a database or a file."""

from __future__ import annotations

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
from qgis.PyQt.QtGui import QImage, QPainter, QTransform

from .i18n import tr
from .replies import Problem, ReplyLog
from .watcher import Failure, Watcher

ASK_MEGAPIXELS, MOST_MEGAPIXELS = 200, 50_000
_BLOCK_PX, _SMALLEST_BLOCK_PX = 1024, 256
# So that an object at the edge of the area is seen whole.
_MARGIN_PX = 96
_RGBA = QImage.Format.Format_RGBA8888_Premultiplied


class Fetch:
    """Made on the main thread, run on any.

    Args:
        layer: It is fetched as it is drawn.
        area: What is needed, in the layer's CRS.
        pixel_size_m: The pixel size wanted on the ground. Of a layer's own resolutions, the nearest
            is taken. None for a file, which keeps its pixels.
    """

    def __init__(
        self, layer: QgsRasterLayer, area: QgsGeometry | None, pixel_size_m: float | None
    ) -> None:
        self.crs, whole, provider = layer.crs(), layer.extent(), layer.dataProvider()
        self.is_remote = pixel_size_m is not None
        wanted = area.boundingBox().intersect(whole) if area else whole
        if wanted.isEmpty():
            raise Failure(
                tr("The area lies outside the imagery. Move the map, or choose another area.")
            )
        step_x, step_y = self._pixel_size(layer, wanted, pixel_size_m)
        # On the layer's own grid, so that tiles arrive without being resampled.
        margin = _MARGIN_PX * step_x
        wanted = wanted.buffered(margin).intersect(whole)
        self.left = whole.xMinimum() + (wanted.xMinimum() - whole.xMinimum()) // step_x * step_x
        self.top = whole.yMaximum() - (whole.yMaximum() - wanted.yMaximum()) // step_y * step_y
        self.width = math.ceil((wanted.xMaximum() - self.left) / step_x - 1e-6)
        self.height = math.ceil((self.top - wanted.yMinimum()) / step_y - 1e-6)
        self.steps, self.margin = (step_x, step_y), margin
        self.area = area or QgsGeometry.fromRect(whole)
        if self.megapixels > MOST_MEGAPIXELS:
            message = tr(
                "That area has {megapixels:,.0f} megapixels, and at most {limit:,} can be fetched. "
                "Zoom in, and use the visible extent."
            )
            raise Failure(message.format(megapixels=self.megapixels, limit=MOST_MEGAPIXELS))
        self._replies = ReplyLog()
        self._is_tiled = bool(provider.nativeResolutions())
        self._block_px = min(_BLOCK_PX, provider.stepWidth(), provider.stepHeight())
        self.pipe = QgsRasterPipe()
        self.pipe.set(provider.clone())
        renderer = layer.renderer().clone()
        renderer.setOpacity(1)
        for step in (
            renderer,
            layer.brightnessFilter().clone(),
            layer.hueSaturationFilter().clone(),
        ):
            self.pipe.set(step)

    def _pixel_size(
        self, layer: QgsRasterLayer, wanted: QgsRectangle, pixel_size_m: float | None
    ) -> tuple[float, float]:
        """The width and height of a fetched pixel, in the units of the layer's CRS."""
        own = (layer.rasterUnitsPerPixelX(), layer.rasterUnitsPerPixelY())
        if pixel_size_m is None:
            return own
        if not self.crs.isValid():
            raise Failure(tr("The layer has no CRS. Set one in its properties."))
        step_x, step_y = (pixel_size_m / metres for metres in self._metres_in_a_unit(wanted))
        if levels := layer.dataProvider().nativeResolutions():
            nearest = min(levels, key=lambda step: abs(math.log(step / step_y)))
            return nearest, nearest
        if layer.dataProvider().xSize() > 0:
            return max(step_x, own[0]), max(step_y, own[1])
        return step_x, step_y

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
        """Write the GeoTIFF, block by block. Where there is no imagery it is black."""
        writer = QgsRasterFileWriter(str(path))
        set_options = getattr(writer, "setCreationOptions", None) or writer.setCreateOptions
        set_options(["TILED=YES", "SPARSE_OK=TRUE", "BIGTIFF=IF_SAFER", "INTERLEAVE=BAND"])
        size = (self.width, self.height)
        output = writer.createMultiBandRaster(
            Qgis.DataType.Byte, *size, self._extent(0, 0, *size), self.crs, 3
        )
        unwritable = tr("{path} cannot be written. Check the free space.").format(path=path)
        if output is None or not output.isValid():
            raise Failure(unwritable)
        corners = _corners(self.width, self.height, _BLOCK_PX)
        absent_px = area_px = 0
        for number, (column, row) in enumerate(corners):
            watcher.advance(number / len(corners))
            size = (min(_BLOCK_PX, self.width - column), min(_BLOCK_PX, self.height - row))
            extent = self._extent(column, row, *size)
            if not self.area.intersects(extent.buffered(self.margin)):
                continue
            image = self._image(column, row, size, watcher)
            if self.is_remote:
                inside, absent = self._count_in_area(image, extent)
                area_px, absent_px = area_px + inside, absent_px + absent
            rgba = _bytes(image)
            for band in range(3):
                block = QgsRasterBlock(Qgis.DataType.Byte, *size)
                block.setData(QByteArray(rgba[band::4]))
                if not output.writeBlock(block, band + 1, column, row):
                    raise Failure(unwritable)
        output.setEditable(False)
        if self.is_remote and absent_px == area_px:
            raise Failure(
                tr("The layer has no imagery here at this pixel size. Try a coarser one.")
            )
        if absent_px > self.width + self.height:  # More than rounding leaves at the edges.
            message = tr(
                "The server has no imagery for {share:.1%} of the area, which was not searched."
            )
            watcher.warned.emit(message.format(share=absent_px / area_px))

    def _count_in_area(self, image: QImage, extent: QgsRectangle) -> tuple[int, int]:
        """How many of the image's pixels lie in the area, and how many of those are transparent."""
        shape = self.area.clipped(extent)
        if shape.isEmpty():
            return 0, 0
        to_pixels = QTransform.fromScale(1 / self.steps[0], -1 / self.steps[1])
        shape.transform(to_pixels.translate(-extent.xMinimum(), -extent.yMaximum()))
        mask = _transparent(image.width(), image.height())
        with QPainter(mask) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.black)
            shape.draw(painter)
        inside = _bytes(mask)[3::4].count(255)
        with QPainter(mask) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            painter.drawImage(0, 0, image)
        return inside, _bytes(mask)[3::4].count(255)

    def _image(self, column: int, row: int, size: tuple[int, int], watcher: Watcher) -> QImage:
        """A part of the layer, in as many requests as the server needs."""
        image, side = _transparent(*size), self._block_px
        for left, top in _corners(*size, side):
            part_size = (min(side, size[0] - left), min(side, size[1] - top))
            extent = self._extent(column + left, row + top, *part_size)
            part, problem = self._request(extent, part_size, watcher)
            if problem is None:
                with QPainter(image) as painter:
                    painter.drawImage(left, top, part)
            elif self._is_tiled or max(part_size) <= _SMALLEST_BLOCK_PX:
                raise problem.failure(watcher.feedback)
            else:
                # A WMS may limit the size of its images. Not all say so in their capabilities, and
                # QGIS 3.22 does not pass it on.
                self._block_px = max(1 << (max(part_size) - 1).bit_length() - 1, _SMALLEST_BLOCK_PX)
                return self._image(column, row, size, watcher)
        return image

    def _request(
        self, extent: QgsRectangle, size: tuple[int, int], watcher: Watcher
    ) -> tuple[QImage, Problem | None]:
        """What QGIS draws for `extent`, and the failed request that left a hole in it, if any."""
        feedback = QgsRasterBlockFeedback()
        watcher.feedback.canceled.connect(feedback.cancel, Qt.ConnectionType.DirectConnection)
        try:
            watcher.check()
            self._replies.forget()
            block = self.pipe.last().block(1, extent, *size, feedback)
        finally:
            watcher.feedback.canceled.disconnect(feedback.cancel)
        watcher.check()
        image = block.image().convertToFormat(_RGBA)
        has_hole = self.is_remote and (image.isNull() or 0 in _bytes(image)[3::4])
        return image, self._replies.problem() if has_hole else None


def _corners(width: int, height: int, side: int) -> list[tuple[int, int]]:
    """The column and row at which each square of a grid starts."""
    return [(column, row) for row in range(0, height, side) for column in range(0, width, side)]


def _transparent(width: int, height: int) -> QImage:
    image = QImage(width, height, _RGBA)
    image.fill(0)
    return image


def _bytes(image: QImage) -> bytes:
    return bytes(image.constBits().asstring(4 * image.width() * image.height()))
