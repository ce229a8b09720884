"""The folder in which an unfinished run keeps its checkpoints."""

import json
import shutil
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from lightning import Callback, LightningModule, Trainer

from dafne_geo.errors import DafneError
from dafne_geo.files import writing
from dafne_geo.training.clock import Budget, Clock
from dafne_geo.zoo.folder import Model, open_model

FORMAT_VERSION = 2
_MODEL_DIGEST = "model.sha256"
_MAX_SECONDS_BETWEEN_SAVES = 30


@dataclass(frozen=True)
class WorkFolder:
    """`MODEL.dafne-work`, beside the model that the run will write."""

    path: Path

    @property
    def last(self) -> Path:
        """The newest checkpoint."""
        return self.path / "last.ckpt"

    @property
    def before_decay(self) -> Path:
        """The last checkpoint at the steady learning rate, from which a run can be lengthened."""
        return self.path / "before-decay.ckpt"

    @property
    def mistakes(self) -> Path:
        """The starting model's false alarms on the training images."""
        return self.path / "mistakes.npz"

    @property
    def settings(self) -> Path:
        """Which run the checkpoints belong to."""
        return self.path / "settings.json"

    def variant(self) -> str:
        """The recipe's variant that the run began with. Empty for none, as in version 0.3."""
        settings = json.loads(self.settings.read_text()) if self.settings.exists() else {}
        return str(settings.get("variant", ""))

    def remember(self, model: Model) -> None:
        """Note that this run has written `model`, so that it may replace it later."""
        (self.path / _MODEL_DIGEST).write_text(model.digest)

    def has_written(self, folder: Path) -> bool:
        """Whether the model in `folder` is the one that this run wrote last."""
        try:
            return (self.path / _MODEL_DIGEST).read_text() == open_model(folder).digest
        except (OSError, DafneError):
            return False

    def claim(self, key: str, budget: Budget, variant: str, restart: bool) -> None:
        """Make sure that the folder is empty, or holds the checkpoints of the run with this `key`."""
        settings = {"format_version": FORMAT_VERSION, "key": key, "budget": asdict(budget)}
        settings["variant"] = variant
        with writing(self.path):
            if restart or not self.last.exists():
                shutil.rmtree(self.path, ignore_errors=True)
                self.path.mkdir()
            elif self.settings.exists():
                earlier = json.loads(self.settings.read_text())
                if earlier["key"] != key:
                    raise self.other_run()
                if earlier["budget"] != settings["budget"] and self.before_decay.exists():
                    self.before_decay.replace(self.last)
            self.settings.write_text(json.dumps(settings))

    def other_run(self) -> DafneError:
        """The error for checkpoints that belong to another run."""
        return DafneError(
            f"{self.path} holds a run with other data or settings. "
            "Repeat that command to finish it, or discard it with --restart."
        )


class Checkpoints(Callback):
    """Saves a checkpoint every half minute, and when the run ends.

    Args:
        folder: Where to save.
        clock: The run's clock. All ranks agree on it, and so on when to save.
        decay_start: The progress at which a steady learning rate starts to fall, if it does.
    """

    def __init__(self, folder: WorkFolder, clock: Clock, decay_start: float | None) -> None:
        self.folder, self.clock, self.decay_start = folder, clock, decay_start
        self._saved_at = 0.0

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        """Note the time."""
        self._saved_at = self.clock.seconds

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        """Save when it is due."""
        if self.decay_start is not None and self.clock.progress >= self.decay_start:
            self.decay_start = None
            if not trainer.strategy.broadcast(self.folder.before_decay.exists()):
                _save(trainer, self.folder.before_decay)
        # Early saves come sooner, so that a short run does not lose most of its work to a kill.
        interval = min(_MAX_SECONDS_BETWEEN_SAVES, 2 + self.clock.seconds / 4)
        if trainer.should_stop or self.clock.seconds - self._saved_at > interval:
            self._saved_at = self.clock.seconds
            _save(trainer, self.folder.last)


def _save(trainer: Trainer, path: Path) -> None:
    unfinished = path.with_suffix(".unfinished")
    trainer.save_checkpoint(unfinished, weights_only=False)
    if trainer.is_global_zero:
        unfinished.replace(path)
