"""How strong and how frequent the random changes of appearance are.

The loader's `transforms` and `sensor`, and the batched `device_transforms`, all draw from these.
Pairs are ranges, and values of pixels run from 0 to 1 unless noted.
"""

import numpy as np

from dafne_geo.geometry.quads import Floats

LUMA = (0.299, 0.587, 0.114)
# The cross product with the grey axis, which turns a colour's hue.
_AROUND_GREY = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) / np.sqrt(3)

# How often each kind of change is made, as shares of `Augmentation.appearance_share`.
STRONG_JITTER_SHARE, GREY_SHARE, DEGRADED_SHARE = 0.7, 1 / 4, 1 / 3

# Colour, at a strength of 1.
SLIGHT_JITTER_STRENGTH = 0.25
SATURATION = (0.45, 1.8)
GAIN_AND_GAMMA = (0.65, 1.5)
HUE_SIGMA, CAST_SIGMA = 0.2, 0.07

# Tone. A stretch takes the image's dark, median and bright values at these quantiles.
STRETCH_QUANTILES = (0.005, 0.5, 0.995)
WHITE_FACTOR = (0.9, 1.2)
MIN_WHITE, MIN_SPAN = 0.3, 0.1
MEDIAN_LIMITS, DARKENED_MEDIAN, DARKENING_GAMMA = (0.05, 0.95), (0.06, 0.25), (1, 3)
UNDEREXPOSURE = (0.35, 0.8)
HAZE, HAZE_LIGHT, HAZE_GAMMA = (0.1, 0.5), (0.35, 0.85), (0.7, 1.1)
HAZE_TINT, HAZE_TINT_SIGMA = (-0.03, 0.0, 0.06), 0.05

# Sharpness and noise.
SHARPENING_PERCENT = (60, 200)
JPEG_QUALITY = (40, 90)
NOISE_SIGMA_OF_255 = (1, 6)

# A coarser sensor. Blurs are sigmas in its own pixels.
OPTICS_BLUR_PX, COLOUR_BLUR_PX = (0, 0.55), (0.8, 2.2)
SOFT_COLOUR_CHANCE, NOISE_CHANCE, SHARPENING_CHANCE, JPEG_CHANCE = 0.55, 0.6, 0.5, 0.25


def colour_matrix(saturation: Floats | float, hue: Floats | float) -> Floats:
    """The matrix (3, 3) that scales the saturation and turns the hue, or N of them for (N, 1, 1)."""
    turn = np.cos(hue) * np.eye(3) + (1 - np.cos(hue)) / 3 + np.sin(hue) * _AROUND_GREY
    return turn @ (saturation * np.eye(3) + (1 - saturation) * np.array(LUMA))
