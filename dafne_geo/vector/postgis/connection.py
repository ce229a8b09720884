"""Naming a table, and connecting to its database without ever showing credentials."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Self

from pyproj import CRS

from dafne_geo import extras
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.raster.georeference import parse_crs
from dafne_geo.raster.opening import public_name, without_secrets

_SCHEME = re.compile(r"postgres(?:ql)?://", re.IGNORECASE)
# Any "@" other than the one before the host would make a part of the password pass for the host.
_WELL_FORMED = re.compile(r"[^@/?]*@[^@]*|[^@]*")
_MAX_NAME_BYTES = 63
_CONNECT_TIMEOUT_S, _LOCK_TIMEOUT = 20, "60s"


def is_database(given: object) -> bool:
    """Whether `given` is a `postgresql://` address."""
    return isinstance(given, str) and bool(_SCHEME.match(given))


@dataclass(frozen=True)
class Table:
    """A table of the database at `address`. Without a `schema`, the search path decides."""

    address: str = field(repr=False)
    schema: str | None
    name: str

    @classmethod
    def at(cls, given: str, default_name: str) -> Self:
        """From `postgresql://...`, which may end in `|layername=[SCHEMA.]TABLE`."""
        extras.require("postgis", "A PostGIS database")
        import psycopg

        address, _, name = given.partition("|layername=")
        rest = _SCHEME.sub("", address, count=1)
        try:
            psycopg.conninfo.conninfo_to_dict(address := f"postgresql://{rest}")
            is_valid = bool(_WELL_FORMED.fullmatch(rest))
        except psycopg.Error:  # Its message would quote the address.
            is_valid = False
        if not is_valid:
            raise UsageError(
                "The database's address is not valid. Write it as "
                "postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with any @, /, ? or % in the "
                "user or password percent-encoded, or set PGPASSWORD."
            )
        schema, _, name = (name or default_name).rpartition(".")
        if not 0 < len(name.encode()) <= _MAX_NAME_BYTES:
            raise UsageError(
                f"A table's name has 1 to {_MAX_NAME_BYTES} bytes. Give another --layer."
            )
        return cls(address, schema or None, name)

    @property
    def database_label(self) -> str:
        """The address without user, password and parameters."""
        return public_name(re.sub(r"(?<=://)[^@]*@", "", self.address))

    @property
    def label(self) -> str:
        """What messages call it."""
        return f"the table {self.qualified_name} of {self.database_label}"

    @property
    def qualified_name(self) -> str:
        """`SCHEMA.TABLE`, or only the table's name."""
        return f"{self.schema}.{self.name}" if self.schema else self.name

    @property
    def identifier(self) -> Any:
        """Its quoted name, for composing a statement."""
        from psycopg import sql

        return sql.Identifier(*filter(None, (self.schema, self.name)))

    @contextmanager
    def connect(self) -> Iterator[Any]:
        """A connection with one transaction, which is committed if the block ends without an error."""
        import psycopg

        given = psycopg.conninfo.conninfo_to_dict(self.address)
        defaults = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_TIMEOUT_S)}
        settings: dict[str, Any] = defaults | given | {"client_encoding": "utf8"}
        try:
            with psycopg.connect(**settings) as connection:
                connection.execute("SELECT set_config('lock_timeout', %s, false)", [_LOCK_TIMEOUT])
                if not connection.execute("SELECT to_regclass('geometry_columns')").fetchone()[0]:  # type: ignore[index]
                    raise DafneError(
                        f"{self.database_label} has no PostGIS. Run CREATE EXTENSION postgis there.",
                        "database",
                    )
                yield connection
        except psycopg.Error as error:
            cause = without_secrets(error.diag.message_primary or str(error)).partition("\n")[0]
            for secret in filter(None, (given.get("user"), given.get("password"))):
                cause = cause.replace(f' "{secret}"', "")
            # The original error holds the connection, and with it the password.
            raise DafneError(
                f"The database {self.database_label} reports: {cause.rstrip('.')}.", "database"
            ) from None


@dataclass(frozen=True)
class Description:
    """A table or view as it is in the database.

    Attributes:
        columns: The PostgreSQL type of each, apart from the geometries.
        geometry: The name of its first geometry column; None if it has none.
        key: Its primary key, if that is one integer column.
        key_constraint: The name of the primary key, whose comment holds the layer's metadata. There
            it follows the table through renaming and backups, and needs no table of its own.
    """

    oid: int
    columns: dict[str, str]
    geometry: str | None
    geometry_type: str
    srid: int
    crs: CRS | None
    key: str | None
    key_constraint: str | None
    metadata: dict[str, str]


_COLUMNS = """
SELECT attname, typname, attnum FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
WHERE attrelid = %s AND attnum > 0 AND NOT attisdropped ORDER BY attnum
"""
_PRIMARY_KEY = """
SELECT conname, conkey, obj_description(oid, 'pg_constraint') FROM pg_constraint
WHERE conrelid = %s AND contype = 'p'
"""
_GEOMETRY_TYPE = """
SELECT postgis_typmod_type(atttypmod), postgis_typmod_srid(atttypmod) FROM pg_attribute
WHERE attrelid = %s AND attname = %s
"""


def describe(connection: Any, table: Table) -> Description | None:
    """None if there is no such table."""
    from psycopg import sql

    quoted = table.identifier.as_string(connection)
    (oid,) = connection.execute("SELECT to_regclass(%s)::oid", [quoted]).fetchone()
    if oid is None:
        return None
    columns = connection.execute(_COLUMNS, [oid]).fetchall()
    fields = {name: kind for name, kind, _ in columns if kind not in ("geometry", "geography")}
    geometry = next((name for name, _, _ in columns if name not in fields), None)
    geometry_type, srid = "", 0
    if geometry:
        geometry_type, srid = connection.execute(_GEOMETRY_TYPE, [oid, geometry]).fetchone()
    if geometry and not srid:  # A view's column often declares none.
        query = sql.SQL("SELECT ST_SRID({0}) FROM {1} WHERE {0} IS NOT NULL LIMIT 1")
        first = connection.execute(query.format(sql.Identifier(geometry), table.identifier))
        (srid,) = first.fetchone() or (0,)
    primary_key = connection.execute(_PRIMARY_KEY, [oid]).fetchone()
    constraint, numbers, comment = primary_key or (None, [], None)
    keys = [name for name, kind, n in columns if [n] == numbers and kind in ("int4", "int8")]
    crs, key = _crs_of(connection, srid), next(iter(keys), None)
    return Description(
        oid, fields, geometry, geometry_type, srid, crs, key, constraint, _metadata_in(comment)
    )


def _crs_of(connection: Any, srid: int) -> CRS | None:
    query = "SELECT auth_name, auth_srid, srtext, proj4text FROM spatial_ref_sys WHERE srid = %s"
    if (found := connection.execute(query, [srid]).fetchone()) is None:
        return None
    authority, code, wkt, proj = found
    return parse_crs(f"{authority}:{code}" if authority in ("EPSG", "ESRI") else wkt or proj)


def _metadata_in(comment: str | None) -> dict[str, str]:
    try:
        return {key: str(value) for key, value in json.loads(comment or "{}").items()}
    except (ValueError, AttributeError):  # Somebody else's comment.
        return {}
