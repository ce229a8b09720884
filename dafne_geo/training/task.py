"""The Lightning task. It imports no GIS library, so it also runs on a bare GPU host."""

import copy
import time
from dataclasses import dataclass
from typing import Any

import torch
from lightning import LightningModule
from torch import Tensor

from dafne_geo.network.dafne import Dafne
from dafne_geo.network.dense import Dense, Targets
from dafne_geo.network.losses import Objective, losses
from dafne_geo.training.optimisers import Optimisation, build_optimiser


@dataclass(frozen=True)
class Budget:
    """A run ends after so many `steps` or `minutes` of training, whichever comes first."""

    steps: int | None
    minutes: float | None

    def progress(self, steps: int, seconds: float) -> float:
        """The share of it that is used."""
        by_steps = steps / self.steps if self.steps else 0
        by_time = seconds / 60 / self.minutes if self.minutes else 0
        return min(max(by_steps, by_time), 1)


class DafneTask(LightningModule):
    """Trains a network on batches of RGB bytes and `Targets`, until its budget is used.

    Attributes:
        seconds: Training time so far, over all continuations of the run.
        stop_asked: Set it on any rank, and all stop after the current step.
        stopped: Whether they did.
    """

    def __init__(
        self, network: Dafne, objective: Objective, optimisation: Optimisation, budget: Budget
    ) -> None:
        super().__init__()
        self.network = network.train().to(memory_format=torch.channels_last)
        self.average = None
        if optimisation.average:
            self.average = copy.deepcopy(network).requires_grad_(False).eval()
        self.objective, self.optimisation, self.budget = objective, optimisation, budget
        self.seconds, self.stop_asked, self.stopped = 0.0, False, False
        self.recent_loss = 0.0
        self._last_tick = 0.0

    @property
    def progress(self) -> float:
        """The share of the budget that is used; the same on all ranks."""
        return self.budget.progress(self.global_step, self.seconds)

    def result(self) -> Dafne:
        """A copy of the network to keep."""
        network: Dafne = copy.deepcopy(self.network if self.average is None else self.average)
        return network.eval()

    def restart_clock(self) -> None:
        """Leave the time since the last step, such as that of a validation, out of the budget."""
        self._last_tick = time.monotonic()

    def configure_optimizers(self) -> torch.optim.Optimizer:
        """The optimiser. Its rate is set at each step, since it may follow the clock."""
        return build_optimiser(self.network, self.optimisation, "bf16" in self.trainer.precision)

    def on_train_start(self) -> None:
        """Start the clock."""
        self.restart_clock()

    def on_train_batch_start(self, batch: Any, batch_idx: int) -> int | None:
        """Take no step in a run that was killed between its last one and writing the model."""
        if self.progress < 1:
            return None
        self.trainer.should_stop = True
        return -1

    def training_step(self, batch: tuple[Tensor, Targets], index: int) -> Tensor:
        """The loss of one batch."""
        factor = self.optimisation.rate_factor(self.global_step, self.progress)
        for group in self.trainer.optimizers[0].param_groups:
            group["lr"] = group["peak_lr"] * factor
        images, targets = batch
        architecture = self.network.architecture
        levels = self.network(images)
        with torch.autocast(self.device.type, enabled=False):
            terms = losses(
                Dense.of(levels, architecture.strides), targets, architecture, self.objective
            )
        total = torch.stack(terms).sum()
        if self.global_step % 10 == 0:
            means = self.trainer.strategy.reduce(torch.stack(terms).detach()).tolist()
            self.recent_loss = 0.8 * (self.recent_loss or sum(means)) + 0.2 * sum(means)
            curves = {f"loss/{name}": mean for name, mean in zip(terms._fields, means, strict=True)}
            if self.logger:
                self.logger.log_metrics(curves | {"rate_factor": factor}, self.global_step)
        return total

    def optimizer_step(self, *args: Any, **kwargs: Any) -> None:
        """Step, then update the average and the clock, before any callback can save them."""
        super().optimizer_step(*args, **kwargs)
        if self.average is not None:
            share = max(10 / (self.global_step + 10), 1e-3)
            mean, now = (
                [
                    value
                    for value in (*net.parameters(), *net.buffers())
                    if value.is_floating_point()
                ]
                for net in (self.average, self.network)
            )
            with torch.no_grad():
                torch._foreach_lerp_(mean, now, share)
        elapsed = time.monotonic() - self._last_tick
        self._last_tick += elapsed
        state = torch.tensor([elapsed, self.stop_asked], device=self.device)
        elapsed, stop = self.trainer.strategy.reduce(state).tolist()
        self.seconds += elapsed
        # Lightning counts this step only once this method has returned.
        finished = self.budget.progress(self.global_step + 1, self.seconds) >= 1
        self.stopped = stop > 0 and not finished
        self.trainer.should_stop = self.stopped or finished

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        """The clock is part of the schedule."""
        checkpoint["seconds"] = self.seconds

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        """Go on with the clock where it was."""
        self.seconds = checkpoint["seconds"]
