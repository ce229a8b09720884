"""One run of training, from the options to a model folder."""

import hashlib
import shutil
import warnings
from contextlib import nullcontext
from pathlib import Path

import torch
from lightning import Trainer

from dafne_geo.datasets.patches import PatchStream
from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event, Listener, ignore
from dafne_geo.files import exclusive, replacing, writing
from dafne_geo.options import TrainOptions
from dafne_geo.training.callbacks import Continuation, Progress, Scored, Validation
from dafne_geo.training.data import PatchData
from dafne_geo.training.material import Material, gather
from dafne_geo.training.mining import with_mistakes
from dafne_geo.training.quantisation import add_checked_int8
from dafne_geo.training.recipe import Recipe, load_recipe
from dafne_geo.training.start import first_card, first_network
from dafne_geo.training.task import Budget, DafneTask
from dafne_geo.training.trainer import build_trainer, describe_device, reading_workers
from dafne_geo.zoo.card import Card, Scores, Stage
from dafne_geo.zoo.folder import CURVES, Model, open_model, refuse_to_replace
from dafne_geo.zoo.weights import write_model

_CHECKPOINT, _KEY, _WROTE = "last.ckpt", "settings.sha256", "model.sha256"
_DEFAULT_SCORES = (0.15, 0.6)


def train(output: Path, options: TrainOptions, listener: Listener) -> Model:
    """Train, or go on with the same unfinished run, and write the model folder `output`."""
    output = output.resolve()
    recipe = load_recipe(options.recipe)
    budget = Budget(options.steps, options.minutes)
    if not (options.steps or options.minutes):
        budget = Budget(recipe.steps, recipe.minutes)
    if not (budget.steps or budget.minutes):
        raise UsageError(f"The recipe {options.recipe} has no length. Give --minutes or --steps.")
    work = output.with_name(f"{output.name}.dafne-work")
    trainer = build_trainer(options, recipe, work)
    leads = trainer.is_global_zero
    if not leads:
        listener = ignore
    with exclusive(output) if leads else nullcontext(), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        start = options.start or recipe.start
        parent = None if start == "imagenet" else open_model(start)
        if leads and not _wrote_it(work, output):
            refuse_to_replace(output, options.overwrite)
        material = gather(options, recipe, listener)
        card = first_card(output.name, parent, recipe, material)
        checkpoint = work / _CHECKPOINT
        if leads:
            settings = recipe.identity()
            key = repr((settings, budget, start, options.seed, options.bands, material.digest()))
            _claim(work, hashlib.sha256(key.encode()).hexdigest(), options.restart)
        continuing = checkpoint.exists() and not options.restart
        message = f"{'Continuing' if continuing else 'Training'} on {material.training_text}."
        listener(Event("start", 0, 100, describe_device(trainer), message))

        torch.manual_seed(options.seed)
        try:
            network = first_network(card, parent, material, download=not continuing)
            task = DafneTask(network, recipe.objective, recipe.optimisation, budget)
            data = _patches(options, recipe, material, parent)
            validation = Validation(
                card, material.held_out, recipe.validations, recipe.keep_best, listener
            )
            callbacks = [Progress(listener), validation, Continuation(checkpoint)]
            trainer.callbacks += callbacks  # type: ignore[attr-defined]
            with writing(work):
                _fit(trainer, task, data, checkpoint if continuing else None)
        finally:
            if leads and not checkpoint.exists():
                shutil.rmtree(work, ignore_errors=True)
        if not leads:
            return Model(output, card)

        stage = Stage(
            recipe=Path(options.recipe).name,
            data=material.training_text,
            steps=trainer.global_step,
            patches=trainer.global_step * recipe.batch,
            minutes=round(task.seconds / 60, 1),
        )
        card = _finished(card, stage, validation.kept, recipe, material)
        network = task.result().cpu().float()
        if validation.kept:
            network.load_state_dict(validation.kept.weights)
        with replacing(output) as folder:
            model = write_model(network, card, folder)
            if recipe.int8 and material.held_out and not task.stopped:
                model = add_checked_int8(model, data.stream, material.held_out, listener)
            if (work / CURVES).exists():
                shutil.copytree(work / CURVES, folder / CURVES)
            (work / _WROTE).write_text(model.digest)
        if task.stopped:
            raise DafneError(
                f"Stopped at {task.progress:.0%}; {output} holds the best model so far. "
                "The same command goes on from there."
            )
        shutil.rmtree(work)
    listener(
        Event(
            "done",
            100,
            100,
            message=f"Wrote {output}.",
            scores=card.scores.model_dump() if card.scores else None,
        )
    )
    return Model(output, model.card)


def _wrote_it(work: Path, output: Path) -> bool:
    """Whether `output` is what this unfinished run left when it was stopped."""
    try:
        return (work / _WROTE).read_text() == open_model(output).digest
    except (OSError, DafneError):
        return False


def _claim(work: Path, key: str, restart: bool) -> None:
    """Make sure that `work` holds nothing, or the work of a run with this `key`."""
    with writing(work):
        if (work / _CHECKPOINT).exists() and not restart:
            if (work / _KEY).read_text() != key:
                raise DafneError(
                    f"{work} holds an unfinished run with other data or settings. "
                    "Repeat that command to finish it, or discard it with --restart."
                )
            return
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        (work / _KEY).write_text(key)


def _patches(
    options: TrainOptions, recipe: Recipe, material: Material, parent: Model | None
) -> PatchData:
    images = material.training
    if parent and recipe.mine_mistakes:
        images = with_mistakes(parent, images)
    workers = reading_workers(recipe, options.devices)
    dataset = LabelledScenes(
        images, material.classes, int(recipe.cache_gb * 2**30 / max(workers, 1))
    )
    sampler = ObjectSampler(
        dataset, size=recipe.patch_px, sampling=recipe.sampling, seed=options.seed
    )
    return PatchData(PatchStream(sampler, recipe.augmentation), recipe.batch, workers)


def _fit(trainer: Trainer, task: DafneTask, data: PatchData, checkpoint: Path | None) -> None:
    trainer.fit(task, data, ckpt_path=checkpoint, weights_only=True)
    if not all(weight.isfinite().all() for weight in task.parameters()):
        raise DafneError("Training diverged. Lower the recipe's learning_rate, and use --restart.")


def _finished(
    card: Card, stage: Stage, scored: Scored | None, recipe: Recipe, material: Material
) -> Card:
    card = card.model_copy(update={"stages": (*card.stages, stage)})
    if scored is None:
        return card
    ap = {name: round(value, 4) for name, value in scored.ap.items()}
    scores = Scores(data=material.held_out_text, map=round(scored.map, 4), ap=ap)
    inference = card.inference
    if scored.best_score and "default_score" not in recipe.inference.model_fields_set:
        default = round(min(max(scored.best_score, _DEFAULT_SCORES[0]), _DEFAULT_SCORES[1]), 2)
        inference = inference.model_copy(update={"default_score": default})
    return card.model_copy(update={"scores": scores, "inference": inference})
