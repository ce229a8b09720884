"""Random changes of colour, tone and sharpness. None of them moves an object."""

import io
import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageFilter

from dafne_geo.datasets import appearance
from dafne_geo.datasets.view import View
from dafne_geo.geometry.quads import Floats, side_lengths

Transform = Callable[[View, np.random.Generator], View]

_LEVELS = np.linspace(0, 1, 256)
# On an even surface, most values lie within this share of the full range.
_EVEN_SPREAD = 0.12
_MAX_TEXTURE_GAIN = 10


def log_uniform(random: np.random.Generator, low: float, high: float) -> float:
    """A factor between `low` and `high`, as likely to halve as to double."""
    return math.exp(random.uniform(math.log(low), math.log(high)))


@dataclass(frozen=True)
class RandomApply:
    """Applies `transform` with the given `probability`."""

    transform: Transform
    probability: float

    def __call__(self, view: View, random: np.random.Generator) -> View:
        """The changed view, or `view` itself."""
        return self.transform(view, random) if random.random() < self.probability else view


@dataclass(frozen=True)
class RandomChoice:
    """Applies one of `transforms`, each as likely as the others."""

    transforms: tuple[Transform, ...]

    def __call__(self, view: View, random: np.random.Generator) -> View:
        """The changed view."""
        return self.transforms[random.integers(len(self.transforms))](view, random)


@dataclass(frozen=True)
class ColourJitter:
    """Changes saturation, hue, brightness, gamma and white balance. A `strength` of 1 is strong."""

    strength: float

    def __call__(self, view: View, random: np.random.Generator) -> View:
        """The changed view."""
        saturation = log_uniform(random, *appearance.SATURATION) ** self.strength
        hue = random.normal(0, appearance.HUE_SIGMA * self.strength)
        matrix = appearance.colour_matrix(saturation, hue)
        image = view.image.convert("RGB", tuple(np.pad(matrix, ((0, 0), (0, 1))).ravel().tolist()))
        gain, gamma = (
            log_uniform(random, *appearance.GAIN_AND_GAMMA) ** self.strength for _ in range(2)
        )
        cast = np.exp(random.normal(0, appearance.CAST_SIGMA * self.strength, (2, 3, 1)))
        curves = _LEVELS ** (gamma * cast[0]) * gain * np.sqrt(cast[1])
        return _with_curves(replace(view, image=image), curves)


@dataclass(frozen=True)
class DropLongObjects:
    """Makes objects over `max_length_px` background: detection finds them at a reduced scale."""

    max_length_px: float

    def __call__(self, view: View, random: np.random.Generator) -> View:
        """The view without them."""
        return view.with_objects(side_lengths(view.corners_px)[0] <= self.max_length_px)


def stretch_contrast(view: View, random: np.random.Generator) -> View:
    """Stretch the image's own range of values over the full range."""
    return _with_curves(view, _stretched(view, random)[0])


def amplify_texture(view: View, random: np.random.Generator) -> View:
    """Give water and other even surfaces a strong texture, as sun glint does. Others stay as they are."""
    grey = view.image.convert("L")
    counts = np.cumsum(grey.histogram()[1:])
    dark, median, bright = np.searchsorted(counts, counts[-1] * np.array([0.15, 0.5, 0.85])) / 255
    if bright - dark > _EVEN_SPREAD:
        return view
    gain = min(random.uniform(0.1, 0.5) / max(bright - dark, 0.01), _MAX_TEXTURE_GAIN)
    # Only the brightness changes, and by a limited amount, so that objects keep their detail.
    added = np.tanh(4 * gain * (_LEVELS - median)) / 4 + random.uniform(0, max(0.65 - median, 0))
    added[0] = 0  # Nodata stays black.
    pixels = np.asarray(view.image) + (255 * added).astype(np.int16)[np.asarray(grey)][..., None]
    return replace(view, image=Image.fromarray(pixels.clip(0, 255).astype(np.uint8)))


def darken_midtones(view: View, random: np.random.Generator) -> View:
    """Stretch linearly as for 16-bit imagery, which leaves asphalt nearly as dark as water."""
    curve, median = _stretched(view, random)
    wanted = random.uniform(*appearance.DARKENED_MEDIAN)
    gamma = np.log(wanted) / np.log(np.clip(median, *appearance.MEDIAN_LIMITS))
    return _with_curves(view, curve ** np.clip(gamma, *appearance.DARKENING_GAMMA))


def underexpose(view: View, random: np.random.Generator) -> View:
    """Darken the whole image, highlights included."""
    return _with_curves(view, _LEVELS * log_uniform(random, *appearance.UNDEREXPOSURE))


def add_haze(view: View, random: np.random.Generator) -> View:
    """Lower the contrast with scattered light, which is most often blue."""
    haze = random.uniform(*appearance.HAZE)
    light = random.uniform(*appearance.HAZE_LIGHT)
    colour = light + random.normal(appearance.HAZE_TINT, appearance.HAZE_TINT_SIGMA)
    gamma = log_uniform(random, *appearance.HAZE_GAMMA)
    return _with_curves(view, _LEVELS**gamma * (1 - haze) + haze * colour[:, None])


def to_grey(view: View, random: np.random.Generator) -> View:
    """Remove the colour, as in panchromatic imagery."""
    return replace(view, image=view.image.convert("L").convert("RGB"))


def sharpen(view: View, random: np.random.Generator) -> View:
    """Apply an unsharp mask, as many suppliers do."""
    mask = ImageFilter.UnsharpMask(1, int(random.integers(*appearance.SHARPENING_PERCENT)), 0)
    return replace(view, image=view.image.filter(mask))


def compress(view: View, random: np.random.Generator) -> View:
    """Add the artefacts of JPEG compression."""
    file = io.BytesIO()
    view.image.save(file, "JPEG", quality=int(random.integers(*appearance.JPEG_QUALITY)))
    return replace(view, image=Image.open(file).convert("RGB"))


def add_noise(view: View, random: np.random.Generator) -> View:
    """Add Gaussian noise to the brightness."""
    noise = random.standard_normal((view.image.height, view.image.width, 1), np.float32)
    sigma = log_uniform(random, *appearance.NOISE_SIGMA_OF_255)
    noisy = np.asarray(view.image) + noise * np.float32(sigma) + 0.5
    return replace(view, image=Image.fromarray(noisy.clip(0, 255).astype(np.uint8)))


def _stretched(view: View, random: np.random.Generator) -> tuple[Floats, float]:
    """A curve (256,) that stretches the view's values, and where it puts their median."""
    counts = np.cumsum(view.image.convert("L").histogram()[1:])
    ranks = counts[-1] * np.array(appearance.STRETCH_QUANTILES)
    dark, median, bright = np.searchsorted(counts, ranks)
    black = dark / 255 * random.random()
    white = max(bright / 255, appearance.MIN_WHITE) * random.uniform(*appearance.WHITE_FACTOR)
    curve = np.clip((_LEVELS - black) / max(white - black, appearance.MIN_SPAN), 0, 1)
    return curve, float(curve[median])


def _with_curves(view: View, curves: Floats) -> View:
    """Map the values through `curves` from 0 to 1: (3, 256), or (256,) for all bands alike."""
    table = (np.broadcast_to(curves, (3, 256)).clip(0, 1) * 255).round().astype(int)
    table[:, 0] = 0  # Nodata stays black.
    return replace(view, image=view.image.point(table.ravel().tolist()))
