"""Telling whether two scenes show the same pixels where they overlap."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dafne_geo.geometry.quads import Floats, side_lengths
from dafne_geo.raster.areas import to_map
from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene

# `unshared` means that only one of the scenes has imagery in the places that were compared.
Comparison = Literal["same", "different", "unshared"]

_PATCH_SIDE = 24
_OVERSAMPLING = 3
_MAX_STEP_PX = 8
_MIN_SHARED_FRACTION = 0.25
_MIN_CORRELATION = 0.85
_WHITE = 254


def compare_pixels(first: Scene, second: Scene, objects: Floats) -> Comparison:
    """Compare a small patch around each of some `objects` (N, 4, 2), in the first scene's CRS.

    Patches are the same if their edges correlate. That holds for a copy with another compression,
    bit depth, pixel size or CRS, but not for a picture that was taken at another time.
    """
    result: Comparison = "unshared"
    for corners_px in _to_grid(first, objects):
        correlation = _correlation(*_patches_around(first, second, corners_px))
        if correlation is not None:
            if correlation < _MIN_CORRELATION:
                return "different"
            result = "same"
    return result


def _patches_around(first: Scene, second: Scene, corners_px: Floats) -> tuple[Floats, Floats]:
    """The same square area from both scenes, no finer than either can show."""
    unit_axes = corners_px.mean(axis=0) + np.array([[0.0, 0], [1, 0], [0, 1]])
    in_second = _in_other_grid(first, second, unit_axes)
    second_px = 1 / np.sqrt(abs(np.linalg.det(in_second[1:] - in_second[0])))
    finest = max(_real_pixel_px(first), _real_pixel_px(second) * second_px)
    length_px = side_lengths(corners_px[None])[0][0]
    step = min(1.5 * max(finest, length_px / _PATCH_SIDE), _MAX_STEP_PX)
    frame = unit_axes[0] + step * _PATCH_SIDE * np.array([[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5]])
    return _grey_patch(first, frame), _grey_patch(second, _in_other_grid(first, second, frame))


def _real_pixel_px(scene: Scene) -> float:
    """The size of the smallest detail on the working grid, which is over 1 if it was enlarged."""
    return max(float(abs(scene.grid.to_source.determinant) ** -0.5), 1)


def _grey_patch(scene: Scene, frame_px: Floats) -> Floats:
    """Resample the square with these top left, top right and bottom left corners (3, 2).

    It is NaN where there is no imagery. White counts as none, since it may be a scene's border.
    """
    corners = np.vstack([frame_px, frame_px[1] + frame_px[2] - frame_px[0]])
    low, high = np.floor(corners.min(axis=0)) - 2, np.ceil(corners.max(axis=0)) + 2
    pixels = scene.read(Extent(*map(int, low), *map(int, high)))
    has_imagery = pixels.valid() & (pixels.rgb.min(axis=2) < _WHITE)
    grey: NDArray[np.float32] = np.where(has_imagery, pixels.rgb.mean(axis=2), np.nan).astype("f4")
    side = _PATCH_SIDE * _OVERSAMPLING
    affine = np.column_stack([*(frame_px[1:] - frame_px[0]) / side, frame_px[0] - low])
    patch = Image.fromarray(grey).transform(
        (side, side), Image.Transform.AFFINE, affine.ravel().tolist(), Image.Resampling.BILINEAR
    )
    return np.asarray(patch.reduce(_OVERSAMPLING), float)


def _correlation(first: Floats, second: Floats) -> float | None:
    """The correlation of two patches' gradients. None if they share too little to tell."""
    a, b = (
        np.ravel([np.diff(patch, axis=0), np.diff(patch, axis=1).T]) for patch in (first, second)
    )
    shared = np.isfinite(a) & np.isfinite(b)
    if shared.mean() < _MIN_SHARED_FRACTION:
        return None
    a, b = a[shared], b[shared]
    if max(a.std(), b.std()) < 1:
        return None
    return float(a @ b / max(np.linalg.norm(a) * np.linalg.norm(b), 1e-9))


def _to_grid(scene: Scene, points: Floats) -> Floats:
    return scene.grid.from_source(scene.georeference.to_pixels(points))


def _in_other_grid(scene: Scene, other: Scene, points_px: Floats) -> Floats:
    is_same_crs = scene.georeference.crs == other.georeference.crs
    return _to_grid(
        other, to_map(scene, points_px, None if is_same_crs else other.georeference.crs)
    )
