"""Reading a stored result into `Objects`, and telling its dates apart."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas
import shapely
from numpy.typing import NDArray

from dafne_geo.analysis.objects import ImagedScene, Objects
from dafne_geo.class_names import choose_classes, class_key
from dafne_geo.errors import DafneError
from dafne_geo.events import Listener, warning
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats, side_lengths
from dafne_geo.labels.records import one_spelling
from dafne_geo.options.export import FilterOptions
from dafne_geo.raster.dates import date_in_name
from dafne_geo.vector.coverage import Coverage, coverage_of
from dafne_geo.vector.detections import DetectionBatch, read_detections
from dafne_geo.vector.filters import Filters
from dafne_geo.vector.layer_files import LayerSource
from dafne_geo.vector.reading import Layer, LayerLike

_EXAMPLES_OF_A_BATCH = 200
# Undated scenes are visits to one place if their objects share this much of their area.
_REPEAT_OVERLAP = 0.5
_UNKNOWN = -1

_Origin = tuple[str, str]  # An object's `source` and `time`.


@dataclass
class _Columns:
    """The batches' columns. Texts are held as numbers, to save memory."""

    names: dict[str, int] = field(default_factory=dict)
    origins: dict[_Origin, int] = field(default_factory=dict)
    centers: list[Floats] = field(default_factory=list)
    name_numbers: list[NDArray[np.int32]] = field(default_factory=list)
    origin_numbers: list[NDArray[np.int32]] = field(default_factory=list)
    lengths_m: list[NDArray[np.float32]] = field(default_factory=list)
    examples: list[Floats] = field(default_factory=list)
    example_lengths_m: list[NDArray[np.float32]] = field(default_factory=list)

    def add(self, batch: DetectionBatch) -> None:
        layer = batch.layer
        shapes = np.asarray(layer.frame.geometry.values)
        self.centers.append(shapely.get_coordinates(shapely.centroid(shapes)))
        self.name_numbers.append(_numbered(batch.names.tolist(), self.names))
        origins = zip(_texts(layer, "source"), _texts(layer, "time"), strict=True)
        self.origin_numbers.append(_numbered(list(origins), self.origins))
        lengths_m = np.full(len(shapes), np.nan, np.float32)
        if name := layer.field("length_m"):
            lengths_m[:] = pandas.to_numeric(layer.frame[name], errors="coerce").astype(float)
        self.lengths_m.append(lengths_m)
        some = np.flatnonzero(shapely.area(shapes) > 0)[:: len(shapes) // _EXAMPLES_OF_A_BATCH + 1]
        self.examples.append(quads_of(shapely.force_2d(shapes[some])))
        self.example_lengths_m.append(lengths_m[some])

    def metres_per_unit(self) -> float | None:
        lengths = side_lengths(np.concatenate(self.examples))[0]
        ratios = np.concatenate(self.example_lengths_m) / lengths
        return float(np.nanmedian(ratios)) if np.isfinite(ratios).any() else None


def read_objects(source: LayerLike, options: FilterOptions, listener: Listener) -> Objects:
    """The objects that pass the filters, without those that a review rejected."""
    filters, columns, changes = Filters.from_options(options), _Columns(), set[str]()
    all_names: set[str] = set()
    for batch in read_detections(source):
        layer = batch.layer
        all_names.update(np.unique(batch.names).tolist())
        changes.update(_texts(layer, "change") if layer.field("change") else ())
        columns.add(filters.apply(batch))
    if len(changes & {"arrived", "left", "stayed"}) > 1:
        raise DafneError(
            f"{layer.label} holds the changes between two dates, which are never added up. "
            "Count the detections of each date, or keep only one kind of change.",
            "bad_layer",
        )
    if message := filters.score_warning(layer):
        listener(warning(message, "stored_score"))

    looked_for = _looked_for(layer)
    classes, renumbered = _classes(list(columns.names), all_names, looked_for, options.classes)
    centers, origins = np.concatenate(columns.centers), list(columns.origins)
    origin_numbers = np.concatenate(columns.origin_numbers)
    coverage = filters.coverage(layer)
    if coverage and _is_filtered_by_scene(source):
        # The scenes that the filter hides would otherwise count as imaged and empty.
        shown = {name for name, _ in origins}
        coverage = replace(coverage, scenes=tuple(s for s in coverage.scenes if s.source in shown))
    if coverage is None:
        scenes, labels = None, _guessed_periods(origins, origin_numbers, centers)
        listener(
            warning(
                f"{layer.label} does not record where there was imagery, so a zone without objects "
                "gets an empty count. Run detect again to tell zeros from gaps.",
                "no_coverage",
            )
        )
    else:
        scenes, labels = _imaged_scenes(coverage), _recorded_periods(origins, coverage)
    known = {label for label in labels if label is not None}
    periods = sorted(known | {scene.period for scene in scenes or ()}) or [""]
    numbers = [_UNKNOWN if label is None else periods.index(label) for label in labels]

    sources: dict[str, list[str]] = {period: [] for period in periods}
    named = [(label, name) for label, (name, _) in zip(labels, origins, strict=True)]
    named += [(scene.period, scene.source) for scene in coverage.scenes] if coverage else []
    for label, name in dict.fromkeys(named):
        if name and label is not None:
            sources[label].append(name)
    objects = Objects(
        label=layer.label,
        crs=layer.crs,
        classes=classes,
        looked_for=looked_for,
        periods=tuple(periods),
        centers=centers,
        class_numbers=renumbered[np.concatenate(columns.name_numbers)],
        period_numbers=np.array(numbers, np.int32)[origin_numbers],
        lengths_m=np.concatenate(columns.lengths_m),
        examples=np.concatenate(columns.examples),
        metres_per_unit=None if layer.crs else columns.metres_per_unit(),
        scenes=scenes,
        sources=sources,
        metadata=layer.metadata,
    )
    return _with_drawn_objects_dated(objects, listener)


def _is_filtered_by_scene(source: LayerLike) -> bool:
    """Whether `source` has a `|subset=` on the date or the scene, as a layer filtered in QGIS does."""
    subset = LayerSource.parse(source).subset if isinstance(source, str) else None
    return bool(re.search(r"\b(time|source|item)\b", subset or "", re.IGNORECASE))


def _numbered(values: list[Any], numbers: dict[Any, int]) -> NDArray[np.int32]:
    return np.array([numbers.setdefault(value, len(numbers)) for value in values], np.int32)


def _texts(layer: Layer, name: str) -> list[str]:
    """A field with few distinct values as text, which is empty where there is none."""
    if (found := layer.field(name)) is None:
        return [""] * len(layer.frame)
    numbers, distinct = pandas.factorize(layer.frame[found])
    texts = [str(value).strip() for value in distinct] + [""]
    return [texts[number] for number in numbers.tolist()]


def _looked_for(layer: Layer) -> tuple[str, ...] | None:
    if coverage := coverage_of(layer):
        return tuple(coverage.min_scores)
    try:
        chosen = json.loads(layer.metadata["settings"])["classes"]
        return tuple(chosen or layer.metadata["classes"].split("\n"))
    except (KeyError, ValueError, TypeError):
        return None


def _classes(
    names: list[str],
    all_names: set[str],
    looked_for: tuple[str, ...] | None,
    asked: Sequence[str] | None,
) -> tuple[tuple[str, ...], NDArray[np.int32]]:
    """The classes to count, each in one spelling, and the index among them of each of `names`."""
    spelling = one_spelling(sorted(all_names), looked_for or ())
    classes = {spelling[name] for name in names}
    if asked:
        known = list(dict.fromkeys([*(looked_for or ()), *spelling.values()]))
        classes |= set(choose_classes(asked, known))
    ordered = sorted(classes, key=class_key)
    return tuple(ordered), np.array([ordered.index(spelling[n]) for n in names], np.int32)


def _imaged_scenes(coverage: Coverage) -> list[ImagedScene]:
    """A scene that is too coarse for every class shows nothing, so its area is left out."""
    return [
        ImagedScene(
            shapely.Polygon() if set(coverage.min_scores) <= set(scene.too_small) else scene.shape,
            scene.period,
            frozenset(scene.too_small),
        )
        for scene in coverage.scenes
    ]


def _date(time: str) -> str:
    """The day of a `time` field. Some formats give it back with slashes or a time of day."""
    return time[:10].replace("/", "-")


def _recorded_periods(origins: list[_Origin], coverage: Coverage) -> list[str | None]:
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
        return _date(time) or None

    return [period_of(*origin) for origin in origins]


def _guessed_periods(
    origins: list[_Origin], origin_numbers: NDArray[np.int32], centers: Floats
) -> list[str | None]:
    """The same for a layer without a record of its scenes.

    Scenes of one date are added up, unless their objects cover the same area. Then each scene is
    a period of its own.
    """
    labels = [
        _date(time or date_in_name(source)) if source or time else None for source, time in origins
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


def _with_drawn_objects_dated(objects: Objects, listener: Listener) -> Objects:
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
