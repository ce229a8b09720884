"""Patches a second in training, with the loader and on one batch that is already in memory."""

import argparse
import itertools
from pathlib import Path

from dafne_geo.datasets.patches import PatchStream
from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.network.dafne import Dafne
from dafne_geo.options import TrainOptions
from dafne_geo.training.data import PatchData
from dafne_geo.training.recipe import load_recipe
from dafne_geo.training.task import Budget, DafneTask
from dafne_geo.training.trainer import build_trainer, reading_workers


def main() -> None:
    """Print both rates."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of labelled images")
    parser.add_argument("--recipe", default="dafne-lite-dota")
    parser.add_argument("--steps", type=int, default=60)
    arguments = parser.parse_args()
    recipe, dataset = load_recipe(arguments.recipe), LabelledScenes.from_folder(arguments.data)
    stream = PatchStream(
        ObjectSampler(dataset, size=recipe.patch_px, sampling=recipe.sampling), recipe.augmentation
    )
    ready = itertools.repeat(stream.collate([stream[number] for number in range(recipe.batch)]))
    for name, data in (
        ("with", PatchData(stream, recipe.batch, reading_workers(recipe, 1))),
        ("without", ready),
    ):
        network = Dafne(recipe.architecture, len(dataset.classes))
        task = DafneTask(
            network, recipe.objective, recipe.optimisation, Budget(arguments.steps, None)
        )
        trainer = build_trainer(
            TrainOptions.model_validate({"data": arguments.data}), recipe, Path()
        )
        trainer.logger = None
        trainer.fit(task, data)
        print(
            f"{name} the loader: {arguments.steps * recipe.batch / task.seconds:.1f} patches a second"
        )


if __name__ == "__main__":
    main()
