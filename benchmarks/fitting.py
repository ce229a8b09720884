"""Whether every corner strategy and center-ness can learn eight images by heart."""

import argparse
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from PIL import Image

from benchmarks.ablations import RECIPE, VARIANTS
from benchmarks.training import fit
from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.result import Evaluation
from dafne_geo.evaluation.running import match_images
from dafne_geo.labels.folders import read_folder
from dafne_geo.labels.records import LabelledImage
from dafne_geo.network.dafne import Dafne
from dafne_geo.runtimes.pytorch import TorchRuntime
from dafne_geo.training.data import PatchData
from dafne_geo.training.recipe import Recipe, load_recipe
from dafne_geo.zoo.card import Card

IMAGES = 8


def ap_by_heart(recipe: Recipe, images: Sequence[LabelledImage], pretrained: bool) -> float:
    """Train on `images`, changed by flips and quarter turns alone, and score on the same."""
    torch.manual_seed(0)
    dataset = LabelledScenes(images)
    plain = {"zoom_share": 0, "free_turn_share": 0, "appearance_share": 0, "longest_px": None}
    places = ObjectSampler(dataset, size=recipe.patch_px)
    patches = PatchData(places, recipe.augmentation.model_copy(update=plain), recipe.batch)
    network = Dafne(recipe.architecture, len(dataset.classes), pretrained)
    optimisation = recipe.optimisation.model_copy(update={"warmup_steps": 10})
    recipe = recipe.model_copy(update={"optimisation": optimisation})
    fit(network, recipe, patches)
    card = Card(
        name="by-heart",
        terms="",
        architecture=recipe.architecture,
        classes=dataset.classes,
        inference=recipe.inference.model_copy(update={"longest_px": None}),
    )
    detector = Detector.from_runtime(card, TorchRuntime(network, "cpu", half=False, batch=1))
    return Evaluation(list(match_images(detector, images)), 0.5).map


def _shrunk(image: LabelledImage, folder: Path) -> LabelledImage:
    """At a third of its scale, where the longest ship fits a small patch."""
    copy = folder / f"{Path(image.source).stem}.png"
    Image.open(image.source).reduce(3).save(copy)
    labels = replace(image.labels, corners_px=image.labels.corners_px / 3)
    return replace(image, source=str(copy), labels=labels)


def main() -> None:
    """Print each variant's AP on the images that it was trained on."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of labelled images")
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=VARIANTS)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        images = [_shrunk(image, Path(folder)) for image in read_folder(arguments.data)[:IMAGES]]
        for variant in arguments.variants:
            recipe = load_recipe(f"{RECIPE}:{variant}")
            recipe = recipe.model_copy(update={"steps": arguments.steps, "patch_px": 160})
            print(f"{variant}: AP {ap_by_heart(recipe, images, pretrained=True):.3f}", flush=True)


if __name__ == "__main__":
    main()
