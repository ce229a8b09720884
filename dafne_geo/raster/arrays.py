"""Imagery that is already in memory: NumPy arrays, rioxarray arrays and open datasets."""

import os
from typing import Any, Protocol

import numpy as np
import rasterio
from affine import Affine
from numpy.typing import NDArray
from rasterio.crs import CRS
from rasterio.enums import ColorInterp
from rasterio.errors import CRSError
from rasterio.io import DatasetReaderBase

from dafne_geo.errors import DafneError, UsageError


class LabelledArray(Protocol):
    """An `xarray.DataArray`, described here so that xarray need not be installed."""

    @property
    def dims(self) -> tuple[Any, ...]:
        """The names of its axes."""


type RasterLike = str | os.PathLike[str] | DatasetReaderBase | NDArray[Any] | LabelledArray

_MAX_BANDS = 512


def is_in_memory(source: object) -> bool:
    """Whether `source` is an array or an open dataset, and not a path or a list of paths."""
    return isinstance(source, DatasetReaderBase | np.ndarray) or hasattr(source, "dims")


def open_array(array: Any, transform: Affine | None = None, crs: Any = None) -> Any:
    """Copy a NumPy or xarray array into an in-memory rasterio dataset, which the caller closes.

    Args:
        array: (H, W), (bands, H, W) or (H, W, bands). Masked values count as nodata.
        transform: From pixels to map coordinates. By default a rioxarray array's own.
        crs: Anything that rasterio takes as a CRS. By default a rioxarray array's own.
    """
    nodata = None
    band_names: list[str] = []
    if isinstance(array, np.ndarray):
        values = _bands_first(array)
    else:
        if hasattr(array, "data_vars"):
            raise UsageError("An xarray Dataset holds several arrays. Give one of its variables.")
        values, band_names = _labelled_values(array)
        if hasattr(array, "rio"):
            nodata, crs = array.rio.nodata, crs or array.rio.crs
            if transform is None and _has_map_coordinates(array):
                transform = array.rio.transform(recalc=array.rio.transform().is_rectilinear)
    if transform is not None and not isinstance(transform, Affine):
        raise UsageError("transform must be an Affine, such as a rasterio dataset's transform.")
    if crs is not None and transform is None:
        raise UsageError("An array with a crs also needs a transform, to place it on the map.")
    try:
        crs = None if crs is None else CRS.from_user_input(crs)
    except CRSError:
        raise UsageError(f"{crs!r} is not a known CRS. Give one such as EPSG:32633.") from None

    pixels = _storable(np.ma.getdata(values))
    count, height, width = pixels.shape
    dataset = rasterio.open(
        "array", "w+", "MEM", width, height, count, crs, transform, pixels.dtype
    )
    dataset.write(pixels)
    if nodata is not None:
        dataset.nodata = nodata
    if len(band_names) == count:
        dataset.descriptions = band_names
    if np.ma.is_masked(values):
        # One band alone may equal the nodata value by chance, so all must be masked.
        dataset.write_mask(~np.ma.getmaskarray(values).all(axis=0))
    if count in (2, 4) and _looks_like_alpha(pixels[-1]):
        colours = [ColorInterp.red, ColorInterp.green, ColorInterp.blue]
        dataset.colorinterp = [*(colours if count == 4 else [ColorInterp.gray]), ColorInterp.alpha]
    return dataset


def _bands_first(array: NDArray[Any]) -> NDArray[Any]:
    """The bands are on the first or the last axis, whichever is shorter."""
    if array.ndim == 2:
        array = array[None]
    elif array.ndim == 3 and array.shape[2] < array.shape[0]:
        array = array.transpose(2, 0, 1)
    if array.ndim != 3 or not array.size or len(array) > _MAX_BANDS:
        raise UsageError(
            f"An array of shape {array.shape} is not one image. "
            "Give (height, width), (bands, height, width) or (height, width, bands)."
        )
    return array


def _labelled_values(array: Any) -> tuple[NDArray[Any], list[str]]:
    """The values of a DataArray (bands, H, W), and the names of its bands if it has any."""
    array = array.squeeze([name for name in array.dims if array.sizes[name] == 1])
    spatial = next(
        (
            pair
            for pair in (("y", "x"), ("lat", "lon"), ("latitude", "longitude"))
            if set(pair) <= set(array.dims)
        ),
        None,
    )
    if spatial is None or array.ndim != 3:
        return _bands_first(array.transpose(..., *spatial or ()).to_numpy()), []
    array = array.transpose(..., *spatial)
    if array.dims[0] == "time":
        raise UsageError("The array holds several times. Select one, as with array.isel(time=0).")
    labels = array[array.dims[0]].to_numpy()
    names = labels.tolist() if labels.dtype.kind in "UO" else array.attrs.get("long_name", ())
    if labels.dtype.kind in "iu" and not isinstance(names, str) and len(names) >= labels.max():
        # `long_name` keeps the file's order when bands are selected or reordered.
        names = [names[number - 1] for number in labels]
    return array.to_numpy(), [] if isinstance(names, str) else [str(name) for name in names]


def _has_map_coordinates(array: Any) -> bool:
    return not array.rio.transform().is_identity


def _storable(values: NDArray[Any]) -> NDArray[Any]:
    """`values` in a type that GDAL has."""
    if values.dtype.kind not in "buif":
        raise DafneError(f"An array of {values.dtype} is not imagery. Give integers or floats.")
    if values.dtype.kind == "b":
        return values.astype(np.uint8) * np.uint8(255)
    if values.dtype.kind == "f" and values.dtype.itemsize not in (4, 8):
        return values.astype(np.float32)
    return values.astype(values.dtype.newbyteorder("="), copy=False)


def _looks_like_alpha(band: NDArray[Any]) -> bool:
    """Whether a band of bytes is opaque or clear nearly everywhere, which near infrared never is."""
    if band.dtype != np.uint8:
        return False
    opaque, clear = np.count_nonzero(band == 255), np.count_nonzero(band == 0)
    return bool(opaque and opaque >= 0.9 * (band.size - clear))
