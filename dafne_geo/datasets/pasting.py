"""Objects pasted onto other ground, so that the ground alone cannot tell their class."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from dafne_geo.datasets.view import View
from dafne_geo.geometry.overlap import intersection_areas, near_pairs
from dafne_geo.geometry.quads import signed_areas
from dafne_geo.network.dense import BACKGROUND

_MOST_OBJECTS = 24


def paste_objects(ground: View, donor: View, classes: Sequence[int]) -> View:
    """Copy the donor's objects of `classes` to where `ground`, of the same size, has none.

    They keep their positions, so that rows of cars stay rows.
    """
    corners = donor.corners_px
    free = np.isin(donor.classes, classes)
    theirs, ours = near_pairs(corners, ground.corners_px)
    shared = intersection_areas(corners[theirs], ground.corners_px[ours])
    # A car may stand on a sports field, but may hide no sizeable part of anything.
    free[theirs[shared > 0.03 * np.abs(signed_areas(ground.corners_px[ours]))]] = False
    chosen = np.flatnonzero(free)[:_MOST_OBJECTS]
    if not len(chosen):
        return ground
    mask, known = Image.new("L", ground.image.size), ground.known.copy()
    for quad in corners[chosen] - 0.5:
        ImageDraw.Draw(mask).polygon(quad.ravel().tolist(), fill=255)
        ImageDraw.Draw(known).polygon(quad.ravel().tolist(), fill=BACKGROUND)
    return View(
        Image.composite(donor.image, ground.image, mask.filter(ImageFilter.BoxBlur(0.8))),
        known,
        np.concatenate([ground.corners_px, corners[chosen]]),
        np.concatenate([ground.classes, donor.classes[chosen]]),
    )
