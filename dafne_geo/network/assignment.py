"""Label assignment: which location learns which object."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from dafne_geo.network.box_metrics import edge_distances, envelopes, hull_distances, prob_iou
from dafne_geo.network.predictions import Predictions
from dafne_geo.network.targets import Targets

_PAPER_RADIUS_STRIDES = 2
# In the lite assignment, a level serves objects of this many strides in length. The ranges of
# neighbouring levels overlap, so that the network may pick the one that predicts better.
_LITE_LENGTH_STRIDES = (3.0, 9.0)
_LITE_POSITIVES = 9
# Half of a cell's diagonal is 0.71 strides, so a box this wide holds its nearest location.
_MIN_HALF_WIDTH_STRIDES = 0.75


@dataclass(frozen=True)
class Positives:
    """The P locations that learn an object: indices (P,) of image, location and object."""

    images: Tensor
    locations: Tensor
    objects: Tensor


def assign_by_size(predictions: Predictions, targets: Targets) -> Positives:
    """The paper's rule: inside, near the center, on the level for its size; the smallest wins."""
    corners = targets.corners_px
    hull_centers = (corners.amin(dim=1) + corners.amax(dim=1)) / 2
    objects, locations = _neighbourhoods(predictions, hull_centers)
    stride = predictions.stride_px[locations]
    relative = corners[objects] - predictions.xy_px[locations, None]
    inside = (edge_distances(relative) > 0).all(dim=1)
    off_center = (hull_centers[objects] - predictions.xy_px[locations]).abs().amax(dim=1)
    reach = hull_distances(relative).amax(dim=1) / stride
    fits = inside & (off_center < _PAPER_RADIUS_STRIDES * stride)
    fits &= _on_level(predictions, stride, reach, (4, 8))
    first, second = (corners[:, 2] - corners[:, 0]), (corners[:, 3] - corners[:, 1])
    areas = (first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]).abs()
    return _resolve_conflicts(
        predictions, targets, objects[fits], locations[fits], -areas[objects[fits]]
    )


@torch.no_grad()
def assign_by_quality(predictions: Predictions, targets: Targets) -> Positives:
    """Each object takes the locations in it that already predict it best, and at least one.

    This is task-aligned assignment (TOOD, Feng et al. 2021), with ProbIoU as the overlap and a
    preference for locations near the object's center.
    """
    corners = targets.corners_px
    objects, locations = _neighbourhoods(predictions, corners.mean(dim=1))
    stride = predictions.stride_px[locations]
    lengths = (corners - corners.roll(1, dims=1)).norm(dim=-1).amax(dim=1)
    fits = _on_level(predictions, stride, lengths[objects] / stride, _LITE_LENGTH_STRIDES)
    objects, locations = objects[fits], locations[fits]

    wanted = predictions.in_strides(corners[objects], locations)
    distances = widened(edge_distances(wanted))
    inside = (distances > 0).all(dim=1)
    objects, locations, wanted = objects[inside], locations[inside], wanted[inside]
    near, far = distances[inside].unflatten(1, (2, 2)).unbind(1)
    central = torch.exp(-((near - far) / (near + far)).square().sum(dim=1))

    images = targets.images[objects]
    predicted = predictions.corners[images, locations].view(-1, 4, 2)
    overlap = prob_iou(comparable_boxes(predicted, wanted, targets, objects), wanted)
    probabilities = predictions.logits[images, locations, targets.classes[objects]].sigmoid()
    alignment = central * (overlap + 0.05) ** 3 * (probabilities + 0.02).sqrt()

    rank, best = _ranks(objects, alignment)
    chosen = (rank < _LITE_POSITIVES) & (alignment >= 0.15 * best)
    # Where objects compete for a location, the one for which it is the best has priority.
    priority = central * overlap + (rank == 0)
    return _resolve_conflicts(
        predictions, targets, objects[chosen], locations[chosen], priority[chosen]
    )


def comparable_boxes(
    predicted: Tensor, wanted: Tensor, targets: Targets, objects: Tensor
) -> Tensor:
    """The `predicted` boxes (P, 4, 2), or their envelopes where the label `wanted` is upright."""
    if targets.upright is None:
        return predicted
    upright = targets.upright[objects, None, None]
    return torch.where(upright, envelopes(predicted, wanted), predicted)


def widened(distances: Tensor) -> Tensor:
    """Distances (P, 4) to the sides, after boxes thinner than the grid have been widened."""
    half_widths = (distances + distances.roll(2, dims=1)) / 2
    return distances + (_MIN_HALF_WIDTH_STRIDES - half_widths).clamp(min=0)


def _on_level(
    predictions: Predictions, stride: Tensor, size: Tensor, limits: tuple[float, float]
) -> Tensor:
    """Whether `size`, in strides, is within `limits`. The outermost levels are open-ended."""
    finest, coarsest = predictions.grids[0][0], predictions.grids[-1][0]
    return ((size >= limits[0]) | (stride == finest)) & ((size <= limits[1]) | (stride == coarsest))


def _neighbourhoods(predictions: Predictions, centers_px: Tensor) -> tuple[Tensor, Tensor]:
    """Pairs of object and location: the 5 x 5 locations around each center, on every level."""
    span = torch.arange(-2, 3, device=centers_px.device)
    steps = torch.cartesian_prod(span, span)
    objects, locations, first = [], [], 0
    for stride, rows, columns in predictions.grids:
        x, y = ((centers_px / stride).floor().long()[:, None] + steps).unbind(-1)
        exists = (x >= 0) & (x < columns) & (y >= 0) & (y < rows)
        objects.append(exists.nonzero()[:, 0])
        locations.append((first + y * columns + x)[exists])
        first += rows * columns
    return torch.cat(objects), torch.cat(locations)


def _ranks(groups: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
    """Each value's place in its group, from 0 for the highest, and that highest value."""
    order = values.argsort(descending=True, stable=True)
    order = order[groups[order].argsort(stable=True)]
    starts = torch.searchsorted(groups[order], groups)
    return order.argsort() - starts, values[order[starts]]


def _resolve_conflicts(
    predictions: Predictions,
    targets: Targets,
    objects: Tensor,
    locations: Tensor,
    priorities: Tensor,
) -> Positives:
    """Give each location to the object with the highest priority."""
    images = targets.images[objects]
    slots = images * len(predictions.stride_px) + locations
    won = _ranks(slots, priorities.nan_to_num(-math.inf))[0] == 0
    order = slots[won].argsort()
    return Positives(images[won][order], locations[won][order], objects[won][order])
