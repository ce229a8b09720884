"""Find ships, planes and vehicles in aerial and satellite imagery, as oriented polygons."""

from typing import TYPE_CHECKING, Any

from dafne_geo.privacy import silence_telemetry
from dafne_geo.version import __version__

if TYPE_CHECKING:
    from dafne_geo.api import detect, detect_to_file, evaluate, export, train
    from dafne_geo.errors import DafneError

__all__ = ["DafneError", "__version__", "detect", "detect_to_file", "evaluate", "export", "train"]

silence_telemetry()


def __getattr__(name: str) -> Any:
    # On first use, so that the network can be imported on a machine without GIS libraries.
    if name in __all__:
        from dafne_geo import api

        return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
