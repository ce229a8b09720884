"""Fresh asphalt, which DOTA hardly shows. It is as dark as water.

A model that has not seen it takes its traffic islands for ships and its walkways for piers.
"""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from dafne_geo.datasets.appearance import LUMA
from dafne_geo.datasets.pasting import blunted, polygon_mask
from dafne_geo.datasets.sampler import log_uniform
from dafne_geo.datasets.view import View
from dafne_geo.geometry.quads import Floats, rectangles, side_lengths
from dafne_geo.network.dense import BACKGROUND

_TABLE_SIDE = 17
# The colours of a lookup table, red changing fastest.
_COLOURS = np.indices([_TABLE_SIDE] * 3).reshape(3, -1).T[:, ::-1] * 255 / (_TABLE_SIDE - 1)


def pave(view: View, soil: View, vehicle_px: float, random: np.random.Generator) -> View:
    """Blacken the ground that the objects stand on, and lay out a car park on it.

    Its islands, walkways and bays pass under the objects, so every label holds. They are cut from
    `soil`, which has the view's size, at the scale of `vehicle_px`.
    """
    if not len(view.classes):
        return view
    image, asphalt = _blackened(view, random)
    if random.random() < 0.2:
        return replace(view, image=image)
    lot, beds, lines = _layout(image.size, vehicle_px, random)
    # What stood there still shows faintly, as stains and wear.
    built = Image.blend(image, Image.new("RGB", image.size, asphalt), random.uniform(0.8, 0.97))
    paint = Image.new("L", image.size)
    for line in lines:
        ImageDraw.Draw(paint).line(line.ravel().tolist(), fill=int(random.integers(15, 60)))
    built.paste("white", mask=paint.filter(ImageFilter.BoxBlur(0.4)))
    shapes = polygon_mask(image.size, blunted(beds, random))
    blend = shapes.filter(ImageFilter.BoxBlur(random.uniform(0.3, 0.9)))
    built.paste(_surface(soil, shapes, random), mask=blend)
    built.paste("black", mask=_shrubs(beds, image.size, vehicle_px, random))

    free = (np.asarray(view.known) == BACKGROUND) & (np.asarray(soil.known) == BACKGROUND)
    free &= (
        np.asarray(polygon_mask(image.size, np.concatenate([view.corners_px, soil.corners_px])))
        == 0
    )
    mask = Image.fromarray(np.asarray(polygon_mask(image.size, lot)) * free)
    mask = mask.filter(ImageFilter.BoxBlur(1))
    return replace(view, image=Image.composite(built, image, mask))


def _blackened(view: View, random: np.random.Generator) -> tuple[Image.Image, tuple[int, ...]]:
    """The image with the colour beside its objects turned dark, and that dark colour."""
    centers = view.corners_px.mean(axis=1, keepdims=True)
    beside = (centers + 1.5 * (view.corners_px - centers)).reshape(-1, 2).astype(int)
    x, y = beside.clip(0, np.array(view.image.size) - 1).T
    ground = np.median(np.asarray(view.image)[y, x], axis=0).clip(1)
    light, ground_light = _COLOURS @ LUMA, ground @ LUMA
    tint = np.linalg.norm(_COLOURS - np.outer(light / ground_light, ground), axis=1)
    glare = np.maximum(light - ground_light - random.uniform(5, 25), 0)
    unlike = np.hypot(glare / random.uniform(15, 40), tint / random.uniform(10, 25))
    alike = np.exp(-(unlike**2) / 2)[:, None]
    dimming = min(random.uniform(10, 45) / ground_light, 1)
    gain = alike * dimming + (1 - alike) * random.uniform(0.6, 1)
    table = ImageFilter.Color3DLUT(_TABLE_SIDE, (_COLOURS * gain / 255).astype(np.float32))
    return view.image.filter(table), tuple((ground * dimming).round().astype(int).tolist())


