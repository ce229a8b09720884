"""`dafne_geo.count` and `dafne_geo.sample`."""

from typing import TYPE_CHECKING

from dafne_geo.answers import Counts
from dafne_geo.events import Listener, log_warnings
from dafne_geo.options.answers import CountOptions, LayerFormat, SampleOptions
from dafne_geo.options.python import (
    BoxLike,
    CrsLike,
    LayerLike,
    NamesLike,
    PathLike,
    parse_arguments,
    python_spelling,
)

if TYPE_CHECKING:
    from geopandas import GeoDataFrame


@python_spelling
def count(
    detections: "LayerLike",
    output: PathLike | None = None,
    *,
    zones: "LayerLike | None" = None,
    grid: float | None = None,
    plots: "LayerLike | None" = None,
    truth: "LayerLike | None" = None,
    class_field: str | None = None,
    classes: NamesLike | None = None,
    min_score: float | None = None,
    score_offset: float | None = None,
    min_length: float | None = None,
    max_length: float | None = None,
    aoi: "LayerLike | None" = None,
    bbox: BoxLike | None = None,
    date: str | None = None,
    report: PathLike | None = None,
    crs: "CrsLike | None" = None,
    layer: str = "counts",
    format: LayerFormat | None = None,
    overwrite: bool = False,
    progress: Listener = log_warnings,
) -> Counts:
    """Count the objects of an earlier result by class, zone and date. No model is run.

    Args:
        detections: A vector file or a GeoDataFrame. Objects that a review rejected are left out.
        output: Write the layer of counts to this file.
        zones: Count in each of these polygons.
        grid: Count in squares of this many metres.
        plots: Plots from `sample`, to estimate the true total from.
        truth: Every true object whose center lies in a plot: points, polygons, or the reviewed
            detections.
        class_field: The field of `truth` that names the class. By default `class`.
        classes: Only these classes.
        min_score: Leave out objects with a lower score, unless a review accepted them.
        score_offset: In place of `min_score`, use each class's default score plus this.
        min_length: Only objects of at least this many metres.
        max_length: Only objects of at most this many metres.
        aoi: Only objects whose centers are in these polygons.
        bbox: The same for west, south, east and north, in degrees.
        date: Only this date, such as `2024-05-01`.
        report: Write an HTML page with a map, tables and charts here.
        crs: The output's CRS. By default that of the zones.
        layer: The name of the output's layer.
        format: The output's format. By default its extension decides.
        overwrite: Replace existing outputs.
        progress: Called with each `Event`. By default warnings go to the logger `dafne_geo`.

    Returns:
        `{"total": {"count": ...}, "classes": {name: {"count": ...}}}`, as `count --json` prints it.
        With `plots`, each entry also has `estimate`, `low` and `high`. Its attribute `frame` is the
        layer of counts.
    """
    options = parse_arguments(CountOptions, locals())
    from dafne_geo.analysis.count import count

    return count(detections, output, options, progress)


@python_spelling
def sample(
    detections: "LayerLike",
    output: PathLike | None = None,
    *,
    n: int = 40,
    seed: int | None = None,
    size: float | None = None,
    classes: NamesLike | None = None,
    min_score: float | None = None,
    score_offset: float | None = None,
    aoi: "LayerLike | None" = None,
    bbox: BoxLike | None = None,
    date: str | None = None,
    marks: PathLike | None = None,
    crs: "CrsLike | None" = None,
    layer: str = "plots",
    format: LayerFormat | None = None,
    overwrite: bool = False,
    progress: Listener = log_warnings,
) -> "GeoDataFrame":
    """Draw random plots to check, from which `count` can estimate the true number of objects.

    Args:
        detections: A vector file or a GeoDataFrame.
        output: Write the plots to this file.
        n: The number of plots.
        seed: The same seed draws the same plots again.
        size: The side of the largest plots, in metres. By default 16 times an object's length.
        classes: Only these classes.
        min_score: Leave out objects with a lower score, unless a review accepted them.
        score_offset: In place of `min_score`, use each class's default score plus this.
        aoi: Only within these polygons.
        bbox: The same for west, south, east and north, in degrees.
        date: The date to draw plots for, if the result has several.
        marks: Also write a point on each detection in the plots to this file. Once corrected, it
            is the `truth` of `count`.
        crs: The output's CRS. By default that of `detections`.
        layer: The name of the output's layer.
        format: The output's format. By default its extension decides.
        overwrite: Replace existing outputs.
        progress: Called with each `Event`. By default warnings go to the logger `dafne_geo`.

    Returns:
        The plots, in the order in which to check them.
    """
    options = parse_arguments(SampleOptions, locals())
    from dafne_geo.analysis.sample import sample

    return sample(detections, output, options, progress)
