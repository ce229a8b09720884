"""The options of each command, declared once for the command line and the Python API."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from dafne_geo.errors import UsageError, describe_invalid


def _split(value: Any) -> Any:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


def _text(value: Any) -> Any:
    return (
        value
        if value is None
        else os.fspath(value)
        if isinstance(value, os.PathLike)
        else str(value)
    )


def _resolution(value: Any) -> Any:
    if value in (None, "native"):
        return value
    try:
        if 0 < float(value) < 1e6:
            return float(value)
    except (TypeError, ValueError):
        pass
    raise ValueError("give metres per pixel above 0, or 'native'")


def _bands(value: Any) -> Any:
    value = _split(value)
    if value is not None and len(value) not in (1, 3):
        raise ValueError("give three bands, as red,green,blue, or one for grey")
    return value


def _bbox(value: Any) -> Any:
    if value is None:
        return None
    numbers = [float(part) for part in _split(value)]
    if len(numbers) != 4 or not (
        -90 <= numbers[1] < numbers[3] <= 90 and abs(numbers[0]) <= 180 and abs(numbers[2]) <= 180
    ):
        raise ValueError("give west,south,east,north in degrees; for another CRS use --aoi")
    return numbers


def _option(default: Any, shown: str | None, text: str, **limits: Any) -> Any:
    """A field; `shown` stands for its value in the command line's help."""
    return Field(default, title=shown, description=text, **limits)


Text = Annotated[str, BeforeValidator(_text)]
Names = Annotated[tuple[str, ...] | None, BeforeValidator(_split)]
Bands = Annotated[tuple[int, ...] | None, BeforeValidator(_bands)]
Format = Literal["gpkg", "shp", "geojson", "fgb", "parquet", "kml", "csv", "dota"]

_BANDS = "Red, green and blue band, or one grey band. By default the file's tags decide."
_OVERWRITE = "Replace an earlier result."
_RESTART = "Discard the saved work of an unfinished run."


