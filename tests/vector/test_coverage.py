"""A result records where it had imagery."""

import geopandas
import pytest
import shapely

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.vector.coverage import coverage_of
from dafne_geo.vector.detections import read_detections
from tests.painting import GRID, UTM, moved, one_car, painted, rectangle, save


def coverage(source):
    return coverage_of(next(read_detections(source)).layer)


def area(left, right):
    return shapely.box(*(GRID @ (left, 200)), *(GRID @ (right, 0)))


@pytest.fixture
def scene(paint, tmp_path, monkeypatch):
    """Imagery in the left 600 of 800 columns, with three cars and a small black shadow."""
    monkeypatch.chdir(tmp_path)
    pixels = painted(800, 200, [rectangle(x, 100) for x in (100, 300, 500)])
    pixels[:, :, 600:] = pixels[:, 20:40, 20:40] = 0
    return save(tmp_path / "a_2024-03-05.tif", pixels)


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "fgb", "parquet", "csv"])
def test_valid_pixels_date_and_score_are_stored_and_survive_an_export(scene, suffix):
    dafne_geo.detect_to_file(scene, f"a.{suffix}", min_score=0.3, classes="small-vehicle")
    dafne_geo.export(f"a.{suffix}", "b.gpkg", crs=3857)
    for path in (f"a.{suffix}", "b.gpkg"):
        stored = coverage(path).to_crs(geopandas.GeoSeries(crs=UTM).crs)
        ((period, shape),) = stored.by_period().items()
        assert (period, stored.min_scores) == ("2024-03-05", {"small-vehicle": 0.3})
        assert shape.symmetric_difference(area(0, 600)).area < 0.5


def test_coverage_does_not_depend_on_windows_or_on_how_the_scene_is_run(scene):
    frames = [dafne_geo.detect(scene, window=320), dafne_geo.Detector().detect(scene)]
    assert all(coverage(frame).scenes[0].shape.equals(area(0, 600)) for frame in frames)


def test_an_area_is_counted_date_by_date_and_has_no_count_without_imagery(scene):
    save(scene.with_name("b_2024-04-01.tif"), painted(200, 200, [rectangle(60, 60)]))
    zones = geopandas.GeoSeries([area(0, 200), area(400, 800), area(700, 800)], crs=UTM)
    summary = dafne_geo.detect_to_file(scene.parent, "a.gpkg", aoi=zones.to_crs(4326))
    car = {"small-vehicle": 1}
    assert summary.areas == [
        ("1", "2024-03-05", 1, car),
        ("1", "2024-04-01", 1, car),
        ("2", "2024-03-05", 0.5, car),
        ("2", "2024-04-01", 0, None),
        ("3", "2024-03-05", 0, None),
        ("3", "2024-04-01", 0, None),
    ]
    assert [entry["total"] for entry in summary.as_dict()["areas"]] == [1, 1, 1, None, None, None]
    imaged = coverage("a.gpkg").by_period()["2024-03-05"]
    assert imaged.symmetric_difference(area(0, 200) | area(400, 600)).area < 0.5


def test_each_tile_of_a_mosaic_has_its_own_part(paint, tmp_path):
    for name, left in (("a", 0), ("b", 64)):
        one_car(tmp_path / f"{name}.tif", transform=moved(left))
    scenes = coverage(dafne_geo.detect(tmp_path, mosaic=True)).scenes
    assert [(s.source[-5:], s.shape.area) for s in scenes] == [("a.tif", 256), ("b.tif", 384)]


def test_an_export_narrows_the_record_to_its_area_and_its_score(scene):
    dafne_geo.detect_to_file(scene, "a.gpkg", min_score=0.3)
    aoi = geopandas.GeoSeries([area(400, 800)], crs=UTM).to_crs(4326)
    options = {"aoi": aoi, "min_score": 0.5, "classes": "small-vehicle"}
    assert dafne_geo.export("a.gpkg", "b.shp", **options) == {"small-vehicle": 1}
    stored = coverage("b.shp")
    assert stored.min_scores == {"small-vehicle": 0.5}
    assert stored.scenes[0].shape.symmetric_difference(area(400, 600)).area < 0.5
    with pytest.raises(DafneError, match="misses the imagery"):
        dafne_geo.export("a.gpkg", "c.shp", aoi=area(700, 800))


@pytest.mark.parametrize(("asked", "warnings"), [(0.2, 1), (0.3, 0), (None, 0)])
def test_asking_for_a_lower_score_than_was_stored_is_reported(scene, asked, warnings):
    events = []
    found = dafne_geo.detect(scene, min_score=0.3)
    dafne_geo.export(found, "a.gpkg", min_score=asked, progress=events.append)
    assert ["score of 0.3," in e.message for e in events if e.code == "stored_score"] == [
        True
    ] * warnings
