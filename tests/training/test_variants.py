"""Short runs of the default recipe on the demo scene, with labels that the bundled model knows."""

import json

import pytest
import torch
from safetensors.torch import load_file

import dafne_geo
from dafne_geo.demo.run import write_scene
from dafne_geo.errors import DafneError
from dafne_geo.training import finishing, plan
from dafne_geo.training.checkpoints import WorkFolder
from dafne_geo.training.familiarity import Familiarity
from dafne_geo.zoo import weights
from dafne_geo.zoo.folder import WEIGHTS, open_model


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    path = tmp_path_factory.mktemp("variants") / "scene.tif"
    write_scene(path)
    found = dafne_geo.detect(path)
    return path, found[found["class"] == found["class"].mode()[0]]


@pytest.fixture
def train(scene, tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "_export", lambda network, path, float16: path.touch())
    recipe = tmp_path / "recipe.toml"
    recipe.write_text('extends = "fine-tune"\nint8 = false\nvalidations = 1\nworkers = 0')

    def train(labels, **options):
        options |= {"images": scene[0], "class_field": "class", "recipe": recipe, "steps": 3}
        return dafne_geo.train(tmp_path / "model", labels=labels, **options)

    return train


def changed_parts(model):
    new, old = (load_file(one.folder / WEIGHTS) for one in (model, open_model()))
    return {
        name.split(".")[0]
        for name in new.keys() & old.keys()
        if new[name].shape == old[name].shape
        and not torch.allclose(new[name].float(), old[name].float(), atol=1e-6)
    }


def test_verdicts_leave_the_classes_the_default_scores_and_the_backbone(scene, train):
    found, start = scene[1], open_model().card
    model = train(found.assign(review=["rejected"] + ["accepted"] * (len(found) - 1)))
    assert model.card.classes == start.classes
    assert model.card.inference.default_scores == start.inference.default_scores
    assert "heads" in changed_parts(model) and "backbone" not in changed_parts(model)


def test_a_run_on_familiar_objects_is_continued_as_it_began(scene, train, tmp_path, monkeypatch):
    labels = scene[1][["geometry"]].assign(**{"class": "thing"})

    def stop(*_):
        raise DafneError("The disk is full.")

    with monkeypatch.context() as patch, pytest.raises(DafneError, match="disk"):
        patch.setattr(finishing, "write_model", stop)
        train(labels)
    settings = json.loads((tmp_path / "model.dafne-work/settings.json").read_text())
    assert settings["variant"] == "familiar"

    monkeypatch.setattr(Familiarity, "knows_more_than_the_labels", lambda *_: False)
    changed = changed_parts(train(labels))
    assert "heads" in changed and "backbone" not in changed


@pytest.mark.parametrize(("limit", "variant"), [(1000, "few"), (5, "")])
def test_new_objects_are_learned_gently_only_if_they_are_few(
    scene, train, monkeypatch, limit, variant
):
    def stop(work, key, budget, variant, restart):
        raise DafneError(f"<{variant}>")

    monkeypatch.setattr(Familiarity, "knows_more_than_the_labels", lambda *_: False)
    monkeypatch.setattr(plan, "_FEW_OBJECTS", limit)
    monkeypatch.setattr(WorkFolder, "claim", stop)
    with pytest.raises(DafneError, match=f"<{variant}>"):
        train(scene[1][["geometry"]].assign(**{"class": "thing"}))
