"""The options of `export`, which `detect` has too."""

from dafne_geo.options.base import OVERWRITE_HELP, Format, Names, Options, Text, option


class OutputOptions(Options):
    """What is written, and how."""

    min_score: float | None = option(
        None,
        "S",
        "Minimum score, from 0 to 1. By default the model's own for each class.",
        ge=0,
        le=1,
    )
    classes: Names = option(None, "a,b", "Only these classes.")
    crs: Text | None = option(None, "CRS", "The output's CRS. By default that of the input.")
    layer: str = option("detections", "NAME", "The layer's name.", min_length=1)
    format: Format | None = option(
        None, "F", "gpkg, shp, geojson, fgb, parquet, kml, csv or dota. By default the extension's."
    )
    overwrite: bool = option(False, None, OVERWRITE_HELP)
