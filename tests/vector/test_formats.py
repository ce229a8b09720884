import csv
import json
import os
import signal
import sqlite3
from contextlib import closing

import geopandas
import numpy as np
import pyogrio
import pytest
import shapely

import dafne_geo
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.vector.fields import FIELDS, NUMBERS
from dafne_geo.vector.reading import read_layer
from tests.painting import UTM, agreement, one_car, painted, rectangle, save

FORMATS = ["gpkg", "shp", "geojson", "fgb", "parquet", "kml", "csv"]


@pytest.fixture
def scene(paint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    values = painted(200, 100, [rectangle(40, 30, degrees=20), rectangle(120, 50, 60, 14, 70)])
    values[0, :, 80:] = values[0, :, 80:].clip(max=150)
    return save(tmp_path / "=häfen & 港 (1).tif", values).name


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_reads_back_with_the_same_values_also_through_export(scene, suffix):
    wanted = dafne_geo.detect(scene, f"a.{suffix}").sort_values("score")
    assert dafne_geo.export(f"a.{suffix}", "b.gpkg") == {"small-vehicle": 1, "ship": 1}
    for path in (f"a.{suffix}", "b.gpkg"):
        found = read_layer(path).frame.sort_values("score")
        assert found.crs.to_epsg() == (4326 if suffix in ("geojson", "kml") else 32633)
        assert (
            found[["class", "source"]].to_numpy().tolist()
            == wanted[["class", "source"]].to_numpy().tolist()
        )
        assert found[list(NUMBERS)].astype(float).to_numpy() == pytest.approx(
            wanted[list(NUMBERS)].to_numpy(), rel=1e-9, nan_ok=True
        )
        assert agreement(found, wanted, 0.999) == 1
        assert (shapely.get_num_coordinates(found.geometry.values) == 5).all()
    assert list(found.columns) == [*FIELDS, "time", "geometry"]


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_scene_without_objects_gives_an_empty_layer(paint, tmp_path, suffix):
    dafne_geo.detect(save(tmp_path / "a.tif", painted(64, 64, [])), tmp_path / f"a.{suffix}")
    if suffix != "kml":
        found = read_layer(str(tmp_path / f"a.{suffix}")).frame
        assert found.empty
        assert suffix == "geojson" or set(FIELDS) <= set(found.columns)
    assert (tmp_path / f"a.{suffix}").stat().st_size


def test_a_geopackage_has_an_index_a_style_and_its_provenance(scene):
    dafne_geo.detect(scene, "a.gpkg", min_score=0.3)
    info = pyogrio.read_info("a.gpkg", layer="detections")
    assert info["capabilities"]["fast_spatial_filter"] and info["geometry_type"] == "Polygon"
    assert info["layer_metadata"]["model"] == "dafne-lite-dota"
    assert "Non-commercial" in info["layer_metadata"]["terms"]
    assert json.loads(info["layer_metadata"]["settings"])["min_score"] == 0.3
    assert 'value="ship"' in pyogrio.read_dataframe("a.gpkg", layer="layer_styles")["styleQML"][0]


def test_geojson_follows_rfc_7946_and_csv_runs_no_formula(scene, tmp_path):
    dafne_geo.detect(scene, "a.geojson")
    content = json.loads((tmp_path / "a.geojson").read_text("utf-8"))
    assert "crs" not in content
    assert all(
        shapely.geometry.shape(feature["geometry"]).exterior.is_ccw
        for feature in content["features"]
    )
    dafne_geo.export("a.geojson", "a.csv")
    with open("a.csv", encoding="utf-8-sig", newline="") as file:
        assert {row["source"] for row in csv.DictReader(file)} == {"'" + scene}


def test_dotas_files_are_in_the_rasters_own_pixels_also_through_export(paint, tmp_path):
    scene = one_car(tmp_path / "P1.tif")
    dafne_geo.detect_to_file(scene, tmp_path / "direct", format="dota")
    dafne_geo.detect_to_file(scene, tmp_path / "a.geojson")
    dafne_geo.export(tmp_path / "a.geojson", tmp_path / "later", format="dota")
    for folder in ("direct", "later"):
        name, _, *numbers = (tmp_path / folder / "Task1_small-vehicle.txt").read_text().split()
        assert name == "P1"
        assert sorted(np.array(numbers, float).reshape(4, 2).tolist()) == [
            [30, 26],
            [30, 34],
            [50, 26],
            [50, 34],
        ]


def test_replacing_needs_overwrite_keeps_other_layers_and_never_takes_verdicts(scene):
    geopandas.GeoDataFrame({"n": [1]}, geometry=[shapely.Point(1, 2)], crs=UTM).to_file(
        "a.gpkg", layer="roads"
    )
    found = dafne_geo.detect(scene, "a.gpkg")
    with pytest.raises(DafneError, match="overwrite=True"):
        dafne_geo.detect(scene, "a.gpkg")
    dafne_geo.detect(scene, "a.gpkg", overwrite=True, classes="SHIP")
    assert [len(geopandas.read_file("a.gpkg", layer=name)) for name in ("roads", "detections")] == [
        1,
        1,
    ]
    for path in ("a.gpkg", "a.shp"):
        found.assign(review=["rejected", None]).to_file(
            path, layer="detections" if "gpkg" in path else None
        )
        with pytest.raises(DafneError, match="verdicts"):
            dafne_geo.detect(scene, path, overwrite=True)


def test_a_geopackage_that_another_program_is_writing_is_left_alone(scene):
    dafne_geo.detect(scene, "a.gpkg")
    with closing(sqlite3.connect("a.gpkg")) as other:
        other.executescript("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)")
        with pytest.raises(DafneError, match="open in another program"):
            dafne_geo.detect(scene, "a.gpkg", overwrite=True)


def test_export_filters_reprojects_and_follows_the_verdicts(scene):
    found = dafne_geo.detect(scene, "a.gpkg").sort_values("score")
    assert dafne_geo.export("a.gpkg", "b.shp", min_score=found["score"].max(), crs=3857) == {
        "small-vehicle": 1
    }
    assert geopandas.read_file("b.shp").crs == "EPSG:3857"
    assert dafne_geo.export("a.gpkg", "c.shp", classes="ship,plane") == {"ship": 1}
    with pytest.raises(UsageError, match="no class 'shiip'"):
        dafne_geo.export("a.gpkg", "d.shp", classes="shiip")
    found.assign(review=["accepted", "rejected"]).to_file("reviewed.gpkg")
    assert dafne_geo.export("reviewed.gpkg", "e.csv", min_score=1) == {"ship": 1}


def test_a_long_path_keeps_its_file_name_in_a_shapefile(paint, tmp_path):
    dafne_geo.detect(one_car(tmp_path / ("ä" * 110) / ("b" * 20) / "last.tif"), tmp_path / "a.shp")
    assert geopandas.read_file(tmp_path / "a.shp")["source"][0].endswith(
        os.path.join("b", "last.tif")
    )


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("share", [0.3, 0.999])
def test_running_out_of_space_is_one_message_and_leaves_the_earlier_result(
    scene, tmp_path, suffix, share
):
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of files")
    found = dafne_geo.detect(scene)
    found.iloc[[0, 1] * 200].to_file("many.gpkg")
    dafne_geo.export("many.gpkg", f"out/a.{suffix}")
    before = {path: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(
        resource.RLIMIT_FSIZE, (int(share * max(map(len, before.values()))), limits[1])
    )
    try:
        with pytest.raises(DafneError, match=f"a.{suffix} cannot be written"):
            dafne_geo.export("many.gpkg", f"out/a.{suffix}", overwrite=True)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {path: path.read_bytes() for path in (tmp_path / "out").iterdir()} == before
