"""`--append`."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import geopandas
import pytest
import shapely

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.vector.coverage import coverage_of
from dafne_geo.vector.detections import read_batches
from tests.database import database, module_database, query  # noqa: F401
from tests.painting import moved, one_car, painted, rectangle, save
from tests.running import serving

# One picture with a car every 40 pixels, of which the scenes are overlapping parts.
PICTURE = painted(400, 64, [rectangle(x, 30) for x in range(20, 400, 40)])


def part(name, left, width=160):
    return save(name, PICTURE[:, :, left : left + width], moved(left))


def append(output, inputs="in", **options):
    return dafne_geo.detect_to_file(inputs, output, append=True, **options)


def stored(output):
    return next(read_batches(output, "detections"))


def assert_equals_one_run(output):
    layer, wanted = stored(output), dafne_geo.detect("in")
    found, wanted = (f.sort_values(["lon", "source"]) for f in (layer.frame, wanted))
    assert found["source"].tolist() == wanted["source"].tolist()
    shapes = wanted.to_crs(found.crs).geometry.values
    assert shapely.hausdorff_distance(found.geometry.values, shapes).max() < 1e-6
    ours, theirs = (coverage_of(layer).scenes for layer in (layer, stored(wanted)))
    assert [(s.source, s.period) for s in ours] == [(s.source, s.period) for s in theirs]


@pytest.fixture(autouse=True)
def scenes(paint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    part(tmp_path / "in/b.tif", 0), part(tmp_path / "in/c.tif", 240)


@pytest.fixture(params=["gpkg", "postgis"])
def output(request):
    return request.getfixturevalue("database") if request.param == "postgis" else "out.gpkg"


def execute(output, statement):
    if output.startswith("postgresql"):
        return query(output, statement)
    with closing(sqlite3.connect(output)) as file, file:
        for name in ("ST_IsEmpty", "ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY"):
            file.create_function(name, 1, lambda _: 0)  # The spatial index's triggers name them.
        return file.execute(statement).fetchall()


def test_only_new_and_changed_scenes_run_and_the_layer_equals_one_run(paint, output, tmp_path):
    append(output)
    paint.windows = 0
    assert (append(output).unchanged, paint.windows) == (2, 0)

    part(tmp_path / "in/a.tif", 80, 240)  # It has two cars in common with each of the others.
    summary = append(output)
    assert ([o.source.name for o in summary.outcomes], paint.windows) == (
        [os.path.join("in", "a.tif")],
        1,
    )
    assert len(stored(output).frame) == 10
    assert_equals_one_run(output)

    part(tmp_path / "in/a.tif", 160, 80)  # The others must now supply those cars again.
    append(output)
    assert len(stored(output).frame) == 10
    assert_equals_one_run(output)

    one_car(tmp_path / "in/d.tif", crs="EPSG:32634")
    append(output)
    assert stored(output).crs.to_epsg() == 4326
    assert_equals_one_run(output)


@pytest.mark.parametrize("suffix", ["shp", "geojson", "fgb", "parquet", "csv"])
def test_every_format_that_records_its_scenes_can_grow(suffix, tmp_path):
    append(f"out.{suffix}")
    part(tmp_path / "in/a.tif", 80, 240)
    assert append(f"out.{suffix}").unchanged == 2
    assert_equals_one_run(f"out.{suffix}")


def test_verdicts_and_other_fields_survive_a_changed_scene_and_a_copy(output, tmp_path):
    append(output)
    execute(output, "ALTER TABLE detections ADD review TEXT")
    execute(output, "UPDATE detections SET review = 'rejected' WHERE fid IN (1, 8)")
    before = stored(output).frame.loc[[1, 8]]
    os.utime("in/b.tif", ns=(1, 1))
    part(tmp_path / "in/a.tif", 240)
    append(output)
    after = stored(output).frame
    assert len(after) == 8 and after[after["review"].notna()].equals(before)


def test_a_scene_that_has_left_the_inputs_keeps_its_rows(tmp_path):
    append("out.gpkg")
    os.remove("in/b.tif")
    append("out.gpkg", part(tmp_path / "a.tif", 80))
    os.remove("in/c.tif")
    assert dafne_geo.detect("in", "out.gpkg", append=True).empty
    assert len(stored("out.gpkg").frame) == 10


@pytest.mark.parametrize(
    ("change", "named"),
    [({"min_score": 0.1}, "min_score"), ({"classes": "ship"}, "classes"), ({"crs": 4326}, "crs")],
)
def test_other_settings_are_refused(change, named):
    append("out.gpkg")
    with pytest.raises(DafneError, match=f"other settings for `{named}`"):
        append("out.gpkg", overwrite=True, **change)


def test_another_model_an_export_and_a_namesake_are_refused(monkeypatch, tmp_path):
    append("out.gpkg")
    dafne_geo.export("out.gpkg", "copy.gpkg")
    with pytest.raises(DafneError, match="does not record its scenes"):
        append("copy.gpkg")
    one_car(tmp_path / "other/in/b.tif")
    monkeypatch.chdir("other")
    with pytest.raises(DafneError, match="another scene named"):
        append("../out.gpkg")
    monkeypatch.setattr("dafne_geo.zoo.folder.Model.digest", "other")
    with pytest.raises(DafneError, match="another model"):
        append("../out.gpkg")


def test_a_stopped_append_leaves_the_layer_whole_and_continues(paint, output, tmp_path):
    append(output)
    part(tmp_path / "in/d.tif", 80), part(tmp_path / "in/e.tif", 160)

    def stop(event):
        if event.event == "scene" and event.done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        append(output, progress=stop)
    assert len(stored(output).frame) == 8
    paint.windows = 0
    append(output)
    assert paint.windows == 0
    assert_equals_one_run(output)


# Appends, and dies without cleaning up as soon as the named function has returned.
DYING = """
import os, pkgutil, sys
from unittest import mock
import dafne_geo
from tests.painting import PaintRuntime

