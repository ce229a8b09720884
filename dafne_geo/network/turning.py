"""Quarter turns of square patches, of their labels and of the network's outputs."""

import torch
from torch import Tensor


def turned_map(values: Tensor, turns: int) -> Tensor:
    """`values` (..., S, S), turned anticlockwise."""
    return values.rot90(turns, (-2, -1))


def turned_vectors(vectors: Tensor, turns: int) -> Tensor:
    """`vectors` (..., 2) of x and y, as they are in a map that is turned."""
    for _ in range(turns):
        vectors = torch.stack([vectors[..., 1], -vectors[..., 0]], dim=-1)
    return vectors


def turned_boxes(corners_px: Tensor, turns: int, side_px: int) -> Tensor:
    """Canonical boxes (N, 4, 2) in a turned patch. They again start at their leftmost corner."""
    corners_px = turned_vectors(corners_px - side_px / 2, turns) + side_px / 2
    x, y = corners_px.unbind(-1)
    first = y.where(x == x.amin(dim=1, keepdim=True), torch.inf).argmin(dim=1, keepdim=True)
    order = (first + torch.arange(4, device=first.device)) % 4
    return corners_px.take_along_dim(order[..., None], dim=1)
