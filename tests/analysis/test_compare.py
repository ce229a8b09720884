import json

import geopandas
import numpy as np
import pytest
import rasterio
from affine import Affine
from rasterio.vrt import WarpedVRT
from rasterio.warp import Resampling

import dafne_geo
from dafne_geo.analysis.alignment import align
from dafne_geo.analysis.changes import Sightings, find_changes
from dafne_geo.analysis.pair import Pair
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.geometry.quads import transform
from dafne_geo.raster.scene import Scene
from tests.analysis.samples import box, textured
from tests.painting import GRID, moved, rectangle, save

STAYS = [rectangle(60, 60 + 30 * n) for n in range(4)]
LEAVES, ARRIVES = rectangle(200, 80, degrees=30), rectangle(150, 250)


@pytest.fixture
def dates(tmp_path):
    """The second lies 3 m east and 2 m south of the first."""
    before = save(tmp_path / "a_20240501.tif", textured([*STAYS, LEAVES]))
    return before, save(tmp_path / "b_20240601.tif", textured([*STAYS, ARRIVES]), moved(12, 8))


def compare(*arguments, **options):
    return dafne_geo.compare(*arguments, resolution=0.25, **options)


def center_px(changes, change):
    center = changes[changes["change"] == change].centroid.item()
    return ~GRID @ (center.x, center.y)


def test_changes_are_found_across_crss_and_pixel_sizes_in_the_frame_of_before(
    paint, dates, tmp_path
):
    with (
        rasterio.open(dates[1]) as source,
        WarpedVRT(source, crs=25832, resampling=Resampling.bilinear) as warped,
    ):
        coarser = warped.read(out_shape=(3, warped.height * 3 // 4, warped.width * 3 // 4))
        scale = Affine.scale(warped.width / coarser.shape[2], warped.height / coarser.shape[1])
        after = save(tmp_path / "c_20240601.tif", coarser, warped.transform @ scale, warped.crs)
    files = {"report": "r.html", "summary": "s.json", "preview": "p.png"}
    compare(dates[0], after, tmp_path / "c.gpkg", **{k: tmp_path / v for k, v in files.items()})
    summary = json.loads((tmp_path / "s.json").read_text(encoding="utf-8"))
    assert summary["total"] == {"arrived": 1, "left": 1, "stayed": 4}
    assert (summary["shift"]["east"], summary["shift"]["north"]) == pytest.approx((3, -2), abs=0.2)
    changes = geopandas.read_file(tmp_path / "c.gpkg", layer="changes")
    assert changes.crs == "EPSG:32633"
    assert center_px(changes, "arrived") == pytest.approx((150, 250), abs=1)
    assert center_px(changes, "left") == pytest.approx((200, 80), abs=1)
    assert changes["lon"].tolist() == pytest.approx(
        changes.centroid.to_crs(4326).x.tolist(), abs=1e-6
    )
    assert changes.set_index("change")["time"]["arrived"] == "2024-06-01"
    assert (tmp_path / "r.html").read_text(encoding="utf-8").count('alt="before and after"') == 2
    with pytest.raises(DafneError, match="never added up"):
        dafne_geo.count(tmp_path / "c.gpkg")


def test_only_ground_that_both_dates_show_is_judged(paint, dates, tmp_path):
    pixels = textured(STAYS)
    pixels[:, :, 190:] = 0
    changes = compare(dates[0], save(tmp_path / "part.tif", pixels))
    assert changes["change"].tolist() == ["stayed"] * 4


def test_an_object_with_a_low_score_on_the_other_date_has_stayed(paint, dates, tmp_path):
    pixels = textured([*STAYS, LEAVES])
    pixels[0, 50:70, 40:80] = np.minimum(pixels[0, 50:70, 40:80], 120)
    faint = save(tmp_path / "faint.tif", pixels)
    assert len(dafne_geo.detect(faint, min_score=0.9, resolution=0.25)) == 4
    for order in ((dates[0], faint), (faint, dates[0])):
        assert compare(*order, min_score=0.9)["change"].tolist() == ["stayed"] * 5


def test_an_object_that_the_model_overlooks_on_the_other_date_has_stayed(paint, tmp_path):
    pixels = textured([*STAYS, LEAVES])
    pixels[0, 78:82, 198:202] = 150  # A windscreen.
    grey = np.repeat(pixels[:1], 3, axis=0)
    changes = compare(save(tmp_path / "a.tif", pixels), save(tmp_path / "b.tif", grey))
    assert center_px(changes[changes.centroid.x > 500_040], "stayed") == pytest.approx(
        (200, 80), abs=1
    )


def test_the_area_of_interest_is_in_the_frame_of_before(paint, dates):
    changes = compare(*dates, aoi=box(0, 0, 16, 24))
    assert changes["change"].tolist() == ["stayed"] * 2


def test_other_ground_is_refused_unless_the_shift_is_given(paint, dates, tmp_path):
    other = save(tmp_path / "other.tif", textured([], seed=1))
    with pytest.raises(DafneError, match="cannot be aligned") as refusal:
        compare(dates[0], other)
    assert (refusal.value.code, paint.windows) == ("not_aligned", 0)
    assert compare(dates[0], other, shift=(0, 0))["change"].tolist() == ["left"] * 5
    assert compare(*dates, shift="3,-2").attrs["summary"]["total"]["stayed"] == 4


def test_scenes_apart_and_folders_are_refused(dates, tmp_path):
    with pytest.raises(DafneError, match="same area"):
        compare(dates[0], save(tmp_path / "far.tif", textured([]), moved(5000)))
    with pytest.raises(UsageError, match="mosaic"):
        compare(tmp_path, dates[1])


@pytest.mark.parametrize("offset", [Affine.translation(120, -90), Affine.rotation(0.6)])
def test_a_large_shift_and_a_slight_turn_are_measured(offset):
    pixels, grid = textured([], size=768), GRID @ Affine.scale(2)
    with (
        Scene(pixels, transform=grid, crs=32633) as before,
        Scene(255 - pixels, transform=grid @ offset, crs=32633) as after,
    ):
        pair = Pair(before, after)
        measured = align(pair, pair.overlap_px()).shift
    spots = np.array([[200.0, 200], [560, 560]])
    assert spots + measured.at(spots) == pytest.approx(transform(spots, offset), abs=1)


def test_each_object_confirms_only_one_of_the_other_date():
    def sightings(*xs):
        corners = [np.array(rectangle(x, 50).exterior.coords)[:4] for x in xs]
        return Sightings(
            np.array(corners),
            np.zeros(len(xs), int),
            np.ones(len(xs), bool),
            np.zeros(len(xs), bool),
        )

    first, second, cut = find_changes(
        sightings(50, 57, 97), sightings(52), rectangle(50, 50, 100, 100), lambda _: 0
    )
    assert (first.tolist(), second.tolist(), cut) == (["stayed", "left", ""], [""], 1)


@pytest.mark.parametrize(("correlation", "change"), [(0.1, "left"), (0.5, "stayed")])
def test_a_faint_box_confirms_an_object_only_if_the_pixels_are_similar(correlation, change):
    corners, kinds = np.array(rectangle(50, 50).exterior.coords)[None, :4], np.zeros(1, int)
    yes, no = np.array([True]), np.array([False])
    clear, faint = Sightings(corners, kinds, yes, no), Sightings(corners, kinds, no, yes)
    assert (
        find_changes(clear, faint, rectangle(50, 50, 100, 100), lambda _: correlation)[0] == change
    )
