"""`dafne_geo.compare`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from dafne_geo.events import Listener, log_warnings
from dafne_geo.options.answers import CompareOptions, LayerFormat
from dafne_geo.options.base import Precision
from dafne_geo.options.python import (
    BandsLike,
    BoxLike,
    CrsLike,
    LayerLike,
    NamesLike,
    PathLike,
    RasterLike,
    ResolutionLike,
    parse_arguments,
    python_spelling,
)

if TYPE_CHECKING:
    from geopandas import GeoDataFrame


@python_spelling
def compare(
    before: "RasterLike",
    after: "RasterLike",
    output: PathLike | None = None,
    *,
    shift: str | Sequence[float] | None = None,
    report: PathLike | None = None,
    model: PathLike = "dafne-lite-dota",
    classes: NamesLike | None = None,
    min_score: float | None = None,
    aoi: "LayerLike | None" = None,
    bbox: BoxLike | None = None,
    mosaic: bool = False,
    crs: "CrsLike | None" = None,
    bands: BandsLike | None = None,
    resolution: ResolutionLike | None = None,
    assign_crs: "CrsLike | None" = None,
    assign_pixel_size: float | None = None,
    shape: Literal["rectangle", "quad"] = "rectangle",
    window: int | None = None,
    tta: bool = False,
    layer: str = "changes",
    format: LayerFormat | None = None,
    summary: PathLike | None = None,
    preview: PathLike | None = None,
    overwrite: bool = False,
    device: str = "auto",
    precision: Precision = "auto",
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Listener = log_warnings,
) -> "GeoDataFrame":
    """Find what arrived, left or stayed between two rasters of one place.

    The options that are not named here are those of `dafne_geo.detect`, and apply to both rasters.

    Args:
        before: The earlier scene: a path, a URL, an open rasterio dataset or a rioxarray array.
        after: The later scene, in any CRS and pixel size.
        output: Also write the changes to this file.
        shift: How many metres east and north `after` is off. By default this is measured from the
            pixels. `(0, 0)` trusts the georeferencing.
        report: Write an HTML page with a map and pictures of the changes here.
        summary: Write the counts and the shift to this JSON file.
        preview: Draw both dates side by side into this PNG file.

    Returns:
        One row for each object, placed as in `before`, with the field `change`. `attrs["summary"]`
        holds the counts and the shift, as `compare --json` prints them.

    Raises:
        DafneError: With the code `not_aligned`, if too little in the two scenes looks alike.
    """
    options = parse_arguments(CompareOptions, locals())
    from dafne_geo.analysis.compare import compare

    return compare((before, after), output, options, progress)
