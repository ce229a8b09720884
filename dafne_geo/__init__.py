"""Find ships, planes and vehicles in aerial and satellite imagery, as oriented polygons."""

from dafne_geo.api.detect import detect, detect_to_file
from dafne_geo.api.evaluate import evaluate
from dafne_geo.api.export import export
from dafne_geo.api.train import train
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event
from dafne_geo.privacy import silence_telemetry
from dafne_geo.version import __version__

__all__ = [
    "DafneError",
    "Event",
    "UsageError",
    "__version__",
    "detect",
    "detect_to_file",
    "evaluate",
    "export",
    "train",
]

silence_telemetry()
