"""Optimisers and their schedules."""

from typing import Any, Literal

import torch
from pydantic import Field
from torch import Tensor

from dafne_geo.architecture import Strict
from dafne_geo.network.dafne import Dafne


class Optimisation(Strict):
    """Optimiser settings.

    Attributes:
        optimiser: `muon` takes AdamW's steps, but orthogonal ones for the hidden convolutions.
        backbone_rate: The backbone's share of the learning rate.
        output_rate: A factor on the rate of the light layers after the backbone: the outputs, the
            norms and the depthwise kernels. A new class needs large steps there.
        frozen: Weights whose names start with one of these are not trained.
        keep_statistics: The batch norms keep the statistics that they start with.
        warmup_steps: The rate rises from a tenth over these.
        schedule: `linear` falls to `final_rate` of the rate. `steps` divides it by ten at 2/3 and
            8/9 of the run, as the paper does. `steady` keeps it until the last `decay_share` of the
            run and then falls to `final_rate`, so that a run can be lengthened later.
        average: Keep a moving average of the weights, which becomes the model.
        average_share: It spans about this share of the steps so far.
        clip: The maximum norm of the gradient.
    """

    optimiser: Literal["muon", "adamw", "sgd"] = "muon"
    learning_rate: float = Field(2e-3, gt=0)
    backbone_rate: float = Field(0.5, ge=0)
    output_rate: float = Field(1.0, gt=0)
    frozen: tuple[str, ...] = ()
    keep_statistics: bool = False
    weight_decay: float = Field(0.05, ge=0)
    warmup_steps: int = Field(100, ge=0)
    schedule: Literal["linear", "steps", "steady"] = "linear"
    decay_share: float = Field(0.2, gt=0, le=1)
    final_rate: float = Field(0.02, ge=0, le=1)
    average: bool = True
    average_share: float = Field(0.1, gt=0, le=1)
    clip: float | None = Field(5.0, gt=0)

    @property
    def decay_start(self) -> float | None:
        """The progress at which a steady rate starts to fall; None for the other schedules."""
        return 1 - self.decay_share if self.schedule == "steady" else None

    def rate_factor(self, step: int, progress: float) -> float:
        """The share of the learning rate at `step`, when `progress` of the run is done."""
        warmup = min(0.1 + 0.9 * step / self.warmup_steps, 1) if self.warmup_steps else 1
        if self.schedule == "steps":
            return warmup * 0.1 ** ((progress >= 2 / 3) + (progress >= 8 / 9))
        if self.schedule == "steady":
            progress = max(1 - (1 - progress) / self.decay_share, 0)
        return warmup * (1 - (1 - self.final_rate) * progress)


class Muon(torch.optim.AdamW):
    """AdamW, except in groups marked `orthogonal` (Jordan et al. 2024, scaled as Liu et al. 2025).

    PyTorch's own Muon takes matrices only, and no other parameters beside them.
    """

    def __init__(self, groups: list[dict[str, Any]], bfloat16: bool) -> None:
        super().__init__(groups, betas=(0.9, 0.99), foreach=True)
        self._dtype = torch.bfloat16 if bfloat16 else torch.float32

    def step(self, closure: Any = None) -> Any:
        """Move every parameter once."""
        loss = closure() if closure else None
        with torch.no_grad():
            for group in self.param_groups:
                for weight in group["params"] if group["orthogonal"] else ():
                    if weight.grad is not None:
                        self._move(weight, weight.grad, group)
                        weight.grad = None  # So that AdamW skips it.
        super().step()
        return loss

    def _move(self, weight: Tensor, gradient: Tensor, group: dict[str, Any]) -> None:
        state = self.state[weight]
        if not state:
            state.update(step=torch.zeros(()), momentum=torch.zeros_like(weight))
        momentum = state["momentum"].lerp_(gradient, 0.05)
        ahead = gradient.lerp(momentum, 0.95).permute(0, 2, 3, 1)
        direction = _orthogonal(ahead.flatten(1).to(self._dtype))
        # This size matches that of AdamW's steps, so that one learning rate serves both.
        size = 0.2 * max(direction.shape) ** 0.5
        weight.mul_(1 - group["lr"] * group["weight_decay"])
        weight.add_(direction.reshape(ahead.shape).permute(0, 3, 1, 2), alpha=-group["lr"] * size)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Bring all singular values near 1, by five Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(
            gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix


def build_optimiser(
    network: Dafne, settings: Optimisation, bfloat16: bool
) -> torch.optim.Optimizer:
    """Each group keeps its full rate under `peak_lr`."""
    groups: dict[tuple[bool, bool, bool], list[Tensor]] = {}
    for name, weight in network.named_parameters():
        if weight.requires_grad:
            is_output = name.startswith("heads") and "tower" not in name
            hidden = weight.ndim == 4 and weight.shape[1] > 3 and not is_output
            groups.setdefault((name.startswith("backbone"), weight.ndim > 1, hidden), []).append(
                weight
            )
    described = [
        {
            "params": weights,
            "peak_lr": settings.learning_rate
            * (settings.backbone_rate if backbone else 1 if hidden else settings.output_rate),
            "weight_decay": settings.weight_decay * decays,
            "orthogonal": hidden and settings.optimiser == "muon",
        }
        for (backbone, decays, hidden), weights in groups.items()
    ]
    if settings.optimiser == "sgd":
        return torch.optim.SGD(described, momentum=0.9)
    return Muon(described, bfloat16)
