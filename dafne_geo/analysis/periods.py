"""Telling the dates of a stored result apart. A period is a date, or else one scene."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.analysis.objects import Objects
from dafne_geo.events import Listener, warning
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.dates import date_in_name
from dafne_geo.vector.coverage import Coverage

# Undated scenes are visits to one place if their objects share this much of their area.
_REPEAT_OVERLAP = 0.5
_UNKNOWN = -1

Origin = tuple[str, str]  # An object's `source` and `time`.


@dataclass(frozen=True)
class Periods:
    """The periods of a layer's objects.

    Attributes:
        names: In order. A layer without any has the single period "".
        numbers: (N,), the period of each object. `with_drawn_objects_dated` settles the unknown ones.
        sources: The scenes of each period.
    """

    names: tuple[str, ...]
    numbers: NDArray[np.int32]
    sources: dict[str, list[str]]

    @classmethod
    def of(
        cls,
        origins: list[Origin],
        origin_numbers: NDArray[np.int32],
        centers: Floats,
        coverage: Coverage | None,
    ) -> Self:
        """Sort objects into periods, given each one's number among the `origins`, and its center."""
        if coverage is None:
            labels, recorded = _guessed_periods(origins, origin_numbers, centers), []
        else:
            labels = _recorded_periods(origins, coverage)
            recorded = [(scene.period, scene.source) for scene in coverage.scenes]
        own = [
            (label, source)
            for label, (source, _) in zip(labels, origins, strict=True)
            if label is not None
        ]
        names = sorted({period for period, _ in own + recorded}) or [""]
        sources: dict[str, list[str]] = {period: [] for period in names}
        for period, source in dict.fromkeys(own + recorded):
            if source:
                sources[period].append(source)
        numbers = [_UNKNOWN if label is None else names.index(label) for label in labels]
        return cls(tuple(names), np.array(numbers, np.int32)[origin_numbers], sources)


def day_of(time: str) -> str:
    """The day of a `time` field. Some formats give it back with slashes or a time of day."""
    return time[:10].replace("/", "-")


def _recorded_periods(origins: list[Origin], coverage: Coverage) -> list[str | None]:
    """The period of each origin. None for objects that name neither a known scene nor a date."""
    by_source = {scene.source: scene.period for scene in coverage.scenes}
    periods = set(by_source.values())

    def period_of(source: str, time: str) -> str | None:
        if source in by_source:
            return by_source[source]
        if source.startswith("..."):  # A Shapefile shortens long paths.
            ends = [period for name, period in by_source.items() if name.endswith(source[3:])]
            return ends[0] if ends else None
        if time in periods and time:
            return time
        return day_of(time) or None

    return [period_of(*origin) for origin in origins]


def _guessed_periods(
    origins: list[Origin], origin_numbers: NDArray[np.int32], centers: Floats
) -> list[str | None]:
    """The same for a layer without a record of its scenes.

    Scenes of one date are added up, unless their objects cover the same area. Then each scene is
    a period of its own.
    """
    labels = [
        day_of(time or date_in_name(source)) if source or time else None for source, time in origins
    ]
    if len(origins) < 2:
        return labels
    order = np.argsort(origin_numbers, kind="stable")
    groups = np.split(centers[order], np.cumsum(np.bincount(origin_numbers))[:-1])
    hulls = np.array([shapely.linestrings(np.vstack([g, g[:1]])).convex_hull for g in groups])
    areas = shapely.area(hulls)
    repeated = {
        number
        for i, j in shapely.STRtree(hulls).query(hulls).T.tolist()
        if i < j and labels[i] is not None and labels[i] == labels[j]
        if (hulls[i] & hulls[j]).area > _REPEAT_OVERLAP * min(areas[i], areas[j])
        for number in (i, j)
    }
    return [origins[n][0] if n in repeated else label for n, label in enumerate(labels)]


def with_drawn_objects_dated(objects: Objects, listener: Listener) -> Objects:
    """Give an object without a source the period of the imagery under it, if there is only one."""
    rows = np.flatnonzero(objects.period_numbers == _UNKNOWN)
    if len(objects.periods) == 1:
        objects.period_numbers[rows] = 0
    elif len(rows) and objects.scenes is not None:
        x, y = objects.centers[rows].T
        under = np.array([shapely.intersects_xy(objects.imaged(p), x, y) for p in objects.periods])
        objects.period_numbers[rows] = np.where(
            under.sum(axis=0) == 1, under.argmax(axis=0), _UNKNOWN
        )
    is_dated = objects.period_numbers != _UNKNOWN
    if is_dated.all():
        return objects
    listener(
        warning(
            f"Left out {(~is_dated).sum():,} of the objects of {objects.label}, because they could "
            "belong to several dates. Fill in their field 'time' or 'source'.",
            "undated",
        )
    )
    return objects.where(is_dated)
