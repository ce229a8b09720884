"""Turning a photograph as its EXIF tag says."""

import os
from collections.abc import Callable
from typing import Any

import rasterio
from PIL import ExifTags, Image, PngImagePlugin, TiffImagePlugin, WebPImagePlugin
from rasterio.enums import ColorInterp

from dafne_geo.raster.arrays import open_array

# Pillow's classes are used directly, since `Image.open` refuses very large images.
_READERS: dict[str, Callable[[str], Image.Image]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "GTiff": TiffImagePlugin.TiffImageFile,
    "WEBP": WebPImagePlugin.WebPImageFile,
}
# For each orientation: whether rows and columns swap, then the step along rows and along columns.
_TURNS = {
    2: (False, 1, -1),
    3: (False, -1, -1),
    4: (False, -1, 1),
    5: (True, 1, 1),
    6: (True, 1, -1),
    7: (True, -1, -1),
    8: (True, -1, 1),
}


def turn_upright(dataset: Any) -> Any:
    """`dataset` as a viewer shows it. If that is another dataset, the given one is closed."""
    turn = _TURNS.get(_orientation(dataset)) if dataset.transform.is_identity else None
    if turn is None:
        return dataset
    with dataset:
        if dataset.driver == "JPEG":
            return rasterio.open(dataset.name, APPLY_ORIENTATION="YES")
        swapped, down, across = turn
        values = dataset.read().transpose(0, 2, 1) if swapped else dataset.read()
        upright = open_array(values[:, ::down, ::across])
        upright.colorinterp = dataset.colorinterp
        if dataset.colorinterp[0] == ColorInterp.palette:
            upright.write_colormap(1, dataset.colormap(1))
        return upright


def _orientation(dataset: Any) -> int:
    if dataset.driver == "JPEG":
        value = dataset.tags().get("EXIF_Orientation", "")
        return int(value) if value.isdigit() else 1
    if dataset.driver not in _READERS or not os.path.isfile(dataset.name):
        return 1
    try:
        with _READERS[dataset.driver](dataset.name) as image:
            # The PNG class's own method would decode the whole image.
            return int(Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1))
    except (OSError, SyntaxError, ValueError):
        return 1  # Pillow reads fewer kinds of TIFF than GDAL, and the others are not photographs.
