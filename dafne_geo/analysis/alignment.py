"""Measuring by how much two scenes are off, from their pixels.

Patches spread over the shared area are each registered by cross-correlation of their edges, which
does not mind other light or colours. Patches of water, cloud or changed ground give no match or a
wrong one, so a patch counts only if its neighbours agree with it.
"""

import math
from dataclasses import replace

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from skimage.registration import phase_cross_correlation

from dafne_geo.analysis.pair import Pair
from dafne_geo.analysis.shifts import ShiftField
from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats

_PATCH_PX, _MIN_PATCH_PX = 256, 48
_PATCHES = 150
# Finer detail than this is mostly what differs between dates: leaves, waves and shadows.
_FINEST_M = 0.4
# If the shift is too large for a patch, it is first measured on pixels this many times coarser.
_COARSER = 4
_MIN_VALID_SHARE = 0.5
# The edges of two unrelated patches correlate by less than this, at any shift.
_MIN_CORRELATION = 0.2
# Two patches agree if their shifts differ by no more than this, plus a share of their distance.
_AGREEMENT_PX, _MAX_SLOPE, _MAX_DIFFERENCE_PX = 2.0, 0.03, 16
_NEIGHBOURS = 6
_MIN_AGREEING = 3
# In a small scene a single patch may be all that has not changed. It is enough if it matches this
# much better than is otherwise needed, and lies this near to where it was expected.
_FEW_PATCHES, _CLEAR_MATCH, _NEAR_PX = 16, 1.5, 8


def align(pair: Pair, area_px: shapely.Geometry) -> Pair:
    """The pair with its shift, as measured within `area_px`.

    Raises:
        DafneError: If the patches do not agree.
    """
    step = _pixel_step(pair, area_px)
    aligned = _refined(pair, area_px, step)
    if aligned is None and (rough := _roughly_aligned(pair, area_px, step)):
        aligned = _refined(rough, area_px, step)
    if aligned is None:
        raise DafneError(
            f"{pair.before.name} and {pair.after.name} cannot be aligned: too little in them looks "
            "alike. Check that they show the same place. If they show only water or cloud, give "
            "the shift yourself with --shift, or --shift 0,0 to trust their georeferencing.",
            "not_aligned",
        )
    return aligned


def _pixel_step(pair: Pair, area_px: shapely.Geometry) -> float:
    """The size of the pixels to compare, in those of `before`: that of the coarser scene."""
    points = shapely.get_coordinates(area_px.point_on_surface()) + np.array(
        [[0, 0], [1, 0], [0, 1]]
    )
    origin, *ends = pair.to_after_grid(points)
    step = max(1 / math.sqrt(abs(np.linalg.det(np.array(ends) - origin))), 1)
    if size_m := pair.before.grid.pixel_size_m:
        # A small scene needs all of its pixels.
        step = max(step, min(_FINEST_M / size_m, math.sqrt(area_px.area) / _PATCH_PX))
    return step


def _roughly_aligned(pair: Pair, area_px: shapely.Geometry, step: float) -> Pair | None:
    side_px = min(_COARSER * _PATCH_PX * step, math.sqrt(area_px.area))
    step = max(step, side_px / _PATCH_PX)
    _, shifts, _, _ = _patch_shifts(pair, area_px, step, max(int(side_px / step), _MIN_PATCH_PX))
    if not len(shifts):
        return None
    return replace(pair, shift=ShiftField(shifts_px=np.median(shifts, axis=0, keepdims=True)))


def _refined(pair: Pair, area_px: shapely.Geometry, step: float) -> Pair | None:
    side_px = int(np.clip(math.sqrt(area_px.area) / step / 3, _MIN_PATCH_PX, _PATCH_PX))
    centers, shifts, clarities, tried = _patch_shifts(pair, area_px, step, side_px)
    keep = _agreeing(centers / step, shifts / step)
    if keep.sum() < max(min(_MIN_AGREEING, tried / 2), len(shifts) / 3):
        is_near = np.linalg.norm(shifts, axis=1) <= _NEAR_PX * step
        keep = is_near & (clarities >= _CLEAR_MATCH) & (tried <= _FEW_PATCHES)
    if not keep.any():
        return None
    shifts = shifts[keep] + pair.shift.at(centers[keep])
    return replace(pair, shift=ShiftField(centers[keep], shifts, side_px * step / 2))


