"""Find ships, planes and vehicles in aerial and satellite imagery, as oriented polygons."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dafne_geo.answers import Counts
from dafne_geo.api.compare import compare
from dafne_geo.api.count import count, sample
from dafne_geo.api.detect import detect, detect_to_file
from dafne_geo.api.evaluate import evaluate
from dafne_geo.api.export import export
from dafne_geo.api.models import import_model
from dafne_geo.api.outline import outline
from dafne_geo.api.train import train
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event
from dafne_geo.hub import limit_hub_timeout
from dafne_geo.privacy import silence_telemetry
from dafne_geo.version import __version__

if TYPE_CHECKING:
    from dafne_geo.detection.detector import Detector
    from dafne_geo.jobs.summary import Summary

__all__ = [
    "Counts",
    "DafneError",
    "Detector",
    "Event",
    "Summary",
    "UsageError",
    "__version__",
    "compare",
    "count",
    "detect",
    "detect_to_file",
    "evaluate",
    "export",
    "import_model",
    "outline",
    "sample",
    "train",
]

silence_telemetry()
limit_hub_timeout()

# These are imported on first use, so that the network can be used without the GIS libraries.
_LAZY = {"Detector": "dafne_geo.detection.detector", "Summary": "dafne_geo.jobs.summary"}

if not TYPE_CHECKING:  # A type checker would otherwise accept any misspelt name.

    def __getattr__(name: str) -> Any:
        if name in _LAZY:
            return getattr(import_module(_LAZY[name]), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
