"""Recipes: short TOML files that say how to train."""

import tomllib
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from dafne_geo.architecture import Architecture, Strict
from dafne_geo.datasets.augmentation import Augmentation
from dafne_geo.datasets.sampler import Sampling
from dafne_geo.errors import DafneError, describe_invalid
from dafne_geo.network.losses import Objective
from dafne_geo.text import read_text
from dafne_geo.training.data_sets import DataSet
from dafne_geo.training.optimisers import Optimisation
from dafne_geo.zoo.card import Inference
from dafne_geo.zoo.folder import BUNDLED, DEFAULT_MODEL

_RECIPES = BUNDLED / "recipes"
_MAX_DEPTH = 8
# These do not change the weights. The length is compared separately.
_NOT_IN_THE_IDENTITY = {
    *("description", "data", "terms", "inference", "workers", "cache_gb", "int8", "float16"),
    *("start", "steps", "minutes", "compile"),
}
_MAY_BE_OFF = {
    "steps",
    "minutes",
    "clip",
    "min_negative_logit",
    "longest_px",
    "short_side_px",
    "patch_overlap_px",
    "pixel_size_m",
}


class Recipe(Strict):
    """How to train.

    Attributes:
        start: A model, or `imagenet`.
        data: What the training data is, for the card.
        terms: The terms that this data puts on the model.
        classes: The classes in order; by default those in the data.
        splits: Which splits of a whole data set to train on.
        batch: Patches in a step, over all devices.
        turns: The batch holds each patch in so many quarter turns. A GPU then needs fewer reading
            processes to keep it busy.
        compile: On a GPU, compile the network. That delays the first step, and needs Triton.
        precision: `auto` is mixed where the hardware gains by it.
        workers: Reading processes for each device; by default one for every three cores.
        cache_gb: Memory for decoded scenes, for each device.
        validations: How often the model is scored during the run, the end included.
        keep_best: Keep the weights that scored best, be they earlier ones or those of the start.
            A model that finds nothing is then an error.
        refine: Verdicts on the start's own classes refine it: it keeps all its classes, and its
            outputs elsewhere. The recipe's variant `refine` then applies. Its variant `familiar`
            applies to a few labels of objects that the start already finds, and `few` to under
            fifty of other objects.
        mine_mistakes: First find the starting model's false alarms on the training images.
        rejection_weight: The weight of an extra loss on rejected boxes and mined false alarms.
        steadying_weight: In refining, the weight of the loss on drifting from the start's outputs.
        teacher_weight: The weight of the loss on the difference from `--teacher`.
        int8: Add an INT8 copy of the model, if it scores as well on the held-out images.
        float16: Store the weights at half precision, which halves the files.
        architecture: For a start from ImageNet. Any other start brings its own, but may gain `heading`.
        inference: What is set here overrides the starting model's card.
        sets: Settings for the data sets in the folder that `--data` names, by their paths in it.
    """

    description: str = ""
    start: str = DEFAULT_MODEL
    data: str = ""
    terms: str = ""
    classes: tuple[str, ...] = ()
    splits: tuple[str, ...] = ("train",)
    dota_version: Literal["1.0", "1.5"] = "1.0"
    steps: int | None = Field(None, gt=0)
    minutes: float | None = Field(None, gt=0)
    batch: int = Field(8, gt=0)
    patch_px: int = Field(320, ge=64, le=4096, multiple_of=32)
    turns: int = Field(1, ge=1, le=4)
    compile: bool = False
    precision: Literal["auto", "float32"] = "auto"
    workers: int | None = Field(None, ge=0)
    cache_gb: float = Field(2, ge=0)
    validations: int = Field(4, ge=1)
    keep_best: bool = False
    refine: bool = False
    mine_mistakes: bool = False
    rejection_weight: float = Field(0.0, ge=0)
    steadying_weight: float = Field(4.0, ge=0)
    teacher_weight: float = Field(0.4, ge=0)
    int8: bool = True
    float16: bool = False
    architecture: Architecture = Architecture()
    objective: Objective = Objective()
    optimisation: Optimisation = Optimisation()
    sampling: Sampling = Sampling()
    augmentation: Augmentation = Augmentation()
    inference: Inference = Inference()
    sets: dict[str, DataSet] = Field(default_factory=dict)

    def identity(self) -> str:
        """The settings that a checkpoint must share with the run that continues it.

        Defaults are left out, so that a new setting in a later release strands no checkpoint.
        """
        return self.model_dump_json(exclude=_NOT_IN_THE_IDENTITY, exclude_defaults=True)


def recipe_names() -> list[str]:
    """Every bundled recipe, and each of its variants as `NAME:VARIANT`."""
    return [
        path.stem + suffix
        for path in sorted(_RECIPES.glob("*.toml"))
        for suffix in (
            "",
            *(f":{name}" for name in _resolve(path.stem, Path(), _MAX_DEPTH).get("variants", {})),
        )
    ]


def load_recipe(name: str, adapted: str = "") -> Recipe:
    """A bundled recipe or a file, optionally followed by `:VARIANT`.

    Its variant named `adapted` is laid over it, if it has one.
    """
    values = _resolve(name, Path(), _MAX_DEPTH)
    variants = values.pop("variants", {})
    values = _overlay(values, variants.get(adapted, {}))
    try:
        return Recipe.model_validate(values)
    except ValidationError as error:
        raise DafneError(f"The recipe {name} is wrong at {describe_invalid(error)}.") from None


def _resolve(name: str, folder: Path, depth: int) -> dict[str, Any]:
    """The recipe's values, laid over those of the recipes that it `extends`."""
    if not depth:
        raise DafneError(f"The recipe {name} extends itself.")
    file, variant = name, None
    if ":" in name and not (folder / name).is_file():
        file, _, variant = name.rpartition(":")
    path = next((p for p in (_RECIPES / f"{file}.toml", folder / file) if p.is_file()), None)
    if path is None:
        known = ", ".join(sorted(recipe.stem for recipe in _RECIPES.glob("*.toml")))
        raise DafneError(f"{name} is neither a file nor a bundled recipe. Those are: {known}.")
    own = _parse(path)
    parents = own.pop("extends", [])
    values: dict[str, Any] = {}
    for parent in parents if isinstance(parents, list) else [parents]:
        values = _overlay(values, _resolve(str(parent), path.parent, depth - 1))
    values = _overlay(values, own)
    variants = values.get("variants", {})
    if variant is not None and variant not in variants:
        raise DafneError(
            f"The recipe {file} has no variant {variant!r}, only: {', '.join(variants)}."
        )
    return _overlay(values, variants.get(variant, {}))


def _parse(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise DafneError(f"{path} is not TOML: {error}.") from None


def _overlay(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Merge tables. TOML has no null, so `false` switches off what is not itself a flag."""
    merged = dict(base)
    for key, value in changes.items():
        if isinstance(value, dict):
            value = _overlay(base[key] if isinstance(base.get(key), dict) else {}, value)
        merged[key] = None if value is False and key in _MAY_BE_OFF else value
    return merged
