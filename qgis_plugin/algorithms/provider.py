"""The provider `dafne`."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..core.places import ICON
from .detect import Detect
from .evaluate import Evaluate
from .train import Train


class DafneProvider(QgsProcessingProvider):
    """Offers detection, training and scoring."""

    def id(self) -> str:
        """The prefix of its algorithms."""
        return "dafne"

    def name(self) -> str:
        """Its name in the toolbox."""
        return "DAFNe Geo"

    def icon(self) -> QIcon:
        """Its icon there."""
        return QIcon(str(ICON))

    def loadAlgorithms(self) -> None:
        """Add the algorithms."""
        for algorithm in (Detect, Train, Evaluate):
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
