"""Feeding the patch stream to Lightning."""

import itertools
import os
import signal
from collections.abc import Iterator

import torch
from lightning import LightningDataModule
from torch.utils.data import DataLoader

from dafne_geo.datasets.patches import PatchStream
from dafne_geo.datasets.view import View
from dafne_geo.runtimes.devices import usable_cores


def batches(first_step: int, batch: int, rank: int, ranks: int) -> Iterator[range]:
    """The patch numbers of one rank, step by step. Together the ranks cover each global batch."""
    for step in itertools.count(first_step):
        yield range(step * batch + rank, (step + 1) * batch, ranks)


class PatchData(LightningDataModule):
    """Global batches of `batch` patches, read by `workers` processes on each rank."""

    def __init__(self, stream: PatchStream, batch: int, workers: int) -> None:
        super().__init__()
        self.stream, self.batch, self.workers = stream, batch, workers
        self._threads_before = torch.get_num_threads()

    def setup(self, stage: str) -> None:
        """Leave the workers their cores: the network's threads all wait for one that shares its own."""
        assert self.trainer is not None
        free = usable_cores() // self.trainer.num_devices - self.workers
        torch.set_num_threads(max(min(torch.get_num_threads(), free), 1))

    def teardown(self, stage: str) -> None:
        """Give them back."""
        torch.set_num_threads(self._threads_before)

    def train_dataloader(self) -> DataLoader[View]:
        """An endless loader that starts at the trainer's step."""
        trainer = self.trainer
        assert trainer is not None
        numbers = batches(trainer.global_step, self.batch, trainer.global_rank, trainer.world_size)
        return DataLoader(
            self.stream,
            batch_sampler=map(list, numbers),
            collate_fn=self.stream.collate,
            num_workers=self.workers,
            prefetch_factor=4 if self.workers else None,
            pin_memory=torch.cuda.is_available(),
            worker_init_fn=_leave_stopping_to_the_trainer,
        )


def _leave_stopping_to_the_trainer(_: int) -> None:
    """Signals reach a whole process group, but the trainer needs one more batch to stop well."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "setpgrp"):
        os.setpgrp()
