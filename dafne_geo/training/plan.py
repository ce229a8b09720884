"""What a run settles before its first step: the data, the variant of the recipe and the card."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event, Listener
from dafne_geo.options import TrainOptions
from dafne_geo.training.checkpoints import WorkFolder
from dafne_geo.training.clock import Budget
from dafne_geo.training.familiarity import Familiarity
from dafne_geo.training.recipe import Recipe, load_recipe
from dafne_geo.training.start import card_for_checkpoint, first_card, joined_terms
from dafne_geo.training.training_data import TrainingData
from dafne_geo.zoo.card import Card
from dafne_geo.zoo.folder import Model, open_model

# A checkpoint depends on every other option. These do not change the result, or count by their
# content: the data, the recipe, the models and the length.
_NOT_IN_THE_KEY = {
    *("device", "devices", "nodes", "overwrite", "restart", "no_resume", "sam"),
    *("data", "large_only", "images", "labels", "area", "val"),
    *("recipe", "start", "teacher", "steps", "minutes"),
}
_REFINE, _FAMILIAR, _FEW = "refine", "familiar", "few"
_FEW_OBJECTS = 50


@dataclass(frozen=True)
class TrainingPlan:
    """What to train, on what and how.

    Attributes:
        recipe: With its `variant` applied.
        parent: The model to start from. None for ImageNet's weights.
        teacher: The model to learn from beside the labels, if any.
        familiarity: What the parent makes of the labelled objects.
        card: The new model's, as far as it is known before training.
        checkpoint: Where to continue from, if the run was begun earlier.
    """

    options: TrainOptions
    recipe: Recipe
    variant: str
    parent: Model | None
    teacher: Model | None
    familiarity: Familiarity | None
    data: TrainingData
    card: Card
    checkpoint: Path | None

    @property
    def key(self) -> str:
        """A hash of all that a checkpoint must share with the run that continues it."""
        options, recipe, parent = self.options, self.recipe, self.parent
        # A steady schedule does not depend on the length until its decay, so that may change.
        budget = budget_of(options, recipe) if recipe.optimisation.decay_start is None else None
        settings = options.model_dump(exclude=_NOT_IN_THE_KEY, exclude_defaults=True)
        # A bundled model goes by its name, so that an update of it does not strand a checkpoint.
        start = parent and (parent.card.name if parent.is_bundled else parent.digest)
        key = (settings, recipe.identity(), budget, start, self.data.digest())
        teacher = self.teacher.digest if self.teacher else ""
        return hashlib.sha256((repr(key) + teacher).encode()).hexdigest()


def recipe_for_reading(recipe: Recipe, options: TrainOptions, work: WorkFolder) -> Recipe:
    """The recipe to read the data by. A run that is continued refines only if it did before."""
    if _is_continued(options, work) and work.variant() != _REFINE:
        return recipe.model_copy(update={"refine": False})
    return recipe


def plan_training(
    name: str,
    options: TrainOptions,
    recipe: Recipe,
    data: TrainingData,
    parent: Model | None,
    work: WorkFolder,
    listener: Listener,
) -> TrainingPlan:
    """Choose what suits the data. A run that is continued keeps its earlier choices.

    Args:
        name: The new model's name.
        options: The command's options.
        recipe: Without a variant.
        data: The labelled imagery.
        parent: The model to start from, if any.
        work: Where the checkpoints of an earlier run would be.
        listener: Receives progress and warnings.
    """
    continuing = _is_continued(options, work)
    familiarity = Familiarity(parent, data.training) if parent else None
    variant = work.variant() if continuing else _variant(recipe, data, familiarity)
    if variant == _FAMILIAR:
        message = "The start already finds these objects, so it is changed only a little."
        listener(Event("progress", message=message))
    recipe = load_recipe(options.recipe, variant)
    card = first_card(name, parent, recipe, data)
    if continuing:
        card = card_for_checkpoint(card, work)
    checkpoint = work.last if continuing else None
    teacher = _teacher(options.teacher, card) if options.teacher else None
    if teacher:
        card = card.model_copy(update={"terms": joined_terms(card.terms, teacher.card.terms)})
    return TrainingPlan(
        options, recipe, variant, parent, teacher, familiarity, data, card, checkpoint
    )


def budget_of(options: TrainOptions, recipe: Recipe) -> Budget:
    """The length of the run: what the options say, or else the recipe."""
    if options.steps or options.minutes:
        return Budget(options.steps, options.minutes)
    if recipe.steps or recipe.minutes:
        return Budget(recipe.steps, recipe.minutes)
    raise UsageError(f"The recipe {options.recipe} has no length. Give --minutes or --steps.")


def _teacher(name: str, card: Card) -> Model:
    teacher = open_model(name)
    for what, own, wanted in (
        ("classes", teacher.card.classes, card.classes),
        ("pyramid levels", teacher.card.dafne.levels, card.dafne.levels),
    ):
        if own != wanted:
            raise DafneError(
                f"The teacher {teacher.card.name} must have the new model's {what}, in this order: "
                f"{', '.join(map(str, wanted))}. Train it on the same data.",
                "bad_model",
            )
    return teacher


def _is_continued(options: TrainOptions, work: WorkFolder) -> bool:
    return work.last.exists() and not options.restart


def _variant(recipe: Recipe, data: TrainingData, familiarity: Familiarity | None) -> str:
    """The variant of the recipe that suits the labels; empty for none."""
    if data.reviewed:
        return _REFINE
    if not (recipe.refine and familiarity):
        return ""
    if familiarity.knows_more_than_the_labels(data.classes):
        return _FAMILIAR
    return _FEW if familiarity.label_count < _FEW_OBJECTS else ""
