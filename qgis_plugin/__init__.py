"""The QGIS plugin of dafne-geo. It imports only QGIS and the standard library."""

from typing import Any


def classFactory(iface: Any) -> Any:
    """QGIS's entry point."""
    from .core.i18n import install_translation

    # First, because modules translate some of their texts when they are imported.
    translator = install_translation()
    from .plugin import DafnePlugin

    return DafnePlugin(iface, translator)
