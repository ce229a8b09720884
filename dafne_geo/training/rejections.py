"""A loss against reporting a rejected box again."""

import torch
from torch import Tensor
from torch.nn import functional

from dafne_geo.network.box_metrics import prob_iou
from dafne_geo.network.predictions import Predictions

# Locations below this logit are far from being reported, and boxes that overlap less are others.
_MIN_LOGIT, _MIN_OVERLAP = -3.0, 0.55
# The loss keeps pushing until the logits are about this far below zero.
_MARGIN = 1.0


def rejection_loss(predictions: Predictions, rejected_px: list[Tensor]) -> Tensor:
    """The mean, over the rejected boxes, of a soft hinge on the highest logit that predicts each.

    As plain background, a dozen rejected boxes would be outweighed by the hundreds of objects around
    them. And a large one may cover true objects, which this loss leaves alone.

    Args:
        predictions: Those of a batch of N images.
        rejected_px: For each image, its rejected boxes (K, 4, 2).
    """
    logits = predictions.logits.amax(dim=2)
    losses = [
        functional.softplus(logits[number, locations].logsumexp(dim=0) + _MARGIN)
        for number, boxes_px in enumerate(rejected_px)
        for locations in locations_predicting(predictions, number, boxes_px)
        if len(locations)
    ]
    return sum(losses, logits.new_zeros(())) / max(sum(map(len, rejected_px)), 1)


@torch.no_grad()
def locations_predicting(predictions: Predictions, image: int, boxes_px: Tensor) -> list[Tensor]:
    """For each of `boxes_px` (K, 4, 2), the locations of that `image` that might report it."""
    locations = (predictions.logits[image].amax(dim=1) > _MIN_LOGIT).nonzero()[:, 0]
    corners = predictions.corners[image, locations].view(-1, 4, 2)
    strides_px = predictions.stride_px[locations, None, None]
    predicted_px = corners * strides_px + predictions.xy_px[locations, None]
    is_same = prob_iou(predicted_px[None], boxes_px[:, None]) > _MIN_OVERLAP
    return [locations[own] for own in is_same]