def _agreeing(centers: Floats, shifts: Floats) -> NDArray[np.bool_]:
    """Which patches (N,) have a neighbour with a like shift, and do not stand out among the rest."""
    if len(shifts) < 2:
        return np.ones(len(shifts), bool)
    distances = np.linalg.norm(centers[:, None] - centers, axis=2)
    nearest = np.argsort(distances, axis=1)[:, 1 : _NEIGHBOURS + 1]
    allowed = _AGREEMENT_PX + _MAX_SLOPE * np.take_along_axis(distances, nearest, axis=1)
    differences = np.linalg.norm(shifts[nearest] - shifts[:, None], axis=2)
    is_supported = (differences <= np.minimum(allowed, _MAX_DIFFERENCE_PX)).any(axis=1)
    # How far is too far depends on the pair: flat ground leaves no room for a roof or a row of cars.
    off = np.linalg.norm(shifts - np.median(shifts[nearest], axis=1), axis=1)
    return np.asarray(is_supported & (off <= max(_AGREEMENT_PX, 5 * float(np.median(off)))))


def _patch_shifts(
    pair: Pair, area_px: shapely.Geometry, step: float, side_px: int
) -> tuple[Floats, Floats, Floats, int]:
    """Register patches of `side_px` pixels, each `step` pixels of the working grid wide.

    Returns:
        For those that match: their centers (N, 2), their shifts (N, 2), and their correlations (N,)
        as multiples of what is needed. And the number of patches that were tried.
    """
    centers, shifts, clarities, tried = [], [], [], 0
    # Chance gives small patches a higher correlation.
    needed = max(_MIN_CORRELATION, 16 / side_px)
    for center in _patch_centers(area_px, side_px * step):
        placed = Affine.translation(*center - side_px * step / 2) @ Affine.scale(step)
        first, second = pair.views(placed, (side_px, side_px))
        valid = first[1] & second[1]
        if valid.mean() < _MIN_VALID_SHARE:
            continue
        tried += 1
        shift, correlation = _register(_edges(first[0], valid), _edges(second[0], valid))
        if correlation > needed:
            centers.append(center)
            shifts.append(shift * step)
            clarities.append(correlation / needed)
    return np.reshape(centers, (-1, 2)), np.reshape(shifts, (-1, 2)), np.array(clarities), tried


def _patch_centers(area_px: shapely.Geometry, side_px: float) -> Floats:
    """Up to about `_PATCHES` points (N, 2) in the area, at least `side_px` apart."""
    low, high = np.reshape(area_px.bounds, (2, 2))
    spacing = max(side_px, math.sqrt(area_px.area / _PATCHES))
    counts = np.clip((high - low) / spacing + 0.01, 1, 1000).astype(int)
    fractions = (np.mgrid[: counts[0], : counts[1]].reshape(2, -1).T + 0.5) / counts
    points = low + fractions * (high - low)
    points = points[shapely.intersects_xy(area_px, *points.T)]
    return points if len(points) else shapely.get_coordinates(area_px.point_on_surface())


def _edges(image: Image.Image, valid: NDArray[np.bool_]) -> Floats:
    """Edge strength with a mean of 0, which fades out toward the borders and toward nodata."""
    grey = np.asarray(image.convert("L"), float)
    # The root keeps a few bright objects from outweighing the ground.
    edges = np.sqrt(ndimage.gaussian_gradient_magnitude(grey, 1.0))
    edges -= ndimage.gaussian_filter(edges, 6.0)
    if not valid.all():  # Single black pixels are shadows, and no gaps.
        valid = ndimage.binary_closing(np.pad(valid, 2, "edge"), iterations=2)[2:-2, 2:-2]
    weights = np.minimum(ndimage.distance_transform_cdt(np.pad(valid, 1))[1:-1, 1:-1] - 3, 12)
    return np.asarray(edges * np.maximum(weights, 0))


def _register(first: Floats, second: Floats) -> tuple[Floats, float]:
    """Where `second` shows what `first` shows at (0, 0), as x and y, and how well they correlate."""
    energy = np.linalg.norm(first) * np.linalg.norm(second)
    if min(first.std(), second.std()) < 0.01:
        return np.zeros(2), 0.0
    back = phase_cross_correlation(first, second, upsample_factor=10, normalization=None)[0]
    correlation = (first * ndimage.shift(second, back, order=1)).sum() / energy
    return -back[::-1], float(correlation)
