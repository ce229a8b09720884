"""Whole runs of `train`: continued, stopped, and on several processes."""

import json
import os
import signal
import socket
import subprocess
import sys
import time

import pytest
import torch
from safetensors.torch import load_file

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.zoo import weights
from dafne_geo.zoo.folder import open_model
from tests.training.samples import dota_folder

RECIPE = """
start = "start"
batch = 4
patch_px = 64
precision = "float32"
workers = 0
validations = 1
optimisation = { optimiser = "sgd", learning_rate = 1e-4, warmup_steps = 3 }
"""
STEPS = 12
# Exporting the graph takes longer than these runs. Only the unbroken run's is looked at.
WITHOUT_EXPORT = """
from dafne_geo.cli.main import main
from dafne_geo.zoo import weights

weights._export = lambda network, path, float16: path.touch()
main()
"""
PROGRAM = [sys.executable, "without_export.py"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Data, a recipe, the bundled model with its norms frozen, and an unbroken run from it."""
    folder, bundled = tmp_path_factory.mktemp("runs"), open_model()
    dota_folder(folder / "data")
    (folder / "recipe.toml").write_text(RECIPE)
    (folder / "start").mkdir()
    for path in bundled.files():
        (folder / "start" / path.name).write_bytes(path.read_bytes())
    card = bundled.card.model_dump()
    card["architecture"]["frozen_norms"] = True
    (folder / "start/model.json").write_text(json.dumps(card))
    (folder / "without_export.py").write_text(WITHOUT_EXPORT)
    train(folder, "unbroken")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(weights, "_export", lambda network, path, float16: path.touch())
        yield folder


def arguments(output, *more):
    return [
        "train",
        "--data",
        "data",
        "--recipe",
        "recipe.toml",
        "--steps",
        str(STEPS),
        "-o",
        output,
        *more,
    ]


def train(folder, output, recipe="recipe.toml", **options):
    """The same run in this process."""
    options = {"steps": STEPS, "start": folder / "start"} | options
    return dafne_geo.train(folder / output, data=folder / "data", recipe=folder / recipe, **options)


def assert_same_weights(folder, output, tolerance, reference="unbroken"):
    """They differ from the unbroken run's by less than `tolerance` of the way that it went."""
    runs = [load_file(folder / name / "model.safetensors") for name in (output, reference, "start")]
    found, wanted, start = (
        torch.cat(
            [
                value.flatten()
                for key, value in sorted(run.items())
                if "logits" not in key and "heading" not in key
            ]
        )
        for run in runs
    )
    assert (found - wanted).norm() < tolerance * (wanted - start).norm()


def test_a_run_writes_a_model_that_inherits_terms_and_names_no_path(folder):
    model = open_model(folder / "unbroken")
    assert model.card.classes == ("ship",) and "Non-commercial" in model.card.terms
    assert model.card.stages[-1].steps == STEPS
    assert list((model.folder / "curves").glob("events.*"))
    assert not any(b"site-packages" in path.read_bytes() for path in model.files())
    assert not (folder / "unbroken.dafne-work").exists()
    with pytest.raises(DafneError, match="overwrite"):
        dafne_geo.train(model.folder, data=folder / "data")


def test_a_run_that_is_killed_and_continued_ends_where_an_unbroken_one_does(folder):
    checkpoint = folder / "killed.dafne-work/last.ckpt"
    with subprocess.Popen(
        [*PROGRAM, *arguments("killed", "--progress", "json")], cwd=folder, stdout=subprocess.PIPE
    ) as run:
        next(line for line in run.stdout if b"step" in line)
        # A pause makes the first checkpoint due, however fast the machine is.
        run.send_signal(signal.SIGSTOP)
        time.sleep(3)
        run.send_signal(signal.SIGCONT)
        while not checkpoint.exists():
            assert run.poll() is None
            time.sleep(0.01)
        run.kill()
    assert 0 < torch.load(checkpoint)["global_step"] < STEPS
    for other in ({"seed": 1}, {"assign_crs": "EPSG:32632"}, {"steps": STEPS + 1}):
        with pytest.raises(DafneError, match="restart"):
            train(folder, "killed", **other)
    events = []
    train(folder, "killed", progress=events.append)
    assert any("Continuing" in (event.message or "") for event in events)
    assert_same_weights(folder, "killed", 1e-5)


def test_a_finished_run_at_a_steady_rate_can_be_lengthened_from_before_its_decay(folder):
    (folder / "steady.toml").write_text(
        RECIPE.replace("optimiser =", 'schedule = "steady", optimiser =')
    )
    train(folder, "lengthened", "steady.toml", steps=5)
    (folder / "lengthened/notes.txt").write_text("mine")
    train(folder, "lengthened", "steady.toml")
    train(folder, "long", "steady.toml")
    assert_same_weights(folder, "lengthened", 1e-5, "long")
    assert (folder / "lengthened/notes.txt").read_text() == "mine"


def test_two_processes_end_with_the_weights_of_one(folder):
    run = subprocess.run(
        [*PROGRAM, *arguments("two", "--devices", "2")],
        cwd=folder,
        env=os.environ | {"CUDA_VISIBLE_DEVICES": ""},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0 and "2 x cpu" in run.stderr, run.stderr
    assert "leaked" not in run.stderr
    assert_same_weights(folder, "two", 2e-3)


def test_two_nodes_on_loopback_do_too(folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        meeting = {
            "MASTER_ADDR": "127.0.0.1",
            "MASTER_PORT": str(probe.getsockname()[1]),
            "GLOO_SOCKET_IFNAME": "lo",
        }
    nodes = [
        subprocess.Popen(
            [*PROGRAM, *arguments("nodes", "--nodes", "2")],
            cwd=folder,
            env=os.environ
            | meeting
            | {"NODE_RANK": str(rank), "CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "1"},
        )
        for rank in (0, 1)
    ]
    assert [node.wait(300) for node in nodes] == [0, 0]
    assert_same_weights(folder, "nodes", 2e-3)
