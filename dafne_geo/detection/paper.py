"""The DAFNe paper's way to detect a scene, which is used only to reproduce its scores."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dafne_geo.detection.candidates import find_candidates
from dafne_geo.detection.config import SceneConfig
from dafne_geo.detection.settings import Settings
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import batched_nms
from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene
from dafne_geo.runtimes.base import Runtime
from dafne_geo.zoo.card import Card, Inference

_MAX_CANDIDATES_PER_LEVEL = 2000


def detect_in_patches(
    runtime: Runtime, card: Card, scene: Scene, min_score: float, tta: bool
) -> Boxes:
    """Run NMS on the raw quadrilaterals of each overlapping patch, and then over the whole scene."""
    config = SceneConfig(card, Settings(min_score, tta=tta, quads=True), scene.grid, card.classes)
    found = []
    for patch in _patches(scene.bounds(), card.inference):
        rgb, zoom = scene.read(patch).rgb, 1.0
        if card.inference.short_side_px:
            zoom = card.inference.short_side_px / min(patch.width, patch.height)
            size = (round(patch.width * zoom), round(patch.height * zoom))
            rgb = np.asarray(Image.fromarray(rgb).resize(size, Image.Resampling.BILINEAR))
        rgb = _padded(rgb, card.dafne.normalisation.mean_rgb)
        boxes = find_candidates(runtime, config, rgb, min_score, _MAX_CANDIDATES_PER_LEVEL).boxes
        boxes = boxes[batched_nms(boxes, config.iou_thresholds)]
        found.append(boxes.transformed((1 / zoom, 0, patch.left, 0, 1 / zoom, patch.top)))
    boxes = Boxes.join(found)
    return boxes[batched_nms(boxes, config.iou_thresholds)]


def _patches(bounds: Extent, inference: Inference) -> list[Extent]:
    if inference.short_side_px:
        return [bounds]
    side = inference.window_px
    step = side - (inference.patch_overlap_px or 0)
    lefts, tops = ([*range(0, size - side, step), max(size - side, 0)] for size in bounds[2:])
    return [Extent(left, top, left + side, top + side) for top in tops for left in lefts]


def _padded(rgb: NDArray[np.uint8], mean_rgb: tuple[float, ...]) -> NDArray[np.uint8]:
    """Pad to multiples of 32 with the mean colour, which the network normalises to the paper's zeros."""
    height, width = rgb.shape[:2]
    padded = np.empty((-(-height // 32) * 32, -(-width // 32) * 32, 3), np.uint8)
    padded[:] = np.round(mean_rgb)
    padded[:height, :width] = rgb
    return padded
