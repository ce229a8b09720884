"""Training a model on layers, and outlining a layer."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import QgsGeometry, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import Qt

from .engine import flags
from .i18n import tr
from .imagery import USUAL_PIXEL_M, Imagery
from .jobs import Job
from .models import remember, resolve
from .outlining import sam_folder
from .vectors import area_of, snapshot
from .watcher import Cancelled, Failure, Watcher

# A web layer is fetched around the labels, which makes their extent this much larger.
_AROUND_LABELS = 1.1
_MIN_MARGIN_M, _DEGREE_M = 40, 111_000


class _OverImagery(Job):
    """Work on the imagery of `layers` that lies under the vector layers `within`."""

    def __init__(self, layers: Sequence[QgsRasterLayer], within: Sequence[QgsVectorLayer]) -> None:
        super().__init__()
        self.imagery = []
        for layer in layers:
            is_fetched = layer is not None and layer.providerType() != "gdal"
            area = _extents(within, layer) if is_fetched else None
            self.imagery.append(Imagery(layer, area, USUAL_PIXEL_M))
        readings = {(one.bands, one.assigned_crs) for one in self.imagery if not one.fetch}
        if len(readings) > 1:
            raise Failure(
                tr("The rasters are shown with different bands or assigned CRSs. Make them alike.")
            )
        bands, crs = next(iter(readings), ("", ""))
        self.arguments = flags(bands=bands, assign_crs=crs, sam=sam_folder(), overwrite=True)

    def _rasters(self, watcher: Watcher) -> list[str]:
        for number, imagery in enumerate(self.imagery):
            imagery.name += f"-{number}"
        return [imagery.provide(self.scratch, watcher) for imagery in self.imagery]


class Outlining(_OverImagery):
    """Turn the points or upright boxes of `prompts` into oriented boxes in the file `output`."""

    def __init__(
        self, layer: QgsRasterLayer, prompts: QgsVectorLayer | None, class_field: str, output: str
    ) -> None:
        if prompts is None:
            raise Failure(tr("Choose a layer of points or upright boxes."))
        super().__init__([layer], [prompts])
        source = snapshot(prompts, self.scratch / "prompts.gpkg")
        self.arguments += flags(prompts=source, class_field=class_field, output=output)

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        return self.call(["outline", *self._rasters(watcher), *self.arguments], watcher)


class Training(_OverImagery):
    """Train on the `labels` over `layers`, and write the model folder `output`.

    Where the label layers disagree about an object, the last one holds.
    """

    def __init__(
        self,
        layers: Sequence[QgsRasterLayer],
        labels: Sequence[QgsVectorLayer],
        class_field: str,
        area: QgsVectorLayer | None,
        start: str,
        minutes: float,
        output: Path,
    ) -> None:
        if not labels or not layers:
            raise Failure(tr("Choose the imagery and a layer of labels."))
        super().__init__(layers, labels if area is None else [area])
        self.output = output.absolute()
        for number, layer in enumerate(labels):
            self.arguments += flags(labels=snapshot(layer, self.scratch / f"labels-{number}.gpkg"))
        self.arguments += flags(
            output=self.output,
            class_field=class_field,
            area=snapshot(area, self.scratch / "labelled-area.gpkg"),
            minutes=minutes,
            restart=True,
            no_resume=True,
            **{"from": start and resolve(start)},
        )

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        images = [flag for raster in self._rasters(watcher) for flag in flags(images=raster)]
        is_new = not self.output.exists()
        try:
            done = self.call(["train", *images, *self.arguments], _PlainWatcher(watcher))
            watcher.check()
        except Cancelled:
            if is_new:
                shutil.rmtree(self.output, ignore_errors=True)
            raise
        except Failure as failure:
            if watcher.finish_early and not failure.code:  # It had not begun to train.
                raise Cancelled from None
            raise
        finally:
            # An engine that had to be killed could not clean up.
            work = self.output.with_name(f"{self.output.name}.dafne-work")
            shutil.rmtree(work, ignore_errors=True)
        remember(self.output)
        return done


class _PlainWatcher(Watcher):
    """Passes everything on but the engine's status lines, which speak of steps and losses."""

    def __init__(self, outer: Watcher) -> None:
        super().__init__(outer.feedback)
        self._outer, self.span = outer, outer.span
        direct = Qt.ConnectionType.DirectConnection
        for name in ("device", "logged", "warned", "reported"):
            getattr(self, name).connect(getattr(outer, name), direct)
        self.reported.connect(self._tell_stage, direct)
        outer.status.emit(tr("Reading the labels"))

    def check(self) -> None:
        """Also take note of the wish to finish early."""
        self.finish_early = self._outer.finish_early
        super().check()

    def _tell_stage(self, event: dict[str, Any]) -> None:
        self.finish_early = self._outer.finish_early
        if event.get("total"):
            is_done = event.get("done", 0) >= event["total"]
            self._outer.status.emit(
                tr("Checking and saving the model") if is_done else tr("Training")
            )


def _extents(layers: Sequence[QgsVectorLayer], imagery: QgsRasterLayer) -> QgsGeometry:
    """The layers' extents with a margin, in the CRS of the imagery."""
    areas = []
    for layer in layers:
        layer.updateExtents()
        extent = layer.extent()
        if not extent.isNull():
            extent.scale(_AROUND_LABELS)
            extent.grow(_MIN_MARGIN_M / (_DEGREE_M if layer.crs().isGeographic() else 1))
            areas.append(area_of([QgsGeometry.fromRect(extent)], layer.crs(), imagery.crs()))
    return area_of(areas, imagery.crs(), imagery.crs())
