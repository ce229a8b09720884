"""Drawing places to train on: around objects, around earlier mistakes, and anywhere."""

import math
from collections.abc import Iterator, Sequence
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
        object_share: Of the draws, those around an object.
        mistake_share: Those around a known false alarm, if there is any. The rest fall anywhere.
        class_power: A class is drawn by its count to this power: 0 is even, 1 is by frequency.
        balance: In the loss, each size of a class counts by its frequency to minus this power.
        large_only_share: Of the draws around objects, those from large-only images, if any.
    """

    object_share: float = Field(0.8, ge=0, le=1)
    mistake_share: float = Field(0.1, ge=0, le=1)
    class_power: float = Field(0.35, ge=0, le=1)
    balance: float = Field(0.0, ge=0, le=1)
    large_only_share: float = Field(0.07, ge=0, le=1)


@dataclass(frozen=True)
class Anchor:
    """A point of scene number `scene`, and the length of the object or mistake there, or 0."""

    scene: int
    xy_px: Floats
    length_px: float = 0.0
    is_mistake: bool = False


class ObjectSampler(SpatialSampler):
    """Random patches that favour rare classes, and reach borders and the smallest scenes.

    All ranks share one seeded stream and take turns in it, so that they draw different patches.

    Args:
        dataset: The scenes, or one of TorchGeo's splits of them.
        size: The side of a patch in pixels.
        length: Patches in an epoch, over all ranks.
        sampling: The shares of the kinds of places.
        seed: The same seed gives the same patches.
        rank: This process's number.
        ranks: How many there are.
    """

    strategy = "random"

    def __init__(
        self,
        dataset: LabelledScenes,
        *,
        size: int,
        length: int = 1024,
        sampling: Sampling | None = None,
        seed: int = 0,
        rank: int = 0,
        ranks: int = 1,
    ) -> None:
        super().__init__(dataset)
        self.dataset, self.size, self.sampling = dataset, size, sampling or Sampling()
        self.seed, self.epoch = seed, 0
        self._turns = range(rank, length - length % ranks, ranks)
        self._length = len(self._turns)
        self._list_places()

    def set_epoch(self, epoch: int) -> None:
        """Choose the epoch; otherwise each pass goes on to the next."""
        self.epoch = epoch

    def __iter__(self) -> Iterator[tuple[slice, slice]]:
        """Yield x and y slices in the dataset's coordinates."""
        epoch, self.epoch = self.epoch, self.epoch + 1
        side = self.size * self.res[0]
        for turn in self._turns:
            random = np.random.default_rng([self.seed, epoch, turn])
            anchor = self.draw(random)
            corner = np.round(anchor.xy_px - random.uniform(0.1, 0.9, 2) * self.size)
            left, top = transform(corner, self.dataset.to_index[anchor.scene]).tolist()
            yield slice(left, left + side), slice(top - side, top)

    def draw(self, random: np.random.Generator) -> Anchor:
        """One place."""
        chance = random.random()
        if chance < self.sampling.object_share and len(self._objects):
            return _anchor(self._objects[_pick(random, self._object_odds)])
        if 1 - chance <= self.sampling.mistake_share and len(self._mistakes):
            return _anchor(self._mistakes[random.integers(len(self._mistakes))], is_mistake=True)
        return self.draw_anywhere(random)

    def draw_anywhere(self, random: np.random.Generator) -> Anchor:
        """Any point of the fully labelled ground."""
        scene, ground = self._grounds[_pick(random, self._ground_odds)]
        low, high = np.reshape(ground.bounds, (2, 2))
        points = random.uniform(low, high, (32, 2))
        inside = points[shapely.contains_xy(ground, *points.T)]
        return Anchor(scene, inside[0] if len(inside) else np.array(ground.centroid.coords[0]))

    def draw_of(self, random: np.random.Generator, classes: Sequence[int]) -> Anchor | None:
        """An object of one of `classes`, if there is any."""
        odds = np.diff(self._object_odds, prepend=0) * np.isin(self._objects[:, 4], classes)
        return _anchor(self._objects[_pick(random, odds.cumsum())]) if odds.any() else None

    def draw_among(self, random: np.random.Generator, classes: Sequence[int]) -> Anchor | None:
        """An object of `classes` from a scene with hardly any other. Crowded scenes come first."""
        scenes, members = self._objects[:, 0].astype(int), np.isin(self._objects[:, 4], classes)
        counts = np.bincount(scenes, members)[scenes]
        odds = members & (counts >= 0.85 * np.bincount(scenes)[scenes])
        return _anchor(self._objects[_pick(random, odds.cumsum())]) if odds.any() else None

    def _list_places(self) -> None:
        dataset = self.dataset
        self._grounds: list[tuple[int, shapely.Geometry]] = []
        objects, mistakes = [np.empty((0, 7))], [np.empty((0, 4))]
        for scene, footprint in zip(dataset.index["scene"], dataset.index.geometry, strict=True):
            image, numbers = dataset.images[scene], dataset.reader.class_numbers[scene]
            to_scene = (~dataset.to_index[scene]).to_shapely()
            footprint = shapely.affinity.affine_transform(footprint, to_scene)
            ground = footprint if image.complete_px is None else footprint & image.complete_px
            if ground.area and not image.large_only:
                self._grounds.append((scene, ground))
            centers = image.labels.corners_px.mean(axis=1)
            usable = ~image.labels.ignored & (numbers >= 0)
            usable &= shapely.intersects_xy(footprint, *centers.T)
            lengths = side_lengths(image.labels.corners_px)[0]
            crowd = np.bincount(numbers[usable], minlength=len(dataset.classes))[numbers]
            columns = np.broadcast_arrays(
                scene, *centers.T, lengths, numbers, crowd, image.large_only
            )
            objects.append(np.column_stack(columns)[usable])
            wrong = np.column_stack(
                [image.mistakes_px.mean(axis=1), side_lengths(image.mistakes_px)[0]]
            )
            mistakes.append(np.insert(wrong, 0, scene, axis=1))
        self._objects, self._mistakes = np.concatenate(objects), np.concatenate(mistakes)
        self._ground_odds = np.cumsum([ground.area for _, ground in self._grounds])
        self._object_odds = self._weigh(*self._objects[:, 4:].T).cumsum()

    def _weigh(self, classes: Floats, crowds: Floats, large_only: Floats) -> Floats:
        """How often to draw each object. One in a crowd counts less: it comes with the crowd."""
        weights = crowds**-0.7
        for number in np.unique(classes):
            members = (classes == number) & (large_only == 0)
            if members.any():
                weights[members] *= (
                    members.sum() ** self.sampling.class_power / weights[members].sum()
                )
        partial = large_only > 0
        if partial.any() and not partial.all():
            share = self.sampling.large_only_share
            weights[partial] *= share / weights[partial].sum()
            weights[~partial] *= (1 - share) / weights[~partial].sum()
        return weights


def _anchor(row: Floats, is_mistake: bool = False) -> Anchor:
    return Anchor(int(row[0]), row[1:3], float(row[3]), is_mistake)


def _pick(random: np.random.Generator, cumulative_odds: Floats) -> int:
    return int(np.searchsorted(cumulative_odds, random.random() * cumulative_odds[-1], "right"))


def log_uniform(random: np.random.Generator, low: float, high: float) -> float:
    """A factor between `low` and `high`, as likely to halve as to double."""
    return math.exp(random.uniform(math.log(low), math.log(high)))
