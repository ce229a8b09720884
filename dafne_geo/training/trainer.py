"""Setting up Lightning's trainer for this machine."""

import logging
from pathlib import Path
from typing import Literal

import torch
from lightning import Trainer
from lightning.pytorch.loggers import TensorBoardLogger
from lightning.pytorch.strategies import DDPStrategy

from dafne_geo.errors import DafneError
from dafne_geo.events import Event, Listener, ignore
from dafne_geo.options import TrainOptions
from dafne_geo.runtimes.devices import resolve_device, unused_gpu_advice, usable_cores
from dafne_geo.runtimes.instructions import allows_bfloat16
from dafne_geo.training.recipe import Recipe
from dafne_geo.zoo.folder import CURVES


def build_trainer(
    options: TrainOptions, recipe: Recipe, work: Path, listener: Listener = ignore
) -> Trainer:
    """A trainer that runs until a `Clock` stops it. Callbacks are added later."""
    for name in ("lightning", "lightning.pytorch", "lightning.fabric", "timm", "huggingface_hub"):
        logging.getLogger(name).setLevel(logging.ERROR)
    device = torch.device(resolve_device(options.device))
    cuda, first_gpu = device.type == "cuda", device.index or 0
    if options.device == "auto" and (advice := unused_gpu_advice()):
        listener(Event("progress", message=advice))
    ranks = options.devices * options.nodes
    if cuda and first_gpu + options.devices > torch.cuda.device_count():
        raise DafneError(
            f"This machine has {torch.cuda.device_count()} GPUs. Give fewer --devices.",
            code="no_device",
        )
    if recipe.batch % ranks:
        raise DafneError(
            f"A batch of {recipe.batch} cannot be shared evenly by {ranks} devices. "
            "Change their number, or the recipe's batch."
        )
    if recipe.batch % (ranks * recipe.turns):
        raise DafneError(
            f"The recipe's batch gives each device {recipe.batch // ranks} patches, which its "
            f"{recipe.turns} turns do not divide. Change one of them."
        )
    return Trainer(
        accelerator="cuda" if cuda else "cpu",
        devices=list(range(first_gpu, first_gpu + options.devices)) if cuda else options.devices,
        num_nodes=options.nodes,
        strategy=DDPStrategy() if ranks > 1 else "auto",
        sync_batchnorm=cuda and ranks > 1 and not recipe.architecture.frozen_norms,
        use_distributed_sampler=False,
        precision="32-true" if recipe.precision == "float32" else _mixed_precision(cuda),
        gradient_clip_val=recipe.optimisation.clip,
        benchmark=cuda and recipe.compile,
        max_epochs=-1,
        logger=TensorBoardLogger(work, name="", version=CURVES, default_hp_metric=False),
        log_every_n_steps=10,
        enable_checkpointing=False,
        enable_progress_bar=False,
        enable_model_summary=False,
    )


def describe_device(trainer: Trainer) -> str:
    """Such as `2 x cuda NVIDIA H100 (bf16-mixed)`."""
    kind = trainer.strategy.root_device.type
    name = f" {torch.cuda.get_device_name()}" if kind == "cuda" else ""
    count = f"{trainer.world_size} x " if trainer.world_size > 1 else ""
    return f"{count}{kind}{name} (PyTorch, {trainer.precision})"


def reading_workers(recipe: Recipe, trainer: Trainer) -> int:
    """Reading processes for each device."""
    if recipe.workers is not None:
        return recipe.workers
    cores = usable_cores() // trainer.num_devices
    on_gpu = trainer.strategy.root_device.type == "cuda"
    return min(cores - 1, 16) if on_gpu else min(cores // 3, 4)


def _mixed_precision(cuda: bool) -> Literal["bf16-mixed", "16-mixed", "32-true"]:
    if cuda:
        return (
            "bf16-mixed" if torch.cuda.is_bf16_supported(including_emulation=False) else "16-mixed"
        )
    has_bfloat16 = torch.cpu.get_capabilities().get("avx512_bf16") and allows_bfloat16()
    return "bf16-mixed" if has_bfloat16 else "32-true"
