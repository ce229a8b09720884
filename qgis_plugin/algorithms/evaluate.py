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

from ..core.i18n import tr
from ..core.scoring import Scoring
from ..core.watcher import Watcher
from .base import POLYGONS, EngineAlgorithm, Parameters
from .count import POINTS_OR_POLYGONS


class Evaluate(EngineAlgorithm):
    """Detections against true objects."""

    title = tr("Score detections")
    help_text = tr(
        "Compares detections with a layer of true objects. A detection is a hit if it has the right "
        "class, and overlaps a true polygon by more than half or holds a true point.\n"
        "For each class the report gives the share of the detections that are right (precision), the "
        "share of the objects that were found (recall), and both in one number (average precision), "
        "with pictures of the worst mistakes."
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        self.add(QgsProcessingParameterVectorLayer("INPUT", tr("Detections"), POLYGONS))
        self.add(QgsProcessingParameterVectorLayer("TRUTH", tr("True objects"), POINTS_OR_POLYGONS))
        self.add(
            QgsProcessingParameterField(
                "CLASS_FIELD", tr("Class field"), parentLayerParameterName="TRUTH", optional=True
            ),
            tr("By default the field 'class'."),
        )
        self.add(
            QgsProcessingParameterVectorLayer("AREA", tr("Labelled area"), POLYGONS, optional=True),
            tr("Score only within these polygons."),
        )
        self.add(
            QgsProcessingParameterFileDestination(
                "REPORT", tr("Report"), tr("HTML files (*.html)"), optional=True
            )
        )
        self.add(
            QgsProcessingParameterVectorDestination(
                "OUTPUT", tr("Hits, misses and false alarms"), POLYGONS[0], optional=True
            )
        )
        self.addOutput(QgsProcessingOutputNumber("MAP", tr("Average precision, over all classes")))

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> Scoring:
        """The scoring that these parameters ask for."""
        self._report = self.parameterAsFileOutput(parameters, "REPORT", context)
        self._output = self.output_layer(parameters, "OUTPUT", context, "outcomes")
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
            feedback.pushInfo(
                tr("{name}: average precision {ap:.3f}").format(name=name, ap=scores["ap"])
            )
        files = {"REPORT": self._report, "OUTPUT": self._output}
        return {key: path for key, path in files.items() if path} | {"MAP": done["scores"]["map"]}
