"""A piece of imagery with its labels, before it becomes a sample of tensors."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from torch import Tensor

from dafne_geo.geometry.quads import Floats
from dafne_geo.network.targets import BACKGROUND, UNKNOWN

_PER_OBJECT = ("corners_px", "classes", "upright", "fronts")


@dataclass(frozen=True)
class View:
    """An RGB `image` and its N objects. The attributes mean what they do in `Targets`.

    Attributes:
        known: A region number for each pixel.
        corners_px: (N, 4, 2). A box that the edge cuts keeps its whole shape and its angle.
        classes: (N,).
        upright: (N,).
        fronts: (N, 2).
        labelled_from_px: (R, C), one row for each partly labelled region.
        enlargement: How many of its pixels, along a side, come from one pixel of the scene.
        mistakes_px: (K, 4, 2), boxes that are known to be false alarms.
    """

    image: Image.Image
    known: Image.Image
    corners_px: Floats
    classes: NDArray[np.int64]
    upright: NDArray[np.bool_]
    fronts: Floats
    labelled_from_px: Floats
    enlargement: float = 1.0
    mistakes_px: Floats = field(default_factory=lambda: np.empty((0, 4, 2)))

    @classmethod
    def mosaic(cls, side_px: int, pieces: Sequence[tuple[Self, tuple[int, int]]]) -> Self:
        """Paste views into a square, each with its top left corner at the given pixel."""
        image, known = Image.new("RGB", (side_px, side_px)), Image.new("L", (side_px, side_px))
        views, regions = [], 0
        for view, corner in pieces:
            image.paste(view.image, corner)
            numbers = np.arange(256)
            renumbered = np.where(numbers > BACKGROUND, numbers + regions, numbers).clip(max=255)
            known.paste(view.known.point(renumbered.tolist()), corner)
            regions += len(view.labelled_from_px)
            corners_px, mistakes_px = view.corners_px + corner, view.mistakes_px + corner
            views.append(replace(view, corners_px=corners_px, mistakes_px=mistakes_px))
        columns = (*_PER_OBJECT, "labelled_from_px", "mistakes_px")
        joined: dict[str, Any] = {
            name: np.concatenate([getattr(view, name) for view in views]) for name in columns
        }
        return cls(image, known, **joined)

    def with_objects(self, kept: NDArray[np.bool_]) -> Self:
        """The view with only the `kept` (N,) objects. The others become background."""
        return replace(self, **{name: getattr(self, name)[kept] for name in _PER_OBJECT})

    def ignoring(self, ignored: NDArray[np.bool_]) -> Self:
        """The view with the `ignored` (N,) objects as neither object nor background."""
        known = self.known.copy()
        pen = ImageDraw.Draw(known)
        for quad in self.corners_px[ignored]:
            pen.polygon(quad.ravel().tolist(), fill=UNKNOWN)
        return replace(self.with_objects(~ignored), known=known)

    def as_sample(self) -> dict[str, Tensor]:
        """The tensors that `LabelledScenes` describes."""
        return {
            "image": torch.from_numpy(np.array(self.image)).permute(2, 0, 1),
            "known": torch.from_numpy(np.array(self.known)),
            "labelled_from_px": torch.from_numpy(self.labelled_from_px).float(),
            "corners": torch.from_numpy(self.corners_px).float(),
            "label": torch.from_numpy(self.classes),
            "upright": torch.from_numpy(self.upright),
            "front": torch.from_numpy(self.fronts).float(),
            "mistakes": torch.from_numpy(self.mistakes_px).float(),
        }
