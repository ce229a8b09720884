"""A piece of imagery with its labels, on its way to becoming a training patch."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dafne_geo.geometry.quads import Floats


@dataclass(frozen=True)
class View:
    """An RGB `image`, its objects, and what is `known` of each pixel, as `Targets.known` has it.

    Attributes:
        corners_px: (N, 4, 2). A box that the edge cuts keeps its whole shape and its angle.
        classes: (N,).
    """

    image: Image.Image
    known: Image.Image
    corners_px: Floats
    classes: NDArray[np.int64]
