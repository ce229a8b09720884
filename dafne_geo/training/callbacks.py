"""What happens around the steps: progress, scoring, checkpoints and stopping."""

import signal
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lightning import Callback, LightningModule, Trainer
from torch import Tensor, distributed

from dafne_geo.evaluation.matching import Curve, Matched
from dafne_geo.evaluation.result import Evaluation
from dafne_geo.evaluation.running import match_images, scoring_detector
from dafne_geo.events import Event, Listener
from dafne_geo.labels.records import LabelledImage
from dafne_geo.runtimes.pytorch import TorchRuntime
from dafne_geo.training.task import DafneTask
from dafne_geo.zoo.card import Card

CHECKPOINT_SECONDS = 30
_NOISE_IN_MAP = 0.05


def _task(module: LightningModule) -> DafneTask:
    assert isinstance(module, DafneTask)
    return module


class Progress(Callback):
    """Tells the listener about twice a second how far the run is, in percent."""

    def __init__(self, listener: Listener) -> None:
        self.listener, self._told = listener, 0.0

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        """Report."""
        task = _task(pl_module)
        if trainer.is_global_zero and (time.monotonic() - self._told > 0.5 or trainer.should_stop):
            self._told = time.monotonic()
            message = f"step {trainer.global_step}, loss {task.recent_loss:.3f}"
            self.listener(Event("progress", round(100 * task.progress, 2), 100, message=message))


@dataclass(frozen=True)
class Scored:
    """A network's `weights`, their AP by class, and the least score that gives the best F1."""

    weights: dict[str, Tensor]
    map: float
    ap: dict[str, float]
    best_score: float | None


class Validation(Callback):
    """Scores whole held-out images `count` times in a run. The ranks share the images."""

    def __init__(
        self,
        card: Card,
        images: list[LabelledImage],
        count: int,
        keep_best: bool,
        listener: Listener,
    ) -> None:
        self.card, self.images, self.count = card, images, count
        self.keep_best, self.listener = keep_best, listener
        self.done = 0
        self.kept: Scored | None = None

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        """Score when it is due, and on a stop if the best is to be kept."""
        task = _task(pl_module)
        due = int(task.progress * self.count)
        if task.stopped and not self.keep_best:
            self.kept = None
        elif self.images and (due > self.done or task.stopped):
            self.done = due
            self._score(trainer, task)
            task.restart_clock()

    def _score(self, trainer: Trainer, task: DafneTask) -> None:
        network = task.result()
        weights = {name: value.cpu().clone() for name, value in network.state_dict().items()}
        runtime = TorchRuntime(network, str(task.device), half=task.device.type == "cuda")
        own = self.images[trainer.global_rank :: trainer.world_size]
        parts: list[list[Matched]] = [list(match_images(scoring_detector(self.card), runtime, own))]
        if trainer.world_size > 1:
            mine, parts = parts[0], [[] for _ in range(trainer.world_size)]
            distributed.all_gather_object(parts, mine)
        matched = [image for part in parts for image in part]
        result = Evaluation(matched, self.card.inference.default_score)
        # The finished schedule gives the steadiest weights, and a few objects give a noisy score.
        favour = _NOISE_IN_MAP if task.progress >= 1 else 0
        if self.kept is None or not self.keep_best or result.map + favour >= self.kept.map:
            self.kept = Scored(weights, result.map, result.ap, Curve.of(matched).best_score())
        if trainer.is_global_zero:
            message = f"Held-out mAP {result.map:.3f} at step {trainer.global_step}."
            self.listener(Event("progress", message=message))
            if trainer.logger:
                trainer.logger.log_metrics({"held_out/map": result.map}, trainer.global_step)

    def state_dict(self) -> dict[str, Any]:
        """For the checkpoint."""
        return {"done": self.done, "kept": vars(self.kept) if self.kept else None}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """From the checkpoint."""
        self.done = state_dict["done"]
        self.kept = Scored(**state_dict["kept"]) if state_dict["kept"] else None


class Continuation(Callback):
    """Saves a checkpoint now and then, and turns Ctrl-C and SIGTERM into a clean stop."""

    def __init__(self, path: Path) -> None:
        self.path, self._saved_at = path, 0.0
        self._handlers: dict[int, Any] = {}

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        """Take over the signals. A second one has its usual effect."""
        task = _task(pl_module)
        self._saved_at = task.seconds

        def ask_to_stop(*_: Any) -> None:
            task.stop_asked = True
            signal.signal(signal.SIGINT, signal.default_int_handler)

        if threading.current_thread() is threading.main_thread():
            stops = [
                getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, n)
            ]
            self._handlers = {number: signal.signal(number, ask_to_stop) for number in stops}

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        """Save. All ranks agree on the training time, and so on when."""
        task = _task(pl_module)
        # Early saves come sooner, since a short run has less to lose by them than by a kill.
        interval = min(CHECKPOINT_SECONDS, 2 + task.seconds / 4)
        if trainer.should_stop or task.seconds - self._saved_at > interval:
            self._saved_at = task.seconds
            unfinished = self.path.with_suffix(".unfinished")
            trainer.save_checkpoint(unfinished, weights_only=False)
            if trainer.is_global_zero:
                unfinished.replace(self.path)

    def on_train_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        """Give the signals back."""
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
