"""`dafne_geo.export`."""

from collections.abc import Sequence
from typing import Literal

from dafne_geo.events import Listener, log_warnings
from dafne_geo.options.base import Format
from dafne_geo.options.export import ExportOptions
from dafne_geo.options.python import (
    BoxLike,
    CrsLike,
    LayerLike,
    NamesLike,
    PathLike,
    parse_arguments,
    python_spelling,
)


@python_spelling
def export(
    detections: "LayerLike",
    output: PathLike,
    *,
    min_score: float | None = None,
    score_offset: float | None = None,
    classes: NamesLike | None = None,
    min_length: float | None = None,
    max_length: float | None = None,
    aoi: "LayerLike | None" = None,
    bbox: BoxLike | None = None,
    crs: "CrsLike | None" = None,
    layer: str = "detections",
    format: Format | Literal["pictures"] | None = None,
    images: PathLike | Sequence[PathLike] | None = None,
    overwrite: bool = False,
    progress: Listener = log_warnings,
) -> dict[str, int]:
    """Filter and convert an earlier result. Objects that a review rejected are left out.

    Args:
        detections: A vector file, a `postgresql://` address or a GeoDataFrame, with the fields
            `class` and `score`.
        output: A file, whose extension gives the format, or a `postgresql://` address.
        min_score: Leave out objects with a lower score, unless a review accepted them.
        score_offset: In place of `min_score`, use each class's default score plus this.
        classes: Only these classes.
        min_length: Only objects that are at least this long, in metres.
        max_length: Only objects that are at most this long.
        aoi: Only objects whose centers are in these polygons: a vector file, a GeoDataFrame or a
            Shapely geometry.
        bbox: The same for west, south, east and north, in degrees.
        crs: The output's CRS. By default that of `detections`.
        layer: The name of the layer in a GeoPackage, or of the table in PostGIS.
        format: The format, where the extension does not give it. `pictures` writes a folder with
            a picture of each object.
        images: The rasters to cut pictures from. By default each object's `source`.
        overwrite: Replace an earlier result.
        progress: Called with each `Event`. By default warnings go to the logger `dafne_geo`.

    Returns:
        The number of objects written, by class.
    """
    options = parse_arguments(ExportOptions, locals())
    from dafne_geo.vector.export import export

    return export(detections, output, options, progress)
