"""`dafne_geo.outline`."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from dafne_geo import extras
from dafne_geo.events import Listener, log_warnings
from dafne_geo.options.base import Format
from dafne_geo.options.outline import OutlineOptions
from dafne_geo.options.python import (
    BandsLike,
    CrsLike,
    LayerLike,
    PathLike,
    parse_arguments,
    python_spelling,
)

if TYPE_CHECKING:
    from geopandas import GeoDataFrame


@python_spelling
def outline(
    raster: PathLike | Sequence[PathLike],
    output: PathLike | None = None,
    *,
    prompts: "LayerLike",
    class_field: str | None = None,
    sam: PathLike | None = None,
    device: str = "auto",
    bands: BandsLike | None = None,
    assign_crs: "CrsLike | None" = None,
    crs: "CrsLike | None" = None,
    layer: str = "labels",
    format: Format | None = None,
    overwrite: bool = False,
    progress: Listener = log_warnings,
) -> "GeoDataFrame":
    """Turn points and upright boxes into oriented boxes, with SAM 2.1.

    Args:
        raster: One or more rasters, or folders of them.
        output: A vector file to write the boxes to.
        prompts: A vector file or a GeoDataFrame, with a point or an upright box on each object.
        class_field: The field that names the class; by default `class`, if there is one. Objects
            of one class are expected to be of similar sizes.
        sam: A folder with SAM's weights. By default they are downloaded on first use.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
        bands: Red, green and blue band, or one grey band.
        assign_crs: The raster's CRS, where it is absent or wrong.
        crs: The result's CRS. By default that of `prompts`.
        layer: The layer's name in a GeoPackage.
        format: The format, where the extension does not give it.
        overwrite: Replace an earlier result.
        progress: Is called with each `Event`.

    Returns:
        A box for each prompt on the imagery, with the prompt's fields and its own measures.
    """
    options = parse_arguments(OutlineOptions, locals())
    extras.require("outline", "Outlining")
    from dafne_geo.outlining.command import outline

    rasters = [raster] if isinstance(raster, str | os.PathLike) else raster
    return outline(rasters, output, options, progress)
