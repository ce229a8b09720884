"""Cutting turned and scaled views out of labelled scenes."""

import math
from collections import OrderedDict
from collections.abc import Sequence

import numpy as np
import shapely
from affine import Affine
from PIL import Image, ImageDraw

from dafne_geo.datasets.view import View
from dafne_geo.geometry.overlap import intersection_areas
from dafne_geo.geometry.quads import Floats, canonical, side_lengths, signed_areas, transform
from dafne_geo.labels.records import LabelledImage
from dafne_geo.network.dense import BACKGROUND, UNKNOWN
from dafne_geo.raster.grid import Grid
from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene

_LEAST_VISIBLE = 0.55
_LEAST_LENGTH_PX = 4.0
_MOST_CACHED_PIXELS = 6000**2
_OPEN_SCENES = 8
# On large-only images, objects as short as this share of the labels may well have been left out.
_DOUBTFUL_SHARE = 0.05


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
        numbers = {name: number for number, name in enumerate(classes)}
        # An object of another class is background to a model of these classes.
        self.class_numbers = [
            np.array([numbers.get(name, -1) for name in image.labels.names.tolist()], np.int64)
            for image in images
        ]
        lengths_px = np.concatenate(
            [[], *(side_lengths(i.labels.corners_px)[0] for i in images if i.large_only)]
        )
        self._labelled_px = np.quantile(lengths_px, _DOUBTFUL_SHARE) if len(lengths_px) else np.inf
        self._decoded: OrderedDict[int, Image.Image] = OrderedDict()
        self._decoded_bytes = 0
        self._open: OrderedDict[int, Scene] = OrderedDict()

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_decoded": OrderedDict(), "_decoded_bytes": 0, "_open": OrderedDict()}

    def view(
        self, number: int, to_scene: Affine, size_px: tuple[int, int], upright: Sequence[int] = ()
    ) -> View:
        """Look at scene `number` through `to_scene`, which maps the view's pixels to the scene's.

        Boxes of the `upright` classes stay upright when the view turns: a round object has no
        angle to learn.
        """
        image, to_view = self.images[number], ~to_scene
        frame = np.array([[0.0, 0], [0, 1], [1, 1], [1, 0]]) * size_px
        zoom = math.sqrt(abs(to_view.determinant))
        labelled_px = int(np.clip(self._labelled_px * zoom, BACKGROUND + 1, 255))
        known = Image.new("L", size_px, labelled_px if image.large_only else BACKGROUND)
        pen = ImageDraw.Draw(known)
        if image.complete_px is not None:
            _leave_unknown(pen, image.complete_px, to_scene, frame)

        corners, classes = transform(image.labels.corners_px, to_view), self.class_numbers[number]
        near = ((corners.max(axis=1) > 0) & (corners.min(axis=1) < size_px)).all(axis=1)
        corners, classes, ignored = corners[near], classes[near], image.labels.ignored[near]
        if len(upright) and (to_view.a and to_view.b):
            round_ = np.isin(classes, upright)
            own = image.labels.corners_px[near][round_]
            spokes = (own - own.mean(axis=1, keepdims=True)) * zoom
            corners[round_] = corners[round_].mean(axis=1, keepdims=True) + spokes
        areas = np.abs(signed_areas(corners))
        visible = intersection_areas(corners, np.broadcast_to(frame, corners.shape))
        learnable = (visible > _LEAST_VISIBLE * areas) & (areas > 1)
        learnable &= (side_lengths(corners)[0] >= _LEAST_LENGTH_PX) & ~ignored & (classes >= 0)
        if image.large_only:
            # The parts of a labelled object, at least, are nothing else.
            for quad in corners[learnable]:
                pen.polygon(quad.ravel().tolist(), fill=BACKGROUND)
        for quad in corners[~learnable & (ignored | (classes >= 0))]:
            pen.polygon(quad.ravel().tolist(), fill=UNKNOWN)
        pixels = self._pixels(number, to_scene, size_px, transform(frame, to_scene))
        return View(pixels, known, canonical(corners[learnable]), classes[learnable])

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
        to_piece = Affine.translation(-extent.left, -extent.top) * to_scene
        step = math.sqrt(abs(to_scene.determinant))
        if step > 1.3:
            # An affine transform only samples. Average first, as detection does.
            smaller = (math.ceil(piece.width / step), math.ceil(piece.height / step))
            to_piece = Affine.scale(smaller[0] / piece.width, smaller[1] / piece.height) * to_piece
            piece = piece.resize(smaller, Image.Resampling.HAMMING)
        on_pixels = np.allclose(to_piece[:6], np.round(to_piece[:6]), rtol=0, atol=1e-6)
        method = Image.Resampling.NEAREST if on_pixels else Image.Resampling.BILINEAR
        return piece.transform(size_px, Image.Transform.AFFINE, to_piece[:6], method)

    def _piece(self, number: int, extent: Extent) -> Image.Image:
        image, grid = self.images[number], self.grids[number]
        if grid.width * grid.height > _MOST_CACHED_PIXELS:
            if number not in self._open:
                self._open[number] = Scene(image.source, image.reading)
            self._open.move_to_end(number)
            if len(self._open) > _OPEN_SCENES:
                self._open.popitem(last=False)[1].dataset.close()
            return Image.fromarray(self._open[number].read(extent).rgb)
        if number not in self._decoded:
            with Scene(image.source, image.reading) as scene:
                self._decoded[number] = Image.fromarray(scene.read(scene.bounds()).rgb)
            self._decoded_bytes += 4 * grid.width * grid.height
        self._decoded.move_to_end(number)
        piece = self._decoded[number].crop(extent)
        while self._decoded_bytes > self.cache_bytes:
            self._decoded_bytes -= 4 * math.prod(self._decoded.popitem(last=False)[1].size)
        return piece


def _leave_unknown(
    pen: ImageDraw.ImageDraw, complete_px: shapely.Geometry, to_scene: Affine, frame: Floats
) -> None:
    """Mark everything outside `complete_px` as unknown."""
    seen = shapely.Polygon(transform(frame, to_scene))
    parts = shapely.get_parts(shapely.intersection(complete_px, seen))
    pen.rectangle((0, 0, *frame[2]), fill=UNKNOWN)
    polygons = [part for part in parts if part.area]
    # Largest first, so that an island is drawn after the hole that it lies in.
    for polygon in sorted(polygons, key=lambda part: -part.envelope.area):
        for number, ring in enumerate(shapely.get_rings(polygon)):
            points = transform(shapely.get_coordinates(ring), ~to_scene)
            pen.polygon(points.ravel().tolist(), fill=UNKNOWN if number else BACKGROUND)
