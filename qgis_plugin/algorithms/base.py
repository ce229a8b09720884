"""What the algorithms share."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon

from ..core.i18n import tr
from ..core.jobs import Job
from ..core.places import icon
from ..core.vectors import refuse_if_open
from ..core.watcher import Cancelled, Failure, Watcher
from .loading import LayerToLoad

POLYGONS = [QgsProcessing.SourceType.TypeVectorPolygon]
Parameters = dict[str, Any]


class EngineAlgorithm(QgsProcessingAlgorithm):
    """Makes its job on the main thread, where the layers live, and runs it in the background.

    Attributes:
        to_load: By the name of the output, the layers that the user wants opened afterwards.
    """

    title = ""
    help_text = ""
    icon_name = "plugin"

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> Job:
        """The job that these parameters ask for."""
        raise NotImplementedError

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The algorithm's results, given the engine's last event."""
        raise NotImplementedError

    def add(self, parameter: Any, help_text: str = "", advanced: bool = False) -> None:
        """Add a parameter with its help."""
        parameter.setHelp(help_text)
        if advanced:
            parameter.setFlags(
                parameter.flags() | QgsProcessingParameterDefinition.Flag.FlagAdvanced
            )
        self.addParameter(parameter)

    def text(self, parameters: Parameters, name: str, context: QgsProcessingContext) -> str:
        """A parameter as text. A list is joined with commas."""
        if isinstance(given := parameters.get(name), (list, tuple)):
            return ",".join(map(str, given))
        return str(self.parameterAsString(parameters, name, context)).strip()

    def number(
        self, parameters: Parameters, name: str, context: QgsProcessingContext
    ) -> float | None:
        """An optional number, or None if it is not set."""
        given = parameters.get(name)
        return self.parameterAsDouble(parameters, name, context) if given or given == 0 else None

    def output_layer(
        self, parameters: Parameters, name: str, context: QgsProcessingContext, layer: str = ""
    ) -> str:
        """The path of an output, or empty text if it is skipped.

        Args:
            parameters: As given to the algorithm.
            name: The output's parameter.
            context: As given to `make_job`.
            layer: The name that the engine gives the layer in a GeoPackage.
        """
        given = self.parameterAsOutputLayer(parameters, name, context)
        if not given:
            return ""
        path = Path(given).absolute()
        waiting = context.layersToLoadOnCompletion()
        if given in waiting:
            self.to_load[name] = LayerToLoad(given, layer, waiting.pop(given))
            context.setLayersToLoadOnCompletion(waiting)
        refuse_if_open(path, context.project())
        return given if Path(given).is_absolute() else str(path)

    def name(self) -> str:
        """The part of its id after `dafne:`."""
        return type(self).__name__.lower()

    def displayName(self) -> str:
        """Its name in the toolbox."""
        return self.title

    def shortHelpString(self) -> str:
        """The text beside its form."""
        return self.help_text

    def icon(self) -> QIcon:
        """Its icon in the toolbox."""
        return icon(self.icon_name)

    def createInstance(self) -> EngineAlgorithm:
        """Another of its kind."""
        return type(self)()

    def prepareAlgorithm(
        self, parameters: Parameters, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        """Make the job. A failure waits for `processAlgorithm`, from where Processing shows it plainly."""
        self.to_load: dict[str, LayerToLoad] = {}
        self._job: Job | Exception
        try:
            self._job = self.make_job(parameters, context, Watcher(feedback))
        except (Failure, Cancelled) as error:
            self._job = error
        return True

    def processAlgorithm(
        self, parameters: Parameters, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> Parameters:
        """Run the job."""
        watcher, direct = Watcher(feedback), Qt.ConnectionType.DirectConnection
        watcher.logged.connect(feedback.pushConsoleInfo, direct)
        watcher.status.connect(feedback.setProgressText, direct)
        watcher.warned.connect(feedback.pushWarning, direct)
        try:
            if isinstance(self._job, Exception):
                raise self._job
            results = self.outputs(self._job.run(watcher), feedback)
            # Processing only opens the layers that were registered in this step's context.
            for layer in self.to_load.values():
                layer.register(context)
            return results
        except Cancelled:
            problem = tr("Cancelled.")
        except Failure as error:
            problem = str(error)
        raise QgsProcessingException(problem)
