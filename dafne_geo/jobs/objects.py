"""A scene's objects as arrays, for matching them with those of another scene."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pyarrow as pa
import shapely
from numpy.typing import NDArray

from dafne_geo.detection.table import CORNERS, quads_in
from dafne_geo.geometry.overlap import Indices, intersection_areas, near_pairs
from dafne_geo.geometry.quads import Floats, signed_areas
from dafne_geo.jobs.records import Footprint, SceneRecord
from dafne_geo.jobs.store import Store
from dafne_geo.raster.georeference import reproject
from dafne_geo.vector.reading import Layer


@dataclass(frozen=True)
class Objects:
    """Some of a scene's objects.

    Attributes:
        rows: Their row numbers in the scene's table, or their feature ids in a stored layer.
        corners: (N, 4, 2), in the scene's CRS.
        quality: Score times area, which is lower where the scene's edge cuts an object off. It is
            infinite for an object with a review's verdict, which no other copy may replace.
    """

    rows: Indices
    corners: Floats
    classes: NDArray[np.object_]
    scores: Floats
    quality: Floats

    @classmethod
    def load(cls, store: Store, record: SceneRecord) -> Self:
        """Those of a scene that this job has finished."""
        columns = ["class", "score", "area_m2", CORNERS]
        table = pa.concat_tables(part.select(columns) for part in store.tables(record))
        corners, scores = quads_in(table), table["score"].to_numpy()
        on_earth = record.footprint.on_earth
        areas = table["area_m2"].to_numpy() if on_earth else np.abs(signed_areas(corners))
        return cls(
            np.arange(len(table)), corners, table["class"].to_numpy(), scores, scores * areas
        )

    @classmethod
    def of_layer(cls, layer: Layer, footprint: Footprint) -> Self:
        """The features of a stored layer that belong to the scene with this `footprint`."""
        corners = layer.quads()
        if layer.crs and footprint.crs and layer.crs != footprint.crs:
            corners = reproject(corners, layer.crs, footprint.crs)
        scores, areas = layer.frame.reindex(columns=["score", "area_m2"]).to_numpy(float).T
        quality = scores * (areas if footprint.on_earth else np.abs(signed_areas(corners)))
        if (verdicts := layer.verdicts()) is not None:
            quality[verdicts != ""] = np.inf
        ids, classes = layer.frame.index.to_numpy(), layer.texts("class").astype(object)
        return cls(ids, corners, classes, scores, quality)

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        """All objects of `parts`, which may be none."""
        empty = np.empty(0)
        parts = [
            cls(np.empty(0, np.intp), np.empty((0, 4, 2)), np.empty(0, object), empty, empty),
            *parts,
        ]
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))

    @property
    def is_reviewed(self) -> NDArray[np.bool_]:
        """Whether each has a verdict."""
        return np.asarray(np.isinf(self.quality))

    def converted(self, source: Footprint, target: Footprint) -> Self:
        """The same objects in the CRS of another scene."""
        return replace(self, corners=converted(self.corners, source, target))

    def __getitem__(self, index: NDArray[np.generic]) -> Self:
        return type(self)(*(column[index] for column in vars(self).values()))

    def near(self, shape: shapely.Geometry) -> Self:
        """Those whose bounds meet the bounds of `shape`."""
        low, high = np.reshape(shape.bounds, (2, 2))
        return self[
            ((self.corners.max(axis=1) > low) & (self.corners.min(axis=1) < high)).all(axis=1)
        ]

    def centered_in(self, shape: shapely.Geometry) -> NDArray[np.bool_]:
        """Whether the center of each is in `shape`."""
        return np.asarray(shapely.intersects_xy(shape, *self.corners.mean(axis=1).T))


def converted(points: Floats, source: Footprint, target: Footprint) -> Floats:
    """Points (..., 2) of one scene in the CRS of another."""
    if (
        source.crs is None
        or target.crs is None
        or source.crs_wkt == target.crs_wkt
        or not points.size
    ):
        return points
    return reproject(points, source.crs, target.crs)


def matches(first: Objects, second: Objects) -> tuple[Indices, Indices]:
    """Pair each object with at most one of the other scene, taking the highest IoU first."""
    i, j = near_pairs(first.corners, second.corners)
    # Relative to one corner, since areas lose their precision in map coordinates.
    origins = first.corners[i, :1]
    a, b = first.corners[i] - origins, second.corners[j] - origins
    shared, areas = intersection_areas(a, b), np.abs([signed_areas(a), signed_areas(b)])
    iou = shared / (areas.sum(axis=0) - shared)
    # A scene's edge may leave only a part of an object, which may look like another class.
    is_same = (shared > 0.5 * areas.min(axis=0)) & (
        (first.classes[i] == second.classes[j]) | (iou > 0.25)
    )
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for pair in np.flatnonzero(is_same)[np.argsort(-iou[is_same], kind="stable")]:
        if i[pair] not in pairs and j[pair] not in taken:
            pairs[i[pair]] = j[pair]
            taken.add(j[pair])
    return np.array(list(pairs), np.intp), np.array(list(pairs.values()), np.intp)
