"""Detecting, training, scoring and exporting. Each job is made on the main thread and run on any."""

from __future__ import annotations

import glob
import shutil
import tempfile
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import QgsGeometry, QgsProject, QgsRasterLayer, QgsVectorLayer

from .engine import Engine, flags
from .imagery import Imagery
from .models import Model, remember, resolve
from .thresholds import Thresholds
from .vectors import area_of, outline, polygon_layer, refuse_if_open, save_layer, snapshot
from .watcher import Cancelled, Failure, Watcher

# For web layers, where a model names no pixel size of its own.
_USUAL_PIXEL_M = 0.25


class Job:
    """Has a scratch folder until it has run, or is dropped."""

    def __init__(self) -> None:
        self.engine = Engine.find()
        self.scratch = Path(tempfile.mkdtemp(prefix="dafne-geo-"))
        self._clean_up = weakref.finalize(self, shutil.rmtree, self.scratch, ignore_errors=True)

    def run(self, watcher: Watcher) -> dict[str, Any]:
        """Do the work, and return the engine's last event."""
        try:
            return self._work(watcher)
        finally:
            self._clean_up()

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        raise NotImplementedError


def fetching_size_m(model: Model | None, resolution: str) -> float:
    """The pixel size at which to fetch a web layer."""
    if resolution and resolution != "native":
        try:
            if 0 < float(resolution) < 1e6:
                return float(resolution)
        except ValueError:
            pass
        raise Failure(f"{resolution!r} is no pixel size. Give metres, such as 0.3, or 'native'.")
    if model is None or model.pixel_size_m is None:
        return _USUAL_PIXEL_M
    finest, coarsest = model.pixel_size_m
    return float(finest**0.8 * coarsest**0.2)


class Detection(Job):
    """Find objects in `layer`, within `area` (in its CRS) if given, and write them to `output`."""

    def __init__(
        self,
        layer: QgsRasterLayer,
        area: QgsGeometry | None,
        model: Model,
        output: Path,
        project: QgsProject | None,
        min_score: float | None = None,
        classes: str = "",
        bands: str = "",
        resolution: str = "",
    ) -> None:
        super().__init__()
        refuse_if_open(output, project)
        self.output = output.absolute()
        self.imagery = Imagery(layer, area, fetching_size_m(model, resolution))
        aoi = self.scratch / "area-of-interest.gpkg"
        self.arguments = flags(
            output=self.output,
            model=model.reference,
            min_score=min_score,
            classes=classes,
            bands=bands or self.imagery.bands,
            resolution=resolution,
            assign_crs=self.imagery.assigned_crs,
            aoi=save_layer(polygon_layer([area], layer.crs()), aoi, "area") if area else None,
        )

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        source = self.imagery.provide(self.scratch, watcher)
        try:
            return self.engine.work(
                ["detect", source, *self.arguments, "--overwrite"], watcher, self.scratch
            )
        except Cancelled:
            name = glob.escape(self.output.name)
            for pattern in (f"{name}.dafne-work*", f".{name}.unfinished-*", f".{name}.lock"):
                for leftover in self.output.parent.glob(pattern):
                    shutil.rmtree(leftover) if leftover.is_dir() else leftover.unlink()
            raise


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
            self.imagery.append(Imagery(layer, ground, _USUAL_PIXEL_M))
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


class Scoring(Job):
    """Score `detections` against `truth`, and write a report and a layer of outcomes if asked."""

    def __init__(
        self,
        detections: QgsVectorLayer,
        truth: QgsVectorLayer,
        class_field: str,
        area: QgsVectorLayer | None,
        report: str,
        outcomes: str,
        project: QgsProject | None,
    ) -> None:
        super().__init__()
        if outcomes:
            refuse_if_open(Path(outcomes), project)
        self.arguments = [
            save_layer(detections, self.scratch / "detections.gpkg", "detections"),
            *flags(
                truth=snapshot(truth, self.scratch / "truth.gpkg"),
                class_field=class_field,
                area=snapshot(area, self.scratch / "labelled-area.gpkg"),
                report=report,
                outcomes=outcomes,
            ),
        ]

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        return self.engine.work(["evaluate", *self.arguments, "--overwrite"], watcher)


class Export(Job):
    """Write the detections of `source` that reach the `thresholds` to `output`."""

    def __init__(
        self, source: str, thresholds: Thresholds, output: Path, project: QgsProject
    ) -> None:
        super().__init__()
        refuse_if_open(output, project)
        if thresholds.defaults:
            self.arguments = [source, *flags(output=output, score_offset=thresholds.offset)]
        else:
            self.arguments = [source, *flags(output=output, min_score=thresholds.position)]

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        return self.engine.work(["export", *self.arguments, "--overwrite"], watcher)
