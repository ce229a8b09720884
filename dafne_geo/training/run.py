"""One run of training, from the options to a model folder."""

import copy
import hashlib
import math
import shutil
import warnings
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import torch
from lightning import Trainer

from dafne_geo.datasets.collate import collate_samples
from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event, Listener, ignore
from dafne_geo.files import exclusive, local_path, writing
from dafne_geo.network.dafne import Dafne
from dafne_geo.options import TrainOptions
from dafne_geo.targets import SavedWork
from dafne_geo.training import anchors
from dafne_geo.training.averaging import MovingAverage
from dafne_geo.training.checkpoints import Checkpoints, WorkFolder
from dafne_geo.training.clock import Budget, Clock
from dafne_geo.training.corner_channels import silence_corner_channels
from dafne_geo.training.data import PatchData
from dafne_geo.training.familiarity import Familiarity
from dafne_geo.training.migration import migrate_checkpoint
from dafne_geo.training.mining import with_mistakes
from dafne_geo.training.outcome import Outcome
from dafne_geo.training.progress import Progress
from dafne_geo.training.quantisation import add_checked_int8
from dafne_geo.training.recipe import Recipe, load_recipe
from dafne_geo.training.start import card_for_checkpoint, first_card, first_network
from dafne_geo.training.steadying import Steadying
from dafne_geo.training.task import DafneTask
from dafne_geo.training.trainer import build_trainer, describe_device, reading_workers
from dafne_geo.training.training_data import TrainingData, read_training_data
from dafne_geo.training.validation import Validation
from dafne_geo.vector.gate import Gate
from dafne_geo.zoo.card import Card, Stage
from dafne_geo.zoo.folder import CURVES, Model, model_target, open_model
from dafne_geo.zoo.weights import load_network, write_model

# A checkpoint depends on every other option. These do not change the result, or count by their
# content: the data, the recipe, the starting model and the length.
_NOT_IN_THE_KEY = {
    *("device", "devices", "nodes", "overwrite", "restart", "no_resume", "sam"),
    *("data", "large_only", "images", "labels", "area", "val"),
    *("recipe", "start", "steps", "minutes"),
}
# What writing the model and its INT8 copy take on one free core, apart from scoring that copy.
_WRITING_SECONDS, _INT8_SECONDS = 16, 30
# The largest shares of --minutes that outlining and the INT8 copy may take.
_OUTLINING_SHARE, _INT8_SHARE = 0.45, 0.15
_CORNER_PATCHES = 48
_REFINE, _FAMILIAR, _FEW = "refine", "familiar", "few"
_FEW_OBJECTS = 50


