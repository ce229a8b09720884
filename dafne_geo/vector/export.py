"""Filtering and converting an earlier result, without holding it in memory."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
import pyarrow as pa

from dafne_geo.class_names import choose_classes, class_key
from dafne_geo.errors import DafneError
from dafne_geo.events import Listener, warning
from dafne_geo.files import exclusive
from dafne_geo.options.export import ExportOptions
from dafne_geo.raster.georeference import Georeference, reproject
from dafne_geo.raster.opening import open_raster
from dafne_geo.vector.detections import DetectionBatch, gate_name, read_detections
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.fields import MEASURES, SCENES
from dafne_geo.vector.filters import Filters
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.measures import remeasured
from dafne_geo.vector.output import Output
from dafne_geo.vector.pictures import write_pictures
from dafne_geo.vector.reading import Layer, LayerLike
from dafne_geo.vector.values import common_schema, has_multipart, part_of, values_of

_RECORDED_FILTERS = ("min_score", "score_offset", "min_length", "max_length")


@dataclass
class _Survey:
    """What must be known of the whole layer before the first feature can be written."""

    counts: Counter[str] = field(default_factory=Counter)
    names: set[str] = field(default_factory=set)
    sources: set[str] = field(default_factory=set)
    schemas: list[pa.Schema] = field(default_factory=list)
    has_multipart: bool = False

    def add(self, batch: DetectionBatch, kept: DetectionBatch) -> None:
        self.names.update(np.unique(batch.names).tolist())
        self.sources |= batch.sources()
        self.counts.update(kept.names.tolist())
        self.schemas.append(values_of(batch.layer).schema)
        self.has_multipart |= has_multipart(kept.layer)

    def schema(self) -> pa.Schema:
        """Measures are real numbers, even if the stored ones happen to be whole."""
        return pa.schema(
            (column.name, pa.float64() if column.name.lower() in MEASURES else column.type)
            if pa.types.is_integer(column.type)
            else column
            for column in common_schema(self.schemas)
        )


def export(
    source: LayerLike, path: str | os.PathLike[str], options: ExportOptions, listener: Listener
) -> dict[str, int]:
    """Write the detections of `source` that pass the filters to `path`; return the counts by class."""
    inputs = [gate_name(source, options.layer), options.aoi]
    filters = Filters.from_options(options)
    if options.format == "pictures":
        batches = map(filters.apply, read_detections(source, options.layer))
        return write_pictures(batches, path, inputs, options.images, options.overwrite)
    output = Output.at(path, options.format, options.layer, options.crs)
    Gate(inputs, [output], options.overwrite)

    survey = _Survey()
    for batch in read_detections(source, options.layer):
        layer = batch.layer
        output.crs_for(layer.frame.crs, layer.label)
        survey.add(batch, filters.apply(batch))
    classes = _classes(layer, survey.names, options)
    if message := filters.score_warning(layer):
        listener(warning(message, "stored_score"))
    # Only the detections tell which rasters they belong to. Those are inputs too.
    gate = Gate([*inputs, *survey.sources], [output], options.overwrite)

    schema = survey.schema()
    batches = map(filters.apply, read_detections(source, options.layer))
    if output.kind == "dota":
        parts = _pixel_parts(batches)
    else:
        parts = (part_of(remeasured(batch.layer), schema) for batch in batches)
    metadata = _metadata(layer, filters)
    geometry_type = "MultiPolygon" if survey.has_multipart else "Polygon"
    with exclusive(output.path):
        output.write(
            Features(schema, parts, layer.frame.crs, classes, metadata, geometry_type), gate
        )
    return dict(survey.counts.most_common())


def _metadata(layer: Layer, filters: Filters) -> dict[str, str]:
    """That of the layer, as it holds for the filtered copy. Such a copy cannot be appended to."""
    metadata = {key: value for key, value in layer.metadata.items() if key != SCENES}
    for name in _RECORDED_FILTERS:
        if (value := getattr(filters.options, name)) is not None:
            metadata[f"exported_{name}"] = str(value)
    if (coverage := filters.coverage(layer)) is not None:
        if filters.area and not coverage.scenes:
            raise filters.area.missed(f"the imagery of {layer.label}")
        metadata |= coverage.to_metadata()
    return metadata


def _classes(layer: Layer, present: set[str], options: ExportOptions) -> tuple[str, ...]:
    """The classes to export. A name that is neither the model's nor in the layer is an error."""
    known = [*filter(None, layer.metadata.get("classes", "").split("\n")), *sorted(present)]
    if "classes" not in layer.metadata:
        # Without the model's list, a class that does not occur may still be spelled correctly.
        known += [n for n in options.classes or () if class_key(n) not in map(class_key, known)]
    known = list(dict.fromkeys(known))
    chosen = set(map(class_key, choose_classes(options.classes, known)))
    return tuple(name for name in known if class_key(name) in chosen)


def _pixel_parts(batches: Iterable[DetectionBatch]) -> Iterator[Part]:
    """Corners in the pixels of each object's raster, which must still be at its old path."""
    georeference_of: Callable[[str, bool], Georeference] = lru_cache(1024)(_georeference)
    for batch in batches:
        layer = batch.layer
        if not len(layer.frame):
            continue
        corners, sources = layer.quads(), layer.texts("source")
        for source in np.unique(sources).tolist():
            if not source:
                raise DafneError(
                    f"{layer.label} has objects with an empty 'source', and DOTA's files need each "
                    "object's image. Fill in that field.",
                    "bad_layer",
                )
            where, rows = georeference_of(source, layer.crs is not None), sources == source
            own = corners[rows]
            if layer.crs and where.crs:
                own = reproject(own, layer.crs, where.crs)
            corners[rows] = where.to_pixels(own)
        values = {"class": batch.names.tolist(), "score": batch.scores, "source": sources.tolist()}
        yield Part(pa.table(values), np.empty(0, object), None, corners)


def _georeference(source: str, required: bool) -> Georeference:
    if not required and not os.path.exists(source):
        return Georeference()
    with open_raster(source) as dataset:
        return Georeference.of(dataset, source)
