"""Scoring the network on whole held-out images while it is trained."""

import copy
import time
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from lightning import Callback, LightningModule, Trainer
from torch import Tensor, distributed

from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.matching import Curve, Matched
from dafne_geo.evaluation.result import Evaluation
from dafne_geo.evaluation.running import match_images
from dafne_geo.events import Event, Listener
from dafne_geo.labels.records import LabelledImage
from dafne_geo.network.dafne import Dafne
from dafne_geo.runtimes.pytorch import TorchRuntime
from dafne_geo.training.averaging import MovingAverage
from dafne_geo.training.clock import Clock
from dafne_geo.training.default_scores import default_scores
from dafne_geo.training.recipe import Recipe
from dafne_geo.zoo.card import Card

# The final weights are the steadiest, and a few objects give a noisy score. So earlier weights are
# kept only if their mAP is higher by this much, and by one over the root of the number of objects.
_FINAL_WEIGHTS_BONUS = 0.05
# Scoring along the way is left out where it would take more than this share of the minutes.
_MAX_SCORING_SHARE = 0.12


@dataclass(frozen=True)
class ScoredWeights:
    """A network's `weights`, with their held-out AP and the default score for each class.

    Attributes:
        objects: The number of held-out objects of each class.
        found: How many of them reach the default score.
        retained: How many of the start's confident detections reach their default score.
    """

    weights: dict[str, Tensor]
    map: float
    ap: dict[str, float]
    default_scores: dict[str, float]
    objects: dict[str, int] = field(default_factory=dict)
    found: int = 0
    retained: int = 0


class Validation(Callback):
    """Scores `images` as often as the recipe says. The ranks share the images between them.

    Args:
        start: The network before training, to be scored on the same images.
        checks: Images whose labels are detections of the start that should not be lost.

    Attributes:
        kept: The best weights if the recipe keeps those, and otherwise the last that were scored.
        start: The scores of the start, if it was given.
    """

    def __init__(
        self,
        card: Card,
        images: list[LabelledImage],
        recipe: Recipe,
        clock: Clock,
        average: MovingAverage | None,
        listener: Listener,
        start: Dafne | None = None,
        checks: Sequence[LabelledImage] = (),
    ) -> None:
        self.card, self.images, self.checks, self.recipe = card, images, checks, recipe
        self.clock, self.average, self.listener = clock, average, listener
        self.done, self._count, self._seconds_each = 0, recipe.validations, 0.0
        self._start_network = start
        self.start: ScoredWeights | None = None
        self.kept: ScoredWeights | None = None

    def on_train_start(self, trainer: Trainer, pl_module: Any) -> None:
        """Score the start, and learn from that, or from a few images, how long scoring takes."""
        began, minutes = time.monotonic(), self.clock.budget.minutes
        if self._start_network is not None and (self.images or self.checks):
            self.start = self._score(trainer, self._start_network)
            self._seconds_each = time.monotonic() - began
        elif minutes and (some := self.images[:: -(-len(self.images) // 8) or 1]):
            self._match(trainer, self._detector(trainer, copy.deepcopy(pl_module.network)), some)
            self._seconds_each = (time.monotonic() - began) * len(self.images) / len(some)
        self._seconds_each = trainer.strategy.broadcast(self._seconds_each)
        if minutes and self._seconds_each * self._count > _MAX_SCORING_SHARE * 60 * minutes:
            self._count = 1
        self._reserve_time()
        self.clock.skip_elapsed_time()

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        """Score when it is due, and when the run is interrupted if the best weights are kept."""
        due = int(self.clock.progress * self._count) * self.recipe.validations // self._count
        if self.clock.interrupted and not self.recipe.keep_best:
            self.kept = None
        elif (self.images or self.checks) and (due > self.done or self.clock.interrupted):
            self.done = due
            self._score_task(trainer, pl_module)
            self._reserve_time()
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

    def _reserve_time(self) -> None:
        to_come = min(self.recipe.validations - self.done, self._count)
        self.clock.scoring_seconds = to_come * self._seconds_each

    def _score_task(self, trainer: Trainer, task: Any) -> None:
        with self.average.applied(trainer, task) if self.average else nullcontext():
            network = copy.deepcopy(task.network)
        scored = self._score(trainer, network)
        noise = max(sum(scored.objects.values()), 1) ** -0.5
        bonus = max(_FINAL_WEIGHTS_BONUS, noise) if self.clock.progress >= 1 else 0
        if self.kept is None or not self.recipe.keep_best or scored.map + bonus >= self.kept.map:
            self.kept = scored
        if trainer.is_global_zero and self.images:
            message = f"Held-out mAP {scored.map:.3f} at step {trainer.global_step}."
            self.listener(Event("progress", message=message))
            if trainer.logger:
                trainer.logger.log_metrics({"held_out/map": scored.map}, trainer.global_step)

    def _score(self, trainer: Trainer, network: Dafne) -> ScoredWeights:
        weights = {name: value.cpu().clone() for name, value in network.state_dict().items()}
        detector, inference = self._detector(trainer, network), self.card.inference
        matched = self._match(trainer, detector, self.images)
        result = Evaluation(matched, inference.default_score)
        scores = default_scores(Curve.of(matched), result.curves)
        checked = self._match(trainer, detector, self.checks)
        return ScoredWeights(
            weights,
            result.map,
            result.ap,
            scores,
            objects={name: curve.objects for name, curve in result.curves.items()},
            found=_count_found(matched, inference.default_score, scores),
            retained=_count_found(checked, inference.default_score, inference.default_scores),
        )

    def _detector(self, trainer: Trainer, network: Dafne) -> Detector:
        device = trainer.strategy.root_device
        runtime = TorchRuntime(network, str(device), half=device.type == "cuda")
        return Detector.from_runtime(self.card, runtime)

    @staticmethod
    def _match(
        trainer: Trainer, detector: Detector, images: Sequence[LabelledImage]
    ) -> list[Matched]:
        matched = list(match_images(detector, images[trainer.global_rank :: trainer.world_size]))
        if trainer.world_size == 1:
            return matched
        parts: list[list[Matched]] = [[] for _ in range(trainer.world_size)]
        distributed.all_gather_object(parts, matched)
        return [image for part in parts for image in part]


def _count_found(images: list[Matched], min_score: float, by_class: dict[str, float]) -> int:
    result = Evaluation(images, min_score, min_scores=by_class)
    return sum(int(np.sum(~result.missed(image) & ~image.labels.ignored)) for image in images)
