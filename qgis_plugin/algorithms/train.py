"""`dafne:train`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterField,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorLayer,
)

from ..core.models import DEFAULT_MODEL
from ..core.training import Training
from ..core.watcher import Watcher
from .base import POLYGONS, EngineAlgorithm, Parameters


class Train(EngineAlgorithm):
    """A model from a layer of labels."""

    title = "Train a model"
    help_text = (
        "Teaches a model your own objects from a polygon around each. A reviewed layer of detections "
        "serves as well. About a fifth of the ground is held out to score the model on.\n"
        "A model inherits the terms of the one that it starts from, and the bundled one is for "
        "non-commercial use only. Start from 'imagenet' to be free of them; that needs more labels "
        "and more time."
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        self.add(
            QgsProcessingParameterMultipleLayers(
                "INPUT", "Imagery", QgsProcessing.SourceType.TypeRaster
            )
        )
        self.add(QgsProcessingParameterVectorLayer("LABELS", "Labels", POLYGONS))
        self.add(
            QgsProcessingParameterField(
                "CLASS_FIELD", "Class field", parentLayerParameterName="LABELS", optional=True
            ),
            "Without it, all labels are one class, named after the layer.",
        )
        self.add(
            QgsProcessingParameterVectorLayer("AREA", "Labelled area", POLYGONS, optional=True),
            "Where every object is labelled. By default only the ground close to labels counts.",
        )
        self.add(
            QgsProcessingParameterString("FROM", "Start from", DEFAULT_MODEL),
            "A model, or 'imagenet'.",
        )
        number = QgsProcessingParameterNumber.Type.Double
        self.add(
            QgsProcessingParameterNumber("MINUTES", "Minutes of training", number, 5, False, 0.01)
        )
        self.add(QgsProcessingParameterFolderDestination("OUTPUT", "Model folder"))
        self.addOutput(QgsProcessingOutputNumber("MAP", "Mean AP on held-out ground"))

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> Training:
        """The training that these parameters ask for."""
        self._output = self.parameterAsString(parameters, "OUTPUT", context)
        return Training(
            self.parameterAsLayerList(parameters, "INPUT", context),
            self.parameterAsVectorLayer(parameters, "LABELS", context),
            self.parameterAsString(parameters, "CLASS_FIELD", context),
            self.parameterAsVectorLayer(parameters, "AREA", context),
            self.parameterAsString(parameters, "FROM", context),
            self.parameterAsDouble(parameters, "MINUTES", context),
            Path(self._output),
        )

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The model folder and its score."""
        return {"OUTPUT": self._output, "MAP": done.get("scores", {}).get("map")}
