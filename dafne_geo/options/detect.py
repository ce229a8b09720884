"""The options of `detect`."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from dafne_geo.options.base import (
    BANDS_HELP,
    RESTART_HELP,
    Bands,
    Names,
    RunOptions,
    Text,
    option,
)
from dafne_geo.options.export import AreaOptions, OutputOptions


def _resolution(value: Any) -> Any:
    if value in (None, "native"):
        return value
    try:
        if 0 < float(value) < 1e6:
            return float(value)
    except (TypeError, ValueError):
        pass
    raise ValueError("give metres per pixel above 0, or 'native'")


class DetectOptions(RunOptions, AreaOptions, OutputOptions):
    """The options of `detect`."""

    model: Text = option("dafne-lite-dota", "M", "A bundled model's name, or a model folder.")
    collections: Names = option(None, "a,b", "Only STAC items of these collections.")
    datetime: str | None = option(None, "FROM/TO", "Only STAC items of this date or period.")
    bands: Bands = option(None, "3,2,1", BANDS_HELP)
    resolution: Annotated[float | Literal["native"] | None, BeforeValidator(_resolution)] = option(
        None, "METRES|native", "The pixel size to work at. By default one that suits the classes."
    )
    window: int | None = option(None, "PIXELS", "The side of a window, with its margins.", le=8192)
    mosaic: bool = option(False, None, "Treat the inputs as tiles of one image.")
    assign_crs: Text | None = option(
        None, "CRS", "The inputs' CRS, where theirs is missing or wrong."
    )
    assign_pixel_size: float | None = option(
        None, "METRES", "The pixel size of images that are not georeferenced.", gt=0, lt=1e6
    )
    shape: Literal["rectangle", "quad"] = option(
        "rectangle", "rectangle|quad", "Rectangles on the ground, or the corners as predicted."
    )
    summary: Path | None = option(None, "FILE.json", "Write counts, times and failures here.")
    preview: Path | None = option(None, "FILE.png", "Draw the polygons on the first scene.")
    style: Path | None = option(None, "FILE.qml", "Write the layer's QGIS style here.")
    workers: int | None = option(None, "N", "Processes on this machine.", ge=1, le=256)
    scheduler: str | None = option(None, "ADDRESS", "Run on the Dask cluster at this address.")
    restart: bool = option(False, None, RESTART_HELP)
    no_resume: bool = option(
        False, None, "Save no work, so that a stopped run leaves nothing behind."
    )
    append: bool = option(
        False, None, "Run only the scenes that are new to the output, or changed."
    )

    @model_validator(mode="after")
    def _one_place_to_run(self) -> Self:
        if self.workers and self.scheduler:
            raise ValueError("give --workers or --scheduler, not both")
        return self
