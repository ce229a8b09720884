"""The `sample` command."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import shapely

from dafne_geo.analysis.drawing import SIDE_IN_LENGTHS, Partition
from dafne_geo.analysis.objects import Objects
from dafne_geo.analysis.plots import Plots
from dafne_geo.analysis.projection import hectares, moved_area, moved_points, moved_shapes
from dafne_geo.analysis.reading import read_objects
from dafne_geo.analysis.styles import mark_style
from dafne_geo.analysis.zones import locate
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event, Listener, warning
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.options.answers import SampleOptions
from dafne_geo.options.python import PathLike
from dafne_geo.raster.areas import to_map
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.vector.area import read_area
from dafne_geo.vector.detections import gate_name
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.formats import SHAPEFILE_TEXT_BYTES
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output
from dafne_geo.vector.reading import LayerLike
from dafne_geo.vector.style import class_colours

if TYPE_CHECKING:
    from geopandas import GeoDataFrame


def sample(
    source: LayerLike, path: PathLike | None, options: SampleOptions, listener: Listener
) -> "GeoDataFrame":
    """Draw plots over the imaged area of `source`, and write them if a `path` is given."""
    output = Output.at(path, options.format, options.layer, options.crs) if path else None
    marks = Output.at(options.marks, layer="marks") if options.marks else None
    inputs = [gate_name(source, "detections"), gate_name(options.aoi)]
    Gate(inputs, [output, marks], options.overwrite)

    def pass_on(event: Event) -> None:
        if event.code != "no_coverage":
            listener(event)

    objects = read_objects(source, options.filters(), pass_on)
    rasters = [name for names in objects.sources.values() for name in names]
    gate = Gate([*inputs, *rasters], [output, marks], options.overwrite)
    if options.date is not None:
        objects = objects.of_period(options.date)
    if len(objects.periods) > 1:
        raise UsageError(
            f"{objects.label} has several dates, and an estimate is for one. "
            f"Choose it with --date: {objects.listed_periods()}."
        )
    area = objects.imaged()
    area = _area_of_rasters(objects, options, listener) if area is None else area
    if not area.area:
        raise DafneError(
            f"{objects.label} has no imaged area to draw plots in. Check --aoi and --classes.",
            "area_misses",
        )
    objects = objects.where(shapely.intersects_xy(area, *objects.centers.T))
    plots = draw_plots(objects, partition(objects, area, options.size), options.n, options.seed)
    plots = replace(plots, classes=objects.classes if options.classes else None)
    if len(plots) < options.n:
        listener(Event("progress", message=f"{len(plots)} plots cover the whole area."))

    if output:
        longest = max(len(text.encode()) for text in [*plots.by_class(), ",".join(objects.classes)])
        if output.kind == "shp" and longest > SHAPEFILE_TEXT_BYTES:
            raise UsageError(
                "A Shapefile cannot hold plots for so many classes. "
                "Write a GeoPackage, or give fewer --classes."
            )
        output.write(plots.features(), gate)
    if marks:
        marks.write(_marks(objects, plots), gate)
    frame = plots.features().to_frame()
    wrote = f"Wrote {output.label}." if output else None
    listener(
        Event(
            "done", message=wrote, counts={"plots": len(plots), "found": int(frame["found"].sum())}
        )
    )
    return frame


def size_of(area: shapely.Geometry, objects: Objects) -> float:
    """The value of `Plots.area`."""
    if objects.crs is None:
        return float(area.area)
    return float(hectares(shapely.get_parts(area), objects.crs, None).sum())


def partition(objects: Objects, area: shapely.Geometry, size_m: float | None = None) -> Partition:
    """The cells to draw from, in the `flat_crs` of the objects."""
    crs = objects.flat_crs(area)
    if size_m is not None:
        size = size_m / (objects.metres_per_unit or 1)
    elif len(objects.examples):
        corners = moved_points(objects.examples.reshape(-1, 2), objects.crs, crs)
        size = SIDE_IN_LENGTHS * float(np.median(side_lengths(corners.reshape(-1, 4, 2))[0]))
    else:
        raise UsageError(
            f"{objects.label} has no objects whose size could set that of the plots. Give --size."
        )
    centers = moved_points(objects.centers, objects.crs, crs)
    return Partition.of(moved_area(area, objects.crs, crs), crs, centers, size)


def draw_plots(objects: Objects, cells: Partition, count: int, seed: int | None) -> Plots:
    """Draw `count` plots for `objects` of one period, which all lie in the `cells`."""
    chosen, weights = cells.draw(count, np.random.default_rng(seed))
    shapes = moved_shapes(cells.outlines(chosen), cells.crs, objects.crs)
    point, plot = locate(objects.centers, objects.crs, shapes, objects.crs)
    found = np.zeros((len(objects.classes), len(chosen)), np.int64)
    np.add.at(found, (objects.class_numbers[point], plot), 1)
    return Plots(
        label="the plots",
        shapes=shapes,
        crs=objects.crs,
        numbers=np.arange(1, len(chosen) + 1),
        weights=weights,
        checked=np.zeros(len(chosen), bool),
        found=dict(zip(objects.classes, found, strict=True)),
        found_in_all=dict(zip(objects.classes, objects.totals()[0].tolist(), strict=True)),
        classes=None,
        period=objects.periods[0],
        area=size_of(moved_area(cells.area, cells.crs, objects.crs), objects),
    )


def _marks(objects: Objects, plots: Plots) -> Features:
    """A point on each detection in the plots, for the user to correct."""
    point, plot = locate(objects.centers, objects.crs, plots.shapes, plots.crs)
    names = pa.array(objects.classes, pa.string()).take(objects.class_numbers[point])
    table = pa.table({"class": names, "plot": plots.numbers[plot]})
    classes = objects.classes or objects.looked_for or ()
    return Features(
        table.schema,
        [Part(table, shapely.points(objects.centers[point]), objects.crs)],
        objects.crs,
        classes,
        geometry_type="Point",
        qml=mark_style(class_colours(classes)),
    )


def _area_of_rasters(
    objects: Objects, options: SampleOptions, listener: Listener
) -> shapely.Geometry:
    """For a layer that records no imaged area: its rasters within the area of interest, or that alone."""
    within = read_area(options.aoi, options.bbox)
    rasters = objects.sources[objects.periods[0]]
    outlines = []
    if rasters and all(map(os.path.isfile, rasters)):
        for raster in rasters:
            with Scene(raster, Reading(resolution="native")) as scene:
                outline = shapely.box(*scene.bounds())
                if within:
                    outline &= shapely.union_all(list(within.on(scene).values()))
                outline = outline.segmentize(max(scene.bounds()) / 8)
                outlines.append(shapely.transform(outline, lambda p: to_map(scene, p, objects.crs)))
        what = "the rasters in which objects were found"
    elif within and (options.aoi is None or within.box is None):
        outlines, what = list(moved_shapes(within.polygons, within.crs, objects.crs)), within.label
    else:
        raise DafneError(
            f"{objects.label} does not record where there was imagery, and its rasters are not at "
            "their old paths. Give the imaged area with --aoi, or run detect again.",
            "bad_layer",
        )
    message = f"{objects.label} does not record where there was imagery. The plots cover {what}."
    listener(warning(message, "no_coverage"))
    return shapely.union_all(outlines)
