"""`dafne:detect` and `dafne:detectfolder`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProcessingParameterProviderConnection,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorDestination,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..core.database import DatabaseTable
from ..core.detection import Destination, Detection, DetectionOptions, FolderDetection
from ..core.engine import flags
from ..core.fetching import ASK_MEGAPIXELS
from ..core.i18n import tr
from ..core.models import find_model
from ..core.result import describe
from ..core.vectors import area_of, outline
from ..core.watcher import Failure, Watcher
from .base import POLYGONS, EngineAlgorithm, Parameters
from .parameters import ClassesParameter, ModelParameter, device_parameter

_NUMBER = QgsProcessingParameterNumber.Type.Double
_TERMS = tr("The bundled model, dafne-lite-dota, is for non-commercial use only.")


class Detecting(EngineAlgorithm):
    """The options and the output that both algorithms have."""

    def add_search(self) -> None:
        """Declare what to look for."""
        self.add(
            ModelParameter("MODEL", tr("Model")),
            tr("One of the list, or the path of a model's folder or zip."),
        )
        self.add(
            QgsProcessingParameterNumber(
                "MIN_SCORE", tr("Minimum score"), _NUMBER, None, True, 0, 1
            ),
            tr("By default the model's own for each class."),
        )
        self.add(
            ClassesParameter("CLASSES", tr("Classes")),
            tr("As text, names with commas between them, such as ship,plane. By default all."),
        )

    def add_settings(self) -> None:
        """Declare the advanced options."""
        self.add(
            QgsProcessingParameterString("BANDS", tr("Bands"), optional=True),
            tr(
                "Red, green and blue, such as 3,2,1, or one grey band. By default those that are shown."
            ),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterString("RESOLUTION", tr("Pixel size to work at"), optional=True),
            tr("Metres per pixel, or 'native'. By default one that suits the classes."),
            advanced=True,
        )
        title = tr("Pixel size of images without a CRS, in metres")
        self.add(
            QgsProcessingParameterNumber("ASSIGN_PIXEL_SIZE", title, _NUMBER, None, True, 0),
            tr(
                "Gives their objects sizes in metres, and lets the model see them at the right scale."
            ),
            advanced=True,
        )
        self.add(device_parameter(), tr("As text: auto, cpu, cuda or cuda:N."), advanced=True)

    def add_output(self, append_is_advanced: bool) -> None:
        """Declare where the result goes."""
        self.add(
            QgsProcessingParameterBoolean("APPEND", tr("Add to an earlier result"), False),
            tr("Only imagery that is new or has changed is searched. Verdicts are kept."),
            advanced=append_is_advanced,
        )
        self.add(
            QgsProcessingParameterProviderConnection(
                "DATABASE", tr("PostGIS database"), "postgres", optional=True
            ),
            tr("Write to a table of this connection, in place of a file."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterString(
                "TABLE", tr("Table in that database"), "detections", optional=True
            ),
            tr("A name, or schema.name. An existing table is never replaced."),
            advanced=True,
        )
        self.add(QgsProcessingParameterVectorDestination("OUTPUT", tr("Detections"), POLYGONS[0]))
        self.addOutput(QgsProcessingOutputNumber("COUNT", tr("Number of objects")))

    def options(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> DetectionOptions:
        """What the parameters say about the search."""
        return DetectionOptions(
            find_model(self.text(parameters, "MODEL", context), watcher),
            self.number(parameters, "MIN_SCORE", context),
            self.text(parameters, "CLASSES", context),
            self.text(parameters, "BANDS", context),
            self.text(parameters, "RESOLUTION", context).replace(",", "."),
            self.text(parameters, "DEVICE", context),
            assigned_pixel_size_m=self.number(parameters, "ASSIGN_PIXEL_SIZE", context) or None,
        )

    def destination(
        self, parameters: Parameters, context: QgsProcessingContext, options: DetectionOptions
    ) -> Destination:
        """Where the result goes. If it is to be opened, it gets its style and the dock's slider."""
        self._output = self.output_layer(parameters, "OUTPUT", context, "detections")
        append = self.parameterAsBoolean(parameters, "APPEND", context)
        place, variables = flags(output=self._output, overwrite=not append), {}
        if connection := self.text(parameters, "DATABASE", context):
            table = DatabaseTable.at(
                connection, self.text(parameters, "TABLE", context) or "detections"
            )
            place, variables = flags(output=table.address, layer=table.name), table.variables()
            self._output = table.layer_source()
        defaults = options.model.default_scores
        stored = (
            defaults if options.min_score is None else dict.fromkeys(defaults, options.min_score)
        )

        def finish(layer: QgsVectorLayer) -> None:
            describe(layer, defaults, stored)

        style = None
        if to_load := self.to_load.get("OUTPUT"):
            to_load.source, to_load.finish = self._output, finish
            if not self._output.lower().endswith(".gpkg"):
                style = to_load.style = QgsProcessingUtils.generateTempFilename("style.qml")
        return Destination(place + flags(append=append, style=style), variables)

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The layer and its number of objects."""
        for name, count in done["counts"].items():
            feedback.pushInfo(f"{name}: {count}")
        if not done["counts"]:
            feedback.pushWarning(
                tr(
                    "Nothing was found. Try a lower minimum score, another pixel size, or finer imagery."
                )
            )
        return {"OUTPUT": self._output, "COUNT": sum(done["counts"].values())}


class Detect(Detecting):
    """Oriented polygons from a raster layer."""

    title = tr("Detect objects")
    help_text = (
        tr(
            "Finds ships, planes, vehicles and other objects in aerial or satellite imagery. Each becomes "
            "a rectangle with its class, score, length, width, azimuth and heading.\n"
            "Files of any size are read as they are. XYZ, WMS and WMTS layers are fetched within the "
            "extent or the area."
        )
        + f"\n{_TERMS}"
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        self.add(QgsProcessingParameterRasterLayer("INPUT", tr("Imagery")))
        self.add_search()
        self.add(QgsProcessingParameterExtent("EXTENT", tr("Extent"), optional=True))
        self.add(
            QgsProcessingParameterFeatureSource("AREA", tr("Area"), POLYGONS, optional=True),
            tr("Only objects whose centers are in these polygons."),
        )
        self.add(
            QgsProcessingParameterBoolean(
                "AS_DISPLAYED", tr("Use the colours as displayed"), False
            ),
            tr("Read a file with the stretch, brightness and contrast that the layer has in QGIS."),
            advanced=True,
        )
        self.add_settings()
        title = tr("Maximum megapixels to fetch")
        self.add(
            QgsProcessingParameterNumber("MOST_MEGAPIXELS", title, _NUMBER, ASK_MEGAPIXELS),
            tr("A larger area of a web layer is refused."),
            advanced=True,
        )
        self.add_output(append_is_advanced=True)

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> Detection:
        """The detection that these parameters ask for."""
        layer = self.parameterAsRasterLayer(parameters, "INPUT", context)
        if layer is None:
            raise Failure(tr("The imagery cannot be opened as a raster layer."))
        options = replace(
            self.options(parameters, context, watcher),
            as_displayed=self.parameterAsBoolean(parameters, "AS_DISPLAYED", context),
        )
        area = self._area(parameters, context, layer)
        job = Detection(layer, area, options, self.destination(parameters, context, options))
        fetch = job.imagery.fetch
        if fetch and self.parameterAsBoolean(parameters, "APPEND", context):
            raise Failure(
                tr("Only files that are read as they are can be added to an earlier result.")
            )
        limit = self.parameterAsDouble(parameters, "MOST_MEGAPIXELS", context)
        if fetch and fetch.is_remote and fetch.megapixels > limit:
            message = tr(
                "That area means fetching {megapixels:,.0f} megapixels. Give a smaller extent, or "
                "raise 'Maximum megapixels to fetch'."
            )
            raise Failure(message.format(megapixels=fetch.megapixels))
        return job

    def _area(
        self, parameters: Parameters, context: QgsProcessingContext, layer: QgsRasterLayer
    ) -> QgsGeometry | None:
        """What lies both in the extent and in the polygons, in the layer's CRS."""
        area, crs = None, layer.crs()
        extent = self.parameterAsExtent(parameters, "EXTENT", context)
        if not extent.isEmpty():
            area = area_of(
                outline(extent), self.parameterAsExtentCrs(parameters, "EXTENT", context), crs
            )
        if (source := self.parameterAsSource(parameters, "AREA", context)) is not None:
            polygons = area_of(
                (f.geometry() for f in source.getFeatures()), source.sourceCrs(), crs
            )
            area = area_of([polygons.intersection(area) if area else polygons], crs, crs)
        return area


class DetectFolder(Detecting):
    """One layer of oriented polygons from a folder of rasters."""

    title = tr("Detect objects in a folder")
    help_text = (
        tr(
            "Searches every raster in a folder and its subfolders, and writes one layer. A run that was "
            "stopped continues when it is started again with the same output.\n"
            "To keep a result up to date as the folder grows, tick 'Add to an earlier result'."
        )
        + f"\n{_TERMS}"
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        folder = QgsProcessingParameterFile.Behavior.Folder
        self.add(QgsProcessingParameterFile("INPUT", tr("Folder of imagery"), folder))
        self.add_search()
        self.add(
            QgsProcessingParameterBoolean("MOSAIC", tr("The files are tiles of one image"), False),
            tr("An object that lies across two tiles is then found in one piece."),
        )
        self.add_settings()
        self.add_output(append_is_advanced=False)

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> FolderDetection:
        """The detection that these parameters ask for."""
        options = self.options(parameters, context, watcher)
        return FolderDetection(
            Path(self.parameterAsFile(parameters, "INPUT", context)),
            self.parameterAsBoolean(parameters, "MOSAIC", context),
            options,
            self.destination(parameters, context, options),
        )
