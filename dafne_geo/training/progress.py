"""Telling the listener how far a run is."""

import time
from typing import Any

from lightning import Callback, LightningModule, Trainer

from dafne_geo.events import Event, Listener
from dafne_geo.training.clock import Clock


class Progress(Callback):
    """Reports the percentage done, the step and a smoothed loss, about twice a second."""

    def __init__(self, clock: Clock, listener: Listener) -> None:
        self.clock, self.listener = clock, listener
        self._reported_at, self._loss = 0.0, 0.0

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        """Report when it is due."""
        due = time.monotonic() - self._reported_at > 0.5 or trainer.should_stop
        if trainer.is_global_zero and due:
            self._reported_at = time.monotonic()
            loss = float(trainer.callback_metrics["train_loss"])
            self._loss = 0.9 * (self._loss or loss) + 0.1 * loss
            message = f"step {trainer.global_step}, loss {self._loss:.3f}"
            percent = round(100 * self.clock.progress, 2)
            self.listener(Event("progress", percent, 100, message=message))
