"""Arrays in and GeoDataFrames out, for the Python API."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa
from affine import Affine

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.options.detect import DetectOptions
from dafne_geo.raster.arrays import is_in_memory
from dafne_geo.raster.georeference import parse_crs
from dafne_geo.sources.source import Source
from dafne_geo.vector.features import Features
from dafne_geo.vector.fields import FIELDS, NUMBERS

if TYPE_CHECKING:
    from geopandas import GeoDataFrame


def as_inputs(
    given: Any, transform: Affine | None, options: DetectOptions
) -> tuple[list[Any], DetectOptions]:
    """A list for `find_inputs`, from one raster or several.

    For an array that has no georeferencing of its own, `crs` is the CRS of its `transform`. It is
    then taken out of the options, where it would mean the CRS to convert the result to.
    """
    if isinstance(given, np.ndarray) and given.dtype.kind in "UO":
        given = given.tolist()  # An array of paths.
    if is_in_memory(given) and (transform is not None or isinstance(given, np.ndarray)):
        crs = parse_crs(options.crs) if options.crs else None
        return [Source.of(given, transform, crs)], options.model_copy(update={"crs": None})
    if transform is not None:
        raise UsageError("`transform` applies only to a single array.")
    is_single = is_in_memory(given) or isinstance(given, str) or hasattr(given, "__fspath__")
    rasters = [given] if is_single else list(given)
    return [Source.of(raster) if is_in_memory(raster) else raster for raster in rasters], options


def empty_frame() -> "GeoDataFrame":
    """No objects, with the usual fields."""
    fields = [
        (name, pa.float64() if name in NUMBERS else pa.string()) for name in (*FIELDS, "time")
    ]
    return Features(pa.schema(fields), [], None, ()).to_frame()


def as_frame(features: Features, crs: str | None) -> "GeoDataFrame":
    """The features as a GeoDataFrame, converted to `crs` if one is given."""
    if crs is None:
        return features.to_frame()
    if features.crs is None:
        raise DafneError(
            "The input has no CRS to convert from. Leave out --crs.", "not_georeferenced"
        )
    return replace(features, crs=parse_crs(crs)).to_frame()
