"""Which of a raster's pixels hold imagery."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.windows import Window

# Files often hold these as fill without declaring them. No sensor measures them.
_USUAL_FILL = (-999, -9999, -10000, -32767, -32768, -99999, -(2**31))
_MAX_MAGNITUDE = 1e30


def declared_mask(
    dataset: Any, bands: tuple[int, ...], window: Window, values: NDArray[Any]
) -> NDArray[np.bool_] | None:
    """(H, W): where the file's mask, alpha band and nodata value leave `values` valid.

    None if the file declares nothing but a nodata value of zero.
    """
    shape, flags = values.shape[1:], dataset.mask_flag_enums[bands[0] - 1]
    nodata, declared = dataset.nodatavals[bands[0] - 1], None
    if MaskFlags.per_dataset in flags:
        declared = dataset.read_masks(bands[0], window=window, out_shape=shape) > 0
    elif MaskFlags.nodata in flags and nodata:
        declared = (values != np.array(nodata).astype(values.dtype)).any(axis=0)
    if dataset.colorinterp[-1] == ColorInterp.alpha and MaskFlags.alpha not in flags:
        # GDAL lets a nodata value hide the alpha band, and ignores it beside many bands.
        opaque = dataset.read(dataset.count, window=window, out_shape=shape) > 0
        declared = opaque if declared is None else declared & opaque
    return declared


def has_signal(values: NDArray[Any]) -> NDArray[np.bool_]:
    """(H, W): pixels of `values` (bands, H, W) that are finite, and neither zero nor a usual fill."""
    signal = np.asarray(values.any(axis=0))
    if values.dtype.kind == "f":
        signal &= (np.abs(values) < _MAX_MAGNITUDE).all(axis=0)
    if values.dtype.kind != "u" and (low := values[0] <= _USUAL_FILL[0]).any():
        signal[low] &= ~np.isin(values[:, low], _USUAL_FILL).all(axis=0)
    return signal
