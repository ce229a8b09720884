"""Intersection and IoU of simple quadrilaterals, convex or not."""

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.geometry.quads import Floats, signed_areas

Indices = NDArray[np.intp]

_PAIRS_IN_CACHE = 2048


def intersection_areas(first: Floats, second: Floats) -> Floats:
    """The area (N,) that `first[i]` shares with `second[i]`."""
    areas = np.empty(len(first))
    for start in range(0, len(first), _PAIRS_IN_CACHE):
        part = slice(start, start + _PAIRS_IN_CACHE)
        areas[part] = _shared_areas(first[part], second[part])
    return areas


def paired_iou(first: Floats, second: Floats) -> Floats:
    """The IoU (N,) of `first[i]` with `second[i]`; 0 where neither has an area."""
    a, b = np.abs(signed_areas(first)), np.abs(signed_areas(second))
    shared = np.minimum(intersection_areas(first, second), np.minimum(a, b))
    return shared / np.maximum(a + b - shared, np.finfo(float).tiny)


def near_pairs(first: Floats, second: Floats) -> tuple[Indices, Indices]:
    """Indices (i, j) of all pairs whose axis-aligned hulls meet, found through an R-tree."""
    hulls = _hulls(first)
    i, j = shapely.STRtree(hulls if second is first else _hulls(second)).query(hulls)
    return i, j


def _hulls(quads: Floats) -> NDArray[np.object_]:
    # A diagonal has the hull's bounds, and is cheaper to build than a polygon.
    corners = np.ascontiguousarray(quads.transpose(1, 0, 2))
    return shapely.linestrings(np.stack([corners.min(axis=0), corners.max(axis=0)], axis=1))


def _shared_areas(first: Floats, second: Floats) -> Floats:
    """Sum over all pairs of edges, with no clipping and so no special case for touching ones.

    A polygon is the signed sum of the regions under its edges, so two polygons share the signed
    sum of the integrals of min(f, g) = (f + g - |f - g|) / 2 over all pairs of edges f and g.
    The terms in f + g cancel around a closed ring, which leaves those in |f - g|.
    """
    origin = first[:, :1]
    f_left, f_right, f_x, f_y, f_slope, f_sign = (v[:, None] for v in _edges(first - origin))
    g_left, g_right, g_x, g_y, g_slope, g_sign = (v[None] for v in _edges(second - origin))
    left, right = np.maximum(f_left, g_left), np.minimum(f_right, g_right)
    gap_left = f_y + f_slope * (left - f_x) - g_y - g_slope * (left - g_x)
    gap_right = f_y + f_slope * (right - f_x) - g_y - g_slope * (right - g_x)
    total = np.abs(gap_left) + np.abs(gap_right)
    crossing = np.minimum(gap_left * gap_right, 0) / np.maximum(total, np.finfo(float).tiny)
    between = np.maximum(right - left, 0) * (total / 2 + crossing)
    return np.abs((between * f_sign * g_sign).sum(axis=(0, 1))) / 2


def _edges(quads: Floats) -> tuple[Floats, ...]:
    """Each edge's span in x, first point, slope and direction, all (4, N)."""
    x, y = np.ascontiguousarray(quads.transpose(2, 1, 0))
    next_x, next_y = np.roll(x, -1, axis=0), np.roll(y, -1, axis=0)
    run = next_x - x
    slope = np.divide(next_y - y, run, out=np.zeros(x.shape), where=np.abs(run) > 1e-30)
    return np.minimum(x, next_x), np.maximum(x, next_x), x, y, slope, np.sign(run)
