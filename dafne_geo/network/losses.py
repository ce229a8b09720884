"""The losses of the paper, and those that the lite model adds."""

from typing import Literal, NamedTuple

import torch
from pydantic import Field
from torch import Tensor, distributed, nn
from torch.nn import functional

from dafne_geo.architecture import Architecture, Strict
from dafne_geo.network.assignment import (
    Positives,
    assign_by_quality,
    assign_by_size,
    comparable_boxes,
    widened,
)
from dafne_geo.network.box_metrics import centerness, edge_distances, hull_distances, prob_iou
from dafne_geo.network.head import Level
from dafne_geo.network.predictions import Predictions
from dafne_geo.network.targets import Targets

# The lengths that divide boxes into small, medium and large, for `DafneLoss.class_weights`.
SIZE_LIMITS_PX = (30.0, 60.0)
# An object is not taught as background just because its box is still poor.
_MIN_CLASS_TARGET = 0.2
# The front of an object with a shorter diagonal is harder to see, and counts less.
_CLEAR_FRONT_PX = 56.0


class Objective(Strict):
    """Settings of the label assignment and the losses. Each one is independent of the others.

    Attributes:
        assignment: `size` is the paper's fixed rule. `quality` is task-aligned assignment.
        class_target: What the class probability of a positive location learns: `one` as in the
            focal loss (Lin et al. 2017), or its box's `overlap` as in the quality focal loss
            (Li et al. 2020).
        focal_alpha: The weight of positives; negatives get the rest. None weights both by 1.
        focal_gamma: The focal loss's exponent. With the paper's 2, much of the background stays
            at a probability near 0.1.
        min_negative_logit: Negatives below this are skipped. They are the vast majority, and add
            almost nothing to the loss.
        corner_shifts: The cyclic shifts of the corners, of which the corner loss takes the best.
        widen_thin_boxes: For center-ness, treat a box as at least one and a half strides wide.
        centerness_alpha: The decay in the paper's equation 4.
        overlap_weight: The weight of the ProbIoU loss, which the paper lacks.
        heading_weight: The weight of the cross-entropy on which side is the front.
        upright_weight: How much an upright box counts in the box losses; an oriented one counts 1.
    """

    assignment: Literal["size", "quality"] = "quality"
    class_target: Literal["one", "overlap"] = "overlap"
    focal_alpha: float | None = Field(None, gt=0, lt=1)
    focal_gamma: float = Field(1.0, ge=1)
    min_negative_logit: float | None = -5.5
    corner_shifts: tuple[int, ...] = Field((-1, 0, 1, 2), min_length=1)
    widen_thin_boxes: bool = True
    centerness_alpha: float = Field(4.0, gt=0)
    class_weight: float = Field(1.0, ge=0)
    corner_weight: float = Field(0.15, ge=0)
    center_weight: float = Field(0.1, ge=0)
    centerness_weight: float = Field(0.25, ge=0)
    overlap_weight: float = Field(1.0, ge=0)
    heading_weight: float = Field(0.2, ge=0)
    upright_weight: float = Field(0.6, ge=0)


class Losses(NamedTuple):
    """The weighted terms. Training minimises their sum."""

    classes: Tensor
    corners: Tensor
    center: Tensor
    centerness: Tensor
    overlap: Tensor
    heading: Tensor


