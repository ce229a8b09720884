"""A TorchGeo dataset of scenes with oriented boxes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import shapely
from affine import Affine
from geopandas import GeoDataFrame
from pyproj import CRS
from torchgeo.datasets import GeoDataset, UnionDataset
from torchgeo.datasets.utils import GeoSlice, Sample

from dafne_geo.datasets.collate import merge_samples
from dafne_geo.datasets.placement import outline, place
from dafne_geo.datasets.reader import ViewReader
from dafne_geo.datasets.transforms import Transform
from dafne_geo.datasets.view import View
from dafne_geo.errors import DafneError
from dafne_geo.labels.folders import TRAIN, read_folder
from dafne_geo.labels.records import LabelledImage, class_names
from dafne_geo.raster.scene import Scene


@dataclass(frozen=True)
class Crop:
    """A rotated and zoomed rectangle of scene number `scene`, and its place in a mosaic.

    Attributes:
        to_scene: From the crop's pixels to the scene's.
        size_px: Its width and height.
        corner_px: Where its top left corner lies in the mosaic.
    """

    scene: int
    to_scene: Affine
    size_px: tuple[int, int]
    corner_px: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Mosaic:
    """A query for a square patch of several `crops`, which TorchGeo's slices cannot describe.

    Attributes:
        round_classes: The numbers of the classes whose boxes stay axis-aligned.
        transforms: Applied to each crop, with random numbers from `seed`.
    """

    side_px: int
    crops: tuple[Crop, ...]
    round_classes: tuple[int, ...] = ()
    transforms: tuple[Transform, ...] = ()
    seed: int = 0


class LabelledScenes(GeoDataset):
    """Labelled rasters of any size, in any CRS or none. Patches are cut as they are read.

    A sample holds:

    - `image` (3, H, W): RGB bytes.
    - `corners` (N, 4, 2): the boxes, in the image's pixels.
    - `label` (N,): their class numbers.
    - `upright` (N,): whether a box is only the object's envelope.
    - `front` (N, 2): a unit vector toward the front, or zero where that is unknown.
    - `known` (H, W): 0 where a pixel is neither object nor background.
    - `labelled_from_px` (R, C): what is labelled in partly labelled images; see `Targets`.
    - `mistakes` (K, 4, 2): boxes that are known to be false alarms.
    - `bounds`: the query, as in TorchGeo's datasets.

    Args:
        images: The rasters and their labels.
        classes: Class names in the order of their numbers; by default those that occur, sorted.
        cache_bytes: Memory for decoded scenes, which forked reading processes share.
        transforms: A function that takes a sample and returns a changed one.
    """

    def __init__(
        self,
        images: Sequence[LabelledImage],
        classes: Sequence[str] | None = None,
        cache_bytes: int = 2**30,
        transforms: Callable[[Sample], Sample] | None = None,
    ) -> None:
        self.transforms = transforms
        self.images = list(images)
        self.classes = tuple(classes or class_names(images))
        self.paths = [image.source for image in images]
        scenes = []
        for image in images:
            with Scene(image.source, image.reading) as scene:
                scenes.append((scene.grid, scene.georeference))
        self.grids = [grid for grid, _ in scenes]
        placement = place(scenes)
        self.to_index = placement.to_index
        self._res = (placement.pixel_size, placement.pixel_size)
        always = [(pd.Timestamp.min, pd.Timestamp.max)] * len(scenes)
        self.index = GeoDataFrame(
            {"scene": range(len(scenes))},
            index=pd.IntervalIndex.from_tuples(always, closed="both", name="datetime"),
            geometry=list(map(outline, self.grids, self.to_index)),
            crs=placement.crs,
        )
        self.reader = ViewReader(self.images, self.grids, self.classes, cache_bytes)

    @classmethod
    def from_folder(
        cls, folder: str | Path, splits: Sequence[str] = TRAIN, dota_version: str = "1.0"
    ) -> Self:
        """DOTA, HRSC2016, UCAS-AOD or YOLO-OBB, in the folders as they are distributed."""
        return cls(read_folder(Path(folder), splits, dota_version))

    @property
    def crs(self) -> CRS:
        """The index's CRS."""
        return CRS(self.index.crs)

    @crs.setter
    def crs(self, new_crs: CRS) -> None:
        if new_crs != self.crs:
            raise DafneError(
                "Labelled scenes are never reprojected. Put them first: `labelled & other`."
            )

    def __getitem__(self, index: GeoSlice | Mosaic) -> Sample:
        """The patch at `index`. A slice is read from the scene that covers most of it."""
        if isinstance(index, Mosaic):
            sample = self._mosaic(index).as_sample()
        else:
            sample = self._slice(index).as_sample() | {"bounds": self._slice_to_tensor(index)}
        return self.transforms(sample) if self.transforms else sample

    def _mosaic(self, query: Mosaic) -> View:
        random, pieces = np.random.default_rng(query.seed), []
        for crop in query.crops:
            view = self.reader.view(crop.scene, crop.to_scene, crop.size_px, query.round_classes)
            for transform in query.transforms:
                view = transform(view, random)
            pieces.append((view, crop.corner_px))
        return View.mosaic(query.side_px, pieces)

    def _slice(self, index: GeoSlice) -> View:
        x, y, _ = self._disambiguate_slice(index)
        query = shapely.box(x.start, y.start, x.stop, y.stop)
        rows = self.index.iloc[self.index.sindex.query(query, predicate="intersects")]
        if rows.empty:
            raise IndexError(f"index: {index} not found in dataset with bounds: {self.bounds}")
        number = int(
            rows["scene"].iloc[
                np.argmax(shapely.area(shapely.intersection(rows.geometry.values, query)))
            ]
        )
        size = (round((x.stop - x.start) / x.step), round((y.stop - y.start) / y.step))
        to_scene = ~self.to_index[number] @ Affine(x.step, 0, x.start, 0, -y.step, y.stop)
        return self.reader.view(number, to_scene, size)

    def __or__(self, other: GeoDataset) -> GeoDataset:  # type: ignore[override]
        """Both datasets. Two of this kind are laid out anew, so that their scenes do not overlap."""
        whole = [d for d in (self, other) if isinstance(d, LabelledScenes) and not d.is_split]
        if len(whole) == 2:
            classes = tuple(dict.fromkeys(whole[0].classes + whole[1].classes))
            return LabelledScenes(self.images + whole[1].images, classes, self.reader.cache_bytes)
        return UnionDataset(self, other, collate_fn=merge_samples)

    @property
    def is_split(self) -> bool:
        """Whether one of TorchGeo's splits has taken an area out of the index."""
        area = sum(outline(*scene).area for scene in zip(self.grids, self.to_index, strict=True))
        return bool(shapely.area(self.index.geometry.values).sum() < area * (1 - 1e-9))
