"""The provider `dafne`."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..core.places import TITLE, icon
from .compare import Compare
from .count import Count, Sample
from .detect import Detect, DetectFolder
from .evaluate import Evaluate
from .outline import Outline
from .train import Train


class DafneProvider(QgsProcessingProvider):
    """Offers the engine's commands as algorithms."""

    def id(self) -> str:
        """The prefix of its algorithms."""
        return "dafne"

    def name(self) -> str:
        """Its name in the toolbox."""
        return TITLE

    def icon(self) -> QIcon:
        """Its icon there."""
        return icon("plugin")

    def loadAlgorithms(self) -> None:
        """Add the algorithms."""
        for algorithm in (
            Detect,
            DetectFolder,
            Outline,
            Train,
            Evaluate,
            Count,
            Sample,
            Compare,
        ):
            self.addAlgorithm(algorithm())

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        """What the engine writes."""
        return ["gpkg", "shp", "geojson", "fgb", "kml", "csv", "parquet"]

    def defaultVectorFileExtension(self, hasGeometry: bool = True) -> str:
        """Only a GeoPackage carries the style."""
        return "gpkg"

    def supportsNonFileBasedOutput(self) -> bool:
        """The engine writes files only."""
        return False
