"""Drawing the imagery that the map shows into a picture, in the background."""

from __future__ import annotations

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsMapSettings,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
    QgsRectangle,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QColor


def imagery_settings(canvas: QgsMapCanvas) -> QgsMapSettings:
    """Settings for the map's raster layers alone, in a CRS that keeps shapes. Add extent and size."""
    settings, crs = QgsMapSettings(), canvas.mapSettings().destinationCrs()
    settings.setLayers([layer for layer in canvas.layers() if isinstance(layer, QgsRasterLayer)])
    settings.setDestinationCrs(
        QgsCoordinateReferenceSystem("EPSG:3857") if crs.isGeographic() else crs
    )
    settings.setTransformContext(QgsProject.instance().transformContext())
    settings.setBackgroundColor(QColor(Qt.GlobalColor.black))
    return settings


def transform_to(
    settings: QgsMapSettings, crs: QgsCoordinateReferenceSystem
) -> QgsCoordinateTransform:
    """From `crs` to that of the picture."""
    return QgsCoordinateTransform(crs, settings.destinationCrs(), QgsProject.instance())


def view_settings(canvas: QgsMapCanvas, max_side_px: int) -> QgsMapSettings:
    """Settings for what the map shows now. A file is not enlarged, which would make blocks of its pixels."""
    settings = imagery_settings(canvas)
    to_picture = transform_to(settings, canvas.mapSettings().destinationCrs())
    extent = to_picture.transformBoundingBox(canvas.extent())
    pixel = extent.width() / max(canvas.mapSettings().outputSize().width(), 1)
    for layer in settings.layers():
        own = settings.layerExtentToOutputExtent(layer, layer.extent())
        if own.intersects(extent):
            is_file = layer.providerType() == "gdal" and layer.width()
            pixel = max(pixel, own.width() / layer.width()) if is_file else pixel
            break
    pixel = max(pixel, max(extent.width(), extent.height()) / max_side_px)
    size = QSize(*(max(round(side / pixel), 16) for side in (extent.width(), extent.height())))
    center, half = extent.center(), (size.width() * pixel / 2, size.height() * pixel / 2)
    settings.setOutputSize(size)
    settings.setExtent(
        QgsRectangle(
            QgsPointXY(center.x() - half[0], center.y() - half[1]),
            QgsPointXY(center.x() + half[0], center.y() + half[1]),
        )
    )
    return settings
