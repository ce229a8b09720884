"""Scenes that cover the same area: counting an object once if they also show the same pixels."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self, cast

import numpy as np
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.geometry.overlap import Indices
from dafne_geo.geometry.quads import Floats, side_lengths
from dafne_geo.jobs.comparison import Comparison, compare_pixels
from dafne_geo.jobs.objects import Objects, converted, matches
from dafne_geo.jobs.records import Counts, Footprint, Outcome, SceneRecord
from dafne_geo.jobs.scenes import ScenePool
from dafne_geo.jobs.store import Store
from dafne_geo.raster.georeference import WGS84, reproject
from dafne_geo.sources.source import Source

_PLACES_OF_EACH_KIND = 3
# As a share of an object's length. Two pictures of one place never agree this closely.
_EXACT_OFFSET = 0.005


@dataclass(frozen=True)
class _Overlap:
    """The objects of two scenes near their `shared` area, all in the first's map coordinates.

    `first[ours]` and `second[theirs]` are the same objects.
    """

    shared: shapely.Geometry
    first: Objects
    second: Objects
    ours: Indices
    theirs: Indices

    @classmethod
    def of(cls, a: SceneRecord, b: SceneRecord, first: Objects, second: Objects) -> Self | None:
        """None if neither scene has an object in the shared area."""
        shared = _shared_area(a.footprint, b.footprint)
        first, second = first.near(shared), second.converted(b.footprint, a.footprint).near(shared)
        if not first.centered_in(shared).any() and not second.centered_in(shared).any():
            return None
        return cls(shared, first, second, *matches(first, second))

    def worse_copies(self) -> tuple[Indices, Indices]:
        """The rows of each scene whose object the other scene shows better."""
        first, second = self.first[self.ours], self.second[self.theirs]
        first_wins = first.quality >= second.quality
        return first.rows[~first_wins], second.rows[first_wins]

    def places_to_compare(self) -> Floats:
        """The surest objects that only one scene has, where a change is likeliest, then shared ones."""
        first, second = self.first, self.second
        groups = [
            first[np.delete(np.arange(len(first.rows)), self.ours)],
            second[np.delete(np.arange(len(second.rows)), self.theirs)],
            first[self.ours],
            second[self.theirs],
        ]
        inside = [group[group.centered_in(self.shared)] for group in groups]
        count = _PLACES_OF_EACH_KIND
        return np.concatenate([some.corners[np.argsort(-some.scores)[:count]] for some in inside])

    def coincides(self) -> bool:
        """Whether most objects of either scene were found at exactly the same place in the other."""
        ours, theirs = self.first.corners[self.ours], self.second.corners[self.theirs]
        offsets = ours.mean(axis=1) - theirs.mean(axis=1)
        is_exact = np.hypot(*offsets.T) < _EXACT_OFFSET * side_lengths(ours)[0]
        return bool(is_exact.sum() > 0.5 * min(len(self.first.rows), len(self.second.rows)))


def resolve_overlaps(
    outcomes: Sequence[Outcome],
    store: Store,
    scenes: ScenePool,
    load_stored: Callable[[list[SceneRecord]], dict[str, Objects]] = lambda _: {},
    known_different: Collection[tuple[int, int]] = (),
) -> tuple[list[Outcome], set[tuple[int, int]]]:
    """Find the objects that scenes with the same pixels have in common.

    Args:
        outcomes: Those that are stored in the output already are not compared with each other.
        store: Holds the objects of the others.
        scenes: For comparing pixels.
        load_stored: Reads the objects of stored scenes from the output, by fingerprint.
        known_different: The pairs of stored scenes that have different pixels.

    Returns:
        The outcomes, with the worse copy of each such object among their `duplicates`. And the
        pairs of scenes, as indices, that show a shared area with different pixels.
    """
    records = {number: outcome.record for number, outcome in enumerate(outcomes) if outcome.record}
    stored = {number for number in records if outcomes[number].is_stored}
    different = set(known_different)
    pairs = _pairs_of_one_date(records, stored, different)
    loaded = load_stored([records[n] for n in stored & {n for pair in pairs for n in pair}])

    @lru_cache(16)
    def objects_of(number: int) -> Objects:
        record = records[number]
        return loaded[record.fingerprint] if number in stored else Objects.load(store, record)

    duplicates: defaultdict[int, set[int]] = defaultdict(set)
    kept_by: defaultdict[int, set[str]] = defaultdict(set)
    for i, j in pairs:
        a, b = records[i], records[j]
        overlap = _Overlap.of(a, b, objects_of(i), objects_of(j))
        if overlap is None:
            continue
        pixels = _pixels(overlap, (a, b), (outcomes[i].source, outcomes[j].source), store, scenes)
        if pixels == "different":
            different.add((i, j))
        elif pixels == "same":
            for loser, winner, rows in zip((i, j), (b, a), overlap.worse_copies(), strict=True):
                if len(rows):
                    duplicates[loser].update(rows.tolist())
                    kept_by[loser].add(winner.fingerprint)

    repeated = {
        n for pair in different if _date(records[pair[0]]) == _date(records[pair[1]]) for n in pair
    }
    resolved = [replace(o, is_repeated=number in repeated) for number, o in enumerate(outcomes)]
    for number, lost in duplicates.items():
        outcome = resolved[number]
        resolved[number] = replace(
            outcome,
            counts=Counts.of(store.tables(records[number], without=lost)),
            duplicates=np.array(sorted(lost)),
            duplicates_kept_by=outcome.duplicates_kept_by | kept_by[number],
        )
    return resolved, different


def _pixels(
    overlap: _Overlap,
    records: tuple[SceneRecord, SceneRecord],
    sources: tuple[Source, Source],
    store: Store,
    scenes: ScenePool,
) -> Comparison:
    """Whether two scenes have the same pixels. Once they are compared, the answer is saved."""
    a, b = records
    if a.time and b.time and a.time != b.time:
        return "different"
    if saved := store.overlap(a, b):
        return cast(Comparison, saved)
    try:
        with scenes.borrow(sources[0]) as one, scenes.borrow(sources[1]) as other:
            pixels = compare_pixels(one, other, overlap.places_to_compare())
        store.save_overlap(a, b, pixels)
    except DafneError:
        # A finished scene that is now out of reach. It may have been renamed or archived.
        return "same" if overlap.coincides() else "different"
    return pixels


def _date(record: SceneRecord) -> str:
    return record.time[:10]


def _pairs_of_one_date(
    records: dict[int, SceneRecord], stored: set[int], different: set[tuple[int, int]]
) -> list[tuple[int, int]]:
    """The overlapping pairs that may have the same pixels. Pairs of two dates go into `different`."""
    pairs, with_other_pixels = [], {number for pair in different for number in pair}
    for i, j in _intersecting_pairs(records, stored):
        a, b = records[i], records[j]
        dates_differ = bool(a.time and b.time and _date(a) != _date(b))
        if dates_differ and with_other_pixels >= {i, j}:
            continue  # This keeps a long time series from costing the square of its length.
        if not _shared_area(a.footprint, b.footprint).area:
            continue
        if dates_differ:
            different.add((i, j))
            with_other_pixels |= {i, j}
        else:
            pairs.append((i, j))
    return pairs


def _intersecting_pairs(
    records: dict[int, SceneRecord], stored: set[int]
) -> Iterator[tuple[int, int]]:
    """The pairs (i, j), with i < j and not both `stored`, of scenes whose footprints may overlap."""
    comparable = defaultdict(list)
    for number, record in records.items():
        footprint = record.footprint
        if not footprint.in_pixels and not record.outside_area:
            comparable[WGS84 if footprint.on_earth else footprint.crs_wkt].append(number)
    for numbers in comparable.values():
        if len(numbers) > 1:
            boxes = [_search_boxes(records[number].footprint) for number in numbers]
            tree = shapely.STRtree(boxes)
            for number, box in zip(numbers, boxes, strict=True):
                if number not in stored:
                    for index in np.sort(tree.query(box, predicate="intersects")):
                        other = numbers[index]
                        if other < number or other in stored:
                            yield min(other, number), max(other, number)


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


def _shared_area(first: Footprint, second: Footprint) -> shapely.Geometry:
    """In the first's map coordinates."""
    outline = converted(np.array(second.outline), second, first)
    if not np.isfinite(outline).all():
        return shapely.Polygon()
    return shapely.Polygon(first.outline).convex_hull & shapely.Polygon(outline).convex_hull
