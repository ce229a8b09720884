"""The network's candidate boxes for one image, with test-time augmentation if it is asked for."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dafne_geo.detection.config import SceneConfig
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.quads import canonical, fit_rectangles, rectangles, transform
from dafne_geo.runtimes.base import Candidates, Runtime

_View = tuple[NDArray[np.uint8], tuple[float, ...]]
_IDENTITY = (1, 0, 0, 0, 1, 0)


def find_candidates(
    runtime: Runtime,
    config: SceneConfig,
    rgb: NDArray[np.uint8],
    min_score: float,
    max_per_level: int | None = None,
) -> Candidates:
    """All boxes of an image (H, W, 3) that reach `min_score`, before NMS."""
    inference = config.card.inference
    views = _augmented(rgb, inference.tta_sizes_px) if config.settings.tta else [(rgb, _IDENTITY)]
    boxes, locations_px = [], []
    for view, to_image in views:
        found = runtime.candidates(view, inference, min_score, max_per_level)
        boxes.append(found.boxes.transformed(to_image))
        locations_px.append(transform(found.locations_px, to_image))
    return Candidates(regularised(Boxes.join(boxes), config), np.concatenate(locations_px))


def regularised(boxes: Boxes, config: SceneConfig) -> Boxes:
    """Fit rectangles, or only put the corners in order if quadrilaterals are asked for."""
    if config.settings.quads:
        return replace(boxes, corners_px=canonical(boxes.corners_px))
    return replace(boxes, corners_px=rectangles(*fit_rectangles(boxes.corners_px)))


def _augmented(rgb: NDArray[np.uint8], short_sides_px: tuple[int, ...]) -> Iterator[_View]:
    """The image and both of its flips at each size, each with the affine map back to the image."""
    height, width = rgb.shape[:2]
    shapes = [(height, width)]
    if short_sides_px:
        zooms = np.array(short_sides_px)[:, None] / min(height, width)
        shapes = np.maximum(np.round(zooms * (height, width) / 32).astype(int) * 32, 32).tolist()
    for rows, columns in shapes:
        view = np.asarray(Image.fromarray(rgb).resize((columns, rows), Image.Resampling.BILINEAR))
        x, y = width / columns, height / rows
        yield view, (x, 0, 0, 0, y, 0)
        yield view[:, ::-1], (-x, 0, width, 0, y, 0)
        yield view[::-1], (x, 0, 0, 0, -y, height)
