"""Making fine aerial imagery look like a satellite's."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageFilter

from dafne_geo.datasets import appearance
from dafne_geo.datasets.transforms import add_noise, compress, log_uniform, sharpen
from dafne_geo.datasets.view import View
from dafne_geo.geometry.quads import side_lengths

# In the coarse pixels: the typical object stays this long, and one under the second is ignored.
_TYPICAL_LENGTH_PX, _VISIBLE_LENGTH_PX = 6.5, 4.0


@dataclass(frozen=True)
class CoarseSensor:
    """Averages a view down as a coarser sensor would see it, and enlarges it as detection does.

    Attributes:
        factors: The range of how many of the view's pixels, along a side, become one.
    """

    factors: tuple[float, float] = (1.3, 3.0)

    def __call__(self, view: View, random: np.random.Generator) -> View:
        """The view at its old size, with less detail."""
        if (factor := self.draw_factor(view, random)) is None:
            return view
        size = view.image.size
        coarse_size = (max(round(size[0] / factor), 1), max(round(size[1] / factor), 1))
        optics = ImageFilter.GaussianBlur(factor * random.uniform(*appearance.OPTICS_BLUR_PX))
        image = view.image.filter(optics).resize(coarse_size, Image.Resampling.BILINEAR)
        coarse = replace(view, image=image)
        for step, probability in (
            (_soften_colour, appearance.SOFT_COLOUR_CHANCE),
            (add_noise, appearance.NOISE_CHANCE),
            (sharpen, appearance.SHARPENING_CHANCE),
            (compress, appearance.JPEG_CHANCE),
        ):
            if random.random() < probability:
                coarse = step(coarse, random)
        enlarged = coarse.image.resize(size, Image.Resampling.BICUBIC)
        return self.ignoring_invisible(replace(view, image=enlarged, enlargement=factor), factor)

    def draw_factor(self, view: View, random: np.random.Generator) -> float | None:
        """How much coarser the sensor is. None if the view is that coarse already."""
        lengths_px = side_lengths(view.corners_px)[0]
        factor = log_uniform(random, *self.factors)
        if len(lengths_px):
            factor = min(factor, float(np.median(lengths_px)) / _TYPICAL_LENGTH_PX)
        return None if factor < max(view.enlargement, 1) else factor

    @staticmethod
    def ignoring_invisible(view: View, factor: float) -> View:
        """The view, ignoring the objects that such a sensor cannot show."""
        return view.ignoring(side_lengths(view.corners_px)[0] < _VISIBLE_LENGTH_PX * factor)


def _soften_colour(view: View, random: np.random.Generator) -> View:
    """Blur the colour but not the brightness, as pan-sharpening leaves it."""
    brightness, *colour = view.image.convert("YCbCr").split()
    blur = ImageFilter.GaussianBlur(random.uniform(*appearance.COLOUR_BLUR_PX))
    merged = Image.merge("YCbCr", [brightness, *(band.filter(blur) for band in colour)])
    return replace(view, image=merged.convert("RGB"))
