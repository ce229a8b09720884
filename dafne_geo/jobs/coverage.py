"""Where a job had imagery, and what follows for the counts in its polygons of interest."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np
import shapely
from pyproj import CRS

from dafne_geo.jobs.records import Outcome, SceneRecord
from dafne_geo.raster.georeference import WGS84, parse_crs
from dafne_geo.vector.area import Area
from dafne_geo.vector.coverage import Coverage, SceneCoverage


class AreaCount(NamedTuple):
    """The objects in one polygon of interest at one time.

    Attributes:
        time: The date, or another `SceneCoverage.period`. Empty if it is unknown.
        imaged: The share of the polygon that had imagery.
        counts: By class. None if the polygon had no imagery.
    """

    name: str
    time: str
    imaged: float
    counts: dict[str, int] | None


def common_crs(records: Sequence[SceneRecord]) -> CRS | None:
    """The scenes' CRS if they share one, and otherwise WGS 84."""
    crs, *others = {r.footprint.crs_wkt: r.footprint.crs for r in records}.values()
    return parse_crs(WGS84) if any(other != crs for other in others) else crs


def job_coverage(
    outcomes: Sequence[Outcome], crs: CRS | None, min_scores: dict[str, float]
) -> Coverage:
    """The imagery of all scenes that have a result, in `crs`."""
    records = [(outcome.record, outcome.is_repeated) for outcome in outcomes if outcome.record]
    scenes: list[SceneCoverage] = []
    for crs_wkt, of_crs in groupby(records, lambda entry: entry[0].footprint.crs_wkt):
        parts = tuple(
            replace(part, is_repeated=is_repeated)
            for record, is_repeated in of_crs
            for part in record.imagery
        )
        scenes += Coverage(parts, parse_crs(crs_wkt) if crs_wkt else None, {}).to_crs(crs).scenes
    return Coverage(tuple(scenes), crs, min_scores)


def count_in_areas(area: Area, outcomes: Sequence[Outcome]) -> list[AreaCount]:
    """One entry for each polygon and date. None at all for one polygon that one date shows whole."""
    coverage = job_coverage(outcomes, area.crs, {})
    period_of = {scene.source: scene.period for scene in coverage.scenes}
    counts: defaultdict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for outcome in outcomes:
        for (number, source, name), count in outcome.counts.by_area.items():
            counts[number, period_of.get(source, "")][name] += count

    sizes = np.maximum(shapely.area(area.polygons), np.finfo(float).tiny)
    shares = {
        period: shapely.area(shapely.intersection(area.polygons, imagery)) / sizes
        for period, imagery in (coverage.by_period() or {"": shapely.Polygon()}).items()
    }
    entries = []
    for number, name in enumerate(area.names):
        for period, share in shares.items():
            found, imaged = (
                dict(counts[number, period].most_common()),
                round(float(share[number]), 4),
            )
            entries.append(AreaCount(name, period, imaged, found if found or imaged else None))
    return [] if len(entries) == 1 and entries[0].imaged > 0.995 else entries
