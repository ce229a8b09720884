"""Reading rotated and zoomed views of labelled scenes."""

import math
import os
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from dafne_geo.datasets.cache import SceneCache
from dafne_geo.datasets.view import View
from dafne_geo.geometry.overlap import intersection_areas
from dafne_geo.geometry.quads import Floats, canonical, side_lengths, signed_areas, transform
from dafne_geo.labels.records import LabelledImage
from dafne_geo.network.targets import BACKGROUND, UNKNOWN
from dafne_geo.raster.grid import Grid
from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene

_MIN_VISIBLE_SHARE = 0.55
_MIN_LENGTH_PX = 4.0
_MAX_OPEN_SCENES = 8


class ViewReader:
    """Reads through `Scene`, as detection does, and keeps decoded scenes up to `cache_bytes`."""

    def __init__(
        self,
        images: Sequence[LabelledImage],
        grids: Sequence[Grid],
        classes: Sequence[str],
        cache_bytes: int,
    ) -> None:
        self.images, self.grids, self.cache_bytes = images, grids, cache_bytes
        self.classes = classes
        numbers = {name: number for number, name in enumerate(classes)}
        # An object of another class is background to a model of these classes.
        self.class_numbers = [
            np.array([numbers.get(name, -1) for name in image.labels.names.tolist()], np.int64)
            for image in images
        ]
        self._cache = SceneCache([(grid.height, grid.width) for grid in grids], cache_bytes)
        self._open: OrderedDict[tuple[int, int], Scene] = OrderedDict()

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_open": OrderedDict()}

    def view(
        self,
        number: int,
        to_scene: Affine,
        size_px: tuple[int, int],
        round_classes: Sequence[int] = (),
    ) -> View:
        """Read scene `number` through `to_scene`, which maps the view's pixels to the scene's.

        Boxes of the `round_classes` stay axis-aligned when the view is rotated: a round object has
        no angle to learn.
        """
        image, to_view = self.images[number], ~to_scene
        frame = np.array([[0.0, 0], [0, 1], [1, 1], [1, 0]]) * size_px
        zoom = math.sqrt(abs(to_view.determinant))
        labelled_from_px = self._labelled_from_px(image, zoom)
        region = BACKGROUND + len(labelled_from_px)
        known = Image.new("L", size_px, region)
        pen = ImageDraw.Draw(known)
        if image.complete_px is not None:
            _draw_labelled_area(pen, image.complete_px, to_scene, frame, region)

        corners, classes = transform(image.labels.corners_px, to_view), self.class_numbers[number]
        near = ((corners.max(axis=1) > 0) & (corners.min(axis=1) < size_px)).all(axis=1)
        near &= image.labels.ignored | (classes >= 0)
        corners, classes, labels = corners[near], classes[near], image.labels[near]
        is_round = np.isin(classes, round_classes)
        if to_view.a and to_view.b:
            spokes = (labels.corners_px - labels.corners_px.mean(axis=1, keepdims=True)) * zoom
            corners[is_round] = (corners.mean(axis=1, keepdims=True) + spokes)[is_round]
        upright = labels.upright & ~is_round
        if image.min_length_px:
            # Parts of a long object are known not to be short objects.
            for quad in corners[~upright]:
                pen.polygon(quad.ravel().tolist(), fill=BACKGROUND)

        areas = np.abs(signed_areas(corners))
        visible = intersection_areas(corners, np.broadcast_to(frame, corners.shape))
        learnable = (visible > _MIN_VISIBLE_SHARE * areas) & (areas > 1) & ~labels.ignored
        learnable &= side_lengths(corners)[0] >= _MIN_LENGTH_PX
        fronts = transform(labels.fronts, (to_view.a, to_view.b, 0, to_view.d, to_view.e, 0)) / zoom
        pixels = self._pixels(number, to_scene, size_px, transform(frame, to_scene))
        view = View(
            pixels, known, canonical(corners), classes, upright, fronts, labelled_from_px, zoom
        )
        mistakes = transform(image.mistakes_px, to_view)
        is_shown = ((mistakes.mean(axis=1) > 0) & (mistakes.mean(axis=1) < size_px)).all(axis=1)
        return replace(view, mistakes_px=mistakes[is_shown]).ignoring(~learnable)

    def _labelled_from_px(self, image: LabelledImage, zoom: float) -> Floats:
        """(1, C) for a partly labelled image, and (0, C) for a fully labelled one."""
        wanted = image.labelled_classes
        labelled = [wanted is None or name in wanted for name in self.classes]
        limits_px = np.where(labelled, image.min_length_px * zoom, np.inf)[None]
        return limits_px if limits_px.any() else limits_px[:0]

    def _pixels(
        self, number: int, to_scene: Affine, size_px: tuple[int, int], footprint: Floats
    ) -> Image.Image:
        grid = self.grids[number]
        low, high = np.floor(footprint.min(axis=0)) - 2, np.ceil(footprint.max(axis=0)) + 2
        extent = Extent(*low.astype(int).tolist(), *high.astype(int).tolist())
        extent = extent.intersection(Extent(0, 0, grid.width, grid.height))
        if not extent.width or not extent.height:
            return Image.new("RGB", size_px)
        piece = self._piece(number, extent)
        to_piece = Affine.translation(-extent.left, -extent.top) @ to_scene
        step = math.sqrt(abs(to_scene.determinant))
        if step > 1.3:
            # An affine transform only samples. Average first, as detection does.
            smaller = (math.ceil(piece.width / step), math.ceil(piece.height / step))
            to_piece = Affine.scale(smaller[0] / piece.width, smaller[1] / piece.height) @ to_piece
            piece = piece.resize(smaller, Image.Resampling.HAMMING)
        on_pixels = np.allclose(to_piece[:6], np.round(to_piece[:6]), rtol=0, atol=1e-6)
        method = Image.Resampling.BICUBIC if step < 0.9 else Image.Resampling.BILINEAR
        method = Image.Resampling.NEAREST if on_pixels else method
        return piece.transform(size_px, Image.Transform.AFFINE, to_piece[:6], method)

    def _piece(self, number: int, extent: Extent) -> Image.Image:
        if not self._cache.has_room_for(number):
            return Image.fromarray(self._open_scene(number).read(extent).rgb)
        rgb = self._cache.get(number, self._decode)
        return Image.fromarray(rgb[extent.top : extent.bottom, extent.left : extent.right])

    def _open_scene(self, number: int) -> Scene:
        # A forked loader must not use its parent's open files: they share one read position.
        key = (os.getpid(), number)
        if key not in self._open:
            self._open[key] = Scene(self.images[number].source, self.images[number].reading)
        self._open.move_to_end(key)
        if len(self._open) > _MAX_OPEN_SCENES:
            self._open.popitem(last=False)[1].dataset.close()
        return self._open[key]

    def _decode(self, number: int) -> NDArray[np.uint8]:
        with Scene(self.images[number].source, self.images[number].reading) as scene:
            return scene.read(scene.bounds()).rgb


def _draw_labelled_area(
    pen: ImageDraw.ImageDraw,
    complete_px: shapely.Geometry,
    to_scene: Affine,
    frame: Floats,
    region: int,
) -> None:
    """Fill `complete_px` with the number `region`, and all else with `UNKNOWN`."""
    seen = shapely.Polygon(transform(frame, to_scene))
    parts = shapely.get_parts(shapely.intersection(complete_px, seen))
    pen.rectangle((0, 0, *frame[2]), fill=UNKNOWN)
    polygons = [part for part in parts if part.area]
    # Largest first, so that an island is drawn after the hole that it lies in.
    for polygon in sorted(polygons, key=lambda part: -part.envelope.area):
        for number, ring in enumerate(shapely.get_rings(polygon)):
            points = transform(shapely.get_coordinates(ring), ~to_scene)
            pen.polygon(points.ravel().tolist(), fill=UNKNOWN if number else region)
