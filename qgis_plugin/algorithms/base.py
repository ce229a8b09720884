"""What the algorithms share."""

from __future__ import annotations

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

from ..core.jobs import Job
from ..core.places import ICON
from ..core.watcher import Cancelled, Failure, Watcher

POLYGONS = [QgsProcessing.SourceType.TypeVectorPolygon]
Parameters = dict[str, Any]


class EngineAlgorithm(QgsProcessingAlgorithm):
    """Makes its job on the main thread, where the layers live, and runs it in the background."""

    title = ""
    help_text = ""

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
        """The plugin's icon."""
        return QIcon(str(ICON))

    def createInstance(self) -> EngineAlgorithm:
        """Another of its kind."""
        return type(self)()

    def prepareAlgorithm(
        self, parameters: Parameters, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        """Make the job. A failure waits for `processAlgorithm`, from where Processing shows it plainly."""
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
        watcher.logged.connect(
            lambda line: line.startswith("Error: ") or feedback.pushInfo(line), direct
        )
        watcher.warned.connect(feedback.pushWarning, direct)
        try:
            if isinstance(self._job, Exception):
                raise self._job
            return self.outputs(self._job.run(watcher), feedback)
        except Cancelled:
            problem = "Cancelled."
        except Failure as error:
            problem = str(error)
        raise QgsProcessingException(problem)
