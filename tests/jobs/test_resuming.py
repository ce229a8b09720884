"""What a job takes over from an earlier run, and what it may replace."""

import geopandas
import pytest

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.jobs.resuming import settings_digest
from dafne_geo.options import DetectOptions
from dafne_geo.zoo.folder import open_model
from tests.painting import moved, one_car
from tests.running import serving


@pytest.fixture
def folder(paint, tmp_path, monkeypatch):
    """Two good scenes and a bad one, in the working folder."""
    monkeypatch.chdir(tmp_path)
    one_car(tmp_path / "in/a.tif")
    one_car(tmp_path / "in/b.tif", transform=moved(100))
    (tmp_path / "in/c.tif").write_text("no raster")
    return tmp_path / "in"


def repair(folder):
    one_car(folder / "c.tif", transform=moved(200))


def rows():
    return len(geopandas.read_file("out.gpkg", layer="detections"))


@pytest.mark.parametrize("inputs", ["in", ["in/a.tif", "in/b.tif", "in/c.tif"]])
def test_a_finished_scene_whose_file_is_gone_keeps_its_objects(folder, inputs):
    reports = {"summary": "s.json", "preview": "p.png"}
    assert len(dafne_geo.detect_to_file(inputs, "out.gpkg", **reports).failures) == 1
    (folder / "a.tif").unlink()
    repair(folder)
    events = []
    summary = dafne_geo.detect_to_file(inputs, "out.gpkg", progress=events.append, **reports)
    assert (summary.failures, summary.counts, rows()) == ([], {"small-vehicle": 3}, 3)
    assert ["a.tif" in e.message for e in events if e.code == "kept_earlier"] == [True]


def test_a_finished_scene_whose_server_is_down_keeps_its_objects(folder, monkeypatch):
    monkeypatch.setenv("GDAL_HTTP_MAX_RETRY", "0")
    with serving(folder) as server:
        inputs = [f"{server.url}/a.tif", "in/c.tif"]
        dafne_geo.detect_to_file(inputs, "out.gpkg")
        server.fail = lambda *_: 403
        repair(folder)
        assert not dafne_geo.detect_to_file(inputs, "out.gpkg").failures
    assert rows() == 2


def test_a_finished_scene_that_is_now_damaged_fails_and_keeps_its_objects(folder):
    dafne_geo.detect_to_file("in", "out.gpkg")
    (folder / "a.tif").write_text("damaged")
    repair(folder)
    (failure,) = dafne_geo.detect_to_file("in", "out.gpkg").failures
    assert "a.tif" in failure and rows() == 3


def test_a_renamed_scene_is_not_counted_twice(folder):
    dafne_geo.detect_to_file("in", "out.gpkg")
    (folder / "a.tif").rename(folder / "z.tif")
    assert dafne_geo.detect_to_file("in", "out.gpkg").counts == {"small-vehicle": 2}


def test_a_mosaic_may_gain_a_tile_but_not_silently_lose_one(folder):
    dafne_geo.detect_to_file("in", "out.gpkg", mosaic=True)
    repair(folder)
    (folder / "b.tif").rename("b.tif")
    with pytest.raises(DafneError, match="exists"):
        dafne_geo.detect_to_file("in", "out.gpkg", mosaic=True)
    (folder.parent / "b.tif").rename(folder / "b.tif")
    dafne_geo.detect_to_file("in", "out.gpkg", mosaic=True)
    assert rows() == 3


@pytest.mark.parametrize(
    "change", [{"path": "in/c.tif"}, {"assign_crs": "EPSG:32634"}, {"crs": "EPSG:4326"}]
)
def test_another_job_replaces_neither_the_result_nor_the_saved_work(paint, folder, change):
    dafne_geo.detect_to_file("in", "out.gpkg")
    repair(folder)
    with pytest.raises(DafneError, match=r"out\.gpkg exists.*`overwrite=True`"):
        dafne_geo.detect_to_file(**{"path": "in", "output": "out.gpkg"} | change)
    assert rows() == 2
    paint.windows = 0
    dafne_geo.detect_to_file("in", "out.gpkg")
    assert (rows(), paint.windows) == (3, 1)


def test_a_list_that_lost_a_scene_is_another_job(folder):
    listing = folder.parent / "scenes.txt"
    listing.write_text("in/a.tif\nin/c.tif")
    dafne_geo.detect_to_file(listing, "out.gpkg")
    listing.write_text("in/b.tif")
    with pytest.raises(DafneError, match="exists"):
        dafne_geo.detect_to_file(listing, "out.gpkg")
    assert (
        dafne_geo.detect(listing, "out.gpkg", overwrite=True)["source"].str.endswith("b.tif").all()
    )


def test_saved_work_depends_on_an_option_that_is_added_later():
    class Extended(DetectOptions):
        novelty: int = 0

    options = [Extended(), Extended(overwrite=True, workers=2), Extended(novelty=1)]
    plain, harmless, changed = (settings_digest(o, open_model(), None) for o in options)
    assert plain == harmless != changed


@pytest.mark.parametrize("name", ["summary", "preview"])
def test_an_existing_report_stops_the_job_before_any_work(paint, folder, name):
    path = folder.parent / ("mine.json" if name == "summary" else "mine.png")
    path.write_text("mine")
    with pytest.raises(DafneError, match="exists"):
        dafne_geo.detect_to_file("in", "out.gpkg", **{name: path})
    assert (path.read_text(), paint.windows) == ("mine", 0)


def test_a_job_whose_scenes_all_failed_may_replace_its_summary(folder):
    for _ in range(2):
        assert dafne_geo.detect_to_file("in/c.tif", "out.gpkg", summary="s.json").failures
