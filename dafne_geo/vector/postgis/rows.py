"""Reading a PostGIS table or view."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.vector.postgis.connection import Description, Table, describe

# How the values of a PostgreSQL type are asked for, and held. All other types are read as text.
_TYPES = {
    "bool": ("bool", pa.bool_()),
    **dict.fromkeys(("int2", "int4", "int8"), ("int8", pa.int64())),
    **dict.fromkeys(("float4", "float8", "numeric"), ("float8", pa.float64())),
    "date": ("date", pa.date32()),
    "timestamp": ("timestamp", pa.timestamp("us")),
    "timestamptz": ("timestamptz", pa.timestamp("us", "UTC")),
}
_TEXT = ("text", pa.string())
_MAX_NAMED = 20


def read_rows(
    given: str, preferred: str | None, rows: int | None, sources: Collection[str] | None = None
) -> Iterator[tuple[Table, dict[str, str], Any]]:
    """The table, its metadata and a GeoDataFrame, for each batch. There is at least one.

    Args:
        given: The address, optionally with `|layername=[SCHEMA.]TABLE`.
        preferred: The table to take if none is named and there are several.
        rows: The size of a batch. None gives all rows at once.
        sources: Only the rows whose `source` is one of these.
    """
    table = Table.at(given, preferred or "detections")
    with table.connect() as connection:
        table, about = _find(connection, table, is_named="|layername=" in given)
        with connection.cursor("features", binary=True) as cursor:
            cursor.execute(_query(table, about, sources))
            start = 0
            while (batch := cursor.fetchmany(rows) if rows else cursor.fetchall()) or not start:
                yield table, about.metadata, _frame(batch, about, start)
                start += len(batch) or 1


def _find(connection: Any, table: Table, is_named: bool) -> tuple[Table, Description]:
    about = describe(connection, table)
    if about and about.geometry:
        return table, about
    query = "SELECT DISTINCT f_table_schema, f_table_name FROM geometry_columns ORDER BY 1, 2"
    tables = [replace(table, schema=s, name=name) for s, name in connection.execute(query)]
    if len(tables) == 1 and not is_named:
        return _find(connection, tables[0], is_named=True)
    names = ", ".join(other.qualified_name for other in tables[:_MAX_NAMED]) or "none"
    raise DafneError(
        f"{table.database_label} has no layer {table.qualified_name!r}. Its layers are: {names}. "
        "Name one by adding '|layername=SCHEMA.TABLE' to the address.",
        "bad_layer",
    )


def _query(table: Table, about: Description, sources: Collection[str] | None) -> Any:
    from psycopg import sql

    columns = [
        sql.SQL("{}::{}").format(sql.Identifier(name), sql.SQL(_TYPES.get(kind, _TEXT)[0]))
        for name, kind in about.columns.items()
    ]
    shapes = sql.SQL("ST_AsBinary(ST_CurveToLine({}::geometry))")
    columns.append(shapes.format(sql.Identifier(about.geometry or "")))
    query = sql.SQL("SELECT {} FROM {}").format(sql.SQL(", ").join(columns), table.identifier)
    if sources is not None:
        query += sql.SQL(" WHERE source = ANY({}::text[])").format(list(sources))
    if about.key:
        query += sql.SQL(" ORDER BY {}").format(sql.Identifier(about.key))
    return query


def _frame(rows: list[tuple[Any, ...]], about: Description, start: int) -> Any:
    import geopandas

    *columns, wkb = zip(*rows, strict=True) if rows else [()] * (len(about.columns) + 1)
    values = {
        name: pa.array(column, _TYPES.get(kind, _TEXT)[1])
        for (name, kind), column in zip(about.columns.items(), columns, strict=True)
    }
    ids = values.pop(about.key).to_numpy() if about.key else np.arange(start, start + len(rows))
    values.pop("geometry", None)
    fields = pa.table(values).to_pandas().reindex(range(len(rows)))
    shapes = shapely.from_wkb(np.array(wkb, object))
    return geopandas.GeoDataFrame(fields, geometry=shapes, crs=about.crs).set_axis(ids)
