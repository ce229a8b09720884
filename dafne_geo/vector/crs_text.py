"""Describing a CRS so that a file reads back with the true one.

GDAL's drivers look for an EPSG code for a CRS that has none, and the older dialects of WKT cannot
express every CRS. Either can move objects: UTM in feet gets the code of UTM in metres. So each
description is read back before it is used.
"""

import io
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

import numpy as np
import pyarrow as pa
from pyproj import CRS
from pyproj.exceptions import CRSError, ProjError

from dafne_geo.errors import DafneError
from dafne_geo.raster.georeference import WGS84, reproject

# Some of these lie within the range of any projected or geographic CRS.
_TEST_POINTS = np.array([[10.0, 50.0], [2e5, 3e5], [5e5, 4e6], [2.5e6, 1.2e6]])
_TOLERANCE_DEGREES = 1e-7


def same_coordinates(one: CRS | None, other: CRS | None) -> bool:
    """Whether the same coordinates mean the same place in both, to about a centimetre."""
    if one is None or other is None:
        return one is other
    if one.equals(other, ignore_axis_order=True):
        return True
    if one.is_engineering and other.is_engineering:
        return one.axis_info[0].unit_conversion_factor == other.axis_info[0].unit_conversion_factor
    try:
        places = [reproject(_TEST_POINTS, crs, WGS84) for crs in (one, other)]
    except ProjError:
        return one.to_wkt("WKT1_ESRI") == other.to_wkt("WKT1_ESRI")
    return bool(np.allclose(places[0], places[1], rtol=0, atol=_TOLERANCE_DEGREES, equal_nan=True))


def prj_text(crs: CRS, dialects: tuple[str, ...]) -> str:
    """The content of a `.prj` file: WKT in the first of `dialects` that can express `crs`."""
    for dialect in dialects:
        with suppress(CRSError):
            text = crs.to_wkt(dialect)
            if text and same_coordinates(CRS(text), crs):
                return text
    raise _cannot_store(crs)


@lru_cache(maxsize=64)
def wkt_for_driver(crs: CRS, driver: str) -> str:
    """WKT that the GDAL `driver` stores without changing its meaning."""
    import pyogrio

    empty = pa.table({"geometry": pa.array([], pa.binary())})
    for wkt in _descriptions(crs):
        trial = io.BytesIO()
        with warnings.catch_warnings(action="ignore"):
            pyogrio.write_arrow(
                empty,
                trial,
                layer="trial",
                driver=driver,
                geometry_name="geometry",
                geometry_type="Polygon",
                crs=wkt,
            )
            stored = pyogrio.read_info(trial.getvalue())["crs"]
        if stored and same_coordinates(CRS(stored), crs):
            return wkt
    raise _cannot_store(crs)


def _descriptions(crs: CRS) -> Iterator[str]:
    yield crs.to_wkt()
    with suppress(CRSError):
        older = crs.to_wkt("WKT1_GDAL")
        yield older
        # GDAL knows UTM by this exact scale factor, whatever the unit. The change moves no point
        # by as much as a micrometre. (A code of our own would also do, but QGIS rejects those.)
        yield older.replace('"scale_factor",0.9996]', '"scale_factor",0.99960000000001]')


def _cannot_store(crs: CRS) -> DafneError:
    return DafneError(
        f"This format cannot store the CRS {crs.name!r}. Give another --crs, or write a .parquet file.",
        "wrong_crs",
    )
