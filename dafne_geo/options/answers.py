"""The options of `count`, `sample` and `compare`."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, create_model, model_validator

from dafne_geo.options.base import OVERWRITE_HELP, Layer, Options, Text, option, parse, split_commas
from dafne_geo.options.detect import DetectOptions
from dafne_geo.options.export import FilterOptions

LayerFormat = Literal["gpkg", "shp", "geojson", "fgb", "parquet", "kml", "csv"]

_DATE_HELP = "Only this date, such as 2024-05-01."
_REPORT_HELP = "Write a page with a map, tables and charts, fit to print."


def _borrowed(kind: type[Options], *names: str) -> Any:
    """A base class with some of the options of `kind`, so that they are declared only once."""
    fields: Any = {
        name: (kind.model_fields[name].annotation, kind.model_fields[name]) for name in names
    }
    return create_model(f"Some{kind.__name__}", __base__=Options, **fields)


def _layer_name(default: str) -> Any:
    return option(default, "NAME", "The name of the layer or table.", min_length=1)


def _shift(value: Any) -> Any:
    if value is None:
        return None
    try:
        east, north = map(float, split_commas(value))
    except (TypeError, ValueError):
        east = north = math.nan
    if not math.isfinite(east + north):
        raise ValueError("give two numbers: metres east and metres north")
    return east, north


class _Writing(Options):
    crs: Text | None = option(None, "CRS", "The output's CRS. By default that of the input.")
    format: LayerFormat | None = option(
        None, "F", "gpkg, shp, geojson, fgb, parquet, kml or csv. By default the extension's."
    )
    overwrite: bool = option(False, None, OVERWRITE_HELP)


class _Counting(Options):
    zones: Layer | None = option(None, "FILE", "Count in each polygon of this vector file.")
    grid: float | None = option(None, "METRES", "Count in squares of this size.", gt=0, lt=1e7)
    plots: Layer | None = option(
        None, "FILE", "Estimate the true total from these plots of sample."
    )
    truth: Layer | None = option(
        None, "FILE", "Every true object in the plots: points, polygons or reviewed detections."
    )
    class_field: str | None = option(None, "F", "The field of --truth that names the class.")
    date: Text | None = option(None, "DATE", _DATE_HELP)
    report: Path | None = option(None, "FILE.html", _REPORT_HELP)


class CountOptions(_Writing, FilterOptions, _Counting):
    """The options of `count`."""

    layer: str = _layer_name("counts")

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.zones is not None and self.grid is not None:
            raise ValueError("give --zones or --grid, not both")
        if (self.plots is None) != (self.truth is None):
            raise ValueError("give --plots and --truth together")
        if self.plots is not None and (self.min_length or self.max_length):
            raise ValueError(
                "an estimate is for objects of any length, so --plots takes no --min-length or "
                "--max-length"
            )
        return self

    def filters(self) -> FilterOptions:
        """Those that choose among the stored objects."""
        return FilterOptions(**{name: getattr(self, name) for name in FilterOptions.model_fields})


_SAMPLE_FILTERS = ("min_score", "score_offset", "classes", "aoi", "bbox")


class SampleOptions(_Writing, _borrowed(FilterOptions, *_SAMPLE_FILTERS)):  # type: ignore[misc]
    """The options of `sample`."""

    n: int = option(40, "N", "The number of plots.", ge=2, le=10_000)
    seed: int | None = option(None, "N", "The same seed draws the same plots again.", ge=0)
    size: float | None = option(
        None, "METRES", "The side of the largest plots. By default 16 object lengths.", gt=0, lt=1e6
    )
    date: Text | None = option(None, "DATE", _DATE_HELP)
    marks: Text | None = option(
        None,
        "FILE",
        "Also write a point on each detection in the plots, to correct into the truth.",
    )
    layer: str = _layer_name("plots")

    def filters(self) -> FilterOptions:
        """Those that choose among the stored objects."""
        return parse(FilterOptions, {name: getattr(self, name) for name in _SAMPLE_FILTERS})


_DETECTING = (
    *("model", "classes", "min_score", "bands", "resolution", "window", "mosaic", "assign_crs"),
    *("assign_pixel_size", "shape", "tta", "device", "precision", "workers", "scheduler"),
)


class CompareOptions(_Writing, _borrowed(DetectOptions, *_DETECTING, "aoi", "bbox")):  # type: ignore[misc]
    """The options of `compare`."""

    shift: Annotated[tuple[float, float] | None, BeforeValidator(_shift)] = option(
        None,
        "EAST,NORTH",
        "How many metres AFTER is off. By default it is measured from the pixels.",
    )
    report: Path | None = option(None, "FILE.html", _REPORT_HELP)
    summary: Path | None = option(None, "FILE.json", "Write the counts and the shift here.")
    preview: Path | None = option(None, "FILE.png", "Draw both dates side by side.")
    layer: str = _layer_name("changes")

    def for_detection(self) -> DetectOptions:
        """Those that say how each date is detected."""
        return parse(DetectOptions, {name: getattr(self, name) for name in _DETECTING})
