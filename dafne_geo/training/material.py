"""Gathering what a run trains on and is scored on."""

import hashlib
import os
from dataclasses import dataclass, replace

import numpy as np

from dafne_geo.errors import DafneError
from dafne_geo.events import Event, Listener
from dafne_geo.labels.folders import HELD_OUT, read_folder
from dafne_geo.labels.holdout import hold_out
from dafne_geo.labels.layers import MARGIN_LENGTHS, DrawnLabels, inside, label_rasters
from dafne_geo.labels.records import LabelledImage, class_names
from dafne_geo.options import TrainOptions
from dafne_geo.raster.opening import public_name
from dafne_geo.raster.scene import Reading
from dafne_geo.sources.inputs import find_sources
from dafne_geo.training.recipe import Recipe
from dafne_geo.vector.reading import read_layer


@dataclass(frozen=True)
class Material:
    """Images to train on and to score on, with a few words on each for the card."""

    training: list[LabelledImage]
    held_out: list[LabelledImage]
    classes: tuple[str, ...]
    training_text: str
    held_out_text: str

    def digest(self) -> str:
        """A hash that changes with the images and their labels."""
        digest = hashlib.sha256()
        for image in self.training:
            size = os.path.getsize(image.source) if os.path.isfile(image.source) else 0
            area = image.complete_px.area if image.complete_px else None
            digest.update(repr((os.path.basename(public_name(image.source)), size, area)).encode())
            for values in (image.labels.corners_px, image.labels.names, image.labels.ignored):
                digest.update(values.tobytes())
        return digest.hexdigest()


def gather(options: TrainOptions, recipe: Recipe, listener: Listener) -> Material:
    """Read the data that `options` name."""
    raw = Reading(options.bands, raw=True)
    held_out: list[LabelledImage] = []
    if options.val:
        held_out = [
            replace(i, reading=raw) for i in read_folder(options.val, HELD_OUT, recipe.dota_version)
        ]
    if options.data:
        images = [
            replace(i, reading=raw)
            for i in read_folder(options.data, recipe.splits, recipe.dota_version)
        ]
    else:
        images = _from_layer(options, listener)
        if not options.val:
            images, held_out = hold_out(images)
    if options.large_only:
        images += [
            replace(i, reading=raw, large_only=True) for i in read_folder(options.large_only)
        ]
    classes = recipe.classes or class_names(images)
    if not set(classes) & set(class_names(images)):
        wanted = f" of the recipe's classes ({', '.join(classes)})" if classes else ""
        raise DafneError(f"{options.data or options.labels} has no object{wanted} to learn from.")
    if options.val:
        shared = {os.path.realpath(i.source) for i in images} & {
            os.path.realpath(i.source) for i in held_out
        }
        if shared:
            raise DafneError(
                f"{min(shared)} is both trained on and in --val. Give --val other images."
            )
    held_out_text = _count(held_out) if options.val else f"held-out ground with {_count(held_out)}"
    training_text = f"{recipe.data}: {_count(images)}" if recipe.data else _count(images)
    return Material(images, held_out, classes, training_text, held_out_text)


def _from_layer(options: TrainOptions, listener: Listener) -> list[LabelledImage]:
    assert options.labels is not None
    drawn = DrawnLabels.read(options.labels, options.class_field)
    area = read_layer(options.area) if options.area else None
    sources = [source.location for source in find_sources(options.images)]
    native = Reading(options.bands, "native", assigned_crs=options.assign_crs)
    images = label_rasters(sources, drawn, area, native)
    if area is None:
        message = (
            f"No --area was given, so only the ground within {MARGIN_LENGTHS} object lengths of a "
            "label counts as background. Label every object there."
        )
        listener(Event("progress", message=message))
    sizes_m = [i.reading.resolution for i in images if isinstance(i.reading.resolution, float)]
    if sizes_m:
        listener(Event("progress", message=f"Working at {np.median(sizes_m):.3g} m per pixel."))
    return images


def _count(images: list[LabelledImage]) -> str:
    objects = sum(len(inside(image)) for image in images)
    return f"{objects:,} objects in {len(images):,} image{'s' * (len(images) != 1)}"
