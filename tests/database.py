"""A new PostGIS database for each test module that asks for the fixture `database`."""

import os
import uuid
from urllib.parse import urlencode

import pytest


def query(address, statement):
    import psycopg

    with psycopg.connect(address, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@pytest.fixture(scope="module")
def module_database():
    if not (server := os.environ.get("DAFNE_POSTGIS")):
        pytest.skip("DAFNE_POSTGIS does not name a PostgreSQL server with PostGIS")
    from psycopg.conninfo import conninfo_to_dict

    name = f"dafne_test_{uuid.uuid4().hex}"
    query(server, f"CREATE DATABASE {name}")
    address = f"postgresql:///{name}?{urlencode(conninfo_to_dict(server) | {'dbname': name})}"
    query(address, "CREATE EXTENSION postgis")
    yield address
    query(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database(module_database, tmp_path, monkeypatch):
    """Its address. The tables of earlier tests are gone."""
    monkeypatch.setattr(
        "dafne_geo.vector.postgis.output.user_state_path", lambda *_: tmp_path / ".state"
    )
    tables = "SELECT DISTINCT f_table_schema, f_table_name FROM geometry_columns"
    for schema, name in query(module_database, tables):
        quoted = name.replace('"', '""')
        query(module_database, f'DROP TABLE IF EXISTS {schema}."{quoted}" CASCADE')
    return module_database