def _layout(
    size_px: tuple[int, int], vehicle_px: float, random: np.random.Generator
) -> tuple[Floats, Floats, Floats]:
    """Rows of bays: their lot (1, 4, 2), their islands and walkways (N, 4, 2), and lines (M, 2, 2)."""
    angle, slant = random.uniform(0, np.pi), random.choice([0, 0, random.uniform(-0.6, 0.6)])
    along = np.array([np.cos(angle), np.sin(angle)])
    bay = np.array([-np.sin(angle + slant), np.cos(angle + slant)]) * vehicle_px
    rows = int(random.integers(2, 8))
    middle, pitch = random.uniform(0.35, 0.65, 2) * size_px, random.uniform(3.5, 6)
    middles = middle + np.outer(np.arange(rows) - (rows - 1) / 2, bay * pitch)
    row_px = vehicle_px * log_uniform(random, 8, 30)
    steps = np.arange(-row_px / 2, row_px / 2, max(0.6 * vehicle_px, 4))
    places = (middles[:, None] + steps[:, None] * along).reshape(-1, 2)
    lines = places[:, None] + np.outer([-1.1, 1.1], bay)

    centers = places[random.random(len(places)) < random.uniform(0.08, 0.2)]
    length_px = vehicle_px * log_uniform(random, 1.4, 3.6)
    islands = rectangles(
        centers,
        length_px * random.uniform(0.85, 1.15, len(centers)),
        length_px / random.uniform(2.5, 7, len(centers)),
        np.full(len(centers), angle + slant + np.pi / 2),
    )
    walkways = rectangles(
        middles,
        np.full(rows, row_px),
        np.full(rows, max(vehicle_px * random.uniform(0.25, 0.7), 2)),
        np.full(rows, angle),
    )
    beds = np.concatenate([islands, walkways[random.random(rows) < 0.5]])
    spans = np.array([along * (row_px + 3 * vehicle_px), bay * pitch * rows]) / 2
    lot = middle + np.array([[[-1, -1], [-1, 1], [1, 1], [1, -1]]]) @ spans
    return lot, beds, lines[: len(lines) * (random.random() < 0.7)]


def _surface(soil: View, shapes: Image.Image, random: np.random.Generator) -> Image.Image:
    """The soil, mixed with gravel, and perhaps with a kerb along the edge of `shapes`."""
    gravel = random.uniform(55, 170) * (1 + random.uniform(-0.03, 0.16) * np.array([1, 0, -0.7]))
    plain = Image.new("RGB", shapes.size, tuple(gravel.astype(int).tolist()))
    surface = Image.blend(soil.image, plain, random.uniform(0.2, 0.8))
    if random.random() < 0.5:
        return surface
    inner = shapes.filter(ImageFilter.BoxBlur(1)).point(lambda value: 255 * (value > 250))
    return Image.composite(surface.point(lambda value: 0.75 * value), plain, inner)


def _shrubs(
    beds: Floats, size_px: tuple[int, int], vehicle_px: float, random: np.random.Generator
) -> Image.Image:
    """How much shrubs and their shadows darken each pixel."""
    mask = Image.new("L", size_px)
    pen, shadow = ImageDraw.Draw(mask), random.normal(0, 0.12 * vehicle_px, 2)
    thickness = random.uniform(0.5, 4)
    for quad, length_px in zip(beds, side_lengths(beds)[0], strict=True):
        shares = random.uniform(0.1, 0.9, (random.poisson(thickness * length_px / vehicle_px), 2))
        for center in quad[0] + shares @ (quad[[1, 3]] - quad[0]):
            radius = vehicle_px * log_uniform(random, 0.04, 0.18)
            center += shadow * (radius > 0.12 * vehicle_px)
            pen.ellipse([*center - radius, *center + radius], fill=int(random.integers(70, 220)))
    return mask.filter(ImageFilter.BoxBlur(0.6))
