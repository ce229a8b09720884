"""Patches a second in training, with the loader and on one batch that is already in memory."""

import argparse
import itertools
import time
from pathlib import Path

from benchmarks.training import fit
from dafne_geo.datasets.collate import collate_samples
from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.network.dafne import Dafne
from dafne_geo.training.data import PatchData
from dafne_geo.training.recipe import load_recipe


def main() -> None:
    """Print the rates, after a few steps that prepare the network's kernels."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of labelled images")
    parser.add_argument("--recipe", default="dafne-lite-dota")
    parser.add_argument("--steps", type=int, default=60)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    recipe, dataset = load_recipe(arguments.recipe), LabelledScenes.from_folder(arguments.data)
    places = ObjectSampler(dataset, size=recipe.patch_px, sampling=recipe.sampling)
    loader = PatchData(places, recipe.augmentation, recipe.batch, arguments.workers)
    recipe = recipe.model_copy(update={"steps": arguments.steps})
    patches = arguments.steps * recipe.batch
    ready = itertools.repeat(collate_samples(loader.samples(recipe.batch)))
    fit(
        Dafne(recipe.architecture, len(dataset.classes)),
        recipe.model_copy(update={"steps": 3}),
        ready,
    )
    for name, data in (("with", loader), ("without", ready)):
        seconds = fit(Dafne(recipe.architecture, len(dataset.classes)), recipe, data)
        print(f"{name} the loader: {patches / seconds:.1f} patches a second")
    for name, cache_gb in (("that are decoded", recipe.cache_gb), ("that do not fit the cache", 0)):
        scenes = LabelledScenes(dataset.images, cache_bytes=int(cache_gb * 2**30))
        places = ObjectSampler(scenes, size=recipe.patch_px, sampling=recipe.sampling)
        reader = PatchData(places, recipe.augmentation, recipe.batch)
        if cache_gb:
            reader.samples(patches)
        started = time.perf_counter()
        reader.samples(patches)
        rate = patches / (time.perf_counter() - started)
        print(f"one reading process, from scenes {name}: {rate:.1f} patches a second")


if __name__ == "__main__":
    main()