class Options(BaseModel):
    """Validated, frozen options."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class OutputOptions(Options):
    """What is written, and how."""

    min_score: float | None = _option(
        None, "S", "Least score, from 0 to 1. By default the model's own.", ge=0, le=1
    )
    classes: Names = _option(None, "a,b", "Only these classes.")
    crs: Text | None = _option(None, "CRS", "The output's CRS. By default that of the input.")
    layer: str = _option("detections", "NAME", "The layer's name.", min_length=1)
    format: Format | None = _option(
        None, "F", "gpkg, shp, geojson, fgb, parquet, kml, csv or dota. By default the extension's."
    )
    overwrite: bool = _option(False, None, _OVERWRITE)


class RunOptions(Options):
    """Where and how a model runs."""

    tta: bool = _option(False, None, "Also look at flipped copies: slower, a little better.")
    device: str = _option(
        "auto", "D", "auto, cpu, cuda or cuda:N.", pattern=r"^(auto|cpu|cuda(:\d+)?)$"
    )
    precision: Literal["auto", "float32", "float16", "bfloat16", "int8"] = _option(
        "auto", "P", "auto, float32, float16 (GPU), bfloat16 or int8 (CPU)."
    )


class DetectOptions(RunOptions, OutputOptions):
    """The options of `detect`."""

    model: Text = _option("dafne-lite-dota", "M", "A bundled model's name, or a model folder.")
    aoi: Text | None = _option(None, "FILE", "Only within the polygons of this vector file.")
    bbox: Annotated[tuple[float, float, float, float] | None, BeforeValidator(_bbox)] = _option(
        None, "W,S,E,N", "Only within these longitudes and latitudes."
    )
    bands: Bands = _option(None, "3,2,1", _BANDS)
    resolution: Annotated[float | Literal["native"] | None, BeforeValidator(_resolution)] = _option(
        None, "METRES|native", "The pixel size to work at. By default within the model's range."
    )
    window: int | None = _option(None, "PIXELS", "The side of a window, with its halo.", le=8192)
    mosaic: bool = _option(False, None, "Treat the inputs as tiles of one image.")
    assign_crs: Text | None = _option(
        None, "CRS", "The inputs' CRS, where theirs is absent or wrong."
    )
    shape: Literal["rectangle", "quad"] = _option(
        "rectangle", "rectangle|quad", "Rectangles on the ground, or the corners as predicted."
    )
    summary: Path | None = _option(None, "FILE.json", "Write counts, times and failures here.")
    preview: Path | None = _option(None, "FILE.png", "Draw the polygons on the first scene.")
    workers: int | None = _option(None, "N", "Processes on this machine.", ge=1, le=256)
    scheduler: str | None = _option(None, "ADDRESS", "Run on the Dask cluster at this address.")
    restart: bool = _option(False, None, _RESTART)

    @model_validator(mode="after")
    def _one_place_to_run(self) -> Self:
        if self.workers and self.scheduler:
            raise ValueError("give --workers or --scheduler, not both")
        return self


class TrainOptions(Options):
    """The options of `train`."""

    data: Path | None = _option(
        None, "DIR", "Labelled images: DOTA, HRSC2016, UCAS-AOD or YOLO-OBB."
    )
    large_only: Path | None = _option(None, "DIR", "More images, with only large objects labelled.")
    images: Annotated[
        tuple[Text, ...], BeforeValidator(lambda v: [v] if isinstance(v, str | os.PathLike) else v)
    ] = _option((), "PATH...", "Rasters, or folders of them, for --labels.")
    labels: Text | None = _option(None, "FILE", "A vector file with a polygon around each object.")
    class_field: str | None = _option(None, "F", "The field of --labels that names the class.")
    area: Text | None = _option(None, "FILE", "Polygons within which every object is labelled.")
    start: Text | None = _option(
        None, "MODEL|imagenet", "What to start from. By default the recipe decides."
    )
    val: Path | None = _option(None, "DIR", "Labelled images to score the model on.")
    recipe: Text = _option("fine-tune", "NAME|FILE", "A bundled recipe, or a TOML file.")
    minutes: float | None = _option(
        None, "N", "Fit the schedule to this much training.", gt=0, le=1e6
    )
    steps: int | None = _option(None, "N", "Fit the schedule to this many steps.", gt=0)
    devices: int = _option(1, "N", "GPUs, or CPU processes, on each node.", ge=1)
    nodes: int = _option(1, "N", "Machines.", ge=1)
    bands: Bands = _option(None, "3,2,1", _BANDS)
    assign_crs: Text | None = _option(
        None, "CRS", "That of --images, where theirs is absent or wrong."
    )
    seed: int = _option(0, "N", "Seeds the new weights and the patches.", ge=0, lt=2**32)
    overwrite: bool = _option(False, None, "Replace an earlier model.")
    restart: bool = _option(False, None, _RESTART)

    @model_validator(mode="after")
    def _one_kind_of_data(self) -> Self:
        from_layer = self.images or self.labels or self.class_field or self.area
        if bool(self.data) == bool(from_layer) or bool(self.images) != bool(self.labels):
            raise ValueError("give either --data DIR, or --images PATH with --labels FILE")
        return self


class EvaluateOptions(RunOptions):
    """The options of `evaluate`."""

    truth: Text | None = _option(None, "PATH", "A vector layer, or a folder of DOTA labels.")
    class_field: str | None = _option(None, "F", "The field of --truth that names the class.")
    area: Text | None = _option(None, "FILE", "Score only within these polygons.")
    model: Text | None = _option(
        None, "M", "The model to run on --data. By default the bundled one."
    )
    data: Path | None = _option(
        None, "DIR", "Labelled images: DOTA, HRSC2016, UCAS-AOD or YOLO-OBB."
    )
    large_only: bool = _option(False, None, "Leave out detections shorter than the shortest label.")
    dota_version: Literal["1.0", "1.5"] | None = _option(
        None, "1.0|1.5", "Which labels, where DOTA's folders hold both. By default the model's."
    )
    report: Path | None = _option(None, "FILE.html", "Write a page with curves and pictures.")
    outcomes: Path | None = _option(None, "FILE", "Write a layer of hits, misses and false alarms.")
    task1: Path | None = _option(None, "DIR", "Write the detections for DOTA's evaluation server.")
    overwrite: bool = _option(False, None, _OVERWRITE)


Kind = TypeVar("Kind", bound=Options)


def flag(name: str) -> str:
    """A field's spelling on the command line."""
    return "--from" if name == "start" else "--" + name.replace("_", "-")


def parse(kind: type[Kind], values: dict[str, Any]) -> Kind:
    """Validate `values`. None stands for the default."""
    try:
        return kind(**{name: value for name, value in values.items() if value is not None})
    except ValidationError as error:
        where, _, problem = describe_invalid(error).rpartition(": ")
        named = f"{flag(where.partition('.')[0].partition(':')[0])}: {problem}"
        raise UsageError(f"{named if where else problem[0].upper() + problem[1:]}.") from None
