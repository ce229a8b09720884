"""Batch norms that survive conversion to `SyncBatchNorm`.

timm's `BatchNormAct2d` is a batch norm with its activation inside. PyTorch and Lightning replace it
by a plain `SyncBatchNorm` for training on several GPUs, which silently drops that activation.
"""

from typing import Any

from timm.layers import BatchNormAct2d
from torch import Tensor, nn


class NormThenActivation(nn.Module):
    """The two parts of a `BatchNormAct2d` as separate modules, with the same saved names."""

    def __init__(self, fused: BatchNormAct2d) -> None:
        super().__init__()
        self.norm = nn.BatchNorm2d(fused.num_features, fused.eps, fused.momentum)
        self.norm.load_state_dict(fused.state_dict())
        self.activation = fused.act
        self.register_state_dict_post_hook(_shorten_names)
        self.register_load_state_dict_pre_hook(_lengthen_names)

    def forward(self, values: Tensor) -> Tensor:
        """Normalise, then activate."""
        result: Tensor = self.activation(self.norm(values))
        return result


def separate_activations(network: nn.Module) -> None:
    """Replace every `BatchNormAct2d` in `network`."""
    for parent in list(network.modules()):
        for name, child in parent.named_children():
            if isinstance(child, BatchNormAct2d):
                setattr(parent, name, NormThenActivation(child))


def _shorten_names(module: Any, state: dict[str, Tensor], prefix: str, *_: Any) -> None:
    for name in module.norm.state_dict():
        state[prefix + name] = state.pop(f"{prefix}norm.{name}")


def _lengthen_names(module: Any, state: dict[str, Tensor], prefix: str, *_: Any) -> None:
    for name in module.norm.state_dict():
        if prefix + name in state:
            state[f"{prefix}norm.{name}"] = state.pop(prefix + name)
