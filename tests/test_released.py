"""What version 0.3.1 stored still opens. That version is taken from the repository's history."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import geopandas
import pytest

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.zoo.folder import DEFAULT_MODEL, open_model
from tests.training.samples import dota_folder

COMMIT = "907c559"
STEPS = 30


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    command = ["git", "archive", COMMIT, "dafne_geo", "models"]
    try:
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"git cannot give commit {COMMIT} here")
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    return folder


def start(released, *arguments):
    command = [sys.executable, "-m", "dafne_geo", *map(str, arguments), "--progress", "json"]
    env = os.environ | {"PYTHONPATH": str(released)}
    return subprocess.Popen(command, cwd=released, env=env, stdout=subprocess.PIPE)


def test_its_model_folder_gives_its_objects_and_its_layer_opens(released, demo_scene, tmp_path):
    layer = tmp_path / "old.gpkg"
    with start(released, "detect", demo_scene, "-o", layer) as run:
        run.communicate()
    old = geopandas.read_file(layer, layer="detections").sort_values("score")
    new = dafne_geo.detect(demo_scene, model=released / "models" / DEFAULT_MODEL)
    new = new.sort_values("score")
    assert len(old) > 10 and list(new["class"]) == list(old["class"])
    assert new.hausdorff_distance(old, align=False).max() < 0.05
    assert new["heading"].isna().all()

    dafne_geo.export(layer, tmp_path / "old.geojson")
    assert sorted(geopandas.read_file(tmp_path / "old.geojson")["score"]) == list(old["score"])


def test_its_unfinished_training_goes_on_and_can_be_stopped_again(released, tmp_path, monkeypatch):
    # Exporting the graph takes longer than all the rest.
    monkeypatch.setattr("dafne_geo.zoo.weights._export", lambda _, path, __: path.touch())
    data, output = dota_folder(tmp_path / "data"), tmp_path / "model"
    recipe = tmp_path / "recipe.toml"
    recipe.write_text('extends = "fine-tune"\npatch_px = 64\nworkers = 0\nkeep_best = false')
    arguments = ("--data", data, "--recipe", recipe, "--steps", STEPS, "-o", output)
    with start(released, "train", *arguments) as run:
        next(line for line in run.stdout if b"step" in line)
        run.send_signal(signal.SIGINT)
        while not (tmp_path / "model.dafne-work/last.ckpt").exists():
            assert run.poll() is None
            time.sleep(0.01)
        run.kill()
    messages = []

    def stop_at_the_first_step(event):
        messages.append(event.message or "")
        if "loss" in messages[-1] and not any("loss" in message for message in messages[:-1]):
            signal.raise_signal(signal.SIGINT)

    options = {"data": data, "recipe": recipe, "steps": STEPS, "progress": stop_at_the_first_step}
    with pytest.raises(DafneError, match="Stopped"):
        dafne_geo.train(output, **options)
    dafne_geo.train(output, **options)
    assert sum("Continuing" in message for message in messages) == 2
    assert open_model(output).card.stages[-1].steps == STEPS
