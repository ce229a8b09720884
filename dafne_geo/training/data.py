"""The Lightning data module."""

import itertools
import os
import signal
import sys
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from lightning import LightningDataModule
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from dafne_geo.datasets.augmentation import Augmentation
from dafne_geo.datasets.device_patches import PlainPatches
from dafne_geo.datasets.device_transforms import transform_batch
from dafne_geo.datasets.mosaic import MosaicSampler
from dafne_geo.datasets.packing import pack_samples, unpacked, with_turns
from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.network.losses import SIZE_LIMITS_PX
from dafne_geo.runtimes.devices import usable_cores

_COUNTED_PATCHES = 256
# Forked reading processes start at once, and share the decoded scenes. Only Linux forks safely.
FORKS_WORKERS = sys.platform == "linux"


class PatchData(LightningDataModule):
    """Endless batches of augmented patches. The ranks share each batch between them.

    Args:
        places: Where to draw; it also gives the dataset, the patch size and the seed.
        augmentation: How the patches vary.
        batch: Patches in a step, over all ranks.
        workers: Reading processes on each rank.
        on_device: Change the patches' appearance in batches on the training device, and not in the
            reading processes. By default that is done on a GPU, unless `turns` spares them work.
        turns: A batch holds each patch in so many quarter turns, so that fewer must be read.
    """

    def __init__(
        self,
        places: ObjectSampler,
        augmentation: Augmentation,
        batch: int,
        workers: int = 0,
        on_device: bool | None = None,
        turns: int = 1,
    ) -> None:
        super().__init__()
        self.places, self.augmentation = places, augmentation
        self.batch, self.workers, self.on_device, self.turns = batch, workers, on_device, turns
        self._threads_before = torch.get_num_threads()

    def samples(self, count: int) -> list[dict[str, Tensor]]:
        """The first `count` training samples."""
        sampler = MosaicSampler(self.places, self.augmentation)
        return [self.places.dataset[sampler.patch(number)] for number in range(count)]

    def class_weights(self) -> Tensor | None:
        """Loss weights (3, C), so that crowds of boats and cars do not outweigh rare classes."""
        if not self.places.sampling.balance:
            return None
        counts = np.full((len(SIZE_LIMITS_PX) + 1, len(self.places.dataset.classes)), 10.0)
        for sample in self.samples(_COUNTED_PATCHES):
            sizes = np.digitize(side_lengths(sample["corners"].numpy())[0], SIZE_LIMITS_PX)
            np.add.at(counts, (sizes, sample["label"].numpy()), 1)
        weights = counts**-self.places.sampling.balance
        return torch.from_numpy(weights / np.average(weights, weights=counts)).float()

    def setup(self, stage: str) -> None:
        """Leave a core to each worker, since one thread on a shared core holds up all the others."""
        assert self.trainer is not None
        free = usable_cores() // self.trainer.num_devices - self.workers
        torch.set_num_threads(max(min(torch.get_num_threads(), free), 1))

    def teardown(self, stage: str) -> None:
        """Restore the number of threads."""
        torch.set_num_threads(self._threads_before)

    def train_dataloader(self) -> DataLoader[Any]:
        """An endless loader that starts at the trainer's step."""
        trainer = self.trainer
        assert trainer is not None
        read = self.batch // self.turns
        first = trainer.global_step * read + trainer.global_rank
        is_cuda, scenes = trainer.strategy.root_device.type == "cuda", self.places.dataset
        on_device = is_cuda and self.turns == 1 if self.on_device is None else self.on_device
        source = PlainPatches(scenes, self.augmentation) if on_device else scenes
        return DataLoader(
            _PatchesByNumber(source, MosaicSampler(self.places, self.augmentation)),
            batch_size=read // trainer.world_size,
            sampler=itertools.count(first, trainer.world_size),
            collate_fn=pack_samples,
            num_workers=self.workers,
            prefetch_factor=4 if self.workers else None,
            multiprocessing_context="fork" if self.workers and FORKS_WORKERS else None,
            pin_memory=is_cuda,
            worker_init_fn=_leave_stopping_to_the_trainer,
        )

    def on_after_batch_transfer(self, batch: Any, dataloader_idx: int) -> Any:
        """Do what the reading processes have left to the device."""
        if "crops" in batch:
            batch = transform_batch(batch, self.augmentation)
        return unpacked(with_turns(batch, self.turns) if self.turns > 1 else batch)


@dataclass(frozen=True)
class _PatchesByNumber(Dataset[dict[str, Tensor]]):
    """Lets the reading processes lay out the patches too, which would hold up the trainer."""

    source: LabelledScenes | PlainPatches
    sampler: MosaicSampler

    def __getitem__(self, number: int) -> dict[str, Tensor]:
        return self.source[self.sampler.patch(number)]


def _leave_stopping_to_the_trainer(_: int) -> None:
    """Signals reach a whole process group, but the trainer needs one more batch to stop well."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "setpgrp"):
        os.setpgrp()
