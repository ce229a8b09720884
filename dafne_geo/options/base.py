"""How options are declared and validated, and the ones that several commands share."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from dafne_geo.errors import UsageError, describe_invalid

BANDS_HELP = "Red, green and blue band, or one grey band. By default the file's tags decide."
OVERWRITE_HELP = "Replace an earlier result."
RESTART_HELP = "Discard the saved work of an unfinished run."


def option(
    default: Any, metavar: str | None, help_text: str, repeated: bool = False, **limits: Any
) -> Any:
    """Declare an option.

    Args:
        default: Its value when it is not given.
        metavar: What stands for the value in `--help`. None for a switch.
        help_text: Its description in `--help`.
        repeated: It may be given several times on the command line.
        **limits: Constraints as pydantic's `Field` takes them, such as `ge=0`.
    """
    extra: dict[str, Any] = {"repeated": repeated}
    return Field(default, title=metavar, description=help_text, json_schema_extra=extra, **limits)


def split_commas(value: Any) -> Any:
    """Turn `"a, b"` into `["a", "b"]`. Anything that is not text stays as it is."""
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


def _text(value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return None if value is None else str(value)


def _layer(value: Any) -> Any:
    if isinstance(value, str | os.PathLike):
        return os.fspath(value)
    if value is not None and not hasattr(type(value), "__geo_interface__"):
        raise ValueError("give a vector file, a GeoDataFrame or a Shapely geometry")
    return value


def _bands(value: Any) -> Any:
    value = split_commas(value)
    if value is not None and (not hasattr(value, "__len__") or len(value) not in (1, 3)):
        raise ValueError("give three bands, as red,green,blue, or one for grey")
    return value


Text = Annotated[str, BeforeValidator(_text)]
# A path as text, a GeoDataFrame, a GeoSeries or a Shapely geometry. Test it with `is None`.
Layer = Annotated[Any, BeforeValidator(_layer)]
Names = Annotated[tuple[str, ...] | None, BeforeValidator(split_commas)]
Bands = Annotated[tuple[int, ...] | None, BeforeValidator(_bands)]
Format = Literal["gpkg", "shp", "geojson", "fgb", "parquet", "kml", "csv", "dota"]
Precision = Literal["auto", "float32", "float16", "bfloat16", "int8"]


class Options(BaseModel):
    """Validated, frozen options."""

    # Each command needs only its own validator, and building all would slow the start.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class RunOptions(Options):
    """Where and how a model runs."""

    tta: bool = option(False, None, "Also look at flipped copies: slower, a little better.")
    device: str = option(
        "auto", "D", "auto, cpu, cuda or cuda:N.", pattern=r"^(auto|cpu|cuda(:\d+)?)$"
    )
    precision: Precision = option(
        "auto", "P", "auto, float32, float16 (GPU), bfloat16 or int8 (CPU)."
    )


def flag(name: str) -> str:
    """How an option is spelt on the command line."""
    return {"start": "--from", "n": "-n"}.get(name, "--" + name.replace("_", "-"))


def parse[Kind: Options](kind: type[Kind], values: Mapping[str, Any]) -> Kind:
    """Validate `values`. None stands for an option's default."""
    try:
        return kind(**{name: value for name, value in values.items() if value is not None})
    except ValidationError as error:
        where, _, problem = describe_invalid(error).rpartition(": ")
        named = f"{flag(where.partition('.')[0].partition(':')[0])}: {problem}"
        raise UsageError(f"{named if where else problem[0].upper() + problem[1:]}.") from None
