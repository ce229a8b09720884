"""The whole network: bytes in, raw heads out."""

from typing import Self

import torch
from torch import Tensor, nn

from dafne_geo.architecture import Architecture
from dafne_geo.network.backbone import Backbone
from dafne_geo.network.head import Head, Level
from dafne_geo.network.pyramid import LitePyramid, PaperPyramid


class Dafne(nn.Module):
    """A dense, one-stage, anchor-free detector of quadrilaterals.

    Args:
        architecture: Which family and variant to build.
        class_count: The number of classes.
        pretrained: Download the backbone's ImageNet weights.
    """

    mean: Tensor
    std: Tensor

    def __init__(
        self, architecture: Architecture, class_count: int, pretrained: bool = False
    ) -> None:
        super().__init__()
        self.architecture, self.class_count = architecture, class_count
        self.backbone = Backbone(architecture, pretrained)
        widths = architecture.widths
        self.pyramid: nn.Module
        if architecture.family == "paper":
            self.pyramid = PaperPyramid(self.backbone.channels, widths[0])
            widths = widths[:1]
        else:
            self.pyramid = LitePyramid(self.backbone.channels, widths)
        self.heads = nn.ModuleList(Head(architecture, width, class_count) for width in widths)
        self.scales = nn.Parameter(torch.ones(len(architecture.levels)))
        for name in ("mean", "std"):
            values = torch.tensor(getattr(architecture.normalisation, name))
            self.register_buffer(name, values.view(1, 3, 1, 1), persistent=False)
        for norm in self._frozen_norms():
            norm.requires_grad_(False)

    def forward(self, images: Tensor) -> list[Level]:
        """Run RGB bytes (N, H, W, 3), with H and W multiples of 32. The finest level is first."""
        values = images.to(self.mean.dtype).permute(0, 3, 1, 2)
        if self.architecture.normalisation.channel_order == "bgr":
            values = values.flip(1)
        levels = self.pyramid(self.backbone((values - self.mean) / self.std))
        return [
            self.heads[index % len(self.heads)](features, self.scales[index])
            for index, features in enumerate(levels)
        ]

    def train(self, mode: bool = True) -> Self:
        """Switch between training and evaluation; frozen norms always evaluate."""
        super().train(mode)
        for norm in self._frozen_norms():
            norm.eval()
        return self

    def _frozen_norms(self) -> list[nn.Module]:
        if not self.architecture.frozen_norms:
            return []
        return [module for module in self.modules() if isinstance(module, nn.BatchNorm2d)]
