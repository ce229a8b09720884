"""`dafne:train`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputBoolean,
    QgsProcessingOutputNumber,
    QgsProcessingParameterField,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterVectorLayer,
)

from ..core.i18n import tr
from ..core.training import Training
from ..core.watcher import Watcher
from .base import POLYGONS, EngineAlgorithm, Parameters
from .outline import POINTS_OR_POLYGONS
from .parameters import ModelParameter


class Train(EngineAlgorithm):
    """A model from layers of labels."""

    title = tr("Train a model")
    help_text = tr(
        "Teaches a model your own objects from a polygon, an upright box or a point on each. A "
        "reviewed layer of detections refines the model that found them. About a fifth of the "
        "objects are set aside to score the model before and after training, and the better one is "
        "kept.\n"
        "A model inherits the terms of the one that it starts from, and the bundled one is for "
        "non-commercial use only. Start from 'imagenet' to be free of them; that needs more labels "
        "and more time."
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        kinds = QgsProcessing.SourceType
        self.add(
            QgsProcessingParameterMultipleLayers("INPUT", tr("Imagery"), kinds.TypeRaster),
            tr("The rasters that the labels were drawn on."),
        )
        self.add(
            QgsProcessingParameterVectorLayer("LABELS", tr("Labels"), POINTS_OR_POLYGONS),
            tr("Polygons, upright boxes, points, or reviewed detections."),
        )
        self.add(
            QgsProcessingParameterMultipleLayers(
                "MORE_LABELS", tr("More labels"), kinds.TypeVectorAnyGeometry, optional=True
            ),
            tr("Where layers disagree about an object, the last one holds."),
        )
        self.add(
            QgsProcessingParameterField(
                "CLASS_FIELD", tr("Class field"), parentLayerParameterName="LABELS", optional=True
            ),
            tr("Without it, all labels of a layer are one class, named after the layer."),
        )
        self.add(
            QgsProcessingParameterVectorLayer("AREA", tr("Labelled area"), POLYGONS, optional=True),
            tr("Where every object is labelled. By default only the imagery near labels counts."),
        )
        self.add(
            ModelParameter("FROM", tr("Start from"), also=("imagenet",)),
            tr("A model, or 'imagenet'."),
        )
        number = QgsProcessingParameterNumber.Type.Double
        self.add(
            QgsProcessingParameterNumber("MINUTES", tr("Minutes"), number, 5, False, 0.01),
            tr("How long it may take in all."),
        )
        self.add(
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Model folder")),
            tr("Where the new model is written."),
        )
        self.addOutput(QgsProcessingOutputNumber("MAP", tr("Score of the model (mean AP)")))
        self.addOutput(QgsProcessingOutputNumber("START_MAP", tr("Score before training")))
        self.addOutput(QgsProcessingOutputBoolean("KEPT_START", tr("Training was undone")))

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> Training:
        """The training that these parameters ask for."""
        self._output = self.parameterAsString(parameters, "OUTPUT", context)
        first = self.parameterAsVectorLayer(parameters, "LABELS", context)
        more = self.parameterAsLayerList(parameters, "MORE_LABELS", context)
        return Training(
            self.parameterAsLayerList(parameters, "INPUT", context),
            [layer for layer in (first, *more) if layer is not None],
            self.text(parameters, "CLASS_FIELD", context),
            self.parameterAsVectorLayer(parameters, "AREA", context),
            self.text(parameters, "FROM", context),
            self.parameterAsDouble(parameters, "MINUTES", context),
            Path(self._output),
        )

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The model folder and its scores."""
        scores = done.get("scores", {})
        return {
            "OUTPUT": self._output,
            "MAP": scores.get("map"),
            "START_MAP": scores.get("start_map"),
            "KEPT_START": scores.get("kept_start", False),
        }
