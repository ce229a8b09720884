"""Quarter turns of a batch, and learning from a teacher."""

import numpy as np
import pytest
import torch

import dafne_geo
from dafne_geo.datasets.packing import pack_samples, unpacked, with_turns
from dafne_geo.demo.drawing import draw_scene
from dafne_geo.errors import DafneError
from dafne_geo.events import ignore
from dafne_geo.geometry.quads import canonical
from dafne_geo.network.losses import DafneLoss
from dafne_geo.network.predictions import Predictions
from dafne_geo.options import TrainOptions
from dafne_geo.training.checkpoints import WorkFolder
from dafne_geo.training.distillation import Distillation
from dafne_geo.training.plan import plan_training
from dafne_geo.training.recipe import load_recipe
from dafne_geo.training.training_data import read_training_data
from dafne_geo.zoo.folder import open_model
from dafne_geo.zoo.weights import load_network
from tests.training.samples import dota_folder


def sample_with_a_bright_nose():
    image = torch.zeros(3, 32, 32, dtype=torch.uint8)
    image[:, 4:8, 10:20], image[:, 4:8, 18:20] = 100, 255
    return {
        "image": image,
        "known": (image[0] == 0).to(torch.uint8),
        "corners": torch.tensor([[[10.0, 4], [10, 8], [20, 8], [20, 4]]]),
        "label": torch.tensor([2]),
        "upright": torch.tensor([False]),
        "front": torch.tensor([[1.0, 0]]),
        "mistakes": torch.empty(0, 4, 2),
    }


def test_boxes_and_fronts_turn_with_their_pixels():
    batch = unpacked(with_turns(pack_samples([sample_with_a_bright_nose()] * 2), 4))
    assert len({image.numpy().tobytes() for image in batch["image"]}) == 4
    assert torch.cat(batch["label"]).tolist() == [2] * 8
    assert batch["known"].equal((batch["image"][:, 0] == 0).to(torch.uint8))
    for image, corners, front in zip(batch["image"], batch["corners"], batch["front"], strict=True):
        body, nose = (
            (image[0] >= value).nonzero().flip(1).float().mean(dim=0) + 0.5 for value in (100, 255)
        )
        assert corners[0].mean(dim=0).equal(body) and front[0].equal((nose - body) / 4)
        assert np.array_equal(canonical(corners.numpy()), corners)


def test_the_teachers_outputs_on_one_turn_stand_for_those_on_all():
    teacher = load_network(open_model())
    image = torch.from_numpy(draw_scene()[352:480, :128].copy())
    images = torch.stack([image.rot90(turn, (0, 1)) for turn in range(4)])
    with torch.no_grad():
        own, blind = (
            Predictions.from_levels(teacher(batch), teacher.architecture.strides)
            for batch in (images, images.flip(0))
        )
    loss = DafneLoss(teacher.architecture)
    each, once = (Distillation(teacher, 1, turns) for turns in (1, 4))
    assert each.loss(images, own, loss) < 0.02
    assert once.loss(images, own, loss) < 0.2 * once.loss(images, blind, loss)


def test_the_teachers_terms_pass_to_a_model_from_imagenet(tmp_path):
    teacher, path = open_model().card, tmp_path / "all.toml"
    path.write_text(f"classes = {list(teacher.classes)}")
    folder = dota_folder(tmp_path / "data", name="ship")
    options = TrainOptions(data=[folder], recipe=path, teacher=teacher.name)
    recipe = load_recipe(options.recipe)
    data = read_training_data(options, recipe, None, ignore)
    plan = plan_training("new", options, recipe, data, None, WorkFolder(tmp_path / "work"), ignore)
    assert plan.card.terms == teacher.terms


def test_a_run_learns_from_a_teacher_of_the_same_classes_only(tmp_path):
    data = dota_folder(tmp_path / "data", name="ship")
    settings = "batch = 4\nturns = 2\npatch_px = 64\nworkers = 0\n"
    (tmp_path / "own.toml").write_text(settings)
    (tmp_path / "all.toml").write_text(f"{settings}classes = {list(open_model().card.classes)}")

    def weights(name, recipe, **options):
        model = dafne_geo.train(
            tmp_path / name, data=data, recipe=tmp_path / recipe, steps=2, **options
        )
        return load_network(model).heads[0].logits.weight

    with pytest.raises(DafneError, match="must have the new model's classes, in this order: ship"):
        weights("refused", "own.toml", teacher="dafne-lite-dota")
    taught = weights("taught", "all.toml", teacher="dafne-lite-dota")
    assert taught.isfinite().all() and not taught.equal(weights("alone", "all.toml"))
