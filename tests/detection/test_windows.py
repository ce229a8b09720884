"""Seams, passes, empty ground and areas of interest."""

import geopandas
import numpy as np
import pytest
import shapely

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.raster.windows import Tiling
from tests.painting import GRID, UTM, agreement, moved, one_car, painted, rectangle, save


def on_map(shapes):
    return geopandas.GeoSeries(shapes, crs=UTM).affine_transform(GRID.to_shapely())


@pytest.mark.parametrize("window", [256, 512, 4096])
def test_5000_cars_are_5000_polygons_whatever_the_window(paint, tmp_path, window):
    cars = [rectangle(9 + 17 * x, 5 + 10 * y, 12, 6) for x in range(50) for y in range(100)]
    found = dafne_geo.detect(
        save(tmp_path / "a.tif", painted(851, 1001, cars)), window=window, classes=["small-vehicle"]
    )
    wanted = geopandas.GeoDataFrame(
        {"class": "small-vehicle"}, index=range(5000), geometry=on_map(cars)
    )
    assert len(found) == 5000
    assert agreement(found, wanted, 0.99) == 1


@pytest.mark.parametrize("size", [1537, 3000, 8192, 40_001])
def test_windows_are_of_one_size_and_their_cores_cover_the_scene_once(size):
    start, first, last, end = np.transpose(Tiling(1536, 96, 32).spans(0, size))
    assert len(set(end - start)) == 1 and end[0] <= 1536 and not (start % 32).any()
    assert [*first, size] == [0, *last]
    assert (first - start)[1:].min() >= 96 <= (end - last)[:-1].min()


def test_diagonal_neighbours_across_a_seam_both_stay(paint, tmp_path):
    seam = Tiling(320, 96, 32).spans(0, 448)[0][2]
    pair = [rectangle(seam + side * 3.6, 60 - side * 3.6, 40, 8, 45) for side in (-1, 1)]
    found = dafne_geo.detect(save(tmp_path / "a.tif", painted(448, 128, pair)), window=320)
    assert len(found) == 2


@pytest.mark.parametrize("length", [150, 260, 300, 700, 1500])
def test_ship_longer_than_the_halo_gives_one_polygon(paint, tmp_path, length):
    ship = rectangle(830, 410, length, length / 7, 17)
    found = dafne_geo.detect(save(tmp_path / "a.tif", painted(1700, 900, [ship])), window=384)
    assert found["length_m"].tolist() == pytest.approx([length / 4], rel=0.02)


def test_objects_in_the_last_corner_and_in_a_tiny_raster_are_found(paint, tmp_path):
    corner = save(tmp_path / "a.tif", painted(1001, 707, [rectangle(990, 702)]))
    tiny = save(tmp_path / "b.tif", painted(24, 12, [rectangle(12, 6)]))
    assert len(dafne_geo.detect([corner, tiny], window=320)) == 2


@pytest.mark.parametrize(("value", "nodata"), [(0, None), (255, 255)])
def test_windows_without_imagery_never_reach_the_network(paint, tmp_path, value, nodata):
    values = np.full((3, 256, 3000), value, np.uint8)
    values[:, :64, :96] = painted(96, 64, [rectangle(40, 30)])
    assert len(dafne_geo.detect(save(tmp_path / "a.tif", values, nodata=nodata), window=320)) == 1
    assert paint.windows == 3  # One in each pass.


def test_filtering_by_score_equals_a_run_at_that_score(demo_scene):
    low = dafne_geo.detect(demo_scene, min_score=0.1, window=384)
    for score in low["score"].quantile([0.3, 0.8], interpolation="nearest"):
        again = dafne_geo.detect(demo_scene, min_score=score, window=384)
        assert 0 < len(again) < len(low)
        assert sorted(again.geometry.to_wkb()) == sorted(
            low[low["score"] >= score].geometry.to_wkb()
        )


def test_tta_and_quads_find_the_same_objects(demo_scene):
    plain = dafne_geo.detect(demo_scene, min_score=0.5)
    quads = dafne_geo.detect(demo_scene, min_score=0.5, shape="quad")
    assert agreement(dafne_geo.detect(demo_scene, min_score=0.5, tta=True), plain) > 0.9
    assert agreement(quads, plain) > 0.9 and quads.is_valid.all()
    near_origin = plain.translate(*-plain.total_bounds[:2])  # GEOS rounds at UTM's magnitudes.
    assert (near_origin.area / near_origin.minimum_rotated_rectangle().area).min() > 0.9999
    assert (quads.area / quads.minimum_rotated_rectangle().area).min() < 0.999


@pytest.mark.parametrize(
    ("crs", "suffix"), [("EPSG:4326", "geojson"), ("EPSG:3857", "shp"), (UTM, "gpkg")]
)
def test_an_area_in_any_crs_limits_the_work_and_is_counted_by_polygon(paint, tmp_path, crs, suffix):
    cars = [rectangle(x, 100) for x in (50, 100, 200, 300, 5000)]
    scene = save(tmp_path / "a.tif", painted(6000, 200, cars))
    areas = on_map(
        [shapely.box(0, 0, 120, 200), shapely.box(290, 0, 320, 200), shapely.box(0, 9000, 9, 9009)]
    )
    geopandas.GeoDataFrame({"Name": ["west", "east", "far"]}, geometry=areas).to_crs(crs).to_file(
        tmp_path / f"aoi.{suffix}"
    )
    summary = dafne_geo.detect_to_file(scene, tmp_path / "out.gpkg", aoi=tmp_path / f"aoi.{suffix}")
    assert summary.counts == {"small-vehicle": 3}
    assert summary.areas == [
        ("west", "", 1, {"small-vehicle": 2}),
        ("east", "", 1, {"small-vehicle": 1}),
        ("far", "", 0, None),
    ]
    assert paint.pixels < 6000 * 200 / 5


def test_an_area_that_misses_the_raster_is_an_error_but_the_whole_world_is_not(paint, tmp_path):
    scene = one_car(tmp_path / "a.tif")
    with pytest.raises(DafneError, match=r"misses .*a\.tif"):
        dafne_geo.detect(scene, tmp_path / "out.gpkg", bbox="1,2,3,4")
    assert [path.name for path in tmp_path.iterdir()] == ["a.tif"]
    assert len(dafne_geo.detect(scene, bbox="-180,-90,180,90")) == 1


def test_four_files_as_a_mosaic_give_the_objects_of_the_uncut_scene(paint, tmp_path):
    shapes = [
        rectangle(200, 150, 60, 14, 30),
        rectangle(200, 40),
        rectangle(50, 150, degrees=80),
        rectangle(350, 250),
    ]
    values = painted(400, 300, shapes)
    for x, y in ((0, 0), (200, 0), (0, 150), (190, 140)):
        save(
            tmp_path / f"tiles/{x}-{y}.tif",
            values[:, y : 300 if y else 150, x : 400 if x else 200],
            moved(x, y),
        )
    found = dafne_geo.detect(tmp_path / "tiles", mosaic=True)
    assert len(found) == 4
    assert agreement(found, dafne_geo.detect(save(tmp_path / "whole.tif", values)), 0.999) == 1
    assert found.sort_values("lon")["source"].iloc[-1].endswith("190-140.tif")
