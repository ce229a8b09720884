"""Training a network without what surrounds it in the product: no files, no validation."""

from pathlib import Path
from typing import Any

from dafne_geo.network.dafne import Dafne
from dafne_geo.options import TrainOptions
from dafne_geo.training.recipe import Recipe
from dafne_geo.training.task import Budget, DafneTask
from dafne_geo.training.trainer import build_trainer


def fit(network: Dafne, recipe: Recipe, data: Any) -> DafneTask:
    """Take the recipe's steps on `data`, which is `PatchData` or an iterator of batches."""
    task = DafneTask(network, recipe.objective, recipe.optimisation, Budget(recipe.steps, None))
    trainer = build_trainer(TrainOptions.model_validate({"data": "."}), recipe, Path())
    trainer.logger = None
    trainer.fit(task, data)
    return task
