"""How well a location or a predicted box suits an object."""

import torch
from torch import Tensor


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


def gaussian_overlap(first: Tensor, second: Tensor) -> Tensor:
    """A smooth stand-in for the IoU of quadrilaterals (..., 4, 2), measured in strides.

    One minus the Hellinger distance between Gaussians with the boxes' means and covariances.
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
    # A filled rectangle has a third of its corners' variance. The blur forgives tiny boxes the
    # half pixel by which their labels are uncertain anyway.
    blur = 0.01
    return mean, (x * x).mean(-1) / 3 + blur, (y * y).mean(-1) / 3 + blur, (x * y).mean(-1) / 3
