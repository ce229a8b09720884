"""The endless, seeded sequence of training patches, each a mosaic of rotated and zoomed crops."""

import itertools
from collections.abc import Iterator

import numpy as np
from affine import Affine
from torch.utils.data import Sampler

from dafne_geo.datasets.augmentation import Augmentation
from dafne_geo.datasets.sampler import ObjectSampler, Place
from dafne_geo.datasets.scenes import Crop, Mosaic
from dafne_geo.datasets.transforms import log_uniform
from dafne_geo.raster.pixels import Extent

_MIN_CROP_PX = 80
_CONTEXT_PX = (80, 224)
# Coarse imagery is enlarged by about as much as detection would enlarge it.
_MAX_ENLARGEMENT = (1.5, 2.6)
_MIN_OBJECT_PX = 9


class MosaicSampler(Sampler[Mosaic]):
    """Yields queries for `LabelledScenes`, around the places that an `ObjectSampler` draws.

    Patch number `n` depends only on the seed and on `n`. So the ranks share the sequence by number,
    and a continued run goes on where it stopped.

    Args:
        places: It gives the dataset, the patch size and the seed too.
        augmentation: How crops are zoomed, rotated and changed.
    """

    def __init__(self, places: ObjectSampler, augmentation: Augmentation) -> None:
        self.places, self.augmentation = places, augmentation
        self.dataset = places.dataset
        self._transforms = tuple(augmentation.transforms())
        is_round = np.isin(self.dataset.classes, augmentation.round_classes)
        self._round_classes = tuple(np.flatnonzero(is_round).tolist())

    def __iter__(self) -> Iterator[Mosaic]:
        """Yield patches without end."""
        return map(self.patch, itertools.count())

    def patch(self, number: int) -> Mosaic:
        """Patch number `number` of the sequence."""
        random = np.random.default_rng([self.places.seed, number])
        side = self.places.size
        crops, free = [], [Extent(0, 0, side, side)]
        while free:
            room = free.pop()
            crops.append(crop := self._crop(random, room))
            x, y = room.left + crop.size_px[0], room.top + crop.size_px[1]
            rest = (Extent(x, room.top, room.right, y), room._replace(top=y))
            free += [extent for extent in rest if extent.width and extent.height]
        seed = int(random.integers(2**63))
        return Mosaic(side, tuple(crops), self._round_classes, self._transforms, seed)

    def _crop(self, random: np.random.Generator, room: Extent) -> Crop:
        """A crop that fills `room`, or its top left part."""
        place = self.places.draw(random)
        zoom = self._fit_object(random, self._zoom(random, place), place, room)
        grid = self.dataset.grids[place.scene]
        size = np.array([room.width, room.height])
        if self.augmentation.mosaic:
            wanted = place.length_px * zoom + random.uniform(*_CONTEXT_PX, 2)
            wanted = np.minimum(wanted, max(grid.width, grid.height) * zoom).clip(_MIN_CROP_PX)
            size = np.where(size - wanted < _MIN_CROP_PX, size, wanted).astype(int)

        free_turn = random.random() < self.augmentation.free_turn_share
        degrees = random.uniform(0, 360) if free_turn else 90 * int(random.integers(4))
        turn = Affine.rotation(degrees) @ Affine.scale(random.choice([-1, 1]) / zoom, 1 / zoom)
        if self.augmentation.turn_share < 1 and random.random() >= self.augmentation.turn_share:
            degrees, turn = 0, Affine.scale(1 / zoom)
        slack = np.maximum(size - place.length_px * zoom * 0.8, 0) * 0.45
        center = place.xy_px + turn @ tuple(random.uniform(-slack, slack))
        # Move the crop onto the scene where it fits, so that little of it is black.
        half = (size[::-1] if round(degrees / 90) % 2 else size) / zoom / 2
        far = np.array([grid.width, grid.height]) - half
        center = np.clip(center, np.minimum(half, far), np.maximum(half, far))
        to_scene = Affine.translation(*np.round(center - turn @ tuple(size / 2))) @ turn
        return Crop(place.scene, to_scene, (int(size[0]), int(size[1])), (room.left, room.top))

    def _zoom(self, random: np.random.Generator, place: Place) -> float:
        settings, grid = self.augmentation, self.dataset.grids[place.scene]
        own_m = self.dataset.images[place.scene].pixel_size_m
        if own_m and random.random() < settings.pixel_size_share:
            zoom = own_m / log_uniform(random, *settings.pixel_size_m)
            return min(zoom, random.uniform(*_MAX_ENLARGEMENT))
        zoom = log_uniform(random, *settings.zoom) if random.random() < settings.zoom_share else 1.0
        if settings.zoom_choices:
            zoom *= random.choice(settings.zoom_choices)
        if settings.short_side_px:
            zoom *= settings.short_side_px / min(grid.width, grid.height)
        return zoom

    def _fit_object(
        self, random: np.random.Generator, zoom: float, place: Place, room: Extent
    ) -> float:
        """Change `zoom` where the object at `place` would be too long or too short to learn."""
        if self.augmentation.longest_px is None:
            return zoom
        if not place.length_px:
            # Detection's reduced passes, too, must know what background looks like.
            return zoom / random.uniform(2, 4) if random.random() < 0.3 else zoom
        longest = min(self.augmentation.longest_px, 1.1 * min(room.width, room.height))
        if place.length_px * zoom > longest * random.uniform(0.7, 1):
            return log_uniform(random, min(44, longest / 2), longest) / place.length_px
        return max(zoom, min(_MIN_OBJECT_PX / place.length_px, 1))
