"""Refusing labels that parse, but cannot be right for their image."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import BmpImagePlugin, Image, JpegImagePlugin, PngImagePlugin

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats
from dafne_geo.labels.records import Labels
from dafne_geo.raster.opening import open_raster

# Fractions of an image's size stay below this, even for a box that reaches outside it.
MAX_FRACTION = 2

# Pillow reads these headers many times faster than GDAL, which counts with 10,000 images. Its
# classes are used directly, since `Image.open` refuses very large images.
_HEADER_READERS: dict[str, Callable[[Path], Image.Image]] = {
    ".jpg": JpegImagePlugin.JpegImageFile,
    ".jpeg": JpegImagePlugin.JpegImageFile,
    ".png": PngImagePlugin.PngImageFile,
    ".bmp": BmpImagePlugin.BmpImageFile,
}


def image_size(path: Path) -> tuple[int, int]:
    """The width and height of an image as a viewer shows it, that is, after any EXIF rotation."""
    if reader := _HEADER_READERS.get(path.suffix.lower()):
        try:
            with reader(path) as image:
                if not any("exif" in str(key).lower() for key in image.info):
                    return image.size
        except (OSError, SyntaxError, ValueError):
            pass  # GDAL either reads it, or says what is wrong with it.
    with open_raster(str(path), exif_orientation=True) as dataset:
        return dataset.width, dataset.height


def refuse_fractions(path: Path, corners: Floats) -> None:
    """Refuse coordinates that should be pixels, and are evidently fractions of the image's size."""
    if corners.size and np.abs(corners).max() <= MAX_FRACTION:
        raise DafneError(
            f"{path} gives coordinates as fractions of the image's size, but this format needs pixels. "
            "If these are YOLO labels, put them in a folder named labels/.",
            "bad_labels",
        )


def refuse_outside(path: Path, labels: Labels, image: Path, size_px: tuple[int, int]) -> None:
    """Refuse the label file `path` if most of its objects lie wholly outside `image`."""
    corners = labels.corners_px[~labels.ignored]
    outside = ((corners.min(axis=1) >= size_px) | (corners.max(axis=1) <= 0)).any(axis=1)
    if 2 * outside.sum() > len(outside):
        raise DafneError(
            f"{path}: {outside.sum()} of {len(outside)} objects lie outside {image.name}, which has "
            f"{size_px[0]} x {size_px[1]} pixels. Check that the labels are in this image's pixels, "
            "and that it was not resized or cropped after labelling.",
            "bad_labels",
        )
