"""Ending a run after its steps or minutes, or when the user asks."""

import signal
import threading
import time
from dataclasses import dataclass
from typing import Any

import torch
from lightning import Callback, LightningModule, Trainer

# However long all else takes, the steps get this share of the minutes.
_MIN_TRAINING_SHARE = 0.25
_MAX_SLOWDOWN = 4


@dataclass(frozen=True)
class Budget:
    """A run ends after so many `steps`, or within so many `minutes`, whichever comes first."""

    steps: int | None
    minutes: float | None = None

    def progress(self, steps: int, seconds: float, other_seconds: float = 0) -> float:
        """The share of it that is used by `seconds` of steps, if all else takes `other_seconds`."""
        by_steps = steps / self.steps if self.steps else 0
        total = 60 * (self.minutes or 0)
        by_time = seconds / max(total - other_seconds, _MIN_TRAINING_SHARE * total) if total else 0
        return min(max(by_steps, by_time), 1)


class Clock(Callback):
    """Keeps the task's `progress` up to date, and stops the trainer. All ranks agree on both.

    Ctrl-C and SIGTERM stop the run after the current step. A second Ctrl-C has its usual effect.

    Args:
        budget: The length of the run.
        started: The `time.monotonic` at which the command began. By default now.

    Attributes:
        seconds: The time that the steps have taken, including those before the run was continued.
        progress: The share of the budget that is used.
        interrupted: Whether a signal has stopped the run early.
        scoring_seconds: The time to leave for the validations that are still to come.
        finishing_seconds: The time to leave for writing the model, on an idle machine.
    """

    def __init__(self, budget: Budget, started: float | None = None) -> None:
        self.budget, self.started = budget, started or time.monotonic()
        self.seconds, self.progress, self.interrupted = 0.0, 0.0, False
        self.scoring_seconds = self.finishing_seconds = 0.0
        self._signalled, self._last_tick, self._earlier_seconds = False, 0.0, 0.0
        self._first_tick = (time.monotonic(), time.thread_time())
        self._handlers: dict[int, Any] = {}

    @property
    def slowdown(self) -> float:
        """How many times as long work takes here as on an idle machine, going by this thread."""
        elapsed, busy = (
            time.monotonic() - self._first_tick[0],
            time.thread_time() - self._first_tick[1],
        )
        return min(elapsed / max(busy, 1e-3), _MAX_SLOWDOWN)

    def skip_elapsed_time(self) -> None:
        """Do not count the time since the last step, such as that of a validation, as a step's."""
        self._last_tick = time.monotonic()

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        """Start the clock, and take over the signals."""
        self._first_tick = (time.monotonic(), time.thread_time())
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
        spent = self._last_tick - self.started - (self.seconds + elapsed - self._earlier_seconds)
        other = spent + self.scoring_seconds + self.finishing_seconds * self.slowdown
        state = torch.tensor([elapsed, other, self._signalled], device=pl_module.device)
        elapsed, other, signalled = trainer.strategy.reduce(state).tolist()
        self.seconds += elapsed
        self._update(trainer, pl_module, other)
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
        self.seconds = self._earlier_seconds = state_dict["seconds"]

    def _update(self, trainer: Trainer, task: Any, other_seconds: float = 0) -> None:
        progress = self.budget.progress(trainer.global_step, self.seconds, other_seconds)
        self.progress = task.progress = max(progress, self.progress)
        trainer.should_stop = self.progress >= 1

    def _on_signal(self, *_: Any) -> None:
        self._signalled = True
        signal.signal(signal.SIGINT, signal.default_int_handler)
