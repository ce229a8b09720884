"""Training patches whose appearance is left for `device_transforms` to change."""

import numpy as np
from torch import Tensor
from torch.utils.data import Dataset

from dafne_geo.datasets.augmentation import Augmentation
from dafne_geo.datasets.scenes import LabelledScenes, Mosaic
from dafne_geo.datasets.sensor import CoarseSensor
from dafne_geo.datasets.transforms import DropLongObjects, amplify_texture
from dafne_geo.datasets.view import View


class PlainPatches(Dataset[dict[str, Tensor]]):
    """Takes the queries of a `MosaicSampler`, and applies only what the device does not.

    Besides the usual tensors, a sample has `crops`: a list with the left, top, width and height of
    each crop, and the factor by which a coarser sensor is to see it (1 for none). Its `seed` is
    for the rest of the random choices.
    """

    def __init__(self, scenes: LabelledScenes, augmentation: Augmentation) -> None:
        self.scenes, self.augmentation = scenes, augmentation

    def __getitem__(self, query: Mosaic) -> dict[str, Tensor]:
        """The patch."""
        random, sensor, pieces, crops = np.random.default_rng(query.seed), CoarseSensor(), [], []
        for crop in query.crops:
            view = self.scenes.reader.view(
                crop.scene, crop.to_scene, crop.size_px, query.round_classes
            )
            if random.random() < self.augmentation.texture_share:
                view = amplify_texture(view, random)
            factor = None
            if random.random() < self.augmentation.sensor_share:
                factor = sensor.draw_factor(view, random)
            view = sensor.ignoring_invisible(view, factor) if factor else view
            for transform in query.transforms:
                if isinstance(transform, DropLongObjects):
                    view = transform(view, random)
            pieces.append((view, crop.corner_px))
            crops.append((*crop.corner_px, *crop.size_px, factor or 1.0))
        extra: dict = {"crops": crops, "seed": query.seed}
        return View.mosaic(query.side_px, pieces).as_sample() | extra
