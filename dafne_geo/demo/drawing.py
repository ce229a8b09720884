"""Drawing a small airfield by a marina. It shows the pipeline; it says nothing about accuracy."""

from collections.abc import Sequence

import numpy as np
from affine import Affine
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from dafne_geo.geometry.quads import transform

PIXEL_SIZE_M = 0.2
WIDTH_M, HEIGHT_M = 192, 128
_FINER = 3
_SUN_M = (0.5, 0.6)

Colour = tuple[int, int, int]
Outline = Sequence[tuple[float, float]]
_PAINTS = (
    (232, 232, 228),
    (40, 42, 48),
    (165, 168, 172),
    (150, 35, 35),
    (40, 70, 130),
    (215, 215, 220),
)
_GLASS = (28, 34, 42)


def _mirrored(*half: tuple[float, float]) -> Outline:
    """An outline that is symmetric about the x axis."""
    return [*half, *((x, -y) for x, y in reversed(half))]


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


class _Canvas:
    """Takes outlines in metres."""

    def __init__(self) -> None:
        self.scale = _FINER / PIXEL_SIZE_M
        self.image = Image.new(
            "RGB", (round(WIDTH_M * self.scale), round(HEIGHT_M * self.scale)), (92, 108, 70)
        )
        self.pen = ImageDraw.Draw(self.image, "RGBA")

    def fill(
        self, outline: Outline, colour: tuple[int, ...], at: Affine = Affine.identity()
    ) -> None:
        self.pen.polygon((transform(np.array(outline), at) * self.scale).ravel().tolist(), colour)

    def thing(
        self,
        parts: Sequence[tuple[Outline, Colour]],
        place: tuple[float, float, float],
        height: float = 1,
    ) -> None:
        """Draw `parts` with their shadow, at x and y, turned by so many degrees."""
        at = Affine.translation(*place[:2]) @ Affine.rotation(place[2])
        for outline, _ in parts:
            self.fill(
                outline, (10, 14, 20, 120), Affine.translation(*np.multiply(_SUN_M, height)) @ at
            )
        for outline, colour in parts:
            self.fill(outline, colour, at)


def _car(paint: Colour) -> list[tuple[Outline, Colour]]:
    return [
        (_mirrored((2.3, 0.55), (2.0, 0.9), (-2.05, 0.9), (-2.3, 0.6)), paint),
        (_mirrored((1.25, 0.5), (1.05, 0.78), (-1.55, 0.75), (-1.7, 0.5)), _GLASS),
        (_box(-1.1, -0.66, 0.45, 0.66), paint),
    ]


def _lorry(paint: Colour) -> list[tuple[Outline, Colour]]:
    return [
        (_box(4.6, -1.15, 7.2, 1.15), paint),
        (_box(6.3, -1.05, 6.8, 1.05), _GLASS),
        (_box(-7.2, -1.3, 4.3, 1.3), (236, 236, 232)),
    ]


def _boat(length: float, paint: Colour) -> list[tuple[Outline, Colour]]:
    parts = [
        (
            _mirrored((0.5, 0), (0.4, 0.075), (0.25, 0.135), (0.05, 0.16), (-0.5, 0.145)),
            (240, 240, 236),
        ),
        (_box(-0.46, -0.105, -0.22, 0.105), (170, 150, 120)),
        (_mirrored((0.2, 0.05), (0.12, 0.11), (-0.1, 0.115)), _GLASS),
        (_box(-0.24, -0.1, 0.06, 0.1), paint),
        (_box(0.27, -0.025, 0.32, 0.025), (120, 128, 135)),
    ]
    return [([(x * length, y * length) for x, y in outline], colour) for outline, colour in parts]


def _plane() -> list[tuple[Outline, Colour]]:
    engines = [
        (_box(1.2, side * 5 - 0.85, 4.8, side * 5 + 0.85), (205, 210, 218)) for side in (-1, 1)
    ]
    return [
        *engines,
        (_mirrored((3.2, 1), (-4.6, 14.5), (-5.9, 14.5), (-2.6, 5), (-2.6, 1)), (214, 217, 222)),
        (_mirrored((-11.5, 0.6), (-15, 5.6), (-16.2, 5.6), (-15, 0.5)), (222, 225, 228)),
        (_mirrored((15.5, 0), (14.6, 0.9), (12, 1.7), (-8, 1.7), (-16, 0.35)), (246, 246, 246)),
        (_mirrored((14, 0.5), (13.4, 1.0), (13.1, 0.9), (13.5, 0.4)), _GLASS),
        (_box(-16, -0.2, -10.5, 0.2), (50, 80, 150)),
    ]


def draw_scene() -> NDArray[np.uint8]:
    """RGB bytes (H, W, 3); always the same."""
    random, canvas = np.random.default_rng(4), _Canvas()

    def paint() -> Colour:
        return _PAINTS[random.integers(len(_PAINTS))]

    canvas.fill(_box(0, 0, 126, 60), (158, 156, 150))
    canvas.fill(_box(0, 66, 132, 74), (88, 89, 92))
    canvas.fill(_box(6, 74, 122, 122), (112, 112, 114))
    canvas.fill(_box(132, 0, 137, 128), (176, 168, 150))
    canvas.fill(_box(137, 0, 192, 128), (34, 62, 72))
    for x, turn in ((24, -70), (64, -100), (104, -55)):
        canvas.thing(_plane(), (x, 29, turn), height=3)
    for x in range(2, 130, 8):
        canvas.fill(_box(x, 69.9, x + 3, 70.1), (220, 220, 210))
    for y in (83, 98, 113):
        for x in np.arange(11, 74, 2.9):
            canvas.fill(_box(x - 1.5, y - 2.6, x - 1.4, y + 2.6), (205, 205, 200))
            if random.random() < 0.65:
                canvas.thing(
                    _car(paint()),
                    (x, y + random.normal(0, 0.2), random.choice([90, 270]) + random.normal(0, 2)),
                )
    for x in (88, 94, 100, 106, 112):
        canvas.thing(_lorry(paint()), (x, 100, -65), height=2)
    canvas.fill(_box(137, 84, 186, 86), (168, 158, 140))
    for x in np.arange(143, 184, 5.6):
        for side in (-1, 1):
            length = random.uniform(9, 13)
            if random.random() < 0.8:
                canvas.thing(
                    _boat(length, paint()),
                    (x, 85 + side * (1.8 + length / 2), side * 90 + random.normal(0, 2)),
                )
    canvas.thing(_boat(22, _PAINTS[0]), (164, 32, -50))

    image = canvas.image.filter(ImageFilter.GaussianBlur(1.2)).reduce(_FINER)
    stains = Image.fromarray(random.normal(1, 0.025, (24, 36)).astype(np.float32)).resize(
        image.size
    )
    grain = random.normal(0, 2.2, (image.height, image.width, 1))
    return (np.asarray(image) * np.asarray(stains)[..., None] + grain).clip(0, 255).astype(np.uint8)
