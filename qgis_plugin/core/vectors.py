"""Vector layers as files for the engine."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeature,
    QgsGeometry,
    QgsProject,
    QgsProviderRegistry,
    QgsRectangle,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from .i18n import tr
from .watcher import Failure

REVIEW = "review"


def source_parts(layer: QgsVectorLayer) -> tuple[str, str]:
    """The layer's file, if it has one, and its name in there."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    path = parts.get("path") or ""
    return (path if os.path.isfile(path) else ""), parts.get("layerName") or ""


def unfiltered_source(layer: QgsVectorLayer) -> str:
    """A file layer's source without its filter."""
    path, name = source_parts(layer)
    return f"{path}|layername={name}" if name else path


def save_layer(layer: QgsVectorLayer, path: Path, name: str) -> str:
    """Write the layer as it is shown to a GeoPackage, and return its source."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName, options.layerName = "GPKG", name
    options.layerOptions = ["FID=dafne_fid"]
    path.parent.mkdir(parents=True, exist_ok=True)
    context = QgsProject.instance().transformContext()
    error, message, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(
        layer, str(path), context, options
    )
    if error != QgsVectorFileWriter.WriterError.NoError:
        raise Failure(tr("{path} cannot be written: {cause}").format(path=path, cause=message))
    return f"{path}|layername={name}"


def shown_source(layer: QgsVectorLayer, path: Path) -> str:
    """A source for the engine that holds what the layer shows: its own file, or a copy at `path`."""
    is_file = layer.providerType() == "ogr" and source_parts(layer)[0]
    if not is_file or layer.isModified() or layer.crs() != layer.dataProvider().crs():
        return save_layer(layer, path, "detections")
    subset = layer.subsetString()
    return unfiltered_source(layer) + (f"|subset={subset}" if subset else "")


def snapshot(layer: QgsVectorLayer | None, path: Path) -> str | None:
    """A copy for the engine, with unsaved edits. A reviewed layer also gives the verdicts that it hides."""
    if layer is None:
        return None
    name = layer.name()
    if layer.fields().lookupField(REVIEW) >= 0 and layer.subsetString() and source_parts(layer)[0]:
        whole = QgsVectorLayer(unfiltered_source(layer), name, "ogr")
        whole.setCrs(layer.crs())
        layer = whole
    return save_layer(layer, path, name)


def polygon_layer(
    shapes: Iterable[QgsGeometry], crs: QgsCoordinateReferenceSystem, fields: str = ""
) -> QgsVectorLayer:
    """A layer in memory."""
    layer = QgsVectorLayer(f"MultiPolygon?{fields}", "polygons", "memory")
    layer.setCrs(crs)
    for shape in shapes:
        feature = QgsFeature(layer.fields())
        feature.setGeometry(shape)
        layer.dataProvider().addFeatures([feature])
    return layer


def moved(
    shape: QgsGeometry, source: QgsCoordinateReferenceSystem, target: QgsCoordinateReferenceSystem
) -> QgsGeometry:
    """`shape` in another CRS, with points added so that its edges bend as they should."""
    if not source.isValid() or not target.isValid() or source == target:
        return QgsGeometry(shape)
    shape = shape.densifyByDistance(shape.length() / 64)
    try:
        shape.transform(QgsCoordinateTransform(source, target, QgsProject.instance()))
    except QgsCsException:
        raise Failure(
            tr("The area reaches beyond the layer's CRS. Zoom in to the imagery.")
        ) from None
    return shape


def area_of(
    shapes: Iterable[QgsGeometry],
    source: QgsCoordinateReferenceSystem,
    target: QgsCoordinateReferenceSystem,
) -> QgsGeometry:
    """Polygons as one geometry in the CRS `target`."""
    area = QgsGeometry.unaryUnion(
        [moved(s, source, target).makeValid() for s in shapes if not s.isEmpty()]
    )
    if area.isEmpty() or not area.area():
        raise Failure(tr("The area has no polygon. Select or draw at least one."))
    return area


def outline(extent: QgsRectangle) -> list[QgsGeometry]:
    """An extent as polygons."""
    return [QgsGeometry.fromRect(extent)]


def refuse_if_open(path: Path, project: QgsProject | None) -> None:
    """A file that a layer has open cannot be replaced safely on every system."""
    for layer in project.mapLayers().values() if project and path.exists() else ():
        file = source_parts(layer)[0]
        if file and path.samefile(file):
            message = tr(
                "{file} is open in QGIS as '{layer}'. Remove that layer, or choose another file."
            )
            raise Failure(message.format(file=path.name, layer=layer.name()))
