"""`dafne:detect`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorDestination,
)

from ..core.engine import Engine
from ..core.fetching import ASK_MEGAPIXELS
from ..core.jobs import Detection
from ..core.models import DEFAULT_MODEL, Model, resolve
from ..core.vectors import area_of, outline
from ..core.watcher import Failure, Watcher
from .base import POLYGONS, EngineAlgorithm, Parameters

_NUMBER = QgsProcessingParameterNumber.Type.Double


class Detect(EngineAlgorithm):
    """Oriented polygons from a raster layer."""

    title = "Detect objects"
    help_text = (
        "Finds ships, planes, vehicles and other objects in aerial or satellite imagery. Each becomes "
        "a rectangle with its class, score, length, width, azimuth and heading.\n"
        "Files of any size are read as they are. XYZ, WMS and WMTS layers are fetched within the "
        "extent or the area.\n"
        "The bundled model, dafne-lite-dota, is for non-commercial use only."
    )

    def initAlgorithm(self, config: Any = None) -> None:
        """Declare the parameters."""
        self.add(QgsProcessingParameterRasterLayer("INPUT", "Imagery"))
        self.add(
            QgsProcessingParameterString("MODEL", "Model", DEFAULT_MODEL),
            "A bundled model's name, that of one trained in the dock, or a model folder.",
        )
        self.add(
            QgsProcessingParameterNumber("MIN_SCORE", "Minimum score", _NUMBER, None, True, 0, 1),
            "By default the model's own for each class.",
        )
        self.add(
            QgsProcessingParameterString("CLASSES", "Classes", optional=True),
            "Names with commas between them, such as ship,plane. By default all.",
        )
        self.add(QgsProcessingParameterExtent("EXTENT", "Extent", optional=True))
        self.add(
            QgsProcessingParameterFeatureSource("AREA", "Area", POLYGONS, optional=True),
            "Only objects whose centers are in these polygons.",
        )
        self.add(
            QgsProcessingParameterString("BANDS", "Bands", optional=True),
            "Red, green and blue, such as 3,2,1, or one grey band. By default those that the layer shows.",
            advanced=True,
        )
        self.add(
            QgsProcessingParameterString("RESOLUTION", "Pixel size", optional=True),
            "Metres per pixel to work at, or 'native'. By default one that suits the classes.",
            advanced=True,
        )
        self.add(
            QgsProcessingParameterNumber(
                "MOST_MEGAPIXELS", "Most megapixels to fetch", _NUMBER, ASK_MEGAPIXELS
            ),
            "A larger area of a web layer is refused.",
            advanced=True,
        )
        self.add(QgsProcessingParameterVectorDestination("OUTPUT", "Detections", POLYGONS[0]))
        self.addOutput(QgsProcessingOutputNumber("COUNT", "Number of objects"))

    def make_job(
        self, parameters: Parameters, context: QgsProcessingContext, watcher: Watcher
    ) -> Detection:
        """The detection that these parameters ask for."""
        layer = self.parameterAsRasterLayer(parameters, "INPUT", context)
        if layer is None:
            raise Failure("The imagery cannot be opened as a raster layer.")
        name, classes, bands, resolution = (
            self.parameterAsString(parameters, key, context).strip()
            for key in ("MODEL", "CLASSES", "BANDS", "RESOLUTION")
        )
        reference = resolve(name or DEFAULT_MODEL)
        model = Model.of(reference, Engine.find().ask(["models", "show", reference], watcher))
        area = None
        extent = self.parameterAsExtent(parameters, "EXTENT", context)
        if not extent.isEmpty():
            area = area_of(
                outline(extent),
                self.parameterAsExtentCrs(parameters, "EXTENT", context),
                layer.crs(),
            )
        if (source := self.parameterAsSource(parameters, "AREA", context)) is not None:
            polygons = area_of(
                (f.geometry() for f in source.getFeatures()), source.sourceCrs(), layer.crs()
            )
            area = area_of(
                [polygons.intersection(area) if area else polygons], layer.crs(), layer.crs()
            )
        given = parameters.get("MIN_SCORE")
        min_score = (
            self.parameterAsDouble(parameters, "MIN_SCORE", context)
            if given or given == 0
            else None
        )
        self._output = self.parameterAsOutputLayer(parameters, "OUTPUT", context)
        job = Detection(
            layer,
            area,
            model,
            Path(self._output),
            context.project(),
            min_score,
            classes,
            bands,
            resolution,
        )
        fetch = job.imagery.fetch
        if fetch and fetch.megapixels > self.parameterAsDouble(
            parameters, "MOST_MEGAPIXELS", context
        ):
            raise Failure(
                f"That area means fetching {fetch.megapixels:,.0f} megapixels. Give a smaller extent, "
                "or raise 'Most megapixels to fetch'."
            )
        return job

    def outputs(self, done: dict[str, Any], feedback: QgsProcessingFeedback) -> Parameters:
        """The layer and its number of objects."""
        for name, count in done["counts"].items():
            feedback.pushInfo(f"{name}: {count}")
        return {"OUTPUT": self._output, "COUNT": sum(done["counts"].values())}
