"""A raster layer as input for the engine."""

from __future__ import annotations

import os
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsMultiBandColorRenderer,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsRectangle,
    QgsSingleBandGrayRenderer,
)

from .fetching import Fetch
from .i18n import tr
from .places import file_stem
from .watcher import Failure, Watcher

# The pixel size at which web layers are fetched when no model names one.
USUAL_PIXEL_M = 0.25


class Imagery:
    """A file goes to the engine as it is. Anything else is fetched through QGIS, with its credentials.

    Args:
        layer: Any raster layer.
        area: The part that is needed, in the layer's CRS. None for all of it.
        pixel_size_m: The pixel size at which to fetch it, if it is no file.
        as_displayed: Read even a file as QGIS draws it.

    Attributes:
        bands: The order in which the layer shows its bands, if it has a choice.
        assigned_crs: The CRS that was given to it in QGIS, if that is not the file's.
    """

    def __init__(
        self,
        layer: QgsRasterLayer | None,
        area: QgsGeometry | None,
        pixel_size_m: float,
        as_displayed: bool = False,
    ) -> None:
        if layer is None or not layer.isValid():
            raise Failure(tr("Choose a raster layer that QGIS can show."))
        self.name = file_stem(layer.name())
        self.bands = self.assigned_crs = ""
        self.location = _file_of(layer)
        self.fetch: Fetch | None = None
        if as_displayed or not self.location:
            self.fetch = Fetch(layer, area, None if self.location else pixel_size_m)
            return
        renderer = layer.renderer()
        if isinstance(renderer, QgsMultiBandColorRenderer):
            shown = (renderer.redBand(), renderer.greenBand(), renderer.blueBand())
            self.bands = ",".join(map(str, shown)) if min(shown) > 0 else ""
        elif isinstance(renderer, QgsSingleBandGrayRenderer):
            self.bands = str(renderer.usesBands()[0])
        in_pixels = layer.extent() == QgsRectangle(0, -layer.height(), layer.width(), 0)
        if layer.crs().isValid() and layer.crs() != layer.dataProvider().crs() and not in_pixels:
            self.assigned_crs = layer.crs().toWkt(
                QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED
            )

    def provide(self, scratch: Path, watcher: Watcher) -> str:
        """The input to name to an engine that runs in the folder `scratch`."""
        if self.fetch is None:
            return self.location
        status = tr("Reading {megapixels:,.1f} megapixels of {layer}")
        watcher.status.emit(status.format(megapixels=self.fetch.megapixels, layer=self.name))
        watcher.span = (0, 50)
        self.fetch.run(scratch / f"{self.name}.tif", watcher)
        watcher.span = (50, 100)
        return f"{self.name}.tif"


def _file_of(layer: QgsRasterLayer) -> str:
    """The layer's source, if that is on this machine and so holds no secret."""
    if layer.providerType() != "gdal":
        return ""
    path = QgsProviderRegistry.instance().decodeUri("gdal", layer.source()).get("path", "")
    if not os.path.exists(path):
        return ""
    return os.path.abspath(path) if layer.source() == path else layer.source().partition("|")[0]
