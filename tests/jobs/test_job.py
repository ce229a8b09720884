"""Many scenes: inputs, failures and saved work."""

import json
import os
import random
import subprocess
import sys
import time

import geopandas
import numpy as np
import pytest
import rasterio
import rasterio.shutil
from affine import Affine

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.files import exclusive
from tests.painting import moved, one_car, painted, rectangle, save
from tests.running import PROGRAM


def names(summary):
    return [os.path.basename(outcome.source.name) for outcome in summary.outcomes]


def test_folders_patterns_and_lists_give_each_scene_once_and_no_earlier_output(paint, tmp_path):
    folder = tmp_path / "in"
    for name in ("a.tif", "deep/b.TIF", "[c].tif"):
        one_car(folder / name)
    (folder / "a.tif.aux.xml").write_text("<PAMDataset/>")
    (folder / "list.txt").write_text(
        '\ufeff# scenes\r\n\r\n"a.tif"\r\n deep/b.TIF \r\n', encoding="utf-8"
    )
    dafne_geo.detect_to_file(
        folder,
        folder / "earlier.gpkg",
        preview=folder / "earlier.png",
        summary=folder / "earlier.json",
    )
    for number, (inputs, wanted) in enumerate(
        [
            ([folder, folder / "a.tif"], ["[c].tif", "a.tif", "b.TIF"]),
            (folder / "**/b.*", ["b.TIF"]),
            (folder / "list.txt", ["a.tif", "b.TIF"]),
        ]
    ):
        assert names(dafne_geo.detect_to_file(inputs, tmp_path / f"{number}.gpkg")) == wanted


def test_a_vrt_beside_its_tiles_does_not_double_their_objects(paint, tmp_path):
    tile = one_car(tmp_path / "tiles/a.tif")
    for folder in ("tiles", "alone"):
        (tmp_path / folder).mkdir(exist_ok=True)
        rasterio.shutil.copy(tile, tmp_path / folder / "all.vrt", "VRT")
    assert dafne_geo.detect(tmp_path / "tiles")["source"].tolist() == [str(tile)]
    assert (
        len(dafne_geo.detect(tmp_path / "tiles/*"))
        == len(dafne_geo.detect(tmp_path / "alone"))
        == 1
    )


def test_scenes_of_one_name_stay_apart_and_differing_crss_merge_in_wgs84(paint, tmp_path):
    one_car(tmp_path / "in/x/a.tif")
    one_car(tmp_path / "in/y/a.tif", crs="EPSG:32634")
    merged = dafne_geo.detect(tmp_path / "in")
    assert merged.crs == "EPSG:4326" and merged["source"].nunique() == 2
    assert [point.x for point in shapes_centers(merged)] == pytest.approx([15, 21], abs=0.01)
    dafne_geo.detect_to_file(tmp_path / "in", tmp_path / "each")
    assert sorted(
        geopandas.read_file(path, layer="detections").crs.to_epsg()
        for path in (tmp_path / "each").iterdir()
    ) == [32633, 32634]


def shapes_centers(frame):
    return [shape.centroid for shape in frame.geometry]


@pytest.mark.parametrize("output", ["out.gpkg", "out"])
def test_bad_scenes_are_named_the_rest_written_and_a_rerun_does_only_what_is_left(
    paint, tmp_path, output
):
    for number, name in enumerate("abcd"):
        one_car(tmp_path / f"in/{name}.tif", transform=moved(100 * number))
    bad = tmp_path / "in/b.tif"
    bad.write_bytes(bad.read_bytes()[:9000])
    (tmp_path / "in/c.tif").write_text("no raster")
    summary = dafne_geo.detect_to_file(
        tmp_path / "in", tmp_path / output, summary=tmp_path / "s.json"
    )
    assert [
        scene["status"] for scene in json.loads((tmp_path / "s.json").read_text())["scenes"]
    ] == ["done", "failed", "failed", "done"]
    assert (
        "b.tif cannot be read" in summary.failures[0]
        and "c.tif is not a raster" in summary.failures[1]
    )

    one_car(bad, transform=moved(100)), one_car(tmp_path / "in/c.tif", transform=moved(200))
    paint.windows = 0
    summary = dafne_geo.detect_to_file(tmp_path / "in", tmp_path / output)
    assert (summary.counts, paint.windows) == ({"small-vehicle": 4}, 2)
    assert not list(tmp_path.rglob("*dafne-work*"))


