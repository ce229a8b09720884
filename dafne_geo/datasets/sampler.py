"""Drawing places to train on: around objects, around earlier false alarms, and anywhere."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from pydantic import Field
from torchgeo.samplers.base import SpatialSampler

from dafne_geo.architecture import Strict
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.geometry.quads import Floats, side_lengths, transform


class Sampling(Strict):
    """Where patches are drawn.

    Attributes:
        object_share: The share of the draws that lie around an object.
        mistake_share: The share around a known false alarm, if there is any. The rest lie anywhere.
        class_power: A class is drawn by its count to this power: 0 is even, 1 is by frequency.
        balance: In the loss, each size of a class counts by its frequency to minus this power.
    """

    object_share: float = Field(0.8, ge=0, le=1)
    mistake_share: float = Field(0.1, ge=0, le=1)
    class_power: float = Field(0.35, ge=0, le=1)
    balance: float = Field(0.0, ge=0, le=1)


@dataclass(frozen=True)
class Place:
    """A point of scene number `scene`, and the length of the object or false alarm there, or 0."""

    scene: int
    xy_px: Floats
    length_px: float = 0.0


class ObjectSampler(SpatialSampler):
    """Random patches that favour rare classes, and reach borders and the smallest scenes.

    All ranks share one seeded sequence and take turns in it, so that they draw different patches.

    Args:
        dataset: The scenes, or one of TorchGeo's splits of them.
        size: The side of a patch in pixels.
        length: Patches in an epoch, over all ranks.
        sampling: The shares of the kinds of places.
        shares: How often each data set is drawn, by its name. By default a data set's share grows
            with the square root of its number of objects.
        seed: The same seed gives the same patches.
        rank: This process's number.
        ranks: How many processes there are.
    """

    strategy = "random"

    def __init__(
        self,
        dataset: LabelledScenes,
        *,
        size: int,
        length: int = 1024,
        sampling: Sampling | None = None,
        shares: Mapping[str, float] | None = None,
        seed: int = 0,
        rank: int = 0,
        ranks: int = 1,
    ) -> None:
        super().__init__(dataset)
        self.dataset, self.size, self.sampling = dataset, size, sampling or Sampling()
        self.seed, self.epoch = seed, 0
        self._turns = range(rank, length - length % ranks, ranks)
        self._length = len(self._turns)
        scenes = defaultdict(list)
        for scene, footprint in zip(dataset.index["scene"], dataset.index.geometry, strict=True):
            to_scene = (~dataset.to_index[scene]).to_shapely()
            footprint_px = shapely.affinity.affine_transform(footprint, to_scene)
            scenes[dataset.images[scene].data_set].append((scene, footprint_px))
        self._sets = [_DataSet(dataset, own, self.sampling) for own in scenes.values()]
        by_size = np.sqrt([len(data_set.objects) + 1 for data_set in self._sets])
        defaults = zip(scenes, by_size / by_size.sum(), strict=True)
        self._set_weights = np.cumsum([(shares or {}).get(name, own) for name, own in defaults])

    def set_epoch(self, epoch: int) -> None:
        """Choose the epoch; otherwise each pass goes on to the next."""
        self.epoch = epoch

    def __iter__(self) -> Iterator[tuple[slice, slice]]:
        """Yield x and y slices in the dataset's coordinates."""
        epoch, self.epoch = self.epoch, self.epoch + 1
        side = self.size * self.res[0]
        for turn in self._turns:
            random = np.random.default_rng([self.seed, epoch, turn])
            place = self.draw(random)
            corner = np.round(place.xy_px - random.uniform(0.1, 0.9, 2) * self.size)
            left, top = transform(corner, self.dataset.to_index[place.scene]).tolist()
            yield slice(left, left + side), slice(top - side, top)

    def draw(self, random: np.random.Generator) -> Place:
        """One place."""
        return self._sets[_pick(random, self._set_weights)].draw(random)


class _DataSet:
    """The places of one data set. A row of `objects` or `mistakes` is scene, x, y and length."""

    def __init__(
        self,
        dataset: LabelledScenes,
        footprints_px: Sequence[tuple[int, shapely.Geometry]],
        sampling: Sampling,
    ) -> None:
        self.sampling = sampling
        self.areas: list[tuple[int, shapely.Geometry]] = []
        objects, mistakes, classes, crowds = [], [], [], []
        for scene, footprint in footprints_px:
            image, numbers = dataset.images[scene], dataset.reader.class_numbers[scene]
            labelled = footprint if image.complete_px is None else footprint & image.complete_px
            self.areas.append((scene, labelled))
            rows = _rows(scene, np.concatenate([image.labels.corners_px, image.places_px]))
            # The places without a label count as one more class.
            unlabelled = np.full(len(image.places_px), len(dataset.classes))
            numbers = np.concatenate([np.where(image.labels.ignored, -1, numbers), unlabelled])
            usable = numbers >= 0
            usable &= shapely.intersects_xy(footprint, rows[:, 1], rows[:, 2])
            objects.append(rows[usable])
            classes.append(numbers[usable])
            crowds.append(np.bincount(numbers[usable])[numbers[usable]])
            mistakes.append(_rows(scene, image.mistakes_px))
        self.objects, self.mistakes = np.concatenate(objects), np.concatenate(mistakes)
        self.area_weights = np.cumsum([area.area for _, area in self.areas])

        # An object in a crowd is drawn less often, since it is also seen with its neighbours.
        weights, numbers = np.concatenate(crowds) ** -0.7, np.concatenate(classes)
        class_shares = np.bincount(numbers)[numbers] ** sampling.class_power
        self.object_weights = np.cumsum(
            weights / np.bincount(numbers, weights)[numbers] * class_shares
        )

    def draw(self, random: np.random.Generator) -> Place:
        chance = random.random()
        if chance < self.sampling.object_share and len(self.objects):
            return _place(self.objects[_pick(random, self.object_weights)])
        if 1 - chance <= self.sampling.mistake_share and len(self.mistakes):
            return _place(self.mistakes[random.integers(len(self.mistakes))])
        scene, area = self.areas[_pick(random, self.area_weights)]
        points = random.uniform(area.bounds[:2], area.bounds[2:], (32, 2))
        inside = points[shapely.contains_xy(area, *points.T)]
        return Place(scene, inside[0] if len(inside) else np.array(area.centroid.coords[0]))


def _rows(scene: int, corners_px: Floats) -> Floats:
    scenes = np.full(len(corners_px), scene)
    return np.column_stack([scenes, corners_px.mean(axis=1), side_lengths(corners_px)[0]])


def _place(row: Floats) -> Place:
    return Place(int(row[0]), row[1:3], float(row[3]))


def _pick(random: np.random.Generator, cumulative_weights: Floats) -> int:
    threshold = random.random() * cumulative_weights[-1]
    return int(np.searchsorted(cumulative_weights, threshold, "right"))
