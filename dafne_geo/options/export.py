"""The options of `export`, most of which `detect` has too."""

import os
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from dafne_geo.options.base import (
    OVERWRITE_HELP,
    Format,
    Layer,
    Names,
    Options,
    Text,
    option,
    split_commas,
)


def _bbox(value: Any) -> Any:
    if value is None:
        return None
    numbers = [float(part) for part in split_commas(value)]
    if len(numbers) != 4 or not (
        -90 <= numbers[1] < numbers[3] <= 90 and abs(numbers[0]) <= 180 and abs(numbers[2]) <= 180
    ):
        raise ValueError("give west,south,east,north in degrees; for another CRS use --aoi")
    return numbers


def _one_or_many(value: Any) -> Any:
    return [value] if isinstance(value, str | os.PathLike) else value


class AreaOptions(Options):
    """The area of interest."""

    aoi: Layer | None = option(None, "FILE", "Only within the polygons of this vector file.")
    bbox: Annotated[tuple[float, float, float, float] | None, BeforeValidator(_bbox)] = option(
        None, "W,S,E,N", "Only within these longitudes and latitudes."
    )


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
    layer: str = option("detections", "NAME", "The name of the layer or table.", min_length=1)
    format: Format | None = option(
        None, "F", "gpkg, shp, geojson, fgb, parquet, kml, csv or dota. By default the extension's."
    )
    overwrite: bool = option(False, None, OVERWRITE_HELP)


class FilterOptions(AreaOptions):
    """Which objects of a stored result are used."""

    min_score: float | None = option(
        None, "S", "Minimum score, from 0 to 1. By default every object is kept.", ge=0, le=1
    )
    score_offset: float | None = option(
        None, "X", "Use each class's default score plus X as its minimum score.", ge=-1, le=1
    )
    classes: Names = option(None, "a,b", "Only these classes.")
    min_length: float | None = option(None, "METRES", "Only objects at least this long.", ge=0)
    max_length: float | None = option(None, "METRES", "Only objects at most this long.", gt=0)

    @model_validator(mode="after")
    def _consistent_limits(self) -> Self:
        if self.min_score is not None and self.score_offset is not None:
            raise ValueError("give --min-score or --score-offset, not both")
        if self.max_length is not None and (self.min_length or 0) > self.max_length:
            raise ValueError("the value of --min-length is over that of --max-length")
        return self


class ExportOptions(FilterOptions, OutputOptions):
    """The options of `export`."""

    format: Format | Literal["pictures"] | None = option(  # type: ignore[assignment]
        None,
        "F",
        "gpkg, shp, geojson, fgb, parquet, kml, csv, dota, or pictures for a folder with a "
        "picture of each object. By default the extension's.",
    )
    images: Annotated[tuple[Text, ...], BeforeValidator(_one_or_many)] = option(
        (), "RASTER", "The rasters to cut pictures from. By default each object's source.", True
    )

    @model_validator(mode="after")
    def _images_are_for_pictures(self) -> Self:
        if self.images and self.format != "pictures":
            raise ValueError("--images applies only to --format pictures")
        return self
