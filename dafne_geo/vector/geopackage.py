"""GeoPackages as SQLite databases: their tables, their styles, and other programs that use them."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from xml.etree import ElementTree

import pyarrow as pa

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


def contents(path: Path) -> dict[str, str] | None:
    """The data type of each table, by its case-folded name; None if `path` is no GeoPackage."""
    if not path.is_file():
        return None
    try:
        with _connect(path) as database:
            tables = database.execute("SELECT name FROM sqlite_master").fetchall()
            layers = database.execute("SELECT table_name, data_type FROM gpkg_contents").fetchall()
    except sqlite3.Error as error:
        if "locked" in str(error):
            raise _in_use(path) from error
        return None
    unregistered = {name.casefold(): "attributes" for (name,) in tables}
    return unregistered | {name.casefold(): data_type for name, data_type in layers}


def layer_metadata(path: Path, layer: str) -> dict[str, str]:
    """What GDAL has stored about `layer`. For a folder of files this is far quicker than GDAL is."""
    query = (
        "SELECT metadata FROM gpkg_metadata JOIN gpkg_metadata_reference ON id = md_file_id "
        "WHERE lower(table_name) = lower(?) AND md_standard_uri = 'http://gdal.org'"
    )
    with suppress(sqlite3.Error, ElementTree.ParseError), _connect(path) as database:
        for (text,) in database.execute(query, (layer,)):
            items = ElementTree.fromstring(text).iter("MDI")
            return {item.get("key", ""): item.text or "" for item in items}
    return {}


def prepare_update(path: Path, layer: str, removed_ids: Iterable[int], fields: pa.Schema) -> None:
    """Delete these features, and add those of `fields` that the layer lacks."""
    with _connect(path) as database:
        query = "SELECT lower(name) FROM pragma_table_info(?)"
        names = {name for (name,) in database.execute(query, (layer,))}
        for field in fields:
            if field.name not in names:
                kind = "REAL" if pa.types.is_floating(field.type) else "TEXT"
                database.execute(f"ALTER TABLE {_quoted(layer)} ADD {_quoted(field.name)} {kind}")
        statement = f"DELETE FROM {_quoted(layer)} WHERE rowid = ?"
        database.executemany(statement, ((number,) for number in removed_ids))


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def refuse_if_in_use(path: Path) -> None:
    """Refuse a file that another program is editing, as SQLite's log beside it shows."""
    contents(path)  # Opening and closing the file clears away a log that a crash left.
    if any(path.with_name(path.name + suffix).exists() for suffix in ("-wal", "-journal")):
        raise _in_use(path)


def copy(source: Path, destination: Path) -> None:
    """Give `destination` the content of `source`, in one transaction."""

    def stop_if_locked(status: int, *_: int) -> None:
        # Python would otherwise try again for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise _in_use(destination if destination.stat().st_size else source)

    with _connect(source) as reader, _connect(destination) as writer:
        reader.backup(writer, progress=stop_if_locked)


def update_in_place(path: Path, ready: Path) -> None:
    """Give the existing GeoPackage `path` the content and modification time of `ready`.

    Renaming `ready` over it would leave a program that has it open with a deleted file, to which
    it can no longer save.
    """
    status = ready.stat()
    try:
        copy(ready, path)
    except sqlite3.Error as error:
        raise OSError(str(error)) from error
    with suppress(PermissionError):  # Only a file's owner may set its time.
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def _in_use(path: Path) -> DafneError:
    return DafneError(
        f"{path} is open in another program. Close it there, or choose another output.",
        "output_busy",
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
