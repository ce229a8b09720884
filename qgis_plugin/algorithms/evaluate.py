"""`dafne:evaluate`."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterField,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterVectorDestination,
    QgsProcessingParameterVectorLayer,
)

from ..core.scoring import Scoring
from ..core.watcher import Watcher
from .base import POLYGONS, EngineAlgorithm, Parameters


class Evaluate(EngineAlgorithm):
    """Detections against true objects."""

    title = "Score detections"
    help_text = (
        "Compares detections with a layer of true objects. A detection is a hit if it has the right "
        "class and overlaps an object by more than half (IoU). The report gives AP, precision and "
        "recall for each class, with pictures of the worst mistakes."
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        self.add(QgsProcessingParameterVectorLayer("INPUT", "Detections", POLYGONS))
        self.add(QgsProcessingParameterVectorLayer("TRUTH", "True objects", POLYGONS))
        self.add(
            QgsProcessingParameterField(
                "CLASS_FIELD", "Class field", parentLayerParameterName="TRUTH", optional=True
            ),
            "By default the field 'class'.",
        )
        self.add(
            QgsProcessingParameterVectorLayer("AREA", "Labelled area", POLYGONS, optional=True),
            "Score only within these polygons.",
        )
        self.add(
            QgsProcessingParameterFileDestination(
                "REPORT", "Report", "HTML files (*.html)", optional=True
            )
        )
        self.add(
            QgsProcessingParameterVectorDestination(
                "OUTPUT", "Hits, misses and false alarms", POLYGONS[0], optional=True
            )
        )
        self.addOutput(QgsProcessingOutputNumber("MAP", "Mean AP"))

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> Scoring:
        """The scoring that these parameters ask for."""
        self._report = self.parameterAsFileOutput(parameters, "REPORT", context)
        self._output = self.output_layer(parameters, "OUTPUT", context)
        return Scoring(
            self.parameterAsVectorLayer(parameters, "INPUT", context),
            self.parameterAsVectorLayer(parameters, "TRUTH", context),
            self.parameterAsString(parameters, "CLASS_FIELD", context),
            self.parameterAsVectorLayer(parameters, "AREA", context),
            self._report,
            self._output,
            context.project(),
        )

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The files and the mean AP."""
        for name, scores in done["scores"]["classes"].items():
            feedback.pushInfo(f"{name}: AP {scores['ap']:.3f}")
        files = {"REPORT": self._report, "OUTPUT": self._output}
        return {key: path for key, path in files.items() if path} | {"MAP": done["scores"]["map"]}
