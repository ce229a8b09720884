"""Feature pyramids: the paper's, and the lite model's."""

from collections.abc import Sequence
from itertools import pairwise

from torch import Tensor, nn
from torch.nn import functional


def normed_conv(inputs: int, outputs: int, kernel: int) -> nn.Sequential:
    """Convolution, batch norm and ReLU."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0, mode="nearest")


class PaperPyramid(nn.Module):
    """C3 to C5 in, P3 to P7 out (the paper's appendix A)."""

    def __init__(self, channels: Sequence[int], width: int) -> None:
        super().__init__()
        self.laterals = nn.ModuleList(nn.Conv2d(count, width, 1) for count in channels)
        self.outputs = nn.ModuleList(nn.Conv2d(width, width, 3, padding=1) for _ in channels)
        self.p6 = nn.Conv2d(width, width, 3, stride=2, padding=1)
        self.p7 = nn.Conv2d(width, width, 3, stride=2, padding=1)
        for module in self.modules():
            if isinstance(module, nn.Conv2d) and module.bias is not None:
                nn.init.kaiming_uniform_(module.weight, a=1)
                nn.init.zeros_(module.bias)

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        """The levels, finest first."""
        sums = [lateral(c) for lateral, c in zip(self.laterals, features, strict=True)]
        for index in reversed(range(len(sums) - 1)):
            sums[index] = sums[index] + _doubled(sums[index + 1])
        levels = [output(total) for output, total in zip(self.outputs, sums, strict=True)]
        p6 = self.p6(levels[-1])
        return [*levels, p6, self.p7(functional.relu(p6))]


class LitePyramid(nn.Module):
    """A top-down path that narrows as it gets finer, so that each level costs about the same.

    Each level is built on the finished one above it. That lends depth to the fine levels, where a
    mobile backbone has only a few layers. Feature maps above the last level give context only.
    """

    def __init__(self, channels: Sequence[int], widths: Sequence[int]) -> None:
        super().__init__()
        self.count = len(widths)
        widths = [*widths, *[widths[-1]] * (len(channels) - len(widths))]
        self.laterals = nn.ModuleList(
            nn.Conv2d(count, width, 1, bias=False) if count != width else nn.Identity()
            for count, width in zip(channels, widths, strict=True)
        )
        self.narrowings = nn.ModuleList(
            normed_conv(above, width, 1) for width, above in pairwise(widths)
        )
        self.outputs = nn.ModuleList(normed_conv(width, width, 3) for width in widths)

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        """The levels, finest first."""
        levels: list[Tensor] = []
        for index in reversed(range(len(features))):
            total = self.laterals[index](features[index])
            if levels:
                total = total + _doubled(self.narrowings[index](levels[0]))
            levels.insert(0, self.outputs[index](total))
        return levels[: self.count]
