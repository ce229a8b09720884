"""`outline`: from a layer of prompts to a layer of oriented boxes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import shapely

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event, Listener, warning
from dafne_geo.files import exclusive
from dafne_geo.options.outline import OutlineOptions
from dafne_geo.outlining.prompts import Outlines, Prompts, outline_prompts
from dafne_geo.raster.scene import Reading
from dafne_geo.sources.inputs import find_inputs
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.fields import HEADING, MEASURES
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.measures import remeasured
from dafne_geo.vector.output import Output
from dafne_geo.vector.reading import Layer, read_layer

if TYPE_CHECKING:
    from geopandas import GeoDataFrame


def outline(
    rasters: Sequence[str | PathLike[str]],
    path: str | PathLike[str] | None,
    options: OutlineOptions,
    listener: Listener,
) -> "GeoDataFrame":
    """Outline the prompts, write the boxes to `path` if it is given, and return them."""
    if options.prompts is None:
        raise UsageError("Give --prompts: a layer with a point or an upright box on each object.")
    output = path and Output.at(path, options.format, options.layer, options.crs)
    if output and output.kind == "dota":
        raise UsageError("Outlines have no scores, which --format dota needs. Choose another.")
    inputs = find_inputs(rasters)
    gate = Gate(
        [*inputs.files(), options.prompts, options.sam], [output or None], options.overwrite
    )
    if skipped := inputs.skipped_message():
        listener(warning(skipped, "skipped"))
    layer, prompts = _read_prompts(options)
    if output:
        output.crs_for(layer.frame.crs, layer.label)
    reading = Reading(options.bands, "native", assigned_crs=options.assign_crs)
    sources = [source.location for source in inputs.sources]
    result = outline_prompts(prompts, sources, reading, options.sam, options.device, listener)
    _report_failures(layer, result, listener)

    frame = _as_frame(layer, prompts, result)
    if output:
        values = pa.Table.from_pandas(frame.drop(columns="geometry"), preserve_index=False)
        values = values.replace_schema_metadata()
        part = Part(values, np.asarray(frame.geometry.values), layer.crs)
        classes = tuple(np.unique(prompts.names).tolist())
        with exclusive(output.path):
            output.write(Features(values.schema, [part], frame.crs, classes), gate)
    counts = dict(Counter(frame["class"]).most_common())
    listener(Event("done", message=f"Wrote {output.label}." if output else None, counts=counts))
    return frame.to_crs(options.crs) if options.crs else frame


def _read_prompts(options: OutlineOptions) -> tuple[Layer, Prompts]:
    layer = read_layer(options.prompts)
    layer = replace(layer, frame=layer.frame.explode(index_parts=False))
    shapes = shapely.force_2d(np.asarray(layer.frame.geometry.values))
    if not len(shapes):
        raise DafneError(f"{layer.label} has no features. Save the layer's edits.", "bad_layer")
    if (shapely.get_dimensions(shapes) == 1).any():
        raise DafneError(
            f"{layer.label} holds lines. Give a point or an upright box on each object.",
            "bad_layer",
        )
    field = options.class_field or layer.field("class")
    names = layer.texts(field) if field else np.full(len(shapes), layer.name)
    shapes = np.where(shapely.get_dimensions(shapes) == 0, shapes, shapely.envelope(shapes))
    return layer, Prompts(shapes, names, layer.crs)


def _report_failures(layer: Layer, result: Outlines, listener: Listener) -> None:
    is_placed = result.sources != ""
    if not is_placed.any():
        raise DafneError(
            f"No feature of {layer.label} lies on the imagery. Check that both have the right CRS.",
            "area_misses",
        )
    if outside := int((~is_placed).sum()):
        message = f"{outside:,} of {len(is_placed):,} prompts lie on no raster, and are left out."
        listener(warning(message, "not_outlined"))
    if failed := int((is_placed & ~result.is_outlined).sum()):
        message = f"{failed:,} prompts gave no outline. Their boxes are marked as difficult."
        listener(warning(message, "not_outlined"))


def _as_frame(layer: Layer, prompts: Prompts, result: Outlines) -> "GeoDataFrame":
    """The prompts' own fields, with the class, the measures and the raster of each box."""
    is_placed = result.sources != ""
    measures = [name for name in MEASURES if name != HEADING]
    difficult = ~result.is_outlined
    if layer.field("difficult"):
        difficult |= ~np.isin(np.strings.lower(layer.texts("difficult")), ["", "0", "false"])
    replaced = {"fid", "class", "difficult", "source", *measures}
    frame = layer.frame[[name for name in layer.frame.columns if name.lower() not in replaced]]
    frame = frame.assign(
        **{"class": prompts.names},
        **dict.fromkeys(measures, np.nan),
        difficult=difficult,
        source=result.sources,
    )[is_placed].reset_index(drop=True)
    frame = frame.set_geometry(shapely.polygons(result.corners[is_placed]), crs=frame.crs)
    for name in frame.columns.drop("geometry"):
        if frame[name].dtype == object:  # Empty, or of mixed types.
            frame[name] = frame[name].astype("string")
    return remeasured(replace(layer, frame=frame)).frame
