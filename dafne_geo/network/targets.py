"""The labels of a batch, as assignment and the losses take them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import torch
from torch import Tensor

# The first two region numbers of `Targets.known`: nothing is labelled, and everything is.
UNKNOWN, BACKGROUND = 0, 1


@dataclass(frozen=True)
class Targets:
    """The M objects of a batch of N images, and what is known about the pixels around them.

    Only the first three attributes are needed for fully labelled images with oriented boxes.

    Attributes:
        corners_px: (M, 4, 2), in the order of `geometry.quads.canonical`.
        classes: (M,).
        images: (M,), which image each object is in.
        upright: (M,). The box is only the object's envelope along the box's own sides.
        fronts: (M, 2), unit vectors toward the front; zero where that is unknown.
        known: (N, H, W), a region number for each pixel. `UNKNOWN` pixels are left out of the
            loss, and `BACKGROUND` has no unlabelled object. Higher numbers are partly labelled.
        labelled_from_px: (N, R, C). In region `BACKGROUND + 1 + r`, all objects of class c that
            are longer than this are labelled. Infinite for a class that is not labelled there.
    """

    corners_px: Tensor
    classes: Tensor
    images: Tensor
    upright: Tensor | None = None
    fronts: Tensor | None = None
    known: Tensor | None = None
    labelled_from_px: Tensor | None = None

    @classmethod
    def from_batch(cls, batch: Mapping[str, Any]) -> Self:
        """From collated samples, in which `corners`, `label`, `upright` and `front` are lists."""
        classes = torch.cat(batch["label"])
        counts = classes.new_tensor([len(labels) for labels in batch["label"]])
        return cls(
            torch.cat(batch["corners"]),
            classes,
            torch.repeat_interleave(counts, output_size=len(classes)),
            torch.cat(batch["upright"]) if "upright" in batch else None,
            torch.cat(batch["front"]) if "front" in batch else None,
            batch.get("known"),
            batch.get("labelled_from_px"),
        )

    def is_labelled(self, xy_px: Tensor, lengths_px: Tensor) -> Tensor:
        """Whether objects of `lengths_px` (N, L) at `xy_px` (L, 2) would have had a label.

        Returns:
            (N, L, C), or (N, L, 1) where the answer is the same for all classes.
        """
        if self.known is None:
            return torch.ones_like(lengths_px, dtype=torch.bool)[..., None]
        x, y = xy_px.long().unbind(1)
        height, width = self.known.shape[1:]
        regions = self.known[:, y.clamp(max=height - 1), x.clamp(max=width - 1)].long()
        labelled = (regions == BACKGROUND)[..., None]
        if self.labelled_from_px is None or not self.labelled_from_px.shape[1]:
            return labelled
        images = torch.arange(len(regions), device=regions.device)[:, None]
        limits_px = self.labelled_from_px[images, (regions - BACKGROUND - 1).clamp(min=0)]
        return labelled | ((regions > BACKGROUND)[..., None] & (lengths_px[..., None] >= limits_px))
