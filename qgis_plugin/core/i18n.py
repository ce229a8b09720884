"""Translating the plugin's texts."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QTranslator


def tr(text: str) -> str:
    """`text` in QGIS's language. It must be a literal, so that `xgettext` finds it."""
    # Catalogues that come from gettext's files have no contexts.
    return str(QCoreApplication.translate("", text))


def install_translation() -> QTranslator:
    """Use `i18n/LANGUAGE.qm`, if there is one for QGIS's language."""
    translator = QTranslator()
    if translator.load(QgsApplication.locale(), str(Path(__file__).parents[1] / "i18n")):
        QCoreApplication.installTranslator(translator)
    return translator
