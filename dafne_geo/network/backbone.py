"""ImageNet backbones from timm, cut down to their feature maps."""

from typing import Any

import timm
from torch import Tensor, nn

from dafne_geo.architecture import Architecture
from dafne_geo.network.depthwise import speed_up_depthwise
from dafne_geo.network.norms import separate_activations


class Backbone(nn.Module):
    """Gives C2 to C5, with `channels` channels, from the pyramid's finest level on."""

    def __init__(self, architecture: Architecture, pretrained: bool) -> None:
        super().__init__()
        levels = range(architecture.levels[0], 6)
        body: Any = timm.create_model(
            architecture.backbone,
            pretrained=pretrained,
            features_only=True,
            out_indices=list(range(-len(levels), 0)),
        )
        self.channels: list[int] = body.feature_info.channels()
        if architecture.backbone.startswith("mobilenetv4"):
            # The last block only widens the features for ImageNet's classifier.
            self.channels[-1] = body.blocks[-1][0].conv.in_channels
            body.blocks[-1] = nn.Identity()
        speed_up_depthwise(body)
        separate_activations(body)
        if architecture.stride_in_1x1:
            for stage in (body.layer2, body.layer3, body.layer4):
                stage[0].conv1.stride, stage[0].conv2.stride = (2, 2), (1, 1)
        if architecture.family == "paper" and architecture.backbone.startswith("resnet"):
            body.conv1.requires_grad_(False)
            body.layer1.requires_grad_(False)
        self.body = body

    def forward(self, images: Tensor) -> list[Tensor]:
        """Feature maps of normalised `images` (N, 3, H, W), finest first."""
        return list(self.body(images))
