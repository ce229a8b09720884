"""The Lightning task. It imports no GIS library, so it also runs on a bare GPU host."""

import math
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from lightning import LightningModule
from torch import Tensor

from dafne_geo.network.dafne import Dafne
from dafne_geo.network.head import Level
from dafne_geo.network.losses import DafneLoss, Objective
from dafne_geo.network.predictions import Predictions
from dafne_geo.network.targets import Targets
from dafne_geo.runtimes.pytorch import decode_batch
from dafne_geo.training.distillation import Distillation
from dafne_geo.training.optimisers import Optimisation, build_optimiser
from dafne_geo.training.rejections import rejection_loss
from dafne_geo.training.steadying import Steadying
from dafne_geo.zoo.card import Card
from dafne_geo.zoo.folder import DEFAULT_MODEL, open_model
from dafne_geo.zoo.weights import load_network

Batch = dict[str, Any]


class DafneTask(LightningModule):
    """Trains, validates and runs a network on the batches that `collate_samples` makes.

    Args:
        network: The network to train.
        objective: Settings of the losses; by default those of the lite model.
        optimisation: Settings of the optimiser and its schedule.
        class_weights: (3, C), the loss weight of each class for small, medium and large boxes.
        card: The class names, minimum scores and NMS settings for prediction. By default the
            classes are numbered, and the settings are those of `Inference`.
        rejection_weight: The weight of `rejection_loss`, on a batch's `mistakes`.
        steadying: Keeps the outputs near another network's, where a batch has no labels.
        distillation: Brings the outputs near those of a teacher.
        compiled: Run the network through `torch.compile`, for batches that all have one shape.

    Attributes:
        progress: The share of the run that is done, which sets the learning rate. A callback may
            set it. While it is None, it follows the trainer's steps.
    """

    def __init__(
        self,
        network: Dafne,
        objective: Objective | None = None,
        optimisation: Optimisation | None = None,
        class_weights: Tensor | None = None,
        card: Card | None = None,
        rejection_weight: float = 0.0,
        steadying: Steadying | None = None,
        distillation: Distillation | None = None,
        compiled: bool = False,
    ) -> None:
        super().__init__()
        self.network = network.train().to(memory_format=torch.channels_last)
        self.loss = DafneLoss(network.architecture, objective, class_weights)
        self.optimisation = optimisation or Optimisation()
        numbers = tuple(map(str, range(network.class_count)))
        self.card = card or Card(
            name="", terms="", architecture=network.architecture, classes=numbers
        )
        self.rejection_weight, self.steadying = rejection_weight, steadying
        self.distillation = distillation
        # Not the module itself, which is later scored and exported at other shapes.
        self._compiled = torch.compile(network.forward, dynamic=False) if compiled else None
        self.progress: float | None = None
        for name, weight in network.named_parameters():
            if name.startswith(self.optimisation.frozen):
                weight.requires_grad_(False)

    @classmethod
    def from_model(
        cls,
        model: str | Path = DEFAULT_MODEL,
        objective: Objective | None = None,
        optimisation: Optimisation | None = None,
    ) -> Self:
        """A task with the weights and the card of a bundled model or a model folder."""
        opened = open_model(model)
        return cls(load_network(opened), objective, optimisation, card=opened.card)

    def forward(self, images: Tensor) -> list[Level]:
        """The raw outputs for `images` (N, bands, H, W), whose first three bands are RGB bytes."""
        levels: list[Level] = (self._compiled or self.network)(_as_input(images))
        return levels

    def configure_optimizers(self) -> torch.optim.Optimizer:
        """The optimiser. It has no scheduler, since its rate may follow the clock."""
        return build_optimiser(self.network, self.optimisation, "bf16" in self.trainer.precision)

    def on_train_start(self) -> None:
        """Stop the batch norms from following the batches, if the settings say so."""
        if self.optimisation.keep_statistics:
            self.network.eval()

    def on_train_batch_start(self, batch: Batch, batch_idx: int) -> None:
        """Set the learning rate."""
        progress = self.progress
        if progress is None:
            steps = self.trainer.estimated_stepping_batches
            progress = self.global_step / steps if 0 < steps < math.inf else 0
        factor = self.optimisation.rate_factor(self.global_step, progress)
        for group in self.trainer.optimizers[0].param_groups:
            group["lr"] = group["peak_lr"] * factor
        self.log("rate_factor", factor)

    def training_step(self, batch: Batch, batch_idx: int) -> Tensor:
        """The loss of one batch. It is logged as `train_loss`, with its terms."""
        return self._logged_loss(batch, "train")

    def validation_step(self, batch: Batch, batch_idx: int) -> Tensor:
        """The loss of one batch. It is logged as `val_loss`, with its terms."""
        return self._logged_loss(batch, "val")

    def predict_step(self, batch: Batch, batch_idx: int) -> list[dict[str, Tensor]]:
        """For each image, the `corners` (N, 4, 2), `label` (N,) and `score` (N,), by falling score."""
        min_scores = np.array(self.card.default_scores)
        found = decode_batch(self(batch["image"]), self.card, float(min_scores.min()))
        kept = [boxes[boxes.scores >= min_scores[boxes.classes]] for boxes in found]
        return [
            {
                "corners": torch.from_numpy(boxes.corners_px).float(),
                "label": torch.from_numpy(boxes.classes),
                "score": torch.from_numpy(boxes.scores).float(),
            }
            for boxes in kept
        ]

    def _logged_loss(self, batch: Batch, stage: str) -> Tensor:
        levels, targets = self(batch["image"]), Targets.from_batch(batch)
        predictions = Predictions.from_levels(levels, self.network.architecture.strides)
        terms = self.loss(predictions, targets)._asdict()
        if self.rejection_weight:
            rejected = rejection_loss(predictions, batch["mistakes"])
            terms["rejected"] = self.rejection_weight * rejected
        if self.steadying:
            images = _as_input(batch["image"])
            terms["drift"] = self.steadying.loss(images, predictions, targets, batch["mistakes"])
        if self.distillation:
            images = _as_input(batch["image"])
            terms["teacher"] = self.distillation.loss(images, predictions, self.loss)
        total = torch.stack(list(terms.values())).sum()
        values = {f"{stage}_loss/{name}": term for name, term in terms.items()}
        self.log_dict(
            values | {f"{stage}_loss": total},
            batch_size=len(batch["image"]),
            sync_dist=stage == "val",
        )
        return total


def _as_input(images: Tensor) -> Tensor:
    """The first three bands of `images` (N, bands, H, W), padded and ordered for the network."""
    padding = [amount for size in images.shape[:1:-1] for amount in (0, -size % 32)]
    return torch.nn.functional.pad(images[:, :3], padding).permute(0, 2, 3, 1).contiguous()
