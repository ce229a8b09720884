"""Where the plugin keeps things."""

from __future__ import annotations

import configparser
import itertools
import re
from pathlib import Path

from qgis.core import QgsApplication, QgsProject
from qgis.PyQt.QtGui import QIcon

TITLE = "DAFNe Geo"
PACKAGE = Path(__file__).resolve().parents[1]


def metadata(key: str) -> str:
    """An entry of `metadata.txt`, or empty text."""
    parser = configparser.ConfigParser()
    parser.read(PACKAGE / "metadata.txt", encoding="utf-8")
    return parser["general"].get(key, "")


def icon(name: str) -> QIcon:
    """The plugin's icon of that name, or else QGIS's, such as `mActionUndo`."""
    own = PACKAGE / "icons" / f"{name}.svg"
    return QIcon(str(own)) if own.exists() else QgsApplication.getThemeIcon(f"/{name}.svg")


def home() -> Path:
    """The plugin's folder in the QGIS profile. It outlives updates of the plugin."""
    return Path(QgsApplication.qgisSettingsDirPath()).resolve() / "dafne-geo"


def profile_layers() -> Path:
    """The folder for the layers of a project that has not been saved yet."""
    return home() / "layers"


def file_stem(name: str) -> str:
    """A layer's name as a file's. A name that is really an address may hold secrets, and is not used."""
    if re.search(r"[=?@]|://", name):
        return "layer"
    return re.sub(r"[^\w.-]+", "-", name).strip(".-")[:60] or "layer"


def unused_path(folder: Path, name: str, suffix: str = "") -> Path:
    """A path in `folder` that is named after `name`, with a number if that is taken."""
    stem = file_stem(name)
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
    return next(path for path in paths if not path.exists())


def new_layer_file(name: str, suffix: str = ".gpkg") -> Path:
    """An unused file name beside the project, or else in the profile.

    Never in a temporary folder, since labels and verdicts are hours of someone's work.
    """
    project = QgsProject.instance().homePath()
    return unused_path(Path(project) / "dafne-geo" if project else profile_layers(), name, suffix)
