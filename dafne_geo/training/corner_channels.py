"""Switching off the channels that only respond to an image's corner.

In a long run, the backbone can learn to find the corner of its input from the padding, and to build
up a value there that is fifty times any other. It tells nothing about objects, but it takes the
whole range of an INT8 copy.
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

from dafne_geo.network.dafne import Dafne
from dafne_geo.network.norms import NormThenActivation

_BORDER_CELLS = 2
# A channel is a corner's if its peak there is this many times its peak away from the border.
_MIN_PEAK_RATIO = 8
_BATCH = 8


@torch.no_grad()
def silence_corner_channels(network: Dafne, images: Tensor) -> int:
    """Switch off those that `images` (N, 3, H, W) bring out, and return how many there were.

    Nothing changes unless a corner's value is far above all others in the backbone.
    """
    network.eval()
    modules = [m for m in network.backbone.modules() if isinstance(m, NormThenActivation)]
    measured = _measure(network, images, [module.norm for module in modules], _peaks)
    peaks = {norm: values.amax(dim=0) for norm, values in measured.items()}
    highest = [max((float(own[row].max()) for own in peaks.values()), default=0) for row in (0, 1)]
    if highest[0] <= _MIN_PEAK_RATIO * highest[1]:
        return 0
    count = 0
    for norm in (module.norm for module in modules if isinstance(module.activation, nn.ReLU)):
        corner, inner = peaks[norm]
        is_corner = (corner > _MIN_PEAK_RATIO * inner) & (corner > inner.max())
        norm.weight[is_corner], norm.bias[is_corner] = 0, -1
        count += int(is_corner.sum())
    _renew_statistics(network, images)
    return count


def _renew_statistics(network: Dafne, images: Tensor) -> None:
    """Give the batch norms the statistics of `images`, and weights that keep their results."""
    norms = [module for module in network.modules() if isinstance(module, nn.BatchNorm2d)]
    for norm, moments in _measure(network, images, norms, _moments).items():
        assert norm.running_mean is not None and norm.running_var is not None
        mean, mean_square = moments.mean(dim=0)
        variance = (mean_square - mean.square()).clamp(min=0)
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        norm.bias.add_(gain * (mean - norm.running_mean))
        norm.weight.copy_(gain * (variance + norm.eps).sqrt())
        norm.running_mean.copy_(mean)
        norm.running_var.copy_(variance)


def _peaks(_: Tensor, outputs: Tensor) -> Tensor:
    """Each channel's highest value (2, C) in the corners, and away from the border."""
    corners = outputs[:, :, [0, -1]][..., [0, -1]]
    height, width = outputs.shape[2:]
    border = min(_BORDER_CELLS, (min(height, width) - 1) // 2)
    inner = outputs[:, :, border : height - border, border : width - border]
    return torch.stack([part.amax((0, 2, 3)) for part in (corners, inner)]).clamp(min=0)


def _moments(inputs: Tensor, _: Tensor) -> Tensor:
    """Each channel's mean and mean square (2, C)."""
    return torch.stack([inputs.double().pow(power).mean((0, 2, 3)) for power in (1, 2)])


def _measure(
    network: Dafne,
    images: Tensor,
    norms: Sequence[nn.BatchNorm2d],
    measure: Callable[[Tensor, Tensor], Tensor],
) -> dict[nn.BatchNorm2d, Tensor]:
    """For each norm, the `measure` of its input and output in each batch."""
    values: dict[nn.BatchNorm2d, list[Tensor]] = {norm: [] for norm in norms}
    hooks = [
        norm.register_forward_hook(
            lambda module, inputs, output: values[module].append(measure(inputs[0], output))
        )
        for norm in norms
    ]
    for batch in images.split(_BATCH):
        network(batch.permute(0, 2, 3, 1))
    for hook in hooks:
        hook.remove()
    return {norm: torch.stack(batches) for norm, batches in values.items()}
