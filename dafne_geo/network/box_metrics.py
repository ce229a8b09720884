"""Differentiable measures of boxes: distances to their sides, center-ness and overlap."""

import torch
from torch import Tensor
from torch.nn import functional


def edge_distances(corners: Tensor) -> Tensor:
    """Distances (..., 4) from the origin to the sides of canonical quadrilaterals (..., 4, 2).

    The paper's equation 2 with its sign kept: all four are positive inside.
    """
    edges = corners.roll(-1, dims=-2) - corners
    cross = edges[..., 0] * corners[..., 1] - edges[..., 1] * corners[..., 0]
    return cross / edges.norm(dim=-1).clamp(min=1e-9)


def hull_distances(corners: Tensor) -> Tensor:
    """Distances (..., 4) from the origin to the left, top, right and bottom of the upright hull."""
    return torch.cat([-corners.amin(dim=-2), corners.amax(dim=-2)], dim=-1)


def centerness(distances: Tensor, alpha: float) -> Tensor:
    """The paper's equation 4, from the distances (..., 4) to four consecutive sides."""
    near, far = distances.clamp(min=1e-6).unflatten(-1, (2, 2)).aminmax(dim=-2)
    return (near / far).prod(dim=-1) ** (1 / alpha)


def envelopes(corners: Tensor, frames: Tensor) -> Tensor:
    """The smallest rectangles around `corners` (P, 4, 2) whose sides are parallel to `frames`.

    Their corners are in the same order as those of the rectangles `frames` (P, 4, 2).
    """
    axes = functional.normalize(frames[:, [1, 3]] - frames[:, :1], dim=-1)
    along_axes = corners @ axes.mT
    low, high = along_axes.amin(dim=1, keepdim=True), along_axes.amax(dim=1, keepdim=True)
    at_high = corners.new_tensor([[0, 0], [1, 0], [1, 1], [0, 1]])
    return (low + at_high * (high - low)) @ axes


def prob_iou(first: Tensor, second: Tensor) -> Tensor:
    """ProbIoU (Llerena et al. 2021) of quadrilaterals (..., 4, 2), measured in strides.

    A smooth stand-in for their IoU: one minus the Hellinger distance between Gaussians with the
    boxes' means and covariances.
    """
    mean_1, xx_1, yy_1, xy_1 = _moments(first)
    mean_2, xx_2, yy_2, xy_2 = _moments(second)
    dx, dy = (mean_1 - mean_2).unbind(-1)
    xx, yy, xy = (xx_1 + xx_2) / 2, (yy_1 + yy_2) / 2, (xy_1 + xy_2) / 2

    def determinant(xx: Tensor, yy: Tensor, xy: Tensor) -> Tensor:
        return (xx * yy - xy * xy).clamp(min=1e-6)

    mixed = determinant(xx, yy, xy)
    apart = (yy * dx * dx - 2 * xy * dx * dy + xx * dy * dy) / (8 * mixed)
    own = determinant(xx_1, yy_1, xy_1).log() + determinant(xx_2, yy_2, xy_2).log()
    bhattacharyya = (apart + mixed.log() / 2 - own / 4).clamp(1e-4, 50)
    return 1 - (1 - torch.exp(-bhattacharyya)).sqrt()


def _moments(corners: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    mean = corners.mean(dim=-2)
    x, y = (corners - mean[..., None, :]).unbind(-1)
    # A filled rectangle has a third of its corners' variance. The added variance allows for
    # the half pixel by which the labels of tiny boxes are uncertain.
    blur = 0.01
    return mean, (x * x).mean(-1) / 3 + blur, (y * y).mean(-1) / 3 + blur, (x * y).mean(-1) / 3
