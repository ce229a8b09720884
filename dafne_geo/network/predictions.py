"""The network's outputs laid out by location, for assignment and the losses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import torch
from torch import Tensor

from dafne_geo.network.head import Level


@dataclass(frozen=True)
class Predictions:
    """All L locations of all levels in one row, finest level first, each level row by row.

    Attributes:
        logits: (N, L, C).
        corners: (N, L, 8), in strides from the location.
        center: (N, L, 2), likewise.
        centerness: (N, L, 1), as logits.
        heading: (N, L, 2), a vector toward the front that grows with the certainty.
        xy_px: (L, 2), where each location lies in the image.
        stride_px: (L,).
        grids: Each level's stride, rows and columns.
    """

    logits: Tensor
    corners: Tensor
    center: Tensor | None
    centerness: Tensor | None
    heading: Tensor | None
    xy_px: Tensor
    stride_px: Tensor
    grids: tuple[tuple[int, int, int], ...]

    @classmethod
    def from_levels(cls, levels: Sequence[Level], strides: Sequence[int]) -> Self:
        """Flatten the network's outputs, and convert them to float32."""
        logits, corners, center, centerness, heading = (
            None if maps[0] is None else _flatten(maps) for maps in zip(*levels, strict=True)
        )
        assert logits is not None and corners is not None
        grids = tuple(
            (stride, level.logits.shape[2], level.logits.shape[3])
            for stride, level in zip(strides, levels, strict=True)
        )
        cells = [
            torch.cartesian_prod(*(torch.arange(n, device=logits.device) for n in shape)).flip(1)
            for _, *shape in grids
        ]
        stride_px = torch.cat(
            [logits.new_full((len(xy),), s) for xy, s in zip(cells, strides, strict=True)]
        )
        xy_px = (torch.cat(cells) + 0.5) * stride_px[:, None]
        return cls(logits, corners, center, centerness, heading, xy_px, stride_px, grids)

    @cached_property
    def lengths_px(self) -> Tensor:
        """The length (N, L) of the box that each location predicts, without a gradient."""
        corners = self.corners.detach()
        sides = (corners[..., 2:6] - corners[..., :4]).square()
        return (sides[..., ::2] + sides[..., 1::2]).amax(dim=-1).sqrt() * self.stride_px

    def in_strides(self, corners_px: Tensor, locations: Tensor) -> Tensor:
        """Corners (P, 4, 2) in strides from `locations` (P,): the paper's equation 1."""
        return (corners_px - self.xy_px[locations, None]) / self.stride_px[locations, None, None]


def _flatten(maps: tuple[Tensor, ...]) -> Tensor:
    return torch.cat([values.permute(0, 2, 3, 1).flatten(1, 2) for values in maps], dim=1).float()
