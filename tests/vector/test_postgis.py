"""PostGIS as an output and as a layer to read."""

import socket
import traceback

import pytest

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.vector.coverage import coverage_of
from dafne_geo.vector.reading import read_layer
from tests.database import database, module_database, query  # noqa: F401
from tests.painting import one_car

# ruff: noqa: F811


def test_a_table_has_the_rows_the_crs_the_metadata_and_a_spatial_index(paint, database, tmp_path):
    wanted = dafne_geo.detect(one_car(tmp_path / "a_2024-03-05.tif"), database)
    layer = read_layer(database)
    assert layer.frame.reset_index(drop=True).equals(wanted) and layer.crs == "EPSG:32633"
    assert list(coverage_of(layer).by_period()) == ["2024-03-05"]
    indexes = query(database, "SELECT indexdef FROM pg_indexes WHERE tablename = 'detections'")
    assert sum("USING gist (geom)" in text for (text,) in indexes) == 1
    assert dafne_geo.export(database, tmp_path / "a.gpkg") == {"small-vehicle": 1}
    assert len(dafne_geo.detect(tmp_path / "a_2024-03-05.tif", aoi=database)) == 1


def test_names_and_values_stay_text(found, database):
    name, text = 'a"; DROP TABLE spatial_ref_sys; --%s', "it's\t\\N\n%s"
    query(database, "CREATE SCHEMA IF NOT EXISTS port")
    dafne_geo.export(found.assign(**{name: text, "geom": 1}), database, layer=f"port.{name}")
    frame = read_layer(f"{database}|layername=port.{name}").frame
    assert frame[[name, "geom"]].to_numpy().tolist() == [[text, 1]] * 2


def test_replacing_needs_overwrite_keeps_views_and_never_takes_verdicts_or_inputs(found, database):
    found.attrs = {"model": "mine"}
    dafne_geo.export(found.assign(review=""), database)
    query(database, "CREATE VIEW classes AS SELECT class FROM detections")
    with pytest.raises(DafneError, match="table detections exists"):
        dafne_geo.export(found, database)
    dafne_geo.export(found, database, classes="ship", overwrite=True)
    assert query(database, "SELECT * FROM classes") == [("ship",)]
    with pytest.raises(DafneError, match="one of the inputs"):
        dafne_geo.export(f"{database}|layername=public.detections", database, overwrite=True)
    query(database, "UPDATE detections SET review = 'accepted'")
    with pytest.raises(DafneError, match="verdicts"):
        dafne_geo.export(found, database, overwrite=True)


def test_a_write_that_fails_leaves_the_earlier_table(found, database):
    dafne_geo.export(found, database)
    with pytest.raises(DafneError, match="NUL"):
        dafne_geo.export(found.assign(note=["fine", "\0"]), database, overwrite=True)
    assert query(database, "SELECT class FROM detections") == [("small-vehicle",), ("ship",)]


def test_a_crs_without_a_code_is_refused(found, database):
    with pytest.raises(DafneError, match="no code for the CRS"):
        dafne_geo.export(found, database, crs="+proj=utm +zone=33 +units=ft +datum=WGS84")


@pytest.mark.parametrize("password", ["secret", "secret@secret", "secret/secret", "secret%"])
@pytest.mark.parametrize("is_output", [True, False])
def test_credentials_stay_out_of_errors(found, password, is_output):
    pytest.importorskip("psycopg")
    with socket.socket() as unused:  # It never listens, so a connection is refused.
        unused.bind(("127.0.0.1", 0))
        address = f"postgresql://alice:{password}@127.0.0.1:{unused.getsockname()[1]}/port"
        with pytest.raises(DafneError) as caught:
            dafne_geo.export(*((found, address) if is_output else (address, "a.gpkg")))
    shown = "".join(traceback.format_exception(caught.value))
    assert "secret" not in shown and "alice" not in shown
