"""A loss that keeps a network's outputs near those of its start, wherever no label says otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from dafne_geo.network.dafne import Dafne
from dafne_geo.network.losses import divergences
from dafne_geo.network.predictions import Predictions
from dafne_geo.network.targets import Targets
from dafne_geo.training.rejections import locations_predicting

# Where both networks are below this logit, they agree that there is nothing.
_MIN_LOGIT = -5.0
# A batch of plain ground counts as if its probabilities added up to this.
_MIN_TOTAL = 20.0


@dataclass(frozen=True)
class Steadying:
    """Distillation (Hinton et al. 2015) from the `start`, whose classes are the network's first ones.

    Attributes:
        start: In evaluation mode. It is no part of the trained module, so no checkpoint holds it.
        weight: That of this loss.
    """

    start: Dafne
    weight: float

    def loss(
        self,
        images: Tensor,
        predictions: Predictions,
        targets: Targets,
        rejected_px: Sequence[Tensor],
    ) -> Tensor:
        """The weighted loss for the `predictions` on `images` (N, H, W, 3)."""
        with torch.no_grad():
            levels = self.start.to(images.device)(images)
            before = Predictions.from_levels(levels, self.start.architecture.strides)
        return self.weight * drift(predictions, before, targets, rejected_px)


def drift(
    now: Predictions, before: Predictions, targets: Targets, rejected_px: Sequence[Tensor]
) -> Tensor:
    """How far the scores and boxes have moved, for a typical location of an unlabelled object."""
    classes = before.logits.shape[2]
    logits = now.logits[..., :classes]
    with torch.no_grad():
        is_open = ~targets.is_labelled(now.xy_px, before.lengths_px)[..., :classes]
        is_open = is_open & (torch.maximum(logits, before.logits) > _MIN_LOGIT)
        for number, boxes_px in enumerate(rejected_px):
            judged_px = torch.cat([boxes_px, targets.corners_px[targets.images == number]])
            for locations in locations_predicting(before, number, judged_px):
                is_open[number, locations] = False
    at = is_open.nonzero(as_tuple=True)
    old = before.logits[at]
    wanted = old.sigmoid()
    errors = divergences(logits[at], old)
    for name in ("corners", "centerness", "heading"):
        values, old_values = getattr(now, name), getattr(before, name)
        if values is not None and old_values is not None:
            moves = functional.smooth_l1_loss(
                values[at[:2]], old_values[at[:2]], beta=0.5, reduction="none"
            )
            errors = errors + wanted * moves.mean(dim=1)
    return errors.sum() / wanted.sum().clamp(min=_MIN_TOTAL)
