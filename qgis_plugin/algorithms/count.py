"""`dafne:count` and `dafne:sample`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterField,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorDestination,
    QgsProcessingParameterVectorLayer,
)

from ..core.answers import ResultJob, describe_count
from ..core.i18n import tr
from ..core.watcher import Watcher
from .base import POLYGONS, EngineAlgorithm, Parameters

_POINTS = QgsProcessing.SourceType.TypeVectorPoint
POINTS_OR_POLYGONS = [_POINTS, *POLYGONS]
_DOUBLE, _INTEGER = (
    QgsProcessingParameterNumber.Type.Double,
    QgsProcessingParameterNumber.Type.Integer,
)


def report_parameter() -> QgsProcessingParameterFileDestination:
    """`REPORT`, an optional HTML file."""
    return QgsProcessingParameterFileDestination(
        "REPORT", tr("Report"), tr("HTML files (*.html)"), optional=True
    )


def _optional_number(name: str, title: str, kind: Any = _DOUBLE) -> QgsProcessingParameterNumber:
    return QgsProcessingParameterNumber(name, title, kind, None, True, 0)


class _OnResult(EngineAlgorithm):
    """The input and the filters that both algorithms have."""

    def add_input(self) -> None:
        """Declare the detections and their classes."""
        self.add(
            QgsProcessingParameterVectorLayer("INPUT", tr("Detections"), POLYGONS),
            tr("The objects that the layer shows are used, without those that a review rejected."),
        )
        self.add(
            QgsProcessingParameterString("CLASSES", tr("Classes"), optional=True),
            tr("Names with commas between them, such as ship,plane. By default all."),
        )

    def add_filters(self) -> None:
        """Declare the advanced filters."""
        self.add(_optional_number("MIN_SCORE", tr("Minimum score")), advanced=True)
        self.add(
            QgsProcessingParameterVectorLayer("AREA", tr("Area"), POLYGONS, optional=True),
            tr("Only within these polygons."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterString("DATE", tr("Date"), optional=True),
            tr("Only this date, such as 2024-05-01."),
            advanced=True,
        )

    def job(
        self, parameters: Parameters, context: QgsProcessingContext, **options: Any
    ) -> ResultJob:
        """The command of the algorithm's name, with the filters and these `options`."""
        return ResultJob(
            self.name(),
            self.parameterAsVectorLayer(parameters, "INPUT", context),
            classes=self.text(parameters, "CLASSES", context),
            min_score=self.number(parameters, "MIN_SCORE", context),
            aoi=self.parameterAsVectorLayer(parameters, "AREA", context),
            date=self.text(parameters, "DATE", context),
            overwrite=True,
            **options,
        )


class Count(_OnResult):
    """Counts by zone, class and date."""

    title = tr("Count objects")
    help_text = tr(
        "Counts detections in your zones or in a grid, for each class and date. A zone without "
        "imagery gets no count, and dates are never added up.\n"
        "With plots from 'Draw plots to check' and the true objects in them, it also estimates the "
        "true total, with a 95% interval."
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        self.add_input()
        self.add(QgsProcessingParameterVectorLayer("ZONES", tr("Zones"), POLYGONS, optional=True))
        self.add(_optional_number("GRID", tr("Or squares of this size, in metres")))
        self.add(QgsProcessingParameterVectorLayer("PLOTS", tr("Plots"), POLYGONS, optional=True))
        title = tr("True objects in the plots")
        self.add(
            QgsProcessingParameterVectorLayer("TRUTH", title, POINTS_OR_POLYGONS, optional=True),
            tr("The corrected marks, other points or polygons, or the reviewed detections."),
        )
        self.add(
            QgsProcessingParameterField(
                "CLASS_FIELD", tr("Class field"), parentLayerParameterName="TRUTH", optional=True
            ),
            tr("By default the field 'class'."),
            advanced=True,
        )
        self.add_filters()
        self.add(_optional_number("MIN_LENGTH", tr("Minimum length, in metres")), advanced=True)
        self.add(_optional_number("MAX_LENGTH", tr("Maximum length, in metres")), advanced=True)
        self.add(
            QgsProcessingParameterVectorDestination(
                "OUTPUT", tr("Counts"), POLYGONS[0], optional=True
            )
        )
        self.add(report_parameter())
        self.addOutput(QgsProcessingOutputNumber("COUNT", tr("Number of objects")))
        self.addOutput(QgsProcessingOutputNumber("ESTIMATE", tr("Estimated true number")))
        self.addOutput(QgsProcessingOutputNumber("LOW", tr("Low end of the interval")))
        self.addOutput(QgsProcessingOutputNumber("HIGH", tr("High end of the interval")))

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> ResultJob:
        """The count that these parameters ask for."""
        self._files = {
            "OUTPUT": self.output_layer(parameters, "OUTPUT", context, "counts"),
            "REPORT": self.parameterAsFileOutput(parameters, "REPORT", context),
        }
        layers = {
            name.lower(): self.parameterAsVectorLayer(parameters, name, context)
            for name in ("ZONES", "PLOTS", "TRUTH")
        }
        sizes = {
            name.lower(): self.number(parameters, name, context) or None
            for name in ("GRID", "MIN_LENGTH", "MAX_LENGTH")
        }
        return self.job(
            parameters,
            context,
            class_field=self.text(parameters, "CLASS_FIELD", context),
            output=self._files["OUTPUT"],
            report=self._files["REPORT"] and Path(self._files["REPORT"]).absolute(),
            **layers,
            **sizes,
        )

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The files and the total. With several dates there is no total."""
        feedback.pushInfo(describe_count(done["answer"]))
        total = {key.upper(): value for key, value in done["answer"]["total"].items()}
        return {key: path for key, path in self._files.items() if path} | total


class Sample(_OnResult):
    """Random plots for an estimate of the true number."""

    title = tr("Draw plots to check")
    help_text = tr(
        "Draws small random plots: more where more was found, but with a chance for all imaged ground. "
        "The marks are a point on each detection in them.\n"
        "Correct the marks on the dock's Count tab, or with QGIS's own tools. 'Count objects' then "
        "estimates the true total."
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        self.add_input()
        self.add(
            QgsProcessingParameterNumber("NUMBER", tr("Number of plots"), _INTEGER, 40, False, 2)
        )
        self.add_filters()
        self.add(
            _optional_number("SIZE", tr("Side of the largest plots, in metres")),
            tr("By default 16 times the length of an object."),
            advanced=True,
        )
        self.add(
            _optional_number("SEED", tr("Random seed"), _INTEGER),
            tr("The same seed draws the same plots again."),
            advanced=True,
        )
        self.add(QgsProcessingParameterVectorDestination("OUTPUT", tr("Plots"), POLYGONS[0]))
        self.add(
            QgsProcessingParameterVectorDestination("MARKS", tr("Marks"), _POINTS, optional=True)
        )

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> ResultJob:
        """The plots that these parameters ask for."""
        self._files = {
            "OUTPUT": self.output_layer(parameters, "OUTPUT", context, "plots"),
            "MARKS": self.output_layer(parameters, "MARKS", context, "marks"),
        }
        seed = self.number(parameters, "SEED", context)
        return self.job(
            parameters,
            context,
            n=self.parameterAsInt(parameters, "NUMBER", context),
            seed=None if seed is None else int(seed),
            size=self.number(parameters, "SIZE", context) or None,
            output=self._files["OUTPUT"],
            marks=self._files["MARKS"],
        )

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The files."""
        return {key: path for key, path in self._files.items() if path}
