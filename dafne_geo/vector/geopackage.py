"""What is particular to GeoPackages: other layers, verdicts, styles and open connections."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dafne_geo.errors import DafneError

_STYLE_TABLE = """
CREATE TABLE IF NOT EXISTS layer_styles (
    id INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, f_table_catalog TEXT(256),
    f_table_schema TEXT(256), f_table_name TEXT(256), f_geometry_column TEXT(256),
    styleName TEXT(30), styleQML TEXT, styleSLD TEXT, useAsDefault BOOLEAN, description TEXT,
    owner TEXT(30), ui TEXT(30),
    update_time DATETIME DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ', 'now')));
INSERT OR IGNORE INTO gpkg_contents (table_name, data_type, identifier, srs_id)
VALUES ('layer_styles', 'attributes', 'layer_styles', 0);
"""
_OWNER = "dafne-geo"


@contextmanager
def _connect(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, timeout=1)) as database, database:
        yield database


def layer_names(path: Path) -> list[str] | None:
    """Its layers; None if it is no GeoPackage."""
    try:
        with _connect(path) as database:
            return [name for (name,) in database.execute("SELECT table_name FROM gpkg_contents")]
    except sqlite3.Error as error:
        if "locked" in str(error):
            raise _in_use(path) from error
        return None


def is_vector_layer(path: Path, layer: str) -> bool:
    """Whether `layer` holds features, and not imagery or a table."""
    with _connect(path) as database:
        query = "SELECT data_type FROM gpkg_contents WHERE table_name = ?"
        return bool(database.execute(query, (layer,)).fetchone() == ("features",))


def refuse_if_in_use(path: Path) -> None:
    """A program that has it open for writing keeps a log beside it, which would corrupt a new file."""
    layer_names(path)  # Opening and closing it clears away a log that a crash left.
    if any(path.with_name(path.name + suffix).exists() for suffix in ("-wal", "-journal")):
        raise _in_use(path)


def _in_use(path: Path) -> DafneError:
    return DafneError(
        f"{path} is open in another program. Close it there, or choose another output."
    )


def store_style(path: Path, layer: str, qml: str) -> None:
    """Make `qml` the style in which QGIS opens `layer`, unless the user has saved one."""
    with _connect(path) as database:
        database.executescript(_STYLE_TABLE)
        database.execute(
            "DELETE FROM layer_styles WHERE f_table_name = ? AND owner = ?", (layer, _OWNER)
        )
        database.execute(
            "INSERT INTO layer_styles (f_table_catalog, f_table_schema, f_table_name, "
            "f_geometry_column, styleName, styleQML, styleSLD, useAsDefault, owner) "
            "SELECT '', '', table_name, column_name, 'by class', :qml, '', NOT EXISTS "
            "(SELECT 1 FROM layer_styles WHERE f_table_name = :layer AND useAsDefault), :owner "
            "FROM gpkg_geometry_columns WHERE table_name = :layer",
            {"qml": qml, "layer": layer, "owner": _OWNER},
        )