output, name = sys.argv[1:]
real = pkgutil.resolve_name(name)
with (
    mock.patch("dafne_geo.jobs.workers.load_runtime", return_value=PaintRuntime()),
    mock.patch(name, lambda *arguments: (real(*arguments), os._exit(9))),
):
    dafne_geo.detect_to_file("in", output, append=True)
"""


@pytest.mark.parametrize(
    ("output", "last_call", "rows"),
    [
        ("gpkg", "geopackage.prepare_update", 8),
        ("gpkg", "geopackage.update_in_place", 10),
        ("postgis", "postgis.output.TableOutput._copy", 8),
    ],
    indirect=["output"],
)
def test_an_append_that_dies_while_it_writes_leaves_a_whole_layer(
    output, last_call, rows, tmp_path
):
    append(output)
    part(tmp_path / "in/a.tif", 80, 240)
    command = [sys.executable, "-c", DYING, output, f"dafne_geo.vector.{last_call}"]
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    assert subprocess.run(command, env=env, timeout=300).returncode == 9
    assert len(stored(output).frame) == rows
    append(output)
    assert_equals_one_run(output)


def test_a_folder_gains_files_and_keeps_their_names_and_verdicts(paint, tmp_path):
    append("out/")
    execute("out/b.gpkg", "ALTER TABLE detections ADD review TEXT")
    execute("out/b.gpkg", "UPDATE detections SET review = 'accepted' WHERE fid = 1")
    os.utime("in/b.tif", ns=(1, 1))
    part(tmp_path / "in/more/c.tif", 160, 80)
    paint.windows = 0
    assert (append("out/").unchanged, paint.windows) == (1, 2)
    assert sorted(name[:2] for name in os.listdir("out")) == ["b.", "c-", "c."]
    assert stored("out/b.gpkg").frame["review"].notna().tolist() == [True, False, False, False]
    assert append("out/").unchanged == 3


def test_a_mosaic_that_gains_a_tile_replaces_its_rows(tmp_path):
    append("out.gpkg", mosaic=True)
    part(tmp_path / "in/a.tif", 160, 80)
    append("out.gpkg", mosaic=True)
    assert len(geopandas.read_file("out.gpkg", layer="detections")) == 10
    with pytest.raises(DafneError, match="only a part"):
        append("out.gpkg", ["in/a.tif", "in/b.tif"], mosaic=True)


def test_a_scene_on_a_server_is_run_again_only_when_it_changes(tmp_path):
    with serving(tmp_path / "in") as server:
        unchanged = [append("out.gpkg", f"{server.url}/b.tif?key={n}").unchanged for n in (1, 2)]
        os.utime("in/b.tif", ns=(1, 1))
        unchanged.append(append("out.gpkg", f"{server.url}/b.tif?key=3").unchanged)
    assert (unchanged, len(stored("out.gpkg").frame)) == ([0, 1, 0], 4)


def test_without_saved_work_a_stopped_job_leaves_nothing():
    def stop(event):
        if event.event == "scene":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        dafne_geo.detect_to_file("in", "out.gpkg", no_resume=True, progress=stop)
    assert os.listdir() == ["in"]
    dafne_geo.detect_to_file("in", "out.shp", no_resume=True, style="out.qml")
    assert os.path.getsize("out.qml") and not [n for n in os.listdir() if "work" in n]
