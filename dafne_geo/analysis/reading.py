"""Reading a stored result into `Objects`."""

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
from dafne_geo.analysis.periods import Origin, Periods, with_drawn_objects_dated
from dafne_geo.class_names import choose_classes, class_key
from dafne_geo.errors import DafneError
from dafne_geo.events import Listener, warning
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats, side_lengths
from dafne_geo.labels.records import one_spelling
from dafne_geo.options.export import FilterOptions
from dafne_geo.vector.coverage import Coverage, coverage_of
from dafne_geo.vector.detections import DetectionBatch, read_detections
from dafne_geo.vector.filters import Filters
from dafne_geo.vector.layer_files import LayerSource
from dafne_geo.vector.reading import Layer, LayerLike

_EXAMPLES_OF_A_BATCH = 200


@dataclass
class _Columns:
    """The batches' columns. Texts are held as numbers, to save memory."""

    names: dict[str, int] = field(default_factory=dict)
    origins: dict[Origin, int] = field(default_factory=dict)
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
    coverage = _coverage(source, layer, filters, origins, listener)
    periods = Periods.of(origins, np.concatenate(columns.origin_numbers), centers, coverage)
    objects = Objects(
        label=layer.label,
        crs=layer.crs,
        classes=classes,
        looked_for=looked_for,
        periods=periods.names,
        centers=centers,
        class_numbers=renumbered[np.concatenate(columns.name_numbers)],
        period_numbers=periods.numbers,
        lengths_m=np.concatenate(columns.lengths_m),
        examples=np.concatenate(columns.examples),
        metres_per_unit=None if layer.crs else columns.metres_per_unit(),
        scenes=None if coverage is None else _imaged_scenes(coverage),
        sources=periods.sources,
        metadata=layer.metadata,
    )
    return with_drawn_objects_dated(objects, listener)


def _coverage(
    source: LayerLike, layer: Layer, filters: Filters, origins: list[Origin], listener: Listener
) -> Coverage | None:
    """Where there was imagery. If the layer does not record that, the user is warned."""
    coverage = filters.coverage(layer)
    if coverage is None:
        message = (
            f"{layer.label} does not record where there was imagery, so a zone without objects "
            "gets an empty count. Run detect again to tell zeros from gaps."
        )
        listener(warning(message, "no_coverage"))
    elif _is_filtered_by_scene(source):
        # The scenes that the filter hides would otherwise count as imaged and empty.
        shown = {name for name, _ in origins}
        coverage = replace(coverage, scenes=tuple(s for s in coverage.scenes if s.source in shown))
    return coverage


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
