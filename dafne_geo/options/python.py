"""Options as keyword arguments: their types, their validation and their spelling in errors."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, Literal

from dafne_geo.errors import DafneError
from dafne_geo.options.base import Options, parse

if TYPE_CHECKING:
    from geopandas import GeoDataFrame, GeoSeries
    from numpy.typing import NDArray
    from pyproj import CRS
    from rasterio.crs import CRS as RasterioCRS
    from rasterio.io import DatasetReader
    from shapely import Geometry
    from xarray import DataArray

type PathLike = str | os.PathLike[str]
type RasterLike = PathLike | DatasetReader | NDArray[Any] | DataArray
type LayerLike = PathLike | GeoDataFrame | GeoSeries | Geometry
type CrsLike = str | int | CRS | RasterioCRS
type NamesLike = str | Sequence[str]
type BandsLike = str | Sequence[int]
type BoxLike = str | Sequence[float]
type ResolutionLike = float | Literal["native"]


# An option stands alone as a word. Two hyphens inside a path or a quoted name do not match.
_FLAG = re.compile(r"(?<![^\s(])--([a-z][a-z0-9]*(?:-[a-z0-9]+)*)(?=$|[\s,:;)]|\.(?:\s|$))")


def parse_arguments[Kind: Options](kind: type[Kind], arguments: Mapping[str, Any]) -> Kind:
    """Validate those of a function's `arguments` (its `locals()`) that are options of `kind`."""
    return parse(kind, {name: arguments[name] for name in kind.model_fields if name in arguments})


def python_spelling[**Parameters, Result](
    function: Callable[Parameters, Result],
) -> Callable[Parameters, Result]:
    """Make the errors of an API function say `min_score` where the command says `--min-score`."""

    @wraps(function)
    def respelling(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        try:
            return function(*args, **kwargs)
        except DafneError as error:
            # That message holds a shell command, whose flags must stay as they are.
            if error.code != "missing_extra":
                error.args = (_FLAG.sub(_as_keyword, error.message),)
            raise

    return respelling


def _as_keyword(match: re.Match[str]) -> str:
    name = "start" if match[1] == "from" else match[1].replace("-", "_")
    return f"`{name}=True`" if name in ("overwrite", "restart", "append") else f"`{name}`"
