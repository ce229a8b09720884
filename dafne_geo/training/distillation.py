"""Learning from a larger network as well as from the labels (Hinton et al. 2015).

The teacher also says what the labels leave out: the other classes of a partly labelled image, the
angle of an upright box, and how doubtful an object is.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

from dafne_geo.network.box_metrics import prob_iou
from dafne_geo.network.dafne import Dafne
from dafne_geo.network.head import Level
from dafne_geo.network.losses import DafneLoss, divergences
from dafne_geo.network.predictions import Predictions
from dafne_geo.network.turning import turned_map, turned_vectors

# Where both networks are below this logit, they agree that there is nothing.
_MIN_LOGIT = -5.5
# The teacher's box means something only where it gives some class this probability.
_MIN_BOX_PROBABILITY = 0.2


@dataclass(frozen=True)
class Distillation:
    """A loss on the difference from the scores and boxes of a `teacher`.

    Attributes:
        teacher: In evaluation mode, with the network's classes and levels. It is no part of the
            trained module, so no checkpoint holds it.
        weight: That of this loss.
        turns: A batch holds each patch in so many quarter turns. The teacher sees only the first.
    """

    teacher: Dafne
    weight: float
    turns: int = 1

    def loss(self, images: Tensor, predictions: Predictions, labels_loss: DafneLoss) -> Tensor:
        """For the `predictions` on `images` (N, H, W, 3), with the class weights of `labels_loss`."""
        wanted = self.predictions(images)
        with torch.autocast(images.device.type, enabled=False):
            return self.weight * _difference(predictions, wanted, labels_loss)

    @torch.no_grad()
    def predictions(self, images: Tensor) -> Predictions:
        """The teacher's scores and boxes for the whole batch."""
        if self.teacher.mean.device != images.device:
            self.teacher.to(images.device)
        levels = self.teacher(images[: len(images) // self.turns])
        turned = [_with_turns(level, self.turns) for level in levels]
        return Predictions.from_levels(turned, self.teacher.architecture.strides)


def _with_turns(level: Level, turns: int) -> Level:
    corners = level.corners.movedim(1, -1).unflatten(-1, (4, 2))
    logits, boxes = [], []
    for turn in range(turns):
        logits.append(turned_map(level.logits, turn))
        boxes.append(turned_map(turned_vectors(corners, turn).flatten(-2).movedim(-1, 1), turn))
    return Level(torch.cat(logits), torch.cat(boxes), None, None)


def _difference(own: Predictions, wanted: Predictions, labels_loss: DafneLoss) -> Tensor:
    """The divergence of the scores and the boxes' lack of overlap, for each location of an object."""
    at = (torch.maximum(own.logits.detach(), wanted.logits) > _MIN_LOGIT).nonzero(as_tuple=True)
    wanted_logits = wanted.logits[at]
    errors = divergences(own.logits[at], wanted_logits)
    probabilities = wanted_logits.sigmoid()
    weights = labels_loss.weights_of(wanted, *at)

    has_box = (probabilities > _MIN_BOX_PROBABILITY).nonzero()[:, 0]
    places = (at[0][has_box], at[1][has_box])
    overlap = prob_iou(own.corners[places].view(-1, 4, 2), wanted.corners[places].view(-1, 4, 2))
    box_weights = (probabilities * weights)[has_box]
    total = (errors * weights).sum() + ((1 - overlap) * box_weights).sum()
    return total / box_weights.sum().clamp(min=len(own.logits))
