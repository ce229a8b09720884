"""Scoring the network on whole held-out images while it is trained."""

import copy
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from lightning import Callback, LightningModule, Trainer
from torch import Tensor, distributed

from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.matching import Curve, Matched
from dafne_geo.evaluation.result import Evaluation
from dafne_geo.evaluation.running import match_images
from dafne_geo.events import Event, Listener
from dafne_geo.labels.records import LabelledImage
from dafne_geo.runtimes.pytorch import TorchRuntime
from dafne_geo.training.averaging import MovingAverage
from dafne_geo.training.clock import Clock
from dafne_geo.training.default_scores import default_scores
from dafne_geo.training.recipe import Recipe
from dafne_geo.zoo.card import Card

# The final weights are the steadiest, and a few objects give a noisy score. So earlier weights are
# kept only if their mAP is higher by this much.
_FINAL_WEIGHTS_BONUS = 0.05


@dataclass(frozen=True)
class ScoredWeights:
    """A network's `weights`, with their held-out AP and the default score for each class."""

    weights: dict[str, Tensor]
    map: float
    ap: dict[str, float]
    default_scores: dict[str, float]


class Validation(Callback):
    """Scores `images` as often as the recipe says. The ranks share the images between them.

    Attributes:
        kept: The best weights if the recipe keeps those, and otherwise the last that were scored.
    """

    def __init__(
        self,
        card: Card,
        images: list[LabelledImage],
        recipe: Recipe,
        clock: Clock,
        average: MovingAverage | None,
        listener: Listener,
    ) -> None:
        self.card, self.images, self.recipe = card, images, recipe
        self.clock, self.average, self.listener = clock, average, listener
        self.done = 0
        self.kept: ScoredWeights | None = None

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        """Score when it is due, and when the run is interrupted if the best weights are kept."""
        due = int(self.clock.progress * self.recipe.validations)
        if self.clock.interrupted and not self.recipe.keep_best:
            self.kept = None
        elif self.images and (due > self.done or self.clock.interrupted):
            self.done = due
            self._score(trainer, pl_module)
            self.clock.skip_elapsed_time()

    def on_train_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        """Score a run that was continued with a budget that it had already used."""
        if not self.clock.interrupted:
            self.on_train_batch_end(trainer, pl_module)

    def state_dict(self) -> dict[str, Any]:
        """For the checkpoint."""
        return {"done": self.done, "kept": vars(self.kept) if self.kept else None}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """From the checkpoint."""
        self.done = state_dict["done"]
        self.kept = ScoredWeights(**state_dict["kept"]) if state_dict["kept"] else None

    def _score(self, trainer: Trainer, task: Any) -> None:
        with self.average.applied(trainer, task) if self.average else nullcontext():
            network = copy.deepcopy(task.network)
        weights = {name: value.cpu().clone() for name, value in network.state_dict().items()}
        runtime = TorchRuntime(network, str(task.device), half=task.device.type == "cuda")
        own = self.images[trainer.global_rank :: trainer.world_size]
        matched = list(match_images(Detector.from_runtime(self.card, runtime), own))
        if trainer.world_size > 1:
            parts: list[list[Matched]] = [[] for _ in range(trainer.world_size)]
            distributed.all_gather_object(parts, matched)
            matched = [image for part in parts for image in part]

        result = Evaluation(matched, self.card.inference.default_score)
        bonus = _FINAL_WEIGHTS_BONUS if self.clock.progress >= 1 else 0
        if self.kept is None or not self.recipe.keep_best or result.map + bonus >= self.kept.map:
            scores = default_scores(Curve.of(matched), result.curves)
            self.kept = ScoredWeights(weights, result.map, result.ap, scores)
        if trainer.is_global_zero:
            message = f"Held-out mAP {result.map:.3f} at step {trainer.global_step}."
            self.listener(Event("progress", message=message))
            if trainer.logger:
                trainer.logger.log_metrics({"held_out/map": result.map}, trainer.global_step)
