"""The options of `outline`."""

from pathlib import Path

from dafne_geo.options.base import (
    BANDS_HELP,
    OVERWRITE_HELP,
    Bands,
    Format,
    Layer,
    Options,
    Text,
    option,
)

SAM_HELP = "A folder with the weights of SAM 2.1. By default they are downloaded on first use."


class OutlineOptions(Options):
    """The options of `outline`."""

    prompts: Layer | None = option(None, "FILE", "A point or an upright box on each object.")
    class_field: str | None = option(
        None, "F", "The field of --prompts that names the class. By default `class`, if it has one."
    )
    sam: Path | None = option(None, "DIR", SAM_HELP)
    device: str = option(
        "auto", "D", "auto, cpu, cuda or cuda:N.", pattern=r"^(auto|cpu|cuda(:\d+)?)$"
    )
    bands: Bands = option(None, "3,2,1", BANDS_HELP)
    assign_crs: Text | None = option(None, "CRS", "The raster's CRS, where it is absent or wrong.")
    crs: Text | None = option(None, "CRS", "The output's CRS. By default that of --prompts.")
    layer: str = option("labels", "NAME", "The layer's name.", min_length=1)
    format: Format | None = option(
        None, "F", "gpkg, shp, geojson, fgb, parquet, kml or csv. By default the extension's."
    )
    overwrite: bool = option(False, None, OVERWRITE_HELP)