class DafneLoss(nn.Module):
    """Assigns the objects of a batch to locations, and scores the predictions there.

    Under DDP every rank must call it at each step, since the ranks share their normalisers.

    Args:
        architecture: That of the network.
        objective: The settings; by default those of the lite model.
        class_weights: (3, C), the weight of each class for small, medium and large boxes.

    Example:
        >>> losses = DafneLoss(network.architecture)(network(images), targets)
        >>> sum(losses).backward()
    """

    class_weights: Tensor | None

    def __init__(
        self,
        architecture: Architecture,
        objective: Objective | None = None,
        class_weights: Tensor | None = None,
    ) -> None:
        super().__init__()
        self.architecture, self.objective = architecture, objective or Objective()
        self.register_buffer("class_weights", class_weights, persistent=False)

    def forward(self, outputs: list[Level] | Predictions, targets: Targets) -> Losses:
        """The losses of the network's `outputs`, computed in float32."""
        strides = self.architecture.strides
        predictions = (
            Predictions.from_levels(outputs, strides) if isinstance(outputs, list) else outputs
        )
        with torch.autocast(predictions.logits.device.type, enabled=False):
            terms = self._terms(predictions, targets, self.assign(predictions, targets))
        objective = self.objective
        weights = (
            objective.class_weight,
            objective.corner_weight,
            objective.center_weight * (predictions.center is not None),
            objective.centerness_weight * (predictions.centerness is not None),
            objective.overlap_weight,
            objective.heading_weight * (predictions.heading is not None),
        )
        return Losses(*(t * w / sum(weights) for t, w in zip(terms, weights, strict=True)))

    def assign(self, predictions: Predictions, targets: Targets) -> Positives:
        """The locations that learn an object."""
        rule = assign_by_size if self.objective.assignment == "size" else assign_by_quality
        return rule(predictions, targets)

    def centerness_targets(self, wanted: Tensor) -> Tensor:
        """Center-ness (P,) of locations whose objects have the corners `wanted` (P, 4, 2)."""
        if self.architecture.centerness == "none":
            return wanted.new_ones(len(wanted))
        oriented = self.architecture.centerness == "oriented"
        distances = edge_distances(wanted) if oriented else hull_distances(wanted)
        if self.objective.widen_thin_boxes:
            distances = widened(distances)
        return centerness(distances, self.objective.centerness_alpha)

    def _terms(self, predictions: Predictions, targets: Targets, positives: Positives) -> Losses:
        """Each loss, normalised but not yet weighted."""
        at, objects = (positives.images, positives.locations), positives.objects
        wanted = predictions.in_strides(targets.corners_px[objects], positives.locations)
        predicted = predictions.corners[at].view(-1, 4, 2)
        predicted = comparable_boxes(predicted, wanted, targets, objects)
        overlap = prob_iou(predicted, wanted)
        central = self.centerness_targets(wanted)
        upright = torch.zeros_like(central) if targets.upright is None else targets.upright[objects]
        fronts = (
            torch.zeros_like(wanted[:, 0]) if targets.fronts is None else targets.fronts[objects]
        )

        weights = central * self.weights_of(predictions, *at, targets.classes[objects])
        diagonals_px = (targets.corners_px[objects, 0] - targets.corners_px[objects, 2]).norm(dim=1)
        clarity = (diagonals_px / _CLEAR_FRONT_PX).clamp(max=1).square()
        front_weights = weights * fronts.any(dim=1) * clarity
        weights = weights * (1 - (1 - self.objective.upright_weight) * upright.float())
        count, total, front_total = _mean_over_ranks(
            torch.stack([central.new_tensor(len(central)), weights.sum(), front_weights.sum()])
        )

        by_shift = [
            _log_smooth_l1(predicted.roll(shift, dims=1), wanted).sum((1, 2))
            for shift in self.objective.corner_shifts
        ]
        corner_loss = (torch.stack(by_shift).amin(dim=0) * weights).sum() / total
        overlap_loss = ((1 - overlap) * weights).sum() / total
        center_loss = centerness_loss = heading_loss = corner_loss.new_zeros(())
        if predictions.center is not None:
            errors = _log_smooth_l1(predictions.center[at], wanted.mean(dim=1)).sum(dim=1)
            center_loss = (errors * weights).sum() / total
        if predictions.centerness is not None:
            # An upright box does not tell how far a location is from the object's own sides.
            errors = _binary_cross_entropy(predictions.centerness[at][:, 0], central)
            centerness_loss = (errors * (1 - upright.float())).sum() / count
        if predictions.heading is not None:
            errors = _heading_errors(predictions.heading[at], fronts)
            # A batch with only one or two fronts must not get the gradient of a whole batch.
            heading_loss = (errors * front_weights).sum() / torch.maximum(front_total, total / 10)
        class_loss = self._focal_loss(predictions, targets, positives, overlap.detach()) / count
        return Losses(
            class_loss, corner_loss, center_loss, centerness_loss, overlap_loss, heading_loss
        )

    def _focal_loss(
        self, predictions: Predictions, targets: Targets, positives: Positives, overlap: Tensor
    ) -> Tensor:
        """Summed over the positives, and over the negatives where the labels are complete."""
        objective, logits = self.objective, predictions.logits
        at = (positives.images, positives.locations, targets.classes[positives.objects])
        wanted = torch.ones_like(overlap)
        if objective.class_target == "overlap":
            wanted = overlap.clamp(min=_MIN_CLASS_TARGET)
        own = logits[at]
        focus = (wanted - own.sigmoid()).abs() ** objective.focal_gamma
        on_objects = _binary_cross_entropy(own, wanted) * focus

        with torch.no_grad():
            labelled = targets.is_labelled(predictions.xy_px, predictions.lengths_px)
            negative = labelled.expand_as(logits).clone()
            negative[at[:2]] = True
            negative[at] = False
            if objective.min_negative_logit is not None:
                negative &= logits > objective.min_negative_logit
        negatives = negative.nonzero(as_tuple=True)
        others = logits[negatives]
        elsewhere = functional.softplus(others) * others.sigmoid() ** objective.focal_gamma

        # Positives and negatives get the same class weights, so that the scores stay calibrated.
        on_objects = (on_objects * self.weights_of(predictions, *at)).sum()
        elsewhere = (elsewhere * self.weights_of(predictions, *negatives)).sum()
        if objective.focal_alpha is None:
            return on_objects + elsewhere
        return objective.focal_alpha * on_objects + (1 - objective.focal_alpha) * elsewhere

    def weights_of(
        self, predictions: Predictions, images: Tensor, locations: Tensor, classes: Tensor
    ) -> Tensor | float:
        """The weight of each of these predictions, by its class and the size of its box."""
        if self.class_weights is None:
            return 1.0
        lengths_px = predictions.lengths_px[images, locations]
        sizes = torch.bucketize(lengths_px, lengths_px.new_tensor(SIZE_LIMITS_PX))
        return self.class_weights[sizes, classes]


