"""Depthwise convolutions that train quickly on a CPU.

oneDNN's gradients for strided or 5 x 5 depthwise kernels are 5 to 100 times slower than its forward
pass, and took a third of a training step. Both gradients are themselves depthwise convolutions, so
they are computed as such here.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class _Depthwise(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, values: Tensor, weight: Tensor, stride: int) -> Tensor:
        context.save_for_backward(values, weight)
        context.stride = stride
        return functional.conv2d(
            values, weight, None, stride, weight.shape[-1] // 2, 1, len(weight)
        )

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None]:
        (values, weight), stride, (gradient,) = context.saved_tensors, context.stride, gradients
        count, channels, height, width = values.shape
        kernel = weight.shape[-1]
        spread = gradient
        if stride > 1:
            spread = torch.zeros_like(values)
            spread[:, :, ::stride, ::stride] = gradient
        to_values = functional.conv2d(spread, weight.flip(2, 3), None, 1, kernel // 2, 1, channels)

        planes = count * channels
        stacked = values.permute(2, 3, 0, 1).reshape(1, height, width, planes).permute(0, 3, 1, 2)
        kernels = gradient.reshape(planes, 1, *gradient.shape[2:])
        per_image = functional.conv2d(stacked, kernels, None, 1, kernel // 2, stride, planes)
        to_weight = per_image[0, :, :kernel, :kernel].reshape(count, *weight.shape).sum(dim=0)
        return to_values, to_weight, None


class DepthwiseConv(nn.Conv2d):
    """An `nn.Conv2d` with one square filter per channel, no bias and centred padding."""

    def forward(self, input: Tensor) -> Tensor:
        """The same result as `nn.Conv2d` gives."""
        if not self.training or input.device.type != "cpu":
            return super().forward(input)
        result: Tensor = _Depthwise.apply(input, self.weight.to(input.dtype), self.stride[0])
        return result


def speed_up_depthwise(network: nn.Module) -> None:
    """Give the slow kinds of depthwise convolution in `network` the gradients above."""
    for module in network.modules():
        if type(module) is nn.Conv2d and module.groups == module.in_channels == module.out_channels:
            size = module.kernel_size[0]
            plain = module.bias is None and module.padding == (size // 2, size // 2)
            if plain and module.dilation == (1, 1) and (size > 3 or module.stride[0] > 1):
                module.__class__ = DepthwiseConv
