"""`dafne_geo.detect` and `dafne_geo.detect_to_file`."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal

from dafne_geo.events import Listener, log_warnings
from dafne_geo.options.base import Format, Precision
from dafne_geo.options.detect import DetectOptions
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
    from affine import Affine
    from geopandas import GeoDataFrame

    from dafne_geo.jobs.job import Job
    from dafne_geo.jobs.summary import Summary


@python_spelling
def detect(
    path: "RasterLike | Iterable[RasterLike]",
    output: PathLike | None = None,
    *,
    model: PathLike = "dafne-lite-dota",
    classes: NamesLike | None = None,
    min_score: float | None = None,
    aoi: "LayerLike | None" = None,
    bbox: BoxLike | None = None,
    collections: NamesLike | None = None,
    datetime: str | None = None,
    mosaic: bool = False,
    transform: "Affine | None" = None,
    crs: "CrsLike | None" = None,
    bands: BandsLike | None = None,
    resolution: ResolutionLike | None = None,
    assign_crs: "CrsLike | None" = None,
    assign_pixel_size: float | None = None,
    shape: Literal["rectangle", "quad"] = "rectangle",
    window: int | None = None,
    tta: bool = False,
    layer: str = "detections",
    format: Format | None = None,
    summary: PathLike | None = None,
    preview: PathLike | None = None,
    style: PathLike | None = None,
    overwrite: bool = False,
    append: bool = False,
    restart: bool = False,
    no_resume: bool = False,
    device: str = "auto",
    precision: Precision = "auto",
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Listener = log_warnings,
) -> "GeoDataFrame":
    """Find the objects in one or more rasters.

    Args:
        path: Files, folders, patterns, URLs or STAC documents; or an open rasterio dataset, a
            rioxarray array, or a NumPy array with its bands first or last.
        output: Also write the objects to this file, folder or `postgresql://` address. A stopped
            job can then continue.
        model: A bundled model's name, or a model folder.
        classes: Report only these classes.
        min_score: From 0 to 1, for all classes. By default the model's own for each class.
        aoi: Report only objects whose centers are in these polygons: a vector file, a GeoDataFrame
            or a Shapely geometry.
        bbox: The same for west, south, east and north, in degrees.
        collections: Read only STAC items of these collections.
        datetime: Read only STAC items of this date, or of the period `FROM/TO`.
        mosaic: Treat the inputs as tiles of one image.
        transform: For a NumPy array, the mapping from its pixels to map coordinates.
        crs: The CRS of the result; by default that of the input. For a NumPy array, the CRS of
            its `transform`.
        bands: Red, green and blue, or one grey band, counted from 1. By default the tags decide.
        resolution: The pixel size to work at, in metres, or `native`. By default one that suits
            the classes.
        assign_crs: The CRS of the inputs, where theirs is missing or wrong.
        assign_pixel_size: The pixel size in metres of images that are not georeferenced.
        shape: Rectangles on the ground, or the four corners as predicted.
        window: The side in pixels of the windows that a scene is cut into.
        tta: Also look at flipped copies, which is slower and a little better.
        layer: The name of the output's layer or table.
        format: The output's format. By default its extension decides.
        summary: Write counts, times and failures to this JSON file.
        preview: Draw the first scene with its objects into this PNG file.
        style: Write the layer's QGIS style to this QML file.
        overwrite: Replace existing outputs.
        append: Run only the scenes that are new to the output or have changed, and add their
            objects to it. Only those objects are returned.
        restart: Discard the saved work of an unfinished run.
        no_resume: Save no work beside the output, so that a stopped run leaves nothing behind.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
        precision: The number format to compute in.
        workers: The number of processes on this machine.
        scheduler: Run on the Dask cluster at this address.
        progress: Called with each `Event`. By default warnings go to the logger `dafne_geo`.

    Returns:
        One row for each object, with the model and the settings in its `attrs`.

    Raises:
        DafneError: If any scene fails. `detect_to_file` reports failed scenes instead.
    """
    return _job(locals()).run_to_frame()


@python_spelling
def detect_to_file(
    path: "RasterLike | Iterable[RasterLike]",
    output: PathLike,
    *,
    model: PathLike = "dafne-lite-dota",
    classes: NamesLike | None = None,
    min_score: float | None = None,
    aoi: "LayerLike | None" = None,
    bbox: BoxLike | None = None,
    collections: NamesLike | None = None,
    datetime: str | None = None,
    mosaic: bool = False,
    transform: "Affine | None" = None,
    crs: "CrsLike | None" = None,
    bands: BandsLike | None = None,
    resolution: ResolutionLike | None = None,
    assign_crs: "CrsLike | None" = None,
    assign_pixel_size: float | None = None,
    shape: Literal["rectangle", "quad"] = "rectangle",
    window: int | None = None,
    tta: bool = False,
    layer: str = "detections",
    format: Format | None = None,
    summary: PathLike | None = None,
    preview: PathLike | None = None,
    style: PathLike | None = None,
    overwrite: bool = False,
    append: bool = False,
    restart: bool = False,
    no_resume: bool = False,
    device: str = "auto",
    precision: Precision = "auto",
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Listener = log_warnings,
) -> "Summary":
    """Like `detect`, with the same options, for jobs of any size: the objects stay on disk.

    Returns:
        The `counts` by class, and the `failures` of the scenes that were left out.
    """
    return _job(locals()).run()


def _job(arguments: Mapping[str, Any]) -> "Job":
    options = parse_arguments(DetectOptions, arguments)
    # Imported here, so that `import dafne_geo` needs no GIS library.
    from dafne_geo.detection.frames import as_inputs
    from dafne_geo.jobs.job import Job

    inputs, options = as_inputs(arguments["path"], arguments["transform"], options)
    return Job(inputs, arguments["output"], options, arguments["progress"])
