"""A PostGIS table as an output. Every change to it is one transaction."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import pyarrow as pa
import shapely
from platformdirs import user_state_path
from pyproj import CRS

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.raster.georeference import WGS84, parse_crs
from dafne_geo.vector.crs_text import same_coordinates
from dafne_geo.vector.features import GEOMETRY, Features
from dafne_geo.vector.fields import REVIEW, SCENES
from dafne_geo.vector.output import Output, Update
from dafne_geo.vector.postgis.connection import Description, Table, describe, is_database
from dafne_geo.vector.postgis.rows import read_rows
from dafne_geo.vector.reading import Layer

if TYPE_CHECKING:
    from dafne_geo.vector.gate import Gate

_TYPES = (
    (pa.types.is_boolean, "bool"),
    (pa.types.is_integer, "int8"),
    (pa.types.is_floating, "float8"),
    (pa.types.is_decimal, "numeric"),
    (pa.types.is_date, "date"),
    (pa.types.is_binary, "bytea"),
    (lambda kind: pa.types.is_timestamp(kind) and kind.tz, "timestamptz"),
    (pa.types.is_timestamp, "timestamp"),
)


@dataclass(frozen=True)
class TableOutput(Output):
    """A `table` to write. Its `path` is a local stand-in, beside which a job locks and saves its work."""

    table: Table = field(kw_only=True)

    @classmethod
    def named(cls, given: str, kind: str | None, layer: str, crs: str | None) -> Self:
        """The table `layer` of the database at the address `given`."""
        if kind:
            raise UsageError("A database has no --format. Leave it out.")
        table = Table.at(given, layer)
        folder = hashlib.sha256(table.label.encode(errors="replace")).hexdigest()[:16]
        path = user_state_path("dafne-geo", False) / "postgis" / folder / "table"
        return cls(path, "postgis", table.name, parse_crs(crs) if crs else None, table=table)

    @property
    def label(self) -> str:
        """What messages call it. It holds no credentials."""
        return self.table.label

    def crs_for(self, own: CRS | None, name: str) -> CRS | None:
        """As for a file, but the CRS must have a code."""
        crs = super().crs_for(own, name)
        _code_of(crs)
        return crs

    def refuse_inputs(self, inputs: Iterable[object]) -> None:
        """Raise a `DafneError` if one of a command's `inputs` is this table, under any address."""
        for given in inputs:
            if isinstance(given, str) and is_database(given):
                table = Table.at(given, self.table.qualified_name)
                if (identity := _identity(table)) and identity == _identity(self.table):
                    raise DafneError(
                        f"{self._title} is one of the inputs, and is never replaced. "
                        "Choose another output.",
                        "output_protected",
                    )

    def replaced(self) -> list[Path]:
        """The table's name in place of a path, if the table exists."""
        with self.table.connect() as connection:
            about = describe(connection, self.table)
            if about is None or self.appends:
                return []
            self._refuse_protected(connection, about)
        return [Path(f"The table {self.table.qualified_name}")]

    def stamp(self, ready: Path | None = None) -> str:
        """A text that changes whenever a row does, and is empty if there is no table."""
        with self.table.connect() as connection:
            return self._stamp(connection) if describe(connection, self.table) else ""

    def stored_metadata(self) -> dict[str, str] | None:
        """The metadata of the table as it is now. None if it does not exist."""
        with self.table.connect() as connection:
            about = describe(connection, self.table)
        return about.metadata if about else None

    def rows_of(self, sources: Collection[str]) -> Iterator[Layer]:
        """The stored features whose `source` is one of these, with their keys as the index."""
        given = f"{self.table.address}|layername={self.table.qualified_name}"
        for _, metadata, frame in read_rows(given, None, None, sources):
            yield Layer(None, self.layer, frame[frame.geometry.notna()], metadata, self.label)

    def write(
        self,
        features: Features,
        gate: "Gate",
        before_publishing: Callable[[str], None] | None = None,
        update: Update | None = None,
    ) -> None:
        """Write the table completely or not at all. Readers see the old rows or the new ones."""
        features = replace(features, crs=self.crs_for(features.crs, "The layer"))
        gate.check(self)
        with self.table.connect() as connection:
            srid = _srid(connection, features.crs)
            if about := describe(connection, self.table):
                self._run(connection, "LOCK TABLE {table} IN SHARE ROW EXCLUSIVE MODE")
                about = describe(connection, self.table)
            if update:
                self._prepare_update(connection, about, features, srid, update)
            else:
                self._prepare_empty(connection, about, features, srid)
            about = describe(connection, self.table)
            assert about is not None
            self._copy(connection, about, features)
            self._run(
                connection,
                "COMMENT ON CONSTRAINT {key} ON {table} IS {text}",
                key=about.key_constraint,
                text=_literal(json.dumps(features.metadata)),
            )
            if not update:
                self._add_spatial_index(connection, about)
            if before_publishing:
                before_publishing(self._stamp(connection))

    @property
    def _title(self) -> str:
        return self.label[0].upper() + self.label[1:]

    def _run(self, connection: Any, statement: str, **parts: Any) -> Any:
        """Run a statement about `{table}`. Parts that are text are quoted as names."""
        from psycopg import sql

        quoted = {k: sql.Identifier(v) if isinstance(v, str) else v for k, v in parts.items()}
        return connection.execute(sql.SQL(statement).format(table=self.table.identifier, **quoted))

    def _stamp(self, connection: Any) -> str:
        query = "SELECT count(*), sum(xmin::text::int8), {table_name}::regclass::oid FROM {table}"
        name = _literal(self.table.identifier.as_string(connection))
        return str(self._run(connection, query, table_name=name).fetchone())

    def _refuse_protected(self, connection: Any, about: Description) -> None:
        query = "SELECT 1 FROM {table} WHERE trim({field}::text) <> '' LIMIT 1"
        reviews = [name for name in about.columns if name.lower() == REVIEW]
        if about.geometry is None:
            problem = "holds other data than a layer, which is"
        elif any(self._run(connection, query, field=name).fetchone() for name in reviews):
            problem = "holds review verdicts, which are"
        else:
            return
        raise DafneError(
            f"{self._title} {problem} never replaced. Give another --layer.", "output_protected"
        )

    def _prepare_empty(
        self, connection: Any, about: Description | None, features: Features, srid: int
    ) -> None:
        """Leave an empty table. One of the same form stays, and so do its views and privileges."""
        from psycopg import sql

        columns = {column.name: _type_of(column.type) for column in features.schema}
        if about:
            self._refuse_protected(connection, about)
            has_same_form = (about.srid, about.geometry_type) == (srid, features.geometry_type)
            if has_same_form and about.metadata and columns.items() <= about.columns.items():
                self._run(connection, "DELETE FROM {table}")
                return
            self._run(connection, "DROP TABLE {table}")
        key, geometry = (_unused(name, columns) for name in ("fid", "geom"))
        fields = [
            sql.SQL("{} {}, ").format(sql.Identifier(name), sql.SQL(kind))
            for name, kind in columns.items()
        ]
        self._run(
            connection,
            "CREATE TABLE {table} ({key} int8 GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY, "
            "{fields}{geometry} geometry({kind}, {srid}))",
            key=key,
            fields=sql.Composed(fields),
            geometry=geometry,
            kind=_literal(features.geometry_type),
            srid=srid,
        )

    def _prepare_update(
        self,
        connection: Any,
        about: Description | None,
        features: Features,
        srid: int,
        update: Update,
    ) -> None:
        from psycopg import sql

        if about is None or about.metadata.get(SCENES) != update.scenes_before:
            raise DafneError(
                f"Another program changed {self.label} meanwhile, so it was left as it is. Run again.",
                "output_busy",
            )
        statement = "DELETE FROM {table} WHERE {key} = ANY({ids}::int8[])"
        self._run(connection, statement, key=about.key, ids=list(update.removed_ids))
        for column in features.schema:
            if column.name not in about.columns:
                statement = "ALTER TABLE {table} ADD {name} {kind}"
                kind = sql.SQL(_type_of(column.type))
                self._run(connection, statement, name=column.name, kind=kind)
        if about.srid != srid:
            self._run(
                connection,
                "ALTER TABLE {table} ALTER {geometry} TYPE geometry({kind}, {srid}) "
                "USING ST_Transform({geometry}, {srid})",
                geometry=about.geometry,
                kind=_literal(about.geometry_type),
                srid=srid,
            )

    def _copy(self, connection: Any, about: Description, features: Features) -> None:
        from psycopg import sql

        names = sql.SQL(", ").join(
            map(sql.Identifier, [*features.schema.names, about.geometry or ""])
        )
        statement = sql.SQL("COPY {} ({}) FROM STDIN").format(self.table.identifier, names)
        with connection.cursor().copy(statement) as copy:
            for table in features.tables():
                shapes = shapely.set_srid(shapely.from_wkb(table[GEOMETRY].to_numpy()), about.srid)
                ewkb = shapely.to_wkb(shapes, hex=True, include_srid=True).tolist()
                columns = [column.to_pylist() for column in table.columns[:-1]]
                for row in zip(*columns, ewkb, strict=True):
                    copy.write_row(row)

    def _add_spatial_index(self, connection: Any, about: Description) -> None:
        query = (
            "SELECT 1 FROM pg_index JOIN pg_class ON oid = indexrelid "
            "WHERE indrelid = %s AND relam = (SELECT oid FROM pg_am WHERE amname = 'gist')"
        )
        if not connection.execute(query, [about.oid]).fetchone():
            statement = "CREATE INDEX ON {table} USING gist ({geometry})"
            self._run(connection, statement, geometry=about.geometry)
        self._run(connection, "ANALYZE {table}")


