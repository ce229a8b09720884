"""Scenes that cover the same area: counting an object once if they also show the same pixels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self, cast

import numpy as np
import pyarrow as pa
import shapely
from numpy.typing import NDArray

from dafne_geo.detection.table import CORNERS, quads_in
from dafne_geo.errors import DafneError
from dafne_geo.geometry.overlap import Indices, intersection_areas, near_pairs
from dafne_geo.geometry.quads import Floats, signed_areas
from dafne_geo.jobs.comparison import Comparison, compare_pixels
from dafne_geo.jobs.records import Counts, Footprint, Outcome, SceneRecord
from dafne_geo.jobs.scenes import ScenePool
from dafne_geo.jobs.store import Store
from dafne_geo.raster.georeference import WGS84, reproject
from dafne_geo.sources.source import Source

_PLACES_OF_EACH_KIND = 3


@dataclass(frozen=True)
class _Objects:
    """Some of a scene's objects.

    Attributes:
        rows: Their row numbers in the scene's table.
        quality: Score times area, which is lower where the scene's edge cuts an object off.
    """

    rows: Indices
    corners: Floats
    classes: NDArray[np.object_]
    scores: Floats
    quality: Floats

    @classmethod
    def load(cls, store: Store, record: SceneRecord) -> Self:
        columns = ["class", "score", "area_m2", CORNERS]
        table = pa.concat_tables(part.select(columns) for part in store.tables(record))
        corners, scores = quads_in(table), table["score"].to_numpy()
        on_earth = record.footprint.on_earth
        areas = table["area_m2"].to_numpy() if on_earth else np.abs(signed_areas(corners))
        return cls(
            np.arange(len(table)), corners, table["class"].to_numpy(), scores, scores * areas
        )

    def __getitem__(self, index: NDArray[np.generic]) -> Self:
        return type(self)(*(column[index] for column in vars(self).values()))

    def near(self, shape: shapely.Geometry) -> Self:
        low, high = np.reshape(shape.bounds, (2, 2))
        return self[
            ((self.corners.max(axis=1) > low) & (self.corners.min(axis=1) < high)).all(axis=1)
        ]

    def centered_in(self, shape: shapely.Geometry) -> NDArray[np.bool_]:
        return np.asarray(shapely.intersects_xy(shape, *self.corners.mean(axis=1).T))


def resolve_overlaps(
    outcomes: Sequence[Outcome], store: Store, scenes: ScenePool
) -> tuple[list[Outcome], set[tuple[int, int]]]:
    """Find the objects that scenes with the same pixels have in common.

    Returns:
        The outcomes, with the worse copy of each such object among their `duplicates`. And the
        pairs of scenes, as indices, that have objects in a shared area but show other pixels there.
    """
    records = {number: outcome.record for number, outcome in enumerate(outcomes) if outcome.record}
    objects_of = lru_cache(16)(lambda number: _Objects.load(store, records[number]))
    duplicates: defaultdict[int, set[int]] = defaultdict(set)
    different: set[tuple[int, int]] = set()
    with_other_pixels: set[int] = set()
    for i, j in _intersecting_pairs(records):
        a, b = records[i], records[j]
        times_differ = bool(a.time and b.time and a.time != b.time)
        dates_differ = times_differ and a.time[:10] != b.time[:10]
        if dates_differ and with_other_pixels >= {i, j}:
            continue  # This keeps a long time series from costing the square of its length.
        shared = _shared_area(a.footprint, b.footprint)
        if not shared.area:
            continue
        if dates_differ:
            different.add((i, j))
            with_other_pixels |= {i, j}
            continue
        first, second = objects_of(i), objects_of(j)
        second = replace(second, corners=_converted(second.corners, b.footprint, a.footprint))
        first, second = first.near(shared), second.near(shared)
        if not first.centered_in(shared).any() and not second.centered_in(shared).any():
            continue

        ours, theirs = _matches(first, second)
        pixels = "different" if times_differ else cast(Comparison | None, store.overlap(a, b))
        if pixels is None:
            places = _places_to_compare(first, second, ours, theirs, shared)
            try:
                pixels = _compare(scenes, outcomes[i].source, outcomes[j].source, places)
                store.save_overlap(a, b, pixels)
            except DafneError:
                # A finished scene that is now out of reach. It may have been renamed.
                pixels = "same" if np.array_equal(first.corners, second.corners) else "different"
        if pixels == "same":
            first_wins = first.quality[ours] >= second.quality[theirs]
            duplicates[i].update(first.rows[ours[~first_wins]].tolist())
            duplicates[j].update(second.rows[theirs[first_wins]].tolist())
        elif pixels == "different":
            different.add((i, j))
            with_other_pixels |= {i, j}

    resolved = list(outcomes)
    for number, rows in duplicates.items():
        counts = Counts.of(store.tables(records[number], without=rows))
        resolved[number] = replace(
            outcomes[number], counts=counts, duplicates=np.array(sorted(rows))
        )
    for i, j in different:
        if records[i].time[:10] == records[j].time[:10]:
            resolved[i], resolved[j] = (replace(resolved[n], is_repeated=True) for n in (i, j))
    return resolved, different


def _intersecting_pairs(records: dict[int, SceneRecord]) -> Iterator[tuple[int, int]]:
    """The pairs (i, j), with i < j, of scenes whose footprints may overlap."""
    comparable = defaultdict(list)
    for number, record in records.items():
        footprint = record.footprint
        if not footprint.in_pixels and not record.outside_area:
            comparable[WGS84 if footprint.on_earth else footprint.crs_wkt].append(number)
    for numbers in comparable.values():
        if len(numbers) > 1:
            boxes = [_search_boxes(records[number].footprint) for number in numbers]
            tree = shapely.STRtree(boxes)
            for j, box in enumerate(boxes):
                for i in np.sort(tree.query(box, predicate="intersects")):
                    if i < j:
                        yield numbers[i], numbers[j]


def _search_boxes(footprint: Footprint) -> shapely.Geometry:
    """The bounding box in degrees, on both sides of the antimeridian if it crosses that."""
    outline = np.array(footprint.outline)
    if footprint.crs is None or not footprint.on_earth:
        return shapely.box(*outline.min(axis=0), *outline.max(axis=0))
    lon, lat = np.nan_to_num(reproject(outline, footprint.crs, WGS84), posinf=0, neginf=0).T
    lon = np.unwrap(lon, period=360)
    turns = np.array([0] + [-360] * int(lon.max() > 180) + [360] * int(lon.min() < -180))
    return shapely.multipolygons(
        shapely.box(lon.min() + turns, lat.min(), lon.max() + turns, lat.max())
    )


def _converted(points: Floats, source: Footprint, target: Footprint) -> Floats:
    if (
        source.crs is None
        or target.crs is None
        or source.crs_wkt == target.crs_wkt
        or not points.size
    ):
        return points
    return reproject(points, source.crs, target.crs)


def _shared_area(first: Footprint, second: Footprint) -> shapely.Geometry:
    """In the first's map coordinates."""
    outline = _converted(np.array(second.outline), second, first)
    if not np.isfinite(outline).all():
        return shapely.Polygon()
    return shapely.Polygon(first.outline).convex_hull & shapely.Polygon(outline).convex_hull


def _matches(first: _Objects, second: _Objects) -> tuple[Indices, Indices]:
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


def _places_to_compare(
    first: _Objects, second: _Objects, ours: Indices, theirs: Indices, shared: shapely.Geometry
) -> Floats:
    """The most confident objects that only one scene has, where a change is likeliest, then shared ones."""
    groups = [
        first[np.delete(np.arange(len(first.rows)), ours)],
        second[np.delete(np.arange(len(second.rows)), theirs)],
        first[ours],
        second[theirs],
    ]
    inside = [group[group.centered_in(shared)] for group in groups]
    count = _PLACES_OF_EACH_KIND
    return np.concatenate([group.corners[np.argsort(-group.scores)[:count]] for group in inside])


def _compare(scenes: ScenePool, first: Source, second: Source, places: Floats) -> Comparison:
    with scenes.borrow(first) as one, scenes.borrow(second) as other:
        return compare_pixels(one.scene, other.scene, places)
