"""The options of `export`, most of which `detect` has too."""

from typing import Self

from pydantic import model_validator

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


class ExportOptions(OutputOptions):
    """The options of `export`."""

    min_score: float | None = option(
        None, "S", "Minimum score, from 0 to 1. By default every object is kept.", ge=0, le=1
    )
    score_offset: float | None = option(
        None, "X", "Use each class's default score plus X as its minimum score.", ge=-1, le=1
    )

    @model_validator(mode="after")
    def _one_minimum(self) -> Self:
        if self.min_score is not None and self.score_offset is not None:
            raise ValueError("give --min-score or --score-offset, not both")
        return self
