"""Objects pasted onto other ground, so that the ground alone cannot tell their class."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from dafne_geo.datasets.sampler import log_uniform
from dafne_geo.datasets.view import View
from dafne_geo.geometry.overlap import intersection_areas, near_pairs
from dafne_geo.geometry.quads import Floats, rectangles, signed_areas
from dafne_geo.network.dense import BACKGROUND

_MOST_OBJECTS, _MOST_DECOYS = 24, 12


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


def paste_decoys(ground: View, donor: View, random: np.random.Generator) -> View:
    """Copy cuttings of the donor's plain ground, with the outlines of hulls and cars, as background.

    Otherwise any oblong that stands out, such as a traffic island on dark asphalt, is an object.
    """
    count = int(random.integers(2, _MOST_DECOYS + 1))
    lengths_px = log_uniform(random, 18, 110) * random.uniform(0.7, 1.3, count)
    widths_px = lengths_px / log_uniform(random, 2, 7)
    angles = random.uniform(0, np.pi) + random.normal(0, random.choice([0.02, 1]), count)
    centers = random.uniform(0, ground.image.size, (count, 2))
    corners = rectangles(centers, lengths_px, widths_px, angles)
    free = np.ones(count, bool)
    for view in (ground, donor):
        free[near_pairs(corners, view.corners_px)[0]] = False
    mask = polygon_mask(ground.image.size, blunted(corners[free], random))
    plain = np.asarray(mask) * (np.asarray(donor.known) == BACKGROUND)
    blend = Image.fromarray(plain).filter(ImageFilter.BoxBlur(0.8))
    return replace(ground, image=Image.composite(donor.image, ground.image, blend))


def paste_fixtures(ground: View, random: np.random.Generator) -> View:
    """Draw skylights and roof units as background: pale boxes of a car's size, but without windows."""
    count, side = int(random.integers(2, _MOST_DECOYS + 1)), np.array(ground.image.size)
    length_px = log_uniform(random, 14, 32)
    corners = rectangles(
        random.uniform(0, side, (count, 2)),
        np.full(count, length_px),
        np.full(count, length_px / random.uniform(1.6, 2.5)),
        np.full(count, random.uniform(0, np.pi)),
    )
    corners = np.delete(corners, near_pairs(corners, ground.corners_px)[0], axis=0)
    spokes = corners - (centers := corners.mean(axis=1, keepdims=True))
    tone, image = random.uniform(130, 255), ground.image.copy()
    # A shadow or a dark frame, the box, and a dome or a panel on it.
    layers = ((1.25, 1, 0.05), (1, 0, random.uniform(0.4, 0.9)), (random.uniform(0.5, 0.8), 1, 1))
    for size, shift_px, light in layers:
        mask = polygon_mask(image.size, centers + size * spokes + random.normal(0, shift_px, 2))
        plain = Image.fromarray(np.asarray(mask) * (np.asarray(ground.known) == BACKGROUND))
        blend = plain.filter(ImageFilter.GaussianBlur(random.uniform(0.5, 1.5)))
        image.paste((round(tone * light),) * 3, mask=blend)
    return replace(ground, image=image)


def blunted(corners: Floats, random: np.random.Generator) -> Floats:
    """Rectangles (N, 4, 2) as outlines (N, 8, 2), cut at the corners a little or as far as a bow."""
    sides = np.roll(corners, -1, axis=1) - corners
    sizes = np.linalg.norm(sides, axis=2, keepdims=True)
    widths = sizes.min(axis=1, keepdims=True)
    cuts_along = np.minimum(random.uniform(0, 1.2) * widths / sizes, 0.5)
    steps = sides * np.where(sizes > 1.01 * widths, cuts_along, random.uniform(0, 0.45))
    return np.stack([corners + steps, corners + sides - steps], axis=2).reshape(-1, 8, 2)


def polygon_mask(size_px: tuple[int, int], outlines: Floats) -> Image.Image:
    """255 inside the `outlines` (N, K, 2), and 0 elsewhere."""
    mask = Image.new("L", size_px)
    pen = ImageDraw.Draw(mask)
    for outline in outlines:
        pen.polygon(outline.ravel().tolist(), fill=255)
    return mask