def train(output: Path, options: TrainOptions, listener: Listener, started: float) -> Model:
    """Train, or continue the same unfinished run, and write the model folder `output`.

    The run's minutes count from `started`, a `time.monotonic`.
    """
    output = local_path(output).resolve()
    recipe = load_recipe(options.recipe)
    clock = Clock(_budget(options, recipe), started)
    start = options.start or recipe.start
    parent = None if start == "imagenet" else open_model(start)
    work = WorkFolder(output.with_name(f"{output.name}.dafne-work"))
    trainer = build_trainer(options, recipe, work.path, listener)
    leads = trainer.is_global_zero
    if not leads:
        listener = ignore

    def gate(*files: object) -> Gate:
        inputs = [*files, *options.labels, options.area, options.recipe, options.sam]
        inputs.append(parent and parent.folder)
        targets = [model_target(output), SavedWork(work.path)] if leads else []
        return Gate(inputs, targets, options.overwrite, lambda _: work.has_written(output))

    gate()  # Before the data is read, which can take minutes.
    with ExitStack() as stack:
        if leads:
            stack.enter_context(exclusive(output))
        # All ranks must outline the same labels, so then none stops by its own clock.
        minutes = clock.budget.minutes if trainer.world_size == 1 else None
        deadline = started + _OUTLINING_SHARE * 60 * minutes if minutes else None
        continuing = work.last.exists() and not options.restart
        may_refine = recipe.refine and (not continuing or work.variant() == _REFINE)
        reading = recipe.model_copy(update={"refine": may_refine})
        data = read_training_data(options, reading, parent, listener, deadline)
        output_gate = gate(*data.files())
        familiarity = Familiarity(parent, data.training) if parent else None
        variant = work.variant() if continuing else _variant(recipe, data, familiarity)
        recipe = load_recipe(options.recipe, variant)
        if variant == _FAMILIAR:
            message = "The start already finds these objects, so it is changed only a little."
            listener(Event("progress", message=message))
        card = first_card(output.name, parent, recipe, data)
        if continuing:
            card = card_for_checkpoint(card, work)
        if leads:
            work.claim(_key(options, recipe, parent, data), clock.budget, variant, options.restart)
            if options.no_resume:
                stack.callback(shutil.rmtree, work.path, ignore_errors=True)
            if continuing and migrate_checkpoint(work.last):
                message = "The checkpoint is from version 0.3, so its settings cannot be compared."
                listener(Event("progress", message=message))
        message = f"{'Continuing' if continuing else 'Training'} on {data.training_text}."
        listener(Event("start", 0, 100, describe_device(trainer), message))
        try:
            torch.manual_seed(options.seed)
            network = first_network(card, familiarity, download=not continuing)
            checks, steadying = [], None
            if parent and data.reviewed:
                own_held_out = [] if options.val else data.held_out
                anchored = anchors.anchor(
                    parent, data.reviewed, data.training, own_held_out, options.device
                )
                data, checks = replace(data, training=anchored.training), anchored.checks
                steadying = Steadying(load_network(parent), recipe.steadying_weight)
            images = data.training
            if parent and recipe.mine_mistakes:
                listener(
                    Event("progress", message="Looking for the starting model's false alarms.")
                )
                saved = work.mistakes if leads or continuing else None
                images = with_mistakes(parent, images, options.device, saved)
            patches = _patches(options, recipe, replace(data, training=images), trainer)
            optimisation = recipe.optimisation
            average = MovingAverage(optimisation.average_share) if optimisation.average else None
            before = copy.deepcopy(network) if parent and recipe.keep_best else None
            validation = Validation(
                card, data.held_out, recipe, clock, average, listener, before, checks
            )
            wants_int8 = recipe.int8 and bool(data.held_out)
            has_time = _INT8_SHARE * 60 * (clock.budget.minutes or math.inf) >= _INT8_SECONDS
            clock.finishing_seconds = _WRITING_SECONDS + _INT8_SECONDS * (wants_int8 and has_time)
            checkpoints = Checkpoints(work, clock, optimisation.decay_start)
            callbacks = [average, clock, Progress(clock, listener), validation, checkpoints]
            trainer.callbacks += filter(None, callbacks)  # type: ignore[attr-defined]
            with writing(work.path):
                checkpoint = work.last if continuing else None
                _fit(trainer, network, recipe, patches, steadying, checkpoint)
        finally:
            if leads and not work.last.exists():
                shutil.rmtree(work.path, ignore_errors=True)
        if not leads:
            return Model(output, card)

        stage = Stage(
            recipe=Path(options.recipe).name,
            data=data.training_text,
            steps=trainer.global_step,
            patches=trainer.global_step * recipe.batch,
            minutes=round(clock.seconds / 60, 1),
        )
        is_reviewed = bool(data.reviewed) and not options.val
        outcome = (
            Outcome(validation.kept, validation.start, is_reviewed) if validation.kept else None
        )
        if outcome and recipe.keep_best:
            _refuse_blind_model(outcome, work, keep_work=clock.interrupted)
        card = _finished_card(card, stage, outcome, recipe, data, parent)
        if outcome:
            network.load_state_dict(outcome.chosen.weights)
            listener(outcome.event())
        with output_gate.writing(model_target(output)) as folder:
            listener(Event("progress", message="Writing the model."))
            network = network.cpu().float()
            adds_int8 = wants_int8 and has_time and not clock.interrupted
            if adds_int8 and card.dafne.family == "lite":
                samples = patches.samples(_CORNER_PATCHES)
                silence_corner_channels(network, collate_samples(samples)["image"])
            model = write_model(network, card, folder, recipe.float16)
            if adds_int8:
                model = add_checked_int8(model, patches, data.held_out, listener)
            elif wants_int8 and not clock.interrupted:
                message = "So short a run leaves no time for the faster INT8 copy."
                listener(Event("progress", message=message))
            if (work.path / CURVES).exists():
                shutil.copytree(work.path / CURVES, folder / CURVES)
        # Only now: until the new model is in place, the gate must recognise the earlier one.
        work.remember(Model(output, model.card))
        if clock.interrupted and not options.no_resume:
            raise DafneError(
                f"Stopped at {clock.progress:.0%}; {output} holds the best model so far. "
                "The same command goes on from there."
            )
        if recipe.optimisation.decay_start is None:
            shutil.rmtree(work.path)
    scores = (card.scores.model_dump() if card.scores else {}) | (
        outcome.as_dict() if outcome else {}
    )
    listener(Event("done", 100, 100, message=f"Wrote {output}.", scores=scores or None))
    return Model(output, model.card)