def _literal(text: str) -> Any:
    from psycopg import sql

    return sql.Literal(text)


def _type_of(kind: pa.DataType) -> str:
    return next((name for matches, name in _TYPES if matches(kind)), "text")


def _unused(name: str, taken: Collection[str]) -> str:
    return _unused(f"{name}_", taken) if name in taken else name


def _identity(table: Table) -> tuple[object, ...] | None:
    """A value that is equal for all addresses of one table. None if it does not exist."""
    query = "SELECT pg_postmaster_start_time(), current_database()"
    with table.connect() as connection:
        about = describe(connection, table)
        return (*connection.execute(query).fetchone(), about.oid) if about else None


def _code_of(crs: CRS | None) -> tuple[str, str] | None:
    """The authority and code of `crs`. None if it is not a place on the earth."""
    if crs is None or not (crs.is_projected or crs.is_geographic):
        return None
    code = ("EPSG", "4326") if crs.equals(WGS84, ignore_axis_order=True) else crs.to_authority()
    if not code or not same_coordinates(parse_crs(":".join(code)), crs):
        raise _unknown_crs(crs)
    return code


def _srid(connection: Any, crs: CRS | None) -> int:
    if crs is None or (code := _code_of(crs)) is None:
        return 0
    query = "SELECT srid FROM spatial_ref_sys WHERE auth_name = %s AND auth_srid::text = %s"
    if (found := connection.execute(query, code).fetchone()) is None:
        raise _unknown_crs(crs)
    return int(found[0])


def _unknown_crs(crs: CRS) -> DafneError:
    return DafneError(
        f"PostGIS has no code for the CRS {crs.name!r}. Give another --crs, such as EPSG:4326.",
        "wrong_crs",
    )
