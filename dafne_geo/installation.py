"""What this installation has, and what it runs on."""

import platform
from importlib import metadata
from typing import Any

import rasterio

from dafne_geo import extras
from dafne_geo.runtimes.devices import (
    resolve_device,
    unused_gpu_advice,
    usable_cores,
    usable_gpus,
)
from dafne_geo.version import __version__
from dafne_geo.zoo.folder import bundled_names

_PACKAGES = ("rasterio", "pyproj", "pyogrio", "openvino", "torch", "torchgeo", "distributed")


def describe_installation() -> dict[str, Any]:
    """What `info --json` prints."""
    versions = {"gdal": rasterio.__gdal_version__}
    for name in _PACKAGES:
        for found in metadata.distributions(name=name):
            versions[name] = found.version
    return {
        "version": __version__,
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
        "device": resolve_device("auto"),
        "cores": usable_cores(),
        "gpus": len(usable_gpus()),
        "advice": unused_gpu_advice(),
        "extras": {name: extras.is_installed(name) for name in extras.MODULES},
        "libraries": versions,
        "models": bundled_names(),
    }
