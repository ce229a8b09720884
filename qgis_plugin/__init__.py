"""The QGIS plugin of dafne-geo. It imports only QGIS and the standard library."""

from typing import Any


def classFactory(iface: Any) -> Any:
    """QGIS's entry point."""
    from .plugin import DafnePlugin

    return DafnePlugin(iface)
