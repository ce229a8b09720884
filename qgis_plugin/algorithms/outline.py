"""`dafne:outline`."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterField,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterVectorDestination,
    QgsProcessingParameterVectorLayer,
)

from ..core.i18n import tr
from ..core.training import Outlining
from ..core.watcher import Watcher
from .base import POLYGONS, EngineAlgorithm, Parameters

POINTS_OR_POLYGONS = [QgsProcessing.SourceType.TypeVectorPoint, *POLYGONS]


class Outline(EngineAlgorithm):
    """Oriented boxes from points or upright boxes."""

    title = tr("Outline points or boxes")
    icon_name = "outline"
    help_text = tr(
        "Turns a point or an upright box on each object into a box that fits the object's angle. "
        "The first run downloads the outlining model, SAM 2.1, from huggingface.co (160 MB)."
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        self.add(
            QgsProcessingParameterRasterLayer("INPUT", tr("Imagery")),
            tr("The raster that shows the objects."),
        )
        self.add(
            QgsProcessingParameterVectorLayer("PROMPTS", tr("Points or boxes"), POINTS_OR_POLYGONS),
            tr("A point in the middle of each object, or an upright box around it."),
        )
        self.add(
            QgsProcessingParameterField(
                "CLASS_FIELD", tr("Class field"), parentLayerParameterName="PROMPTS", optional=True
            ),
            tr("Objects of one class are expected to be of similar sizes."),
        )
        self.add(
            QgsProcessingParameterVectorDestination("OUTPUT", tr("Outlines"), POLYGONS[0]),
            tr("The boxes, with the fields of their points."),
        )

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> Outlining:
        """The outlining that these parameters ask for."""
        self._output = self.output_layer(parameters, "OUTPUT", context, layer="labels")
        return Outlining(
            self.parameterAsRasterLayer(parameters, "INPUT", context),
            self.parameterAsVectorLayer(parameters, "PROMPTS", context),
            self.text(parameters, "CLASS_FIELD", context),
            self._output,
        )

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The layer of boxes."""
        return {"OUTPUT": self._output}
