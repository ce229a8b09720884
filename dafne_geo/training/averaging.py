"""An exponential moving average of the weights."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import torch
from lightning import LightningModule, Trainer
from lightning.pytorch.callbacks import WeightAveraging
from torch import Tensor
from torch.optim.swa_utils import get_ema_multi_avg_fn


class MovingAverage(WeightAveraging):
    """Averages over about the last `share` of the steps so far, and over at most a thousand."""

    def __init__(self, share: float) -> None:
        super().__init__(multi_avg_fn=partial(_update, share))

    @contextmanager
    def applied(self, trainer: Trainer, task: LightningModule) -> Iterator[None]:
        """Within this block the task has the averaged weights, as it has during validation."""
        self.on_validation_epoch_start(trainer, task)
        try:
            yield
        finally:
            self.on_validation_epoch_end(trainer, task)


@torch.no_grad()
def _update(
    share: float, averages: Sequence[Tensor], values: Sequence[Tensor], count: Tensor
) -> None:
    decay = min(1 - 1 / (share * int(count) + 1), 0.999)
    get_ema_multi_avg_fn(decay)(list(averages), list(values), count)
