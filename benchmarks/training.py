"""Training a network without what surrounds it in the product: no files, no validation."""

from pathlib import Path
from typing import Any

from dafne_geo.network.dafne import Dafne
from dafne_geo.options import TrainOptions
from dafne_geo.training.averaging import MovingAverage
from dafne_geo.training.clock import Budget, Clock
from dafne_geo.training.recipe import Recipe
from dafne_geo.training.task import DafneTask
from dafne_geo.training.trainer import build_trainer


def fit(network: Dafne, recipe: Recipe, data: Any) -> float:
    """Take the recipe's steps on `PatchData` or an iterator of batches, and return the seconds."""
    trainer = build_trainer(TrainOptions.model_validate({"data": "."}), recipe, Path())
    clock = Clock(Budget(recipe.steps))
    trainer.logger = None
    trainer.callbacks += [MovingAverage(recipe.optimisation.average_share), clock]  # type: ignore[attr-defined]
    trainer.fit(DafneTask(network, recipe.objective, recipe.optimisation), data)
    return clock.seconds
