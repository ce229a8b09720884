"""Taking the steps of a run, with its network, patches and callbacks."""

import copy
import warnings
from dataclasses import dataclass

import torch
from lightning import Trainer

from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.errors import DafneError
from dafne_geo.events import Event, Listener
from dafne_geo.files import writing
from dafne_geo.labels.records import LabelledImage
from dafne_geo.network.dafne import Dafne
from dafne_geo.training import anchors
from dafne_geo.training.averaging import MovingAverage
from dafne_geo.training.checkpoints import Checkpoints, WorkFolder
from dafne_geo.training.clock import Clock
from dafne_geo.training.data import FORKS_WORKERS, PatchData
from dafne_geo.training.distillation import Distillation
from dafne_geo.training.mining import with_mistakes
from dafne_geo.training.plan import TrainingPlan
from dafne_geo.training.progress import Progress
from dafne_geo.training.start import first_network
from dafne_geo.training.steadying import Steadying
from dafne_geo.training.task import DafneTask
from dafne_geo.training.trainer import reading_workers
from dafne_geo.training.validation import Validation
from dafne_geo.zoo.weights import load_network


@dataclass(frozen=True)
class Fitted:
    """The `network` after so many `steps`, the `patches` that it saw, and its held-out scores."""

    network: Dafne
    steps: int
    patches: PatchData
    validation: Validation


def fit(
    plan: TrainingPlan, trainer: Trainer, clock: Clock, work: WorkFolder, listener: Listener
) -> Fitted:
    """Train until the `clock` ends the run, saving checkpoints in `work`."""
    options, recipe, parent, data = plan.options, plan.recipe, plan.parent, plan.data
    torch.manual_seed(options.seed)
    network = first_network(plan.card, plan.familiarity, download=not plan.checkpoint)
    images, checks, steadying = data.training, [], None
    if parent and data.reviewed:
        own_held_out = [] if options.val else data.held_out
        anchored = anchors.anchor(parent, data.reviewed, images, own_held_out, options.device)
        images, checks = anchored.training, anchored.checks
        steadying = Steadying(load_network(parent), recipe.steadying_weight)
    if parent and recipe.mine_mistakes:
        listener(Event("progress", message="Looking for the starting model's false alarms."))
        saved = work.mistakes if trainer.is_global_zero or plan.checkpoint else None
        images = with_mistakes(parent, images, options.device, saved)
    patches = _patches(plan, images, trainer)

    optimisation = recipe.optimisation
    average = MovingAverage(optimisation.average_share) if optimisation.average else None
    before = copy.deepcopy(network) if parent and recipe.keep_best else None
    validation = Validation(
        plan.card, data.held_out, recipe, clock, average, listener, before, checks
    )
    checkpoints = Checkpoints(work, clock, optimisation.decay_start)
    callbacks = [average, clock, Progress(clock, listener), validation, checkpoints]
    trainer.callbacks += filter(None, callbacks)  # type: ignore[attr-defined]
    task = _task(plan, network, patches, steadying, trainer)
    with writing(work.path), warnings.catch_warnings():
        # Lightning's advice on workers and on resuming does not apply to this seeded loader.
        warnings.filterwarnings("ignore", module="lightning")
        trainer.fit(task, patches, ckpt_path=plan.checkpoint, weights_only=True)
    if not all(weight.isfinite().all() for weight in network.parameters()):
        raise DafneError("Training diverged. Lower the recipe's learning_rate, and use --restart.")
    return Fitted(network, trainer.global_step, patches, validation)


def _patches(plan: TrainingPlan, images: list[LabelledImage], trainer: Trainer) -> PatchData:
    recipe = plan.recipe
    workers = reading_workers(recipe, trainer)
    cache_bytes = int(recipe.cache_gb * 2**30 / (1 if FORKS_WORKERS else max(workers, 1)))
    dataset = LabelledScenes(images, plan.data.classes, cache_bytes)
    shares = {name: settings.share for name, settings in recipe.sets.items() if settings.share}
    shares = anchors.SHARES if plan.data.reviewed else shares
    places = ObjectSampler(
        dataset,
        size=recipe.patch_px,
        sampling=recipe.sampling,
        shares=shares,
        seed=plan.options.seed,
    )
    return PatchData(places, recipe.augmentation, recipe.batch, workers, turns=recipe.turns)


def _task(
    plan: TrainingPlan,
    network: Dafne,
    patches: PatchData,
    steadying: Steadying | None,
    trainer: Trainer,
) -> DafneTask:
    recipe, distillation = plan.recipe, None
    if plan.teacher:
        teacher = load_network(plan.teacher).to(memory_format=torch.channels_last)
        distillation = Distillation(teacher, recipe.teacher_weight, recipe.turns)
    return DafneTask(
        network,
        recipe.objective,
        recipe.optimisation,
        patches.class_weights(),
        rejection_weight=recipe.rejection_weight,
        steadying=steadying,
        distillation=distillation,
        compiled=recipe.compile and trainer.strategy.root_device.type == "cuda",
    )