def _variant(recipe: Recipe, data: TrainingData, familiarity: Familiarity | None) -> str:
    """The variant of the recipe that suits the labels; empty for none."""
    if data.reviewed:
        return _REFINE
    if not (recipe.refine and familiarity):
        return ""
    if familiarity.knows_more_than_the_labels(data.classes):
        return _FAMILIAR
    return _FEW if familiarity.label_count < _FEW_OBJECTS else ""


def _refuse_blind_model(outcome: Outcome, work: WorkFolder, keep_work: bool) -> None:
    """The checkpoint of a finished run goes too, since it would stand in the way of the next try."""
    try:
        outcome.refuse_blind_model()
    except DafneError:
        if not keep_work:
            shutil.rmtree(work.path)
        raise


def _budget(options: TrainOptions, recipe: Recipe) -> Budget:
    if options.steps or options.minutes:
        return Budget(options.steps, options.minutes)
    if recipe.steps or recipe.minutes:
        return Budget(recipe.steps, recipe.minutes)
    raise UsageError(f"The recipe {options.recipe} has no length. Give --minutes or --steps.")


def _key(options: TrainOptions, recipe: Recipe, parent: Model | None, data: TrainingData) -> str:
    """A hash of all that a checkpoint must share with the run that continues it."""
    # A steady schedule does not depend on the length until its decay, so that may change.
    budget = _budget(options, recipe) if recipe.optimisation.decay_start is None else None
    settings = options.model_dump(exclude=_NOT_IN_THE_KEY, exclude_defaults=True)
    # A bundled model goes by its name, so that an update of it does not strand a checkpoint.
    start = parent and (parent.card.name if parent.is_bundled else parent.digest)
    key = (settings, recipe.identity(), budget, start, data.digest())
    return hashlib.sha256(repr(key).encode()).hexdigest()


def _patches(
    options: TrainOptions, recipe: Recipe, data: TrainingData, trainer: Trainer
) -> PatchData:
    workers = reading_workers(recipe, trainer)
    cache_bytes = int(recipe.cache_gb * 2**30 / max(workers, 1))
    dataset = LabelledScenes(data.training, data.classes, cache_bytes)
    shares = {name: settings.share for name, settings in recipe.sets.items() if settings.share}
    shares = anchors.SHARES if data.reviewed else shares
    places = ObjectSampler(
        dataset, size=recipe.patch_px, sampling=recipe.sampling, shares=shares, seed=options.seed
    )
    return PatchData(places, recipe.augmentation, recipe.batch, workers)


def _fit(
    trainer: Trainer,
    network: Dafne,
    recipe: Recipe,
    patches: PatchData,
    steadying: Steadying | None,
    checkpoint: Path | None,
) -> None:
    task = DafneTask(
        network,
        recipe.objective,
        recipe.optimisation,
        patches.class_weights(),
        rejection_weight=recipe.rejection_weight,
        steadying=steadying,
    )
    with warnings.catch_warnings():
        # Lightning's advice on workers and on resuming does not apply to this seeded loader.
        warnings.filterwarnings("ignore", module="lightning")
        trainer.fit(task, patches, ckpt_path=checkpoint, weights_only=True)
    if not all(weight.isfinite().all() for weight in network.parameters()):
        raise DafneError("Training diverged. Lower the recipe's learning_rate, and use --restart.")


def _finished_card(
    card: Card,
    stage: Stage,
    outcome: Outcome | None,
    recipe: Recipe,
    data: TrainingData,
    parent: Model | None,
) -> Card:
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
