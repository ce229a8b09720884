"""The prediction head, with the paper's four ways to predict corners."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from dafne_geo.architecture import Architecture
from dafne_geo.network.pyramid import normed_conv

_CLASS_PRIOR = 0.01
_HEADING_WEIGHT_STD = 0.2
_OFFSET_SQUARE = (-2.0, 2.0, 2.0, 2.0, 2.0, -2.0, -2.0, -2.0)
# The lite loss treats a box as a Gaussian, which needs an area from the first step on.
_LITE_START_SQUARE = (-1.0, -1.0, -1.0, 1.0, 1.0, 1.0, 1.0, -1.0)


class Level(NamedTuple):
    """One level's raw outputs: (N, channels, H, W), before any sigmoid, in strides."""

    logits: Tensor
    corners: Tensor
    center: Tensor | None
    centerness: Tensor | None
    heading: Tensor | None = None


class Head(nn.Module):
    """Class and box towers with their output convolutions."""

    offset_square: Tensor

    def __init__(self, architecture: Architecture, width: int, class_count: int) -> None:
        super().__init__()
        paper = architecture.family == "paper"
        self.strategy = architecture.corners
        centered = self.strategy == "center-to-corner"
        kernel = 3 if paper else 1

        def tower(wanted: bool = True) -> nn.Sequential:
            layers: list[nn.Module] = []
            for _ in range(architecture.tower_depth if wanted else 0):
                if paper:
                    conv = nn.Conv2d(width, width, 3, padding=1)
                    layers += [conv, nn.GroupNorm(32, width), nn.ReLU(inplace=True)]
                else:
                    layers += normed_conv(width, width, 3)
            return nn.Sequential(*layers)

        def output(count: int, extra_inputs: int = 0) -> nn.Conv2d:
            return nn.Conv2d(width + extra_inputs, count, kernel, padding=kernel // 2)

        self.class_tower = tower()
        self.center_tower = tower(centered)
        # The lite model saves a tower: its center and its corners read the same one.
        self.corner_tower = tower(paper or not centered)
        self.logits = output(class_count)
        self.center = output(2) if centered else None
        self.centerness = output(1) if architecture.centerness != "none" else None
        self.heading = output(2) if architecture.heading else None
        self.corners = nn.ModuleList(
            [output(2, 2 * known) for known in range(4)]  # Equation 5
            if self.strategy == "iterative"
            else [output(8)]
        )
        square = torch.tensor(_OFFSET_SQUARE).view(1, 8, 1, 1)
        self.register_buffer("offset_square", square, persistent=False)
        self._initialise(paper)

    @torch.no_grad()
    def _initialise(self, paper: bool) -> None:
        for module in self.modules():
            if isinstance(module, nn.Conv2d) and module.bias is not None:
                nn.init.normal_(module.weight, std=0.01)
                nn.init.zeros_(module.bias)
        if self.heading is not None:
            # Features that serve the boxes look the same from the front and from the back. A
            # trainable layer finds nothing in them and shrinks to zero, and then passes no gradient
            # back. A fixed one makes the tower learn the difference.
            nn.init.normal_(self.heading.weight, std=_HEADING_WEIGHT_STD)
            self.heading.requires_grad_(False)
        prior = _CLASS_PRIOR if paper else _CLASS_PRIOR / 10
        self.logits.get_parameter("bias").fill_(math.log(prior / (1 - prior)))
        if not paper and self.strategy != "offset":
            starts = torch.tensor(_LITE_START_SQUARE).chunk(len(self.corners))
            for conv, start in zip(self.corners, starts, strict=True):
                conv.get_parameter("bias").copy_(start)

    def forward(self, features: Tensor, scale: Tensor) -> Level:
        """Predict from one level's `features`, with that level's learned `scale`."""
        center_features = self.center_tower(features)
        box_features = self.corner_tower(center_features)
        corners = self.corners[0](box_features)
        for conv in list(self.corners)[1:]:
            corners = torch.cat([corners, conv(torch.cat([box_features, corners], 1))], 1)
        center = None
        if self.center is not None:
            center = self.center(center_features)
            corners = corners + torch.cat([center] * 4, dim=1)  # Equation 6
            center = center * scale
        elif self.strategy == "offset":
            corners = corners + self.offset_square
        return Level(
            self.logits(self.class_tower(features)),
            corners * scale,
            center,
            None if self.centerness is None else self.centerness(box_features),
            None if self.heading is None else self.heading(box_features),
        )
