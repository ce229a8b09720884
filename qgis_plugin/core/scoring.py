"""Scoring detections against true objects."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProject, QgsVectorLayer

from .engine import flags
from .jobs import Job
from .vectors import refuse_if_open, save_layer, snapshot
from .watcher import Watcher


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
                report=report and Path(report).absolute(),
                outcomes=outcomes,
            ),
        ]

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        return self.call(["evaluate", *self.arguments, "--overwrite"], watcher)
