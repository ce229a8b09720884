"""Ending a run after its steps or minutes, or when the user asks."""

import signal
import threading
import time
from dataclasses import dataclass
from typing import Any

import torch
from lightning import Callback, LightningModule, Trainer


@dataclass(frozen=True)
class Budget:
    """A run ends after so many `steps` or `minutes` of training, whichever comes first."""

    steps: int | None
    minutes: float | None = None

    def progress(self, steps: int, seconds: float) -> float:
        """The share of it that is used."""
        by_steps = steps / self.steps if self.steps else 0
        by_time = seconds / 60 / self.minutes if self.minutes else 0
        return min(max(by_steps, by_time), 1)


class Clock(Callback):
    """Keeps the task's `progress` up to date, and stops the trainer. All ranks agree on both.

    Ctrl-C and SIGTERM stop the run after the current step. A second Ctrl-C has its usual effect.

    Attributes:
        seconds: Training time so far, including that before the run was continued.
        progress: The share of the budget that is used.
        interrupted: Whether a signal has stopped the run early.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.seconds, self.progress, self.interrupted = 0.0, 0.0, False
        self._signalled, self._last_tick = False, 0.0
        self._handlers: dict[int, Any] = {}

    def skip_elapsed_time(self) -> None:
        """Leave the time since the last step, such as that of a validation, out of the budget."""
        self._last_tick = time.monotonic()

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        """Start the clock, and take over the signals."""
        self.skip_elapsed_time()
        self._update(trainer, pl_module)
        if threading.current_thread() is threading.main_thread():
            names = [name for name in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]
            numbers = [getattr(signal, name) for name in names]
            self._handlers = {number: signal.signal(number, self._on_signal) for number in numbers}

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        """Count the step's time."""
        elapsed = time.monotonic() - self._last_tick
        self._last_tick += elapsed
        state = torch.tensor([elapsed, self._signalled], device=pl_module.device)
        elapsed, signalled = trainer.strategy.reduce(state).tolist()
        self.seconds += elapsed
        self._update(trainer, pl_module)
        self.interrupted = signalled > 0 and self.progress < 1
        trainer.should_stop |= self.interrupted

    def on_train_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        """Give the signals back."""
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def state_dict(self) -> dict[str, Any]:
        """For the checkpoint."""
        return {"seconds": self.seconds}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """From the checkpoint."""
        self.seconds = state_dict["seconds"]

    def _update(self, trainer: Trainer, task: Any) -> None:
        self.progress = task.progress = self.budget.progress(trainer.global_step, self.seconds)
        trainer.should_stop = self.progress >= 1

    def _on_signal(self, *_: Any) -> None:
        self._signalled = True
        signal.signal(signal.SIGINT, signal.default_int_handler)
