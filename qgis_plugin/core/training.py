"""Training a model on layers."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import QgsRasterLayer, QgsVectorLayer

from .engine import flags
from .imagery import USUAL_PIXEL_M, Imagery
from .jobs import Job
from .models import remember, resolve
from .vectors import area_of, outline, snapshot
from .watcher import Cancelled, Failure, Watcher


class Training(Job):
    """Train on the polygons of `labels` over `layers`, and write the model folder `output`."""

    def __init__(
        self,
        layers: Sequence[QgsRasterLayer],
        labels: QgsVectorLayer | None,
        class_field: str,
        area: QgsVectorLayer | None,
        start: str,
        minutes: float,
        output: Path,
    ) -> None:
        super().__init__()
        if labels is None or not layers:
            raise Failure("Choose the imagery and a layer of labels.")
        labels.updateExtents()
        self.output = output.absolute()
        self.imagery = []
        for layer in layers:
            ground = None
            if layer is not None and layer.providerType() != "gdal":
                within = area or labels
                ground = area_of(outline(within.extent()), within.crs(), layer.crs())
            self.imagery.append(Imagery(layer, ground, USUAL_PIXEL_M))
        if (
            len(
                {
                    (imagery.bands, imagery.assigned_crs)
                    for imagery in self.imagery
                    if not imagery.fetch
                }
            )
            > 1
        ):
            raise Failure(
                "The rasters are shown with different bands or assigned CRSs. Make them alike."
            )
        self.arguments = flags(
            output=self.output,
            labels=snapshot(labels, self.scratch / "labels.gpkg"),
            class_field=class_field,
            area=snapshot(area, self.scratch / "labelled-area.gpkg"),
            minutes=minutes,
            bands=self.imagery[0].bands,
            assign_crs=self.imagery[0].assigned_crs,
            **{"from": start and resolve(start)},
        )

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        images = []
        for number, imagery in enumerate(self.imagery):
            imagery.name += f"-{number}"
            images += flags(images=imagery.provide(self.scratch, watcher))
        before = self._written_at()
        try:
            done = self.engine.work(
                ["train", *images, *self.arguments, "--overwrite", "--restart"],
                watcher,
                self.scratch,
            )
        except Failure:
            if not watcher.finish_early:
                raise
            if self._written_at() == before:
                raise Cancelled from None
            done = {}
        finally:
            shutil.rmtree(
                self.output.with_name(f"{self.output.name}.dafne-work"), ignore_errors=True
            )
        remember(self.output)
        return done

    def _written_at(self) -> int | None:
        card = self.output / "model.json"
        return card.stat().st_mtime_ns if card.exists() else None
