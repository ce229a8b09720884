"""Making a model folder of the trained network."""

import math
from pathlib import Path

from dafne_geo.datasets.collate import collate_samples
from dafne_geo.events import Event, Listener
from dafne_geo.training.clock import Budget, Clock
from dafne_geo.training.corner_channels import silence_corner_channels
from dafne_geo.training.fitting import Fitted
from dafne_geo.training.outcome import Outcome
from dafne_geo.training.plan import TrainingPlan
from dafne_geo.training.quantisation import add_checked_int8
from dafne_geo.zoo.card import Card, Stage
from dafne_geo.zoo.folder import Model
from dafne_geo.zoo.weights import write_model

# What writing the model and its INT8 copy take on one free core, apart from scoring that copy.
_WRITING_SECONDS, _INT8_SECONDS = 16, 30
# The largest share of --minutes that the INT8 copy may take.
_INT8_SHARE = 0.15
_CORNER_PATCHES = 48


def finishing_seconds(plan: TrainingPlan, budget: Budget) -> float:
    """The time to leave for `write_folder`."""
    return _WRITING_SECONDS + _INT8_SECONDS * (_wants_int8(plan) and _has_time_for_int8(budget))


def outcome_of(plan: TrainingPlan, fitted: Fitted) -> Outcome | None:
    """The trained weights beside the start. None if they were not scored."""
    validation, is_reviewed = fitted.validation, bool(plan.data.reviewed) and not plan.options.val
    return Outcome(validation.kept, validation.start, is_reviewed) if validation.kept else None


def finished_card(plan: TrainingPlan, steps: int, seconds: float, outcome: Outcome | None) -> Card:
    """The plan's card with this run's stage, its scores, and the default scores that it measured."""
    card, recipe, data, parent = plan.card, plan.recipe, plan.data, plan.parent
    stage = Stage(
        recipe=Path(plan.options.recipe).name,
        data=data.training_text,
        steps=steps,
        patches=steps * recipe.batch,
        minutes=round(seconds / 60, 1),
    )
    if not (outcome and outcome.keeps_start):
        card = card.model_copy(update={"stages": (*card.stages, stage)})
    if outcome is None:
        return card
    scored, inference = outcome.chosen, card.inference
    scores = outcome.scores(data.held_out_text) if data.held_out else None
    if "default_score" not in recipe.inference.model_fields_set:
        # A review picks its objects by their scores, so they cannot tell a better default.
        settled = parent.card.classes if parent and data.reviewed else ()
        measured = {
            name: score
            for name, score in scored.default_scores.items()
            if name in card.classes and name not in settled
        }
        by_class = inference.default_scores | measured | recipe.inference.default_scores
        inference = inference.model_copy(update={"default_scores": by_class})
    return card.model_copy(update={"scores": scores, "inference": inference})


def write_folder(
    folder: Path, plan: TrainingPlan, fitted: Fitted, card: Card, clock: Clock, listener: Listener
) -> Model:
    """Write the network and its `card`, and an INT8 copy if the run was finished and has time."""
    listener(Event("progress", message="Writing the model."))
    network, patches = fitted.network.cpu().float(), fitted.patches
    wants_int8 = _wants_int8(plan) and not clock.interrupted
    adds_int8 = wants_int8 and _has_time_for_int8(clock.budget)
    if adds_int8 and card.dafne.family == "lite":
        silence_corner_channels(network, collate_samples(patches.samples(_CORNER_PATCHES))["image"])
    model = write_model(network, card, folder, plan.recipe.float16)
    if adds_int8:
        return add_checked_int8(model, patches, plan.data.held_out, listener)
    if wants_int8:
        message = "So short a run leaves no time for the faster INT8 copy."
        listener(Event("progress", message=message))
    return model


def _wants_int8(plan: TrainingPlan) -> bool:
    return plan.recipe.int8 and bool(plan.data.held_out)


def _has_time_for_int8(budget: Budget) -> bool:
    return _INT8_SHARE * 60 * (budget.minutes or math.inf) >= _INT8_SECONDS
