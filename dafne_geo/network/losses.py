"""The training objective, as the paper has it and as the lite model extends it."""

from typing import Literal, NamedTuple

import torch
from pydantic import Field
from torch import Tensor, distributed
from torch.nn import functional

from dafne_geo.architecture import Architecture, Strict
from dafne_geo.network.assignment import assign_by_quality, assign_by_size, widened
from dafne_geo.network.dense import BACKGROUND, SIZE_LIMITS_PX, Dense, Positives, Targets
from dafne_geo.network.quality import centerness, edge_distances, gaussian_overlap, hull_distances


class Objective(Strict):
    """Assignment and loss weights.

    Attributes:
        assignment: `size` is the paper's fixed rule, with its focal loss. `quality` follows the
            predictions, and makes the class score learn how well the box fits.
        centerness_alpha: The decay in the paper's equation 4.
        focal_gamma: With the paper's 2, much of the background stays at a probability near 0.1.
        overlap_weight: Weight of a loss on the box as a whole, which the paper lacks.
    """

    assignment: Literal["size", "quality"] = "quality"
    centerness_alpha: float = Field(4.0, gt=0)
    focal_gamma: float = Field(1.0, ge=1)
    class_weight: float = Field(1.0, ge=0)
    corner_weight: float = Field(0.15, ge=0)
    center_weight: float = Field(0.1, ge=0)
    centerness_weight: float = Field(0.25, ge=0)
    overlap_weight: float = Field(1.0, ge=0)


class Losses(NamedTuple):
    """The weighted terms; their sum is what training lowers."""

    classes: Tensor
    corners: Tensor
    center: Tensor
    centerness: Tensor
    overlap: Tensor


def assign(dense: Dense, targets: Targets, objective: Objective) -> Positives:
    """The positives under `objective`."""
    rule = assign_by_size if objective.assignment == "size" else assign_by_quality
    return rule(dense, targets)


def centerness_targets(wanted: Tensor, architecture: Architecture, objective: Objective) -> Tensor:
    """Center-ness (P,) of locations whose objects have the corners `wanted` (P, 4, 2)."""
    if architecture.centerness == "none":
        return wanted.new_ones(len(wanted))
    distances = (edge_distances if architecture.centerness == "oriented" else hull_distances)(
        wanted
    )
    if objective.assignment == "quality":
        distances = widened(distances)
    return centerness(distances, objective.centerness_alpha)


def losses(
    dense: Dense, targets: Targets, architecture: Architecture, objective: Objective
) -> Losses:
    """Score the predictions of one batch. Under DDP every rank must call this in step."""
    paper = objective.assignment == "size"
    positives = assign(dense, targets, objective)
    at = (positives.images, positives.locations)
    wanted = dense.in_strides(targets.corners_px[positives.objects], positives.locations)
    predicted = dense.corners[at].view(-1, 4, 2)
    central = centerness_targets(wanted, architecture, objective)
    overlap = gaussian_overlap(predicted, wanted)
    stress = central * _balance(dense, targets, *at, targets.classes[positives.objects])
    count, weight = _mean_over_ranks(torch.stack([central.new_tensor(len(central)), stress.sum()]))

    shifts = (-1, 0, 1) if paper else (-1, 0, 1, 2)
    by_shift = [_robust(predicted.roll(shift, dims=1), wanted).sum((1, 2)) for shift in shifts]
    corner_loss = (torch.stack(by_shift).amin(dim=0) * stress).sum() / weight
    overlap_loss = ((1 - overlap) * stress).sum() / weight
    center_loss = centerness_loss = corner_loss.new_zeros(())
    if dense.center is not None:
        center_loss = (_robust(dense.center[at], wanted.mean(1)).sum(1) * stress).sum() / weight
    if dense.centerness is not None:
        centerness_loss = _entropy(dense.centerness[at][:, 0], central).sum() / count

    # The floor keeps an object from being taught as background while its box is still poor.
    goal = torch.ones_like(overlap) if paper else overlap.detach().clamp(min=0.2)
    class_loss = _class_loss(dense, targets, positives, goal, objective) / count

    terms = (class_loss, corner_loss, center_loss, centerness_loss, overlap_loss)
    weights = (
        objective.class_weight,
        objective.corner_weight,
        objective.center_weight * (dense.center is not None),
        objective.centerness_weight * (dense.centerness is not None),
        objective.overlap_weight,
    )
    return Losses(*(t * w / sum(weights) for t, w in zip(terms, weights, strict=True)))


def _class_loss(
    dense: Dense, targets: Targets, positives: Positives, goal: Tensor, objective: Objective
) -> Tensor:
    """The focal loss, summed. With a `goal` under 1 it is the quality focal loss."""
    paper, gamma = objective.assignment == "size", objective.focal_gamma
    positive_weight, negative_weight = (0.25, 0.75) if paper else (1.0, 1.0)
    at = (positives.images, positives.locations, targets.classes[positives.objects])
    own = dense.logits[at]
    on_objects = _entropy(own, goal) * (goal - own.sigmoid()).abs() ** gamma

    with torch.no_grad():
        x, y = dense.xy_px.long().unbind(1)
        height, width = targets.known.shape[1:]
        known = targets.known[:, y.clamp(max=height - 1), x.clamp(max=width - 1)]
        would_be_labelled = (known > BACKGROUND) & (dense.lengths_px > known)
        negative = (known == BACKGROUND)[..., None] | (
            would_be_labelled[..., None] & targets.large_only_classes
        )
        negative[at[:2]] = True
        negative[at] = False
        if not paper:
            # The vast majority are below this, where they add next to nothing but time.
            negative &= dense.logits > -5.5
    where = negative.flatten().nonzero()[:, 0]
    others = dense.logits.flatten()[where]
    elsewhere = functional.softplus(others) * others.sigmoid() ** gamma
    # Balanced on both sides, so that a class's scores keep their meaning.
    on_objects = on_objects * _balance(dense, targets, *at)
    elsewhere = elsewhere * _balance(dense, targets, *torch.unravel_index(where, negative.shape))
    return positive_weight * on_objects.sum() + negative_weight * elsewhere.sum()


def _balance(
    dense: Dense, targets: Targets, images: Tensor, locations: Tensor, classes: Tensor
) -> Tensor | float:
    """How much each of these predictions counts, by its class and the size of its box."""
    if targets.class_weights is None:
        return 1.0
    lengths_px = dense.lengths_px[images, locations]
    sizes = torch.bucketize(lengths_px, lengths_px.new_tensor(SIZE_LIMITS_PX))
    return targets.class_weights[sizes, classes]


def _entropy(logits: Tensor, goal: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, goal, reduction="none")


def _robust(predicted: Tensor, wanted: Tensor) -> Tensor:
    return functional.smooth_l1_loss(predicted, wanted, beta=1 / 9, reduction="none").log1p()


def _mean_over_ranks(sums: Tensor) -> Tensor:
    """Normalisers that make the ranks' mean gradient that of the whole batch."""
    ranks = 1
    if distributed.is_available() and distributed.is_initialized():
        distributed.all_reduce(sums)
        ranks = distributed.get_world_size()
    return torch.maximum(sums, sums.new_tensor([1.0, 1e-6])) / ranks
