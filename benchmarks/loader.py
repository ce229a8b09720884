"""Patches a second in training, with the loader and on one batch that is already in memory."""

import argparse
import itertools
import time
from pathlib import Path

from benchmarks.training import fit
from dafne_geo.datasets.patches import PatchStream
from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.network.dafne import Dafne
from dafne_geo.training.data import PatchData
from dafne_geo.training.recipe import load_recipe
from dafne_geo.training.trainer import reading_workers


def main() -> None:
    """Print the rates, after a few steps that prepare the network's kernels."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of labelled images")
    parser.add_argument("--recipe", default="dafne-lite-dota")
    parser.add_argument("--steps", type=int, default=60)
    arguments = parser.parse_args()
    recipe, dataset = load_recipe(arguments.recipe), LabelledScenes.from_folder(arguments.data)
    stream = PatchStream(
        ObjectSampler(dataset, size=recipe.patch_px, sampling=recipe.sampling), recipe.augmentation
    )
    recipe = recipe.model_copy(update={"steps": arguments.steps})
    patches = arguments.steps * recipe.batch
    ready = itertools.repeat(stream.collate([stream[number] for number in range(recipe.batch)]))
    fit(
        Dafne(recipe.architecture, len(dataset.classes)),
        recipe.model_copy(update={"steps": 3}),
        ready,
    )
    for name, data in (
        ("with", PatchData(stream, recipe.batch, reading_workers(recipe, 1))),
        ("without", ready),
    ):
        task = fit(Dafne(recipe.architecture, len(dataset.classes)), recipe, data)
        print(f"{name} the loader: {patches / task.seconds:.1f} patches a second")
    started = time.perf_counter()
    for number in range(patches):
        stream[number]
    rate = patches / (time.perf_counter() - started)
    print(f"one reading process alone: {rate:.1f} patches a second")


if __name__ == "__main__":
    main()