def divergences(logits: Tensor, wanted_logits: Tensor) -> Tensor:
    """The Kullback-Leibler divergence of each probability from the wanted one, both as logits."""
    difference = functional.softplus(logits) - functional.softplus(wanted_logits)
    return difference - wanted_logits.sigmoid() * (logits - wanted_logits)


def _heading_errors(vectors: Tensor, fronts: Tensor) -> Tensor:
    """Cross-entropy (P,) over a box's four sides, whose logits are their dot products with `vectors`."""
    along = (vectors * fronts).sum(dim=1)
    across = vectors[:, 0] * fronts[:, 1] - vectors[:, 1] * fronts[:, 0]
    return torch.stack([along, across, -along, -across]).logsumexp(dim=0) - along


def _binary_cross_entropy(logits: Tensor, wanted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")


def _log_smooth_l1(predicted: Tensor, wanted: Tensor) -> Tensor:
    return functional.smooth_l1_loss(predicted, wanted, beta=1 / 9, reduction="none").log1p()


def _mean_over_ranks(sums: Tensor) -> Tensor:
    """Normalisers with which the mean of the ranks' gradients is that of the whole batch."""
    ranks = 1
    if distributed.is_available() and distributed.is_initialized():
        distributed.all_reduce(sums)
        ranks = distributed.get_world_size()
    return torch.maximum(sums, sums.new_tensor([1.0, 1e-6, 1e-6])) / ranks
