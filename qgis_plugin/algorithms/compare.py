"""`dafne:compare`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterVectorDestination,
)

from ..core.answers import Comparison, describe_changes
from ..core.engine import flags
from ..core.i18n import tr
from ..core.vectors import area_of
from ..core.watcher import Watcher
from .base import POLYGONS, Parameters
from .count import report_parameter
from .detect import Detecting


class Compare(Detecting):
    """What arrived, left or stayed between two dates."""

    title = tr("Compare two dates")
    help_text = tr(
        "Aligns two images of one place, and finds the objects that arrived, left or stayed. They may "
        "have any CRSs and pixel sizes. Only ground that both show is compared.\n"
        "'Stayed' means that a like object is in the same place. It need not be the same one."
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        self.add(QgsProcessingParameterRasterLayer("BEFORE", tr("Earlier imagery")))
        self.add(QgsProcessingParameterRasterLayer("AFTER", tr("Later imagery")))
        self.add_search()
        self.add(
            QgsProcessingParameterFeatureSource("AREA", tr("Area"), POLYGONS, optional=True),
            tr("Only objects whose centers are in these polygons."),
        )
        self.add(
            QgsProcessingParameterBoolean("ALIGN", tr("Align the images"), True),
            tr("Untick it only for images of open water, which have nothing to align by."),
            advanced=True,
        )
        self.add_settings()
        self.add(QgsProcessingParameterVectorDestination("OUTPUT", tr("Changes"), POLYGONS[0]))
        self.add(report_parameter())
        self.addOutput(QgsProcessingOutputNumber("ARRIVED", tr("Objects that arrived")))
        self.addOutput(QgsProcessingOutputNumber("LEFT", tr("Objects that left")))
        self.addOutput(QgsProcessingOutputNumber("STAYED", tr("Objects that stayed")))

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> Comparison:
        """The comparison that these parameters ask for."""
        before = self.parameterAsRasterLayer(parameters, "BEFORE", context)
        after = self.parameterAsRasterLayer(parameters, "AFTER", context)
        area, source = None, self.parameterAsSource(parameters, "AREA", context)
        if source is not None and before is not None:
            area = area_of(
                (f.geometry() for f in source.getFeatures()), source.sourceCrs(), before.crs()
            )
        output = self.output_layer(parameters, "OUTPUT", context, "changes")
        report = self.parameterAsFileOutput(parameters, "REPORT", context)
        self._files = {"OUTPUT": output, "REPORT": report}
        return Comparison(
            (before, after),
            area,
            self.options(parameters, context, watcher),
            self.parameterAsBoolean(parameters, "ALIGN", context),
            flags(output=output, report=report and Path(report).absolute(), overwrite=True),
        )

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The files, and the number of objects of each change."""
        feedback.pushInfo(describe_changes(done["answer"]))
        total = {change.upper(): count for change, count in done["answer"]["total"].items()}
        return {key: path for key, path in self._files.items() if path} | total
