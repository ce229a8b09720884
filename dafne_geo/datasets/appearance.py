"""What other sensors, light and processing would have made of the same ground."""

import io
import os
import zlib

import numpy as np
from PIL import Image, ImageFilter

from dafne_geo.datasets.sampler import log_uniform

LUMA = np.array([0.299, 0.587, 0.114])
_SHARE_IN_OWN_LOOKS = 0.7
_LEVELS = np.linspace(0, 1, 256)
_AROUND_GREY = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) / np.sqrt(3)


def vary_appearance(image: Image.Image, random: np.random.Generator, share: float) -> Image.Image:
    """Change colour, tone and sharpness: a little always, and strongly in `share` of the images."""
    if not share:
        return image
    strong = random.random() < share
    image = _tone(_colour(image, random, strong), random, strong)
    if random.random() < share / 4:
        image = image.convert("L").convert("RGB")
    return _sharpness(image, random) if random.random() < share * 0.7 else image


def own_look(image: Image.Image, source: str) -> Image.Image:
    """The one change of appearance under which the mistakes on the image `source` are sought."""
    random = np.random.default_rng(zlib.crc32(os.fsencode(os.path.basename(source))))
    return vary_appearance(image, random, _SHARE_IN_OWN_LOOKS)


def _colour(image: Image.Image, random: np.random.Generator, strong: bool) -> Image.Image:
    saturation = log_uniform(random, 0.5, 1.9) if strong else log_uniform(random, 0.8, 1.25)
    hue = random.normal(0, 0.3 if strong else 0.05)
    turn = np.cos(hue) * np.eye(3) + (1 - np.cos(hue)) / 3 + np.sin(hue) * _AROUND_GREY
    matrix = turn @ (saturation * np.eye(3) + (1 - saturation) * LUMA)
    return image.convert("RGB", tuple(np.pad(matrix, ((0, 0), (0, 1))).ravel().tolist()))


def _tone(image: Image.Image, random: np.random.Generator, strong: bool) -> Image.Image:
    black, white, gamma, haze = 0.0, random.uniform(0.88, 1.12), log_uniform(random, 0.85, 1.2), 0.0
    kind = random.random() if strong else 1.0
    if kind < 0.58:
        counts = np.cumsum(image.convert("L").histogram()[1:])
        dark, median, bright = np.searchsorted(counts, counts[-1] * np.array([0.005, 0.5, 0.995]))
        black, white = (
            dark / 255 * random.random(),
            max(bright / 255, 0.3) * random.uniform(0.9, 1.2),
        )
        if kind < 0.42:
            # A linear stretch leaves asphalt nearly black, where it is easily taken for water.
            middle = np.clip((median / 255 - black) / max(white - black, 0.1), 0.05, 0.95)
            gamma = np.clip(np.log(random.uniform(0.06, 0.25)) / np.log(middle), 1, 3)
    elif kind < 0.8:
        gamma, haze = log_uniform(random, 0.55, 1.1), random.uniform(0, 0.4)
    elif strong:
        white, gamma = log_uniform(random, 0.75, 2.0), log_uniform(random, 0.65, 1.6)
    cast = np.exp(random.normal(0, 0.08 if strong else 0.02, (2, 3, 1)))
    unit = np.clip((_LEVELS - black) / max(white - black, 0.1), 0, None) ** (gamma * cast[0])
    curves = (unit * (1 - haze) + haze * random.uniform(0.5, 0.9)) * np.sqrt(cast[1])
    if strong:
        # Scattered light tints the shadows, most often blue.
        glow = random.normal([[0.0], [0.01], [0.03]], 0.04).clip(0)
        curves += glow * (1 - curves)
    curves[:, 0] = 0  # A collar stays black.
    return image.point((curves.clip(0, 1) * 255).round().astype(int).ravel().tolist())


def _sharpness(image: Image.Image, random: np.random.Generator) -> Image.Image:
    kind = random.random()
    if kind < 0.5:
        # Coarse imagery reaches the network enlarged.
        factor = random.uniform(1.2, 2.4)
        coarse = (max(round(image.width / factor), 1), max(round(image.height / factor), 1))
        return image.resize(coarse, Image.Resampling.BOX).resize(
            image.size, Image.Resampling.BICUBIC
        )
    if kind < 0.75:
        return image.filter(ImageFilter.UnsharpMask(1, int(random.integers(60, 200)), 0))
    if kind < 0.88:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=int(random.integers(30, 80)))
        return Image.open(file).convert("RGB")
    noise = random.standard_normal((image.height, image.width, 1), np.float32)
    noisy = np.asarray(image) + noise * np.float32(random.uniform(2, 7))
    return Image.fromarray(noisy.clip(0, 255).astype(np.uint8))
