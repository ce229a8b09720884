"""Scenes that cover the same area."""

import json
from pathlib import Path

import geopandas
import numpy as np
import pytest
import rasterio
import shapely
from affine import Affine
from rasterio.enums import Resampling
from rasterio.vrt import WarpedVRT

import dafne_geo
from tests.painting import GRID, moved, painted, rectangle, save

CARS = [rectangle(30 + 40 * column, 40 + 60 * row) for column in range(10) for row in range(2)]


def scene(seed, cars=CARS):
    """Cars on a coarse grey pattern, which is another one for each seed."""
    pattern = np.random.default_rng(seed).integers(0, 15, (35, 110), np.uint8)
    return painted(440, 140, cars) + np.kron(pattern, np.ones((4, 4), np.uint8))


def run(tmp_path, **options):
    return dafne_geo.detect_to_file(tmp_path / "in", tmp_path / "out.gpkg", **options)


def test_overlapping_tiles_count_an_object_once_and_keep_the_uncut_copy(paint, tmp_path):
    for left, right in ((0, 232), (148, 352), (188, 440)):  # Every edge cuts through cars.
        save(tmp_path / f"in/{left}.tif", scene(0)[:, :, left:right], moved(left))
    found = dafne_geo.detect(tmp_path / "in", summary=tmp_path / "s.json")
    assert found["length_m"].tolist() == pytest.approx([5] * 20, rel=0.01)
    summary = json.loads((tmp_path / "s.json").read_text())
    assert (summary["total"], summary["overlapping"]) == (20, [])
    assert summary["duplicates"] == sum(scene["duplicates"] for scene in summary["scenes"]) > 0


@pytest.mark.parametrize("kind", ["exact", "jpeg", "coarser", "another crs"])
def test_a_copy_in_another_form_counts_once(paint, tmp_path, kind):
    original, copy = save(tmp_path / "in/a.tif", scene(0)), tmp_path / "in/b.tif"
    if kind == "another crs":
        with (
            rasterio.open(original) as file,
            WarpedVRT(file, crs="EPSG:3035", resampling=Resampling.cubic) as vrt,
        ):
            save(copy, vrt.read(), vrt.transform, vrt.crs)
    elif kind == "coarser":
        with rasterio.open(original) as file:
            save(
                copy,
                file.read(out_shape=(112, 352), resampling=Resampling.average),
                GRID @ Affine.scale(1.25),
            )
    else:
        save(copy, scene(0), **({"compress": "jpeg", "jpeg_quality": 90} if kind == "jpeg" else {}))
    summary = run(tmp_path, classes="small-vehicle")
    assert (summary.counts, summary.duplicates) == ({"small-vehicle": 20}, 20)


def test_the_counts_of_an_area_leave_out_duplicates_too(paint, tmp_path):
    for name in "ab":
        save(tmp_path / f"in/{name}.tif", scene(0))
    halves = [shapely.box(*(GRID @ (x, 140)), *(GRID @ (x + 210, 0))) for x in (0, 210)]
    areas = run(tmp_path, aoi=geopandas.GeoSeries(halves, crs=32633)).areas
    assert areas == [(name, "", 1, {"small-vehicle": 10}) for name in "12"]


def test_scenes_with_other_pixels_keep_their_rows_and_are_counted_apart(paint, tmp_path):
    save(tmp_path / "in/a.tif", scene(0))
    save(tmp_path / "in/b.tif", scene(0, CARS[:-1]))  # One car has left.
    save(tmp_path / "in/far.tif", scene(0), moved(440))
    events = []
    summary = run(tmp_path, progress=events.append)
    assert summary.counts == {"small-vehicle": 59}
    assert [(Path(name).name, c["small-vehicle"]) for name, c in summary.overlapping] == [
        ("a.tif", 20),
        ("b.tif", 19),
        ("other scenes", 20),
    ]
    (note,) = [event.message for event in events if event.code == "overlap"]
    assert "--mosaic" in note


def test_scenes_of_two_dates_are_counted_by_date_even_if_nothing_has_changed(paint, tmp_path):
    for date in ("2020-05-01", "2022-06-01"):
        for left in (0, 440):
            save(tmp_path / f"in/{left}_{date}.tif", scene(0), moved(left))
    assert [(time[:10], counts) for time, counts in run(tmp_path).overlapping] == [
        ("2020-05-01", {"small-vehicle": 40}),
        ("2022-06-01", {"small-vehicle": 40}),
    ]


@pytest.mark.parametrize("fill", [0, 255])
def test_a_border_over_the_neighbour_is_no_overlap(paint, tmp_path, fill):
    west, east = scene(0), scene(0)
    west[:, :, 210:], east[:, :, :210] = fill, fill
    save(tmp_path / "in/west.tif", west)
    save(tmp_path / "in/east.tif", east)
    summary = run(tmp_path)
    assert (summary.counts, summary.overlapping) == ({"small-vehicle": 20}, [])


def test_pictures_without_a_position_never_overlap(paint, tmp_path):
    for name in "ab":
        save(tmp_path / f"in/{name}.tif", scene(0), None, None)
    assert run(tmp_path).counts == {"small-vehicle": 40}


@pytest.mark.parametrize("place", ["long_beach88", "riverside48", "riverside61"])
def test_real_pairs_of_dates_are_told_apart_by_their_pixels(shared, tmp_path, place):
    for name, year in (("a", 2018), ("b", 2020)):
        with rasterio.open(shared / f"data/pairs/naip_{place}_{year}.tif") as file:
            save(tmp_path / f"in/{name}.tif", file.read([1, 2, 3]), file.transform, file.crs)
    summary = run(tmp_path)
    assert summary.duplicates == 0 and len(summary.overlapping) == 2
