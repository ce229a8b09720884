"""A TorchGeo dataset of scenes with oriented boxes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import shapely
import torch
from affine import Affine
from geopandas import GeoDataFrame
from pyproj import CRS
from torchgeo.datasets import GeoDataset, UnionDataset
from torchgeo.datasets.utils import GeoSlice, Sample

from dafne_geo.datasets.placement import outline, place
from dafne_geo.datasets.reader import ViewReader
from dafne_geo.errors import DafneError
from dafne_geo.labels.folders import TRAIN, read_folder
from dafne_geo.labels.records import LabelledImage, class_names
from dafne_geo.raster.scene import Scene

_JOINED = ("corners", "label")


class LabelledScenes(GeoDataset):
    """Labelled rasters of any size, CRS or none, patched as they are read.

    A sample holds `image` (3, H, W) as bytes, `corners` (N, 4, 2) in its pixels, `label` (N,),
    `known` (H, W), which is 0 where the ground is neither object nor background, and `bounds`.

    Args:
        images: The rasters and their labels.
        classes: Class names in the order of their numbers; by default those that occur, sorted.
        cache_bytes: Memory for decoded scenes, in each process that reads.
    """

    def __init__(
        self,
        images: Sequence[LabelledImage],
        classes: Sequence[str] | None = None,
        cache_bytes: int = 2**30,
    ) -> None:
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

    def __getitem__(self, index: GeoSlice) -> Sample:
        """The patch at `index`, from the scene that covers most of it."""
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
        to_scene = ~self.to_index[number] * Affine(x.step, 0, x.start, 0, -y.step, y.stop)
        view = self.reader.view(number, to_scene, size)
        return {
            "image": torch.from_numpy(np.array(view.image)).permute(2, 0, 1),
            "known": torch.from_numpy(np.array(view.known)),
            "corners": torch.from_numpy(view.corners_px).float(),
            "label": torch.from_numpy(view.classes),
            "bounds": self._slice_to_tensor(index),
        }

    def __or__(self, other: GeoDataset) -> GeoDataset:  # type: ignore[override]
        """Both datasets. Two of this kind are laid out anew, so that their shelves do not collide."""
        whole = [d for d in (self, other) if isinstance(d, LabelledScenes) and not d.is_split]
        if len(whole) == 2:
            classes = tuple(dict.fromkeys(whole[0].classes + whole[1].classes))
            return LabelledScenes(self.images + whole[1].images, classes, self.reader.cache_bytes)
        return UnionDataset(self, other, collate_fn=join_samples)

    @property
    def is_split(self) -> bool:
        """Whether one of TorchGeo's splits has taken ground out of the index."""
        area = sum(outline(*scene).area for scene in zip(self.grids, self.to_index, strict=True))
        return bool(shapely.area(self.index.geometry.values).sum() < area * (1 - 1e-9))


def join_samples(samples: Sequence[Sample]) -> Sample:
    """Merge samples of one place: boxes are joined, where TorchGeo would take their maximum."""
    joined: Sample = {}
    for sample in samples:
        for key, value in sample.items():
            if key not in joined:
                joined[key] = value
            elif key in _JOINED:
                joined[key] = torch.cat([joined[key], value])
            else:
                joined[key] = torch.maximum(joined[key], value)
    if "corners" in joined and len(joined["label"]):
        # Two splits of one dataset both report an object that lies near their border.
        rows = torch.cat([joined["corners"].flatten(1), joined["label"][:, None]], 1).unique(dim=0)
        joined["corners"], joined["label"] = rows[:, :8].view(-1, 4, 2), rows[:, 8].long()
    return joined
