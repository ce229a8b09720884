"""Where the plugin keeps things."""

from __future__ import annotations

import configparser
import itertools
import re
from pathlib import Path

from qgis.core import QgsApplication, QgsProject

PACKAGE = Path(__file__).resolve().parents[1]
ICON = PACKAGE / "icon.svg"


def plugin_version() -> str:
    """The version in `metadata.txt`, which the engine should have too."""
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(PACKAGE / "metadata.txt", encoding="utf-8")
    return metadata["general"]["version"]


def home() -> Path:
    """The plugin's folder in the QGIS profile. It outlives updates of the plugin."""
    return Path(QgsApplication.qgisSettingsDirPath()).resolve() / "dafne-geo"


def file_stem(name: str) -> str:
    """A layer's name as a file's. A name that is really an address may hold secrets, and is not used."""
    if re.search(r"[=?@]|://", name):
        return "layer"
    return re.sub(r"[^\w.-]+", "-", name).strip(".-")[:60] or "layer"


def new_layer_file(name: str) -> Path:
    """An unused GeoPackage name beside the project, or else in the profile.

    Never in a temporary folder, since labels and verdicts are hours of someone's work.
    """
    project = QgsProject.instance().homePath()
    folder = Path(project) / "dafne-geo" if project else home() / "layers"
    stem = file_stem(name)
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.gpkg" for n in itertools.count(1))
    return next(path for path in paths if not path.exists())
