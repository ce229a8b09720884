import pytest

from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.errors import DafneError
from dafne_geo.labels.folders import read_folder
from dafne_geo.network.dafne import Dafne
from dafne_geo.training.clock import Budget
from dafne_geo.training.data import PatchData
from dafne_geo.training.optimisers import Optimisation
from dafne_geo.training.recipe import load_recipe, recipe_names
from dafne_geo.training.task import DafneTask
from tests.training.samples import dota_folder
from tests.training.test_task import plain_trainer


def distinct_recipes():
    """One name for each network and assignment. The paper's four data sets share their variants."""
    recipes = {name: load_recipe(name) for name in reversed(recipe_names())}
    return {(r.architecture, r.objective.assignment, r.refine): name for name, r in recipes.items()}


@pytest.mark.parametrize("name", distinct_recipes().values())
def test_every_recipe_takes_finite_steps(tmp_path, name):
    recipe = load_recipe(name)
    folder = dota_folder(tmp_path, name=(*recipe.classes, "ship")[0])
    dataset = LabelledScenes(read_folder(folder), recipe.classes)
    places = ObjectSampler(dataset, size=64, sampling=recipe.sampling)
    network = Dafne(recipe.architecture, len(dataset.classes))
    before = network.heads[0].logits.weight.clone()
    task = DafneTask(network, recipe.objective, recipe.optimisation)
    trainer = plain_trainer(max_steps=2)
    batch = 1 if recipe.architecture.frozen_norms else 2
    trainer.fit(task, PatchData(places, recipe.augmentation, batch))
    assert trainer.global_step == 2
    assert all(weight.isfinite().all() for weight in network.parameters())
    assert (network.heads[0].logits.weight != before).any()


def test_the_papers_final_recipe_has_the_papers_schedule():
    recipe = load_recipe("paper-dota-1.5:final-r101")
    assert (recipe.steps, recipe.batch, recipe.splits, len(recipe.classes)) == (
        270_000,
        8,
        ("train", "val"),
        16,
    )
    rates = [
        recipe.optimisation.rate_factor(step, step / 90_000)
        for step in (0, 500, 59_999, 60_000, 80_000)
    ]
    assert rates == pytest.approx([0.1, 1, 1, 0.1, 0.01])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[optimisation]\nlearning_rat = 1", "optimisation.learning_rat: unknown key"),
        ("batch = 0", "batch"),
        ("batch = ", "not TOML"),
        ('extends = "mine.toml"', "extends itself"),
        ('extends = "paper:best"', "no variant 'best'"),
    ],
)
def test_a_wrong_recipe_is_refused_with_the_place(tmp_path, text, cause):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(DafneError, match=cause):
        load_recipe(str(tmp_path / "mine.toml"))


def test_a_steady_rate_falls_only_at_the_end():
    steady = Optimisation(schedule="steady", decay_share=0.2, final_rate=0)
    rates = [steady.rate_factor(1000, progress) for progress in (0.1, 0.8, 0.9, 1)]
    assert rates == pytest.approx([1, 1, 0.5, 0])


def test_minutes_and_steps_end_a_run_whichever_comes_first():
    assert [Budget(100, 1).progress(*used) for used in ((10, 30), (80, 30), (0, 600))] == [
        0.5,
        0.8,
        1,
    ]
