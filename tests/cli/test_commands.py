import json
import os
import signal
import subprocess

import geopandas
import numpy as np
import pytest
import rasterio
from PIL import Image

from dafne_geo import extras
from dafne_geo.cli.main import run
from dafne_geo.errors import DafneError
from dafne_geo.runtimes.devices import nvidia_gpu_count
from tests.painting import one_car, save
from tests.running import PROGRAM, cli, posix_only


def in_process(capfd, *arguments, status=0):
    with pytest.raises(SystemExit) as stop:
        run(list(map(str, arguments)))
    printed = capfd.readouterr()
    assert stop.value.code == status, printed.err
    return printed


def test_the_demo_finds_planes_ships_and_cars_and_can_be_repeated(tmp_path, capfd):
    in_process(capfd, "demo", tmp_path)
    result = cli("demo", tmp_path)
    found = geopandas.read_file(tmp_path / "demo-detections.gpkg", layer="detections")
    assert {"plane", "ship", "small-vehicle"} <= set(found["class"])
    assert result.stdout.split()[-2:] == ["total", str(len(found))]
    assert "Device: " in result.stderr and "bands 1,2,3" in result.stderr
    assert (np.asarray(Image.open(tmp_path / "demo-preview.png")) == (255, 230, 0)).all(
        axis=2
    ).sum() > 1000


def test_json_progress_is_alone_on_stdout_also_under_another_programs_gis_data(
    demo_scene, tmp_path
):
    (tmp_path / "proj.db").write_text("of another version")
    foreign = dict.fromkeys(("PROJ_LIB", "PROJ_DATA", "GDAL_DATA"), str(tmp_path))
    result = cli("detect", demo_scene, "-o", tmp_path / "a.kml", "--progress", "json", env=foreign)
    events = [json.loads(line) for line in result.stdout.splitlines()]
    assert events[0]["event"] == "start" and events[0]["device"]
    assert [event["event"] for event in events[-2:]] == ["scene", "done"]
    assert events[-1]["done"] == events[-1]["total"] and events[-1]["counts"]["plane"] > 0


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("gone.tif -o new.gpkg", 1, "gone.tif does not exist"),
        ("notes.tif -o new.gpkg", 1, "notes.tif is not a raster"),
        ("a.tif -o new.gpkg --model .", 1, "is not a model"),
        ("a.tif -o old.csv", 1, "old.csv exists"),
        ("a.tif -o old.csv/new.gpkg", 1, "cannot be written"),
        ("a.tif -o new.txt", 2, "no known extension"),
        ("a.tif -o new.gpkg --min-score 7", 2, "--min-score"),
        ("a.tif -o new.gpkg --classes boat", 2, "no class 'boat'"),
        ("a.tif -o new.gpkg --bbox 500000,1,2,3", 2, "--bbox: give west"),
        ("a.tif -o new.gpkg --crs nowhere", 2, "not a known CRS"),
        pytest.param(
            "a.tif -o new.gpkg --device cuda",
            1,
            "cuda is not available",
            marks=pytest.mark.skipif(nvidia_gpu_count() > 0, reason="there is a GPU"),
        ),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_nothing(
    tmp_path, monkeypatch, capfd, arguments, status, cause
):
    monkeypatch.chdir(tmp_path)
    one_car(tmp_path / "a.tif")
    for name in ("notes.tif", "old.csv"):
        (tmp_path / name).write_text("mine")
    stdout, stderr = in_process(capfd, "detect", *arguments.split(), status=status)
    lines = [line for line in stderr.splitlines() if not line.startswith("Device: ")]
    assert len(lines) == 1 and cause in lines[0] and not stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.tif", "notes.tif", "old.csv"]
    assert (tmp_path / "old.csv").read_text() == "mine"


def test_output_is_utf_8_and_free_of_credentials_also_where_a_library_prints_it(tmp_path):
    address = "https://me:secret@127.0.0.1/港?sig=secret"
    result = cli("info", address, status=2, env={"PYTHONIOENCODING": "cp1252"})
    assert "https://127.0.0.1/港" in result.stderr and "secret" not in result.stderr


@pytest.mark.parametrize(
    "how", [pytest.param("Ctrl-C", marks=posix_only("signal to one process")), "closing stdin"]
)
def test_a_job_stops_without_a_traceback_or_an_output(demo_scene, tmp_path, how):
    with rasterio.open(demo_scene) as file:
        scene = save(tmp_path / "a.tif", np.tile(file.read(), (1, 6, 6)), file.transform, file.crs)
    command = [
        *PROGRAM,
        "detect",
        scene,
        "-o",
        tmp_path / "a.gpkg",
        "--window",
        "512",
        "--progress",
        "json",
    ]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"DAFNE_GEO_STOP_WITH_STDIN": "1" if how == "closing stdin" else ""},
    ) as job:
        next(line for line in job.stdout if json.loads(line).get("done"))
        if how == "Ctrl-C":
            job.send_signal(signal.SIGINT)
        said = job.communicate(timeout=60)[1]
    assert job.returncode == 130 and said.splitlines()[-1].startswith("Stopped.")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.gpkg.dafne-work", "a.tif"]


def test_info_and_models_describe_the_installation(capfd):
    assert json.loads(in_process(capfd, "info", "--json").out)["models"] == ["dafne-lite-dota"]
    (card,) = json.loads(in_process(capfd, "models", "list", "--json").out)
    assert len(card["classes"]) == 15 and card["scores"]["map"] >= 0.45
    shown = in_process(capfd, "models", "show", "dafne-lite-dota").out
    assert "Non-commercial" in shown and f"{card['scores']['ap']['plane']:.3f}" in shown


def test_a_missing_extra_is_named_with_a_line_that_installs_this_very_project(monkeypatch):
    monkeypatch.setitem(extras.MODULES, "cluster", ("no_such_module",))
    with pytest.raises(DafneError, match=r"dafne-geo\[cluster\] @ file://"):
        extras.require("cluster", "--scheduler")
