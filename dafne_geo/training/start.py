"""The network and the card that a run starts with."""

from collections import Counter

import numpy as np
import torch
from timm.models import is_model

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.layers import inside
from dafne_geo.network.dafne import Dafne
from dafne_geo.training.checkpoints import WorkFolder
from dafne_geo.training.familiarity import Familiarity
from dafne_geo.training.recipe import Recipe
from dafne_geo.training.training_data import TrainingData
from dafne_geo.zoo.card import Card, Inference
from dafne_geo.zoo.folder import Model
from dafne_geo.zoo.weights import load_network

_OPEN_TERMS = "No terms beyond those of its training data and of the backbone's ImageNet weights."
_PIXEL_SIZE_SLACK = 1.2
_MIN_FRONTS = 10
_BY_CLASS = ("default_scores", "class_pixel_size_m", "max_pixel_size_m", "lengths_m")
_PIXEL_SIZES = (
    "pixel_size_m",
    "class_pixel_size_m",
    "max_pixel_size_m",
    "max_enlargement",
    "look_first_score",
)


def first_card(name: str, parent: Model | None, recipe: Recipe, data: TrainingData) -> Card:
    """The new model's card, as far as it is known before training."""
    architecture = parent.card.dafne if parent else recipe.architecture
    for key in sorted(recipe.architecture.model_fields_set - {"heading"}):
        if parent and getattr(recipe.architecture, key) != getattr(architecture, key):
            raise DafneError(
                f"The recipe asks for another {key} than {parent.card.name} has. "
                "Use --from imagenet, or another recipe."
            )
    # A heading that is not trained along would drift, so it is kept only where labels have fronts.
    fronts = Counter(
        name
        for image in data.training
        for name in image.labels.names[image.labels.fronts.any(axis=1)].tolist()
    )
    kept = parent.card.inference.heading_classes if parent and data.reviewed else ()
    with_front = tuple(n for n in data.classes if fronts[n] >= _MIN_FRONTS or n in kept)
    return Card(
        name=name,
        description=recipe.description,
        terms=joined_terms(parent.card.terms if parent else "", recipe.terms),
        architecture=architecture.model_copy(update={"heading": bool(with_front)}),
        classes=data.classes,
        inference=_inference(parent, recipe, data).model_copy(
            update={"heading_classes": with_front}
        ),
        stages=parent.card.stages if parent else (),
    )


def joined_terms(first: str, second: str) -> str:
    """The terms of a model that is bound by both."""
    if second in first or second == _OPEN_TERMS:
        return first or _OPEN_TERMS
    return second if first == _OPEN_TERMS else f"{first} {second}".strip()


def card_for_checkpoint(card: Card, work: WorkFolder) -> Card:
    """The card without a heading, if the checkpoint was begun by a version that had none."""
    state = torch.load(work.last, map_location="cpu", weights_only=True)["state_dict"]
    if len(state["network.heads.0.logits.bias"]) != len(card.classes):
        raise work.other_run()
    if "network.heads.0.heading.bias" in state:
        return card
    return card.model_copy(
        update={
            "architecture": card.architecture.model_copy(update={"heading": False}),
            "inference": card.inference.model_copy(update={"heading_classes": ()}),
        }
    )


def _inference(parent: Model | None, recipe: Recipe, data: TrainingData) -> Inference:
    """The parent's settings, changed to suit the training data, and then by the recipe."""
    inherited = parent.card.inference.model_dump() if parent else {}
    inherited_classes = parent.card.classes if parent else ()
    chosen = recipe.inference.model_dump(exclude_unset=True)
    scaled = [
        (image, image.reading.resolution)
        for image in data.training + data.held_out
        if isinstance(image.reading.resolution, float)
    ]
    is_new = parent and not set(data.classes) <= set(parent.card.classes)
    if (scaled or is_new) and not data.reviewed:
        inherited = {key: value for key, value in inherited.items() if key not in _PIXEL_SIZES}
    if "default_score" in chosen:
        inherited.pop("default_scores", None)
    if scaled and not data.reviewed:
        finest_m, coarsest_m = min(size for _, size in scaled), max(size for _, size in scaled)
        slack = _PIXEL_SIZE_SLACK if coarsest_m >= 1.01 * finest_m else 1
        inherited["pixel_size_m"] = (finest_m / slack, coarsest_m * slack)
    values = inherited | chosen
    for key in _BY_CLASS:
        values[key] = {n: value for n, value in values.get(key, {}).items() if n in data.classes}
    for image, size_m in scaled:
        labels = inside(image)
        lengths_m = (side_lengths(labels.corners_px)[0] * size_m).tolist()
        for name, length_m in zip(labels.names.tolist(), lengths_m, strict=True):
            if data.reviewed and name in inherited_classes and name not in values["lengths_m"]:
                continue  # A few verdicts are no reason to limit a class that had no limits.
            # The limits include the user's own objects, with a wide margin.
            shortest, longest = values["lengths_m"].get(name, (np.inf, 0.0))
            if data.reviewed and name in inherited_classes and shortest <= length_m <= longest:
                continue
            values["lengths_m"][name] = (
                min(shortest, round(length_m / 3, 2)),
                max(longest, round(length_m * 4, 2)),
            )
    return Inference.model_validate(values)


def first_network(card: Card, familiarity: Familiarity | None, download: bool) -> Dafne:
    """ImageNet's backbone under a new head, or the starting model with outputs for the new classes."""
    if not is_model(card.dafne.backbone):
        raise DafneError(f"{card.dafne.backbone} is not a backbone that timm knows.")
    try:
        network = Dafne(card.dafne, len(card.classes), pretrained=download and not familiarity)
    except OSError as error:
        raise DafneError(
            f"The ImageNet weights {card.dafne.backbone} could not be fetched from "
            "huggingface.co. Check the connection, or start --from a model."
        ) from error
    if familiarity is None:
        return network
    old = familiarity.start.card.classes
    old_names = {name: familiarity.similar_class(name) for name in card.classes}
    weights = network.state_dict()
    with torch.no_grad():
        for key, value in load_network(familiarity.start).state_dict().items():
            if key not in weights:
                continue
            if ".logits." not in key:
                weights[key].copy_(value)
                continue
            for row, name in enumerate(card.classes):
                if old_name := old_names[name]:
                    weights[key][row] = value[old.index(old_name)]
    return network
