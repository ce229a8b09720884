"""Reading what a run trains on and is scored on."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from dafne_geo.errors import DafneError
from dafne_geo.events import Listener
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.folders import HELD_OUT, read_folder
from dafne_geo.labels.holdout import hold_out
from dafne_geo.labels.layers import count_inside
from dafne_geo.labels.records import LabelledImage, class_names, with_one_spelling
from dafne_geo.options import TrainOptions
from dafne_geo.raster.opening import public_name
from dafne_geo.training.data_sets import DataSet
from dafne_geo.training.layer_data import read_layer_data
from dafne_geo.training.recipe import Recipe
from dafne_geo.zoo.folder import Model

# With --large-only, objects as short as this share of the labels may well have no label.
_INCOMPLETE_SHARE = 0.05


@dataclass(frozen=True)
class TrainingData:
    """Images to train on and to score on, with a description of each for the card.

    Attributes:
        reviewed: If verdicts refine the start, every raster with its labels. Otherwise empty.
        outlined_digest: Stands for the boxes in `digest` if they were made from points or upright
            boxes, since that does not give the same numbers to the last bit each time.
    """

    training: list[LabelledImage]
    held_out: list[LabelledImage]
    classes: tuple[str, ...]
    training_text: str
    held_out_text: str
    reviewed: list[LabelledImage] = field(default_factory=list)
    outlined_digest: str = ""

    def files(self) -> list[str | Path]:
        """The images and their label files."""
        images = self.training + self.held_out + self.reviewed
        return [path for i in images for path in (i.source, i.label_file) if path is not None]

    def digest(self) -> str:
        """A hash that changes with the images and their labels, but not with their folder."""
        if self.outlined_digest:
            names = sorted({os.path.basename(public_name(str(file))) for file in self.files()})
            return hashlib.sha256(repr((self.outlined_digest, names)).encode()).hexdigest()
        digest = hashlib.sha256(repr((self.classes, len(self.training))).encode())
        for image in self.training + self.held_out:
            size = os.path.getsize(image.source) if os.path.isfile(image.source) else 0
            area = image.complete_px and (image.complete_px.area, image.complete_px.bounds)
            name = os.path.basename(public_name(image.source))
            digest.update(repr((name, size, area, image.pixel_size_m)).encode())
            for values in (*vars(image.labels).values(), image.mistakes_px):
                digest.update(values.tobytes())
        return digest.hexdigest()


def read_training_data(
    options: TrainOptions,
    recipe: Recipe,
    start: Model | None,
    listener: Listener,
    deadline: float | None = None,
) -> TrainingData:
    """Read the data that `options` name. Classes are spelled as the `start` spells them.

    Outlining points and upright boxes stops at the `deadline`, a `time.monotonic`.
    """
    known_classes = start.card.classes if start else ()
    spellings = (*recipe.classes, *known_classes)

    def read(folder: Path, splits: Sequence[str] = recipe.splits) -> list[LabelledImage]:
        images = with_one_spelling(
            read_folder(folder, splits, recipe.dota_version, listener), spellings
        )
        return [replace(i, reading=replace(i.reading, bands=options.bands)) for i in images]

    held_out = read(options.val, HELD_OUT) if options.val else []
    images: list[LabelledImage] = []
    reviewed, outlined_digest = [], ""
    if not options.data:
        may_refine = recipe.refine and not recipe.classes
        layers = read_layer_data(options, start, may_refine, listener, deadline)
        reviewed, outlined_digest = layers.rasters if layers.refines else [], layers.outlined_digest
        images = [image for image in layers.rasters if image.complete_px]
        if not options.val:
            images, held_out = hold_out(images, known_classes if reviewed else ())
    for name, folder, settings in _data_sets(options.data, recipe):
        images += settings.apply(name, read(folder), recipe.inference.heading_classes)
    if options.large_only:
        large = read(options.large_only)
        lengths_px = np.concatenate([side_lengths(image.labels.corners_px)[0] for image in large])
        shortest_px = float(np.quantile(lengths_px, _INCOMPLETE_SHARE)) if len(lengths_px) else 0
        images += DataSet(min_length_px=shortest_px).apply(str(options.large_only), large)
    if len({image.data_set for image in images}) == 1 and not recipe.sets:
        images = [replace(image, labelled_classes=None) for image in images]
    both = with_one_spelling(images + held_out, spellings)
    images, held_out = both[: len(images)], both[len(images) :]

    classes = recipe.classes or class_names(images)
    if reviewed:
        classes = tuple(dict.fromkeys([*known_classes, *classes]))
    elif not set(classes) & set(class_names(images)):
        wanted = f" of the recipe's classes ({', '.join(classes)})" if classes else ""
        raise DafneError(f"The labels have no object{wanted} to learn from.", code="bad_labels")
    if options.val:
        _refuse_shared_images(images, held_out)
    held_out_text = _count(held_out) if options.val else f"held-out areas with {_count(held_out)}"
    if any(image.from_points for image in held_out):
        held_out_text += ", as points"
    training_text = f"{recipe.data}: {_count(images)}" if recipe.data else _count(images)
    return TrainingData(
        images, held_out, classes, training_text, held_out_text, reviewed, outlined_digest
    )


def _data_sets(folders: Sequence[Path], recipe: Recipe) -> list[tuple[str, Path, DataSet]]:
    """The name, folder and settings of each data set. A recipe's sets are in the first folder."""
    sets = []
    if recipe.sets and folders:
        root, *folders = folders
        for name, settings in recipe.sets.items():
            if isinstance(settings.fronts, str):
                settings = settings.model_copy(update={"fronts": str(root / settings.fronts)})
            sets.append((name, root / name, settings))
    return sets + [(str(folder), folder, DataSet()) for folder in folders]


def _refuse_shared_images(training: list[LabelledImage], held_out: list[LabelledImage]) -> None:
    first, second = ({os.path.realpath(i.source) for i in part} for part in (training, held_out))
    if shared := first & second:
        raise DafneError(
            f"{min(shared)} is both trained on and in --val. Give --val other images.",
            code="bad_labels",
        )


def _count(images: list[LabelledImage]) -> str:
    return f"{count_inside(images):,} objects in {len(images):,} image{'s' * (len(images) != 1)}"
