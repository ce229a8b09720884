import json

import geopandas
import pyarrow.parquet
import pytest
import shapely

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.vector.detections import read_batches
from dafne_geo.vector.reading import read_layer

FORMATS = ["gpkg", "shp", "geojson", "fgb", "parquet", "kml", "csv"]


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("time", ["2024-03-05", "2024-03-05T10:11:12Z"])
def test_heading_and_time_survive_every_format(found, suffix, time):
    dafne_geo.export(found.assign(time=time), f"a.{suffix}")
    dafne_geo.export(f"a.{suffix}", "b.shp")
    written = geopandas.read_file("b.shp").sort_values("score")
    assert written["heading"].fillna(-1).tolist() == [-1, 90]
    assert written["time"].tolist() == [time] * 2


def test_a_heading_that_is_empty_throughout_stays_a_number(found):
    dafne_geo.export(found, "a.geojson", classes="ship")
    dafne_geo.export("a.geojson", "a.gpkg")
    assert read_layer("a.gpkg").frame["heading"].dtype == float


def test_a_layer_without_heading_is_exported_and_replaced(found):
    found.drop(columns="heading").to_file("old.gpkg", layer="detections")
    assert dafne_geo.export("old.gpkg", "a.gpkg", classes="Small Vehicle") == {"small-vehicle": 1}
    dafne_geo.export(found, "old.gpkg", overwrite=True)
    assert "heading" in read_layer("old.gpkg").frame


def test_geoparquet_declares_the_geometry_types_that_it_holds(found):
    found.loc[0, "geometry"] = shapely.MultiPolygon(list(found.geometry))
    dafne_geo.export(found, "a.parquet")
    geo = json.loads(pyarrow.parquet.read_schema("a.parquet").metadata[b"geo"])
    assert geo["columns"]["geometry"]["geometry_types"] == ["MultiPolygon"]
    written = geopandas.read_parquet("a.parquet")
    assert written.geom_type.tolist() == ["MultiPolygon"] * 2
    assert written.area.tolist() == found.area.tolist()


def test_a_frame_keeps_its_own_fields_and_is_not_changed(found):
    frame = found.assign(kind=found["class"].astype("category"), note=[1, "two"])
    before = frame.copy()
    dafne_geo.export(frame, "a.gpkg", crs=4326)
    written = read_layer("a.gpkg").frame
    assert written[["kind", "note"]].to_numpy().tolist() == [
        ["small-vehicle", "1"],
        ["ship", "two"],
    ]
    assert frame.equals(before)


def test_a_layer_is_not_exported_over_itself(found):
    with pytest.raises(DafneError, match="one of the inputs"):
        dafne_geo.export("found.gpkg", "found.gpkg", min_score=0.7, overwrite=True)


def test_an_offset_moves_each_classs_default_score(found):
    with pytest.raises(DafneError, match="does not store"):
        dafne_geo.export(found, "a.gpkg", score_offset=0)
    found.attrs = {"default_score": "0.4", "default_scores": '{"small-vehicle": 0.85}'}
    dafne_geo.export(found, "a.gpkg")
    assert dafne_geo.export("a.gpkg", "b.gpkg", score_offset=0.1) == {"ship": 1}
    assert dafne_geo.export("a.gpkg", "c.gpkg", score_offset=0.05) == {
        "small-vehicle": 1,
        "ship": 1,
    }


@pytest.mark.parametrize(
    ("limits", "names"),
    [({"min_length": 5}, 2), ({"min_length": 5.1}, 1), ({"min_length": 6, "max_length": 14}, 0)],
)
def test_objects_are_filtered_by_length(found, limits, names):
    assert len(dafne_geo.export("found.gpkg", "a.gpkg", **limits)) == names


def test_measures_follow_an_edited_polygon_and_the_others_stay(found):
    ship = found.geometry[1]
    found["heading"], found["azimuth"] = 90.0, 90.0
    found.loc[1, "geometry"] = shapely.affinity.rotate(shapely.affinity.scale(ship, 2, 1), 30)
    dafne_geo.export(found, "a.gpkg")
    car, ship = read_layer("a.gpkg").frame[["length_m", "azimuth", "heading"]].to_numpy().tolist()
    assert car == [5, 90, 90]
    assert ship == pytest.approx([30 / 0.9996, 60, 60], abs=0.01)


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "fgb", "parquet"])
def test_a_file_gives_the_same_in_batches(found, suffix, monkeypatch):
    found.attrs = {"model": "mine"}
    dafne_geo.export(found.assign(time="2024-03-05", berth=[1, 2]), f"a.{suffix}")
    dafne_geo.export(f"a.{suffix}", "whole.gpkg")
    monkeypatch.setattr("dafne_geo.vector.detections.BATCH_ROWS", 1)
    assert [b.metadata["model"] for b in read_batches(f"a.{suffix}", None)] == ["mine"] * 2
    dafne_geo.export(f"a.{suffix}", "streamed.gpkg")
    assert read_layer("streamed.gpkg").frame.equals(read_layer("whole.gpkg").frame)


def test_a_geojson_file_keeps_long_metadata_when_it_is_reformatted(found, tmp_path):
    found.attrs = {"model": "m" * 200_000}
    dafne_geo.export(found, "a.geojson")
    path = tmp_path / "a.geojson"
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), "utf-8")
    assert next(read_batches(path, None)).metadata["model"] == found.attrs["model"]