@pytest.mark.parametrize("change", ["nothing", "scene", "score", "restart"])
def test_saved_windows_are_used_only_if_nothing_has_changed(paint, tmp_path, change):
    scene = save(
        tmp_path / "a.tif", painted(2000, 64, [rectangle(x, 30) for x in range(50, 2000, 100)])
    )
    assert len(dafne_geo.detect(scene, window=320)) == 20
    everything = paint.windows

    def interrupt(event):
        if event.done and event.done > 0.6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        dafne_geo.detect_to_file(scene, tmp_path / "out.gpkg", window=320, progress=interrupt)
    assert not (tmp_path / "out.gpkg").exists()
    if change == "scene":
        os.utime(scene, ns=(1, 1))
    paint.windows = 0
    options = {"score": {"min_score": 0.21}, "restart": {"restart": True}}.get(change, {})
    assert len(dafne_geo.detect(scene, tmp_path / "out.gpkg", window=320, **options)) == 20
    assert paint.windows < everything / 2 if change == "nothing" else paint.windows == everything


def test_an_earlier_result_stays_if_every_scene_fails(paint, tmp_path):
    dafne_geo.detect(one_car(tmp_path / "a.tif"), tmp_path / "out.gpkg")
    before = (tmp_path / "out.gpkg").read_bytes()
    assert dafne_geo.detect_to_file(
        tmp_path / "gone.tif", tmp_path / "out.gpkg", overwrite=True
    ).failures
    assert (tmp_path / "out.gpkg").read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.tif", "out.gpkg"]


def test_a_second_job_on_one_output_is_refused(paint, tmp_path):
    with exclusive(tmp_path / "out.gpkg"), pytest.raises(DafneError, match="Another job"):
        dafne_geo.detect(one_car(tmp_path / "a.tif"), tmp_path / "out.gpkg")


def test_killed_ten_times_a_job_gives_the_objects_of_an_unbroken_one(demo_scene, tmp_path):
    with rasterio.open(demo_scene) as file:
        for name, repeats in (("a", 1), ("b", 4), ("c", 1)):
            save(
                tmp_path / f"in/{name}.tif",
                np.tile(file.read(), (1, repeats, repeats)),
                file.transform @ Affine.translation(5000 * "abc".index(name), 0),
                file.crs,
            )
    wanted = sorted(dafne_geo.detect(tmp_path / "in", window=512).geometry.to_wkb())
    output, moments, reached = tmp_path / "out.gpkg", random.Random(0), 0
    command = [
        *PROGRAM,
        "detect",
        tmp_path / "in",
        "-o",
        output,
        "--window",
        "512",
        "--progress",
        "json",
    ]
    for _ in range(10):
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as job:
            steps = (
                event["done"]
                for event in map(json.loads, job.stdout)
                if event["event"] == "progress" and "done" in event
            )
            first = next(steps)
            time.sleep(moments.uniform(0, 0.03))
            job.kill()
        assert first > reached  # Finished work is not done again.
        reached = first
        assert not output.exists()
    subprocess.run(command, check=True, capture_output=True)
    assert sorted(geopandas.read_file(output, layer="detections").geometry.to_wkb()) == wanted
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "out.gpkg"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows names that are not Unicode")
def test_a_scene_that_suits_no_output_or_has_an_unreadable_name_fails_alone(paint, tmp_path):
    one_car(tmp_path / "in/a.tif")
    one_car(tmp_path / "in/b.tif", transform=None, crs=None)
    one_car(tmp_path / "in/c.tif").rename(tmp_path / "in" / os.fsdecode(b"caf\xe9.tif"))
    summary = dafne_geo.detect_to_file(
        tmp_path / "in", tmp_path / "out", format="kml", summary=tmp_path / "s.json"
    )
    assert [outcome.error is None for outcome in summary.outcomes] == [True, False, False]
    assert [path.name for path in (tmp_path / "out").glob("*.kml")] == ["a.kml"]


def test_a_preview_never_replaces_its_own_scene(paint, tmp_path):
    scene = one_car(tmp_path / "a.png", driver="PNG")
    with pytest.raises(DafneError, match="one of the inputs"):
        dafne_geo.detect(scene, preview=scene, overwrite=True)
