import os
import sqlite3
from contextlib import closing
from pathlib import Path

import geopandas
import numpy as np
import pyarrow as pa
import pytest

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output
from dafne_geo.vector.reading import read_layer

UTM_IN_FEET = "+proj=utm +zone=33 +datum=WGS84 +units=us-ft"
SHIFTED_DATUM = "+proj=utm +zone=33 +ellps=intl +towgs84=-87,-98,-121"


def in_degrees(frame):
    return np.sort(frame.to_crs(4326).bounds.to_numpy(), axis=0)


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "fgb", "parquet", "csv"])
@pytest.mark.parametrize("crs", [UTM_IN_FEET, SHIFTED_DATUM, "+proj=eqearth +lon_0=7"])
def test_the_written_crs_puts_objects_where_they_are(found, suffix, crs):
    dafne_geo.export(found, f"a.{suffix}", crs=crs)
    assert in_degrees(read_layer(f"a.{suffix}").frame) == pytest.approx(in_degrees(found), abs=1e-7)


def test_two_layers_of_a_geopackage_keep_their_own_custom_crs(found):
    crss = {"a": UTM_IN_FEET, "b": UTM_IN_FEET.replace("33", "32")}
    for layer, crs in crss.items():
        dafne_geo.export(found, "both.gpkg", layer=layer, crs=crs)
    for layer in crss:
        written = geopandas.read_file("both.gpkg", layer=layer)
        assert in_degrees(written) == pytest.approx(in_degrees(found), abs=1e-7)


def test_a_program_that_has_the_geopackage_open_sees_the_layer_and_can_still_save(found):
    with closing(sqlite3.connect("found.gpkg")) as other:
        other.execute("SELECT * FROM detections").fetchall()
        dafne_geo.export("found.gpkg", "found.gpkg", layer="ships", classes="ship")
        assert other.execute("SELECT class FROM ships").fetchall() == [("ship",)]
        with other:
            other.execute("CREATE TABLE notes (text)")
    with closing(sqlite3.connect("found.gpkg")) as later:
        assert later.execute("SELECT count(*) FROM notes").fetchone() == (0,)


def test_a_geopackage_that_is_being_read_is_left_as_it_is(found):
    before = Path("found.gpkg").read_bytes()
    with closing(sqlite3.connect("found.gpkg")) as other:
        other.execute("BEGIN")
        other.execute("SELECT * FROM detections").fetchall()
        with pytest.raises(DafneError, match=r"found\.gpkg is open in another program"):
            dafne_geo.export(found, "found.gpkg", overwrite=True)
    assert Path("found.gpkg").read_bytes() == before


def test_a_csv_and_a_shapefile_share_their_prj_only_in_one_crs(found):
    dafne_geo.export(found, "a.csv")
    dafne_geo.export("a.csv", "a.shp")
    dafne_geo.export("a.shp", "a.csv", overwrite=True)
    for name in ("a.csv", "a.shp"):
        with pytest.raises(DafneError, match="would change the CRS"):
            dafne_geo.export(found, name, crs=4326, overwrite=True)
        assert read_layer(name).crs.to_epsg() == 32633


@pytest.mark.parametrize("name", ["found.gpkg", "A.SHP", "a.csv", "a.fgb", "task1"])
def test_the_stamp_is_known_before_publishing(found, name):
    output, stamps = Output.at(name, "dota" if name == "task1" else None), []
    values = pa.table({"class": ["ship"], "score": [1.0], "source": ["a.tif"]})
    part = Part(values, np.asarray(found.geometry.values[:1]), found.crs, np.ones((1, 4, 2)))
    features = Features(values.schema, [part], found.crs, ("ship",))
    output.write(features, Gate([], [output], overwrite=True), stamps.append)
    assert stamps == [output.stamp()] != [""]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_replaced_shapefile_keeps_its_permissions_and_loses_its_old_index(found):
    found.to_file("a.shp")
    Path("a.qix").write_text("stale")
    for path in Path().glob("a.*"):
        path.chmod(0o600)
    dafne_geo.export(found, "a.shp", overwrite=True)
    modes = {path.suffix: path.stat().st_mode & 0o777 for path in Path().glob("a.*")}
    assert modes == dict.fromkeys([".shp", ".shx", ".dbf", ".prj", ".cpg"], 0o600)
