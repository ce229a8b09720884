"""Finding the blank blocks of a GeoTIFF without decoding them."""

import os
from collections import Counter
from typing import Any

import numpy as np
import rasterio.features
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.enums import ColorInterp, Interleaving

_MIN_BLOCKS, _MAX_BLOCKS = 16, 2**19
# Every codec packs a blank block into less than this share of its bytes.
_BLANK_SHARE = 0.02
# Blank blocks are alike to the byte, but for those on the edges, which may be cut short.
_KINDS_TRIED = 8


def imagery_outline(dataset: Any, bands: tuple[int, ...]) -> shapely.Geometry | None:
    """The blocks that may hold imagery, in the raster's pixels; None if that is all, or unknown.

    Blocks with the same stored bytes hold the same pixels, so one of each kind is decoded.
    """
    height, width = dataset.block_shapes[0]
    shape = (-(-dataset.height // height), -(-dataset.width // width))
    if (
        dataset.driver != "GTiff"
        or not os.path.isfile(dataset.name)
        or ColorInterp.palette in dataset.colorinterp
        or not _MIN_BLOCKS <= shape[0] * shape[1] <= _MAX_BLOCKS
    ):
        return None
    stored = _small_blocks(dataset, bands, shape)
    filled = np.ones(shape, np.uint8)
    for content, _ in Counter(stored.values()).most_common(_KINDS_TRIED):
        places = [place for place, own in stored.items() if own == content]
        if _is_blank(dataset, bands, places[0]):
            filled[tuple(np.transpose(places))] = 0
    if filled.all():
        return None
    parts = rasterio.features.shapes(filled, filled > 0, transform=Affine.scale(width, height))
    return shapely.MultiPolygon([shapely.geometry.shape(part) for part, _ in parts])


def _small_blocks(
    dataset: Any, bands: tuple[int, ...], shape: tuple[int, int]
) -> dict[tuple[int, int], bytes]:
    """The stored bytes of the blocks that could be blank. One that was never written has none."""
    by_band = dataset.interleaving == Interleaving.band
    values = np.prod(dataset.block_shapes[0]) * (1 if by_band else dataset.count)
    max_size = _BLANK_SHARE * values * np.dtype(dataset.dtypes[0]).itemsize
    found: dict[tuple[int, int], bytes] = {}
    kinds: dict[bytes, bytes] = {}
    with open(dataset.name, "rb") as file:
        for row, column in np.ndindex(shape):
            content = b""
            for band in bands if by_band else (1,):
                size = int(dataset.get_tag_item(f"BLOCK_SIZE_{column}_{row}", "TIFF", band) or 0)
                if size > max_size:
                    break
                if size:
                    file.seek(
                        int(dataset.get_tag_item(f"BLOCK_OFFSET_{column}_{row}", "TIFF", band))
                    )
                    content += b"%d %d " % (band, size) + file.read(size)
            else:
                found[row, column] = kinds.setdefault(content, content)
    return found


def _is_blank(dataset: Any, bands: tuple[int, ...], block: tuple[int, int]) -> bool:
    """Whether a scene reads the block as black, whatever its mask and its stretch."""
    values: NDArray[Any] = dataset.read(bands, window=dataset.block_window(1, *block))
    nodata = dataset.nodatavals[bands[0] - 1]
    empty = (values == 0) | np.isnan(values)
    if nodata is not None and values.dtype != np.uint8:
        empty |= values == np.array(nodata).astype(values.dtype)
    return bool(empty.all())
