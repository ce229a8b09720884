"""The parts of a GeoPackage that the engine writes beside a layer: its metadata and its style."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsException,
    QgsProviderConnectionException,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.PyQt.QtXml import QDomDocument

from .vectors import source_parts

# Which of these QGIS raises for a failed statement depends on its version.
SQL_ERRORS = (QgsException, QgsProviderConnectionException)


def execute(path: str, sql: str, *texts: str) -> list[list[Any]]:
    """Run `sql` on the file, with each `{}` replaced by one of `texts` as a quoted string.

    This goes through QGIS, whose own connections to the file another copy of SQLite would disturb.
    """
    quoted = ("'" + text.replace("'", "''") + "'" for text in texts)
    connection = QgsProviderRegistry.instance().providerMetadata("ogr").createConnection(path, {})
    return list(connection.executeSql(sql.format(*quoted)))


def _on_table(layer: QgsVectorLayer, sql: str, *texts: str) -> list[list[Any]]:
    """Like `execute`, with the layer's table as the last text. No rows if the file refuses."""
    if not layer.isValid() or layer.storageType() != "GPKG":
        return []
    path, table = source_parts(layer)
    try:
        return execute(path, sql, *texts, table or "detections")
    except SQL_ERRORS:
        return []


def read_metadata(layer: QgsVectorLayer) -> dict[str, str]:
    """What the engine recorded about the layer. Empty for other formats."""
    rows = _on_table(
        layer,
        "SELECT metadata FROM gpkg_metadata JOIN gpkg_metadata_reference ON id = md_file_id "
        "WHERE table_name = {}",
    )
    found = {}
    for (text,) in rows:
        document = QDomDocument()
        document.setContent(text)
        items = document.elementsByTagName("MDI")
        for item in (items.at(number).toElement() for number in range(items.count())):
            found[item.attribute("key")] = item.text()
    return found


def replace_style(layer: QgsVectorLayer, qml: str) -> None:
    """Replace the style that the engine stored for the layer. The user's own styles stay."""
    sql = "UPDATE layer_styles SET styleQML = {} WHERE owner = 'dafne-geo' AND f_table_name = {}"
    _on_table(layer, sql, qml)
