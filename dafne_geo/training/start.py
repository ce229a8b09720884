"""The network and the card that a run starts with."""

from collections import Counter

import numpy as np
import torch
from timm.models import is_model

from dafne_geo.detection.detector import Detector
from dafne_geo.errors import DafneError
from dafne_geo.evaluation.matching import best_overlaps
from dafne_geo.evaluation.running import find_objects
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.layers import inside
from dafne_geo.labels.records import LabelledImage
from dafne_geo.network.dafne import Dafne
from dafne_geo.runtimes.devices import load_runtime
from dafne_geo.training.material import Material
from dafne_geo.training.recipe import Recipe
from dafne_geo.zoo.card import Card, Inference
from dafne_geo.zoo.folder import Model
from dafne_geo.zoo.weights import load_network

_OPEN_TERMS = "No terms beyond those of its training data and of the backbone's ImageNet weights."
_PIXEL_SIZE_SLACK = 1.2
_PROBED_IMAGES = 16


def first_card(name: str, parent: Model | None, recipe: Recipe, material: Material) -> Card:
    """The new model's card, as far as it is known before training."""
    architecture = parent.card.architecture if parent else recipe.architecture
    for key in sorted(recipe.architecture.model_fields_set):
        if parent and getattr(recipe.architecture, key) != getattr(architecture, key):
            raise DafneError(
                f"The recipe asks for another {key} than {parent.card.name} has. "
                "Use --from imagenet, or another recipe."
            )
    terms = parent.card.terms if parent else ""
    if recipe.terms not in terms:
        terms = recipe.terms if terms == _OPEN_TERMS else f"{terms} {recipe.terms}".strip()
    return Card(
        name=name,
        description=recipe.description,
        terms=terms or _OPEN_TERMS,
        architecture=architecture,
        classes=material.classes,
        inference=_inference(parent, recipe, material),
        stages=parent.card.stages if parent else (),
    )


def _inference(parent: Model | None, recipe: Recipe, material: Material) -> Inference:
    values = parent.card.inference.model_dump() if parent else {}
    if parent and not set(material.classes) <= set(parent.card.classes):
        values["pixel_size_m"] = None
    values |= recipe.inference.model_dump(exclude_unset=True)
    limits_m = {n: span for n, span in values.get("lengths_m", {}).items() if n in material.classes}
    sizes_m = []
    for image in material.training + material.held_out:
        if isinstance(size_m := image.reading.resolution, float):
            sizes_m.append(size_m)
            labels = inside(image)
            for name, length_px in zip(
                labels.names.tolist(), side_lengths(labels.corners_px)[0], strict=True
            ):
                # The user's own objects are never ruled out, with room to spare.
                least, most = limits_m.get(name, (np.inf, 0.0))
                length_m = float(length_px * size_m)
                limits_m[name] = (
                    min(least, round(length_m / 3, 2)),
                    max(most, round(length_m * 4, 2)),
                )
    if sizes_m and "pixel_size_m" not in recipe.inference.model_fields_set:
        values["pixel_size_m"] = (
            min(sizes_m) / _PIXEL_SIZE_SLACK,
            max(sizes_m) * _PIXEL_SIZE_SLACK,
        )
        if max(sizes_m) < 1.01 * min(sizes_m):
            values["pixel_size_m"] = (min(sizes_m), max(sizes_m))
    return Inference.model_validate(values | {"lengths_m": limits_m})


def first_network(card: Card, parent: Model | None, material: Material, download: bool) -> Dafne:
    """ImageNet's backbone under a new head, or the parent with outputs for the new classes."""
    if not is_model(card.architecture.backbone):
        raise DafneError(f"{card.architecture.backbone} is not a backbone that timm knows.")
    try:
        network = Dafne(card.architecture, len(card.classes), pretrained=download and not parent)
    except OSError as error:
        raise DafneError(
            f"The ImageNet weights {card.architecture.backbone} could not be fetched from "
            "huggingface.co. Check the connection, or start --from a model."
        ) from error
    if parent is None:
        return network
    old = parent.card.classes
    kin = {name: name for name in card.classes if name in old}
    if len(kin) < len(card.classes) and download:
        kin = _look_alikes(parent, material.training) | kin
    weights = network.state_dict()
    with torch.no_grad():
        for key, value in load_network(parent).state_dict().items():
            if ".logits." not in key:
                weights[key].copy_(value)
                continue
            for row, name in enumerate(card.classes):
                if name in kin:
                    weights[key][row] = value[old.index(kin[name])]
    return network


def _look_alikes(parent: Model, images: list[LabelledImage]) -> dict[str, str]:
    """For each class, the parent's class that already finds its objects, if one does."""
    detector = Detector(parent.card, min_score=0.2)
    runtime = load_runtime(parent, "cpu")
    votes: dict[str, Counter[str | None]] = {}
    for image in images[:: -(-len(images) // _PROBED_IMAGES)]:
        boxes, labels = find_objects(detector, runtime, image), inside(image)
        best = best_overlaps(labels.corners_px, boxes.corners_px)
        for name, number in zip(labels.names.tolist(), best, strict=True):
            taken_for = parent.card.classes[boxes.classes[number]] if number >= 0 else None
            votes.setdefault(name, Counter())[taken_for] += 1
    return {
        name: old
        for name, counts in votes.items()
        for old, count in reversed(counts.most_common())
        if old is not None and count > 0.25 * counts.total()
    }
