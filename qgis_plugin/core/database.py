"""A PostGIS connection of QGIS, as an output of the engine."""

from __future__ import annotations

from dataclasses import dataclass
from urllib.parse import quote

from qgis.core import QgsDataSourceUri, QgsProviderRegistry

from .i18n import tr
from .watcher import Failure


@dataclass(frozen=True)
class DatabaseTable:
    """The table `name`, which may start with its schema, in the database at `uri`."""

    uri: QgsDataSourceUri
    name: str

    @classmethod
    def at(cls, connection: str, name: str) -> DatabaseTable:
        """From the name of a connection that is saved in QGIS."""
        provider = QgsProviderRegistry.instance().providerMetadata("postgres")
        saved = provider.connections(False).get(connection)
        if saved is None:
            raise Failure(
                tr("QGIS has no PostgreSQL connection named '{name}'.").format(name=connection)
            )
        return cls(QgsDataSourceUri(saved.uri()), name if "." in name else f"public.{name}")

    @property
    def address(self) -> str:
        """The value of `--output`. It only names the database, since others can read a command line."""
        return f"postgresql:///{quote(self.uri.database(), safe='')}"

    def variables(self) -> dict[str, str]:
        """The rest of the connection, as PostgreSQL's environment variables."""
        uri = QgsDataSourceUri(self.uri.connectionInfo(True))
        values = {
            "PGHOST": uri.host(),
            "PGPORT": uri.port(),
            "PGSERVICE": uri.service(),
            "PGUSER": uri.username(),
            "PGPASSWORD": uri.password(),
            "PGSSLMODE": QgsDataSourceUri.encodeSslMode(uri.sslMode()),
            "PGSSLCERT": uri.param("sslcert"),
            "PGSSLKEY": uri.param("sslkey"),
            "PGSSLROOTCERT": uri.param("sslrootcert"),
        }
        return {name: value for name, value in values.items() if value}

    def layer_source(self) -> str:
        """What Processing needs to open the table."""
        uri = QgsDataSourceUri(self.uri)
        uri.setDataSource(*self.name.split(".", 1), "geom")
        return f"postgres://{uri.uri(False)}"
