"""Intersection and IoU of simple quadrilaterals, convex or not."""

from typing import Literal

import numpy as np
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
    """Indices (i, j) of all pairs whose axis-aligned hulls meet, in no particular order.

    A sweep along x. Building the geometries for an R-tree would alone take longer.
    """
    ours, theirs = _hulls(first), _hulls(second)
    pairs = [_starting_in(ours, theirs, "left"), _starting_in(theirs, ours, "right")[::-1]]
    i, j = np.concatenate(pairs, axis=1)
    return i, j


def near_pairs_among(quads: Floats) -> tuple[Indices, Indices]:
    """The same within one set, at half the cost: each pair once, with i < j."""
    hulls = _hulls(quads)
    order = np.argsort(hulls[0])
    hulls = hulls[:, order]
    i, j = order[_meeting(hulls, hulls, np.arange(1, len(order) + 1))]
    return np.minimum(i, j), np.maximum(i, j)


def _hulls(quads: Floats) -> Floats:
    """Left, top, right and bottom (4, N)."""
    corners = np.ascontiguousarray(quads.transpose(1, 2, 0))
    return np.concatenate([corners.min(axis=0), corners.max(axis=0)])


def _starting_in(hulls: Floats, others: Floats, side: Literal["left", "right"]) -> Indices:
    """The pairs (2, K) that meet, of which the other begins within the hull's span in x.

    With `side` as `right`, those that begin together are left out.
    """
    order = np.argsort(others[0])
    others = others[:, order]
    own, other = _meeting(hulls, others, np.searchsorted(others[0], hulls[0], side))
    return np.stack([own, order[other]])


def _meeting(hulls: Floats, others: Floats, starts: Indices) -> Indices:
    """The pairs (2, K) that meet, of each hull and the `others`, sorted by x, from its start on."""
    left, top, _, bottom = np.ascontiguousarray(others)
    ends = np.searchsorted(left, hulls[2], "right")
    pairs = [np.empty((2, 0), np.intp)]
    for first in range(0, len(starts), _PAIRS_IN_CACHE):
        part = slice(first, first + _PAIRS_IN_CACHE)
        counts = ends[part] - starts[part]
        own = np.repeat(np.arange(first, first + len(counts)), counts)
        other = np.arange(len(own)) + np.repeat(ends[part] - counts.cumsum(), counts)
        meet = np.flatnonzero((top[other] <= hulls[3][own]) & (bottom[other] >= hulls[1][own]))
        pairs.append(np.stack([own[meet], other[meet]]))
    return np.concatenate(pairs, axis=1)


def _shared_areas(first: Floats, second: Floats) -> Floats:
    """Sum over all pairs of edges, with no clipping and so no special case for touching ones.

    A polygon is the signed sum of the regions under its edges, so two polygons share the signed
    sum of the integrals of min(f, g) = (f + g - |f - g|) / 2 over all pairs of edges f and g.
    The terms in f + g cancel around a closed ring, which leaves those in |f - g|.
    """
    edges = _edges(first, second)
    f_left, f_right, f_x, f_y, f_slope, f_sign = (values[0, :, None] for values in edges)
    g_left, g_right, g_x, g_y, g_slope, g_sign = (values[1] for values in edges)
    left, right = np.maximum(f_left, g_left), np.minimum(f_right, g_right)
    gap_left = f_y + f_slope * (left - f_x) - g_y - g_slope * (left - g_x)
    gap_right = f_y + f_slope * (right - f_x) - g_y - g_slope * (right - g_x)
    total = np.abs(gap_left) + np.abs(gap_right)
    crossing = np.minimum(gap_left * gap_right, 0) / np.maximum(total, np.finfo(float).tiny)
    between = np.maximum(right - left, 0) * (total / 2 + crossing)
    return np.abs((between * f_sign * g_sign).sum(axis=(0, 1))) / 2


def _edges(first: Floats, second: Floats) -> tuple[Floats, ...]:
    """Each edge's span in x, first point, slope and direction, all (2, 4, N)."""
    rings = np.empty((2, 2, 5, len(first)))
    rings[:, 0, :4], rings[:, 1, :4] = first.T, second.T
    rings[:, :, 4] = rings[:, :, 0]
    rings -= first.T[:, None, :1].copy()
    (x, y), (next_x, next_y) = rings[:, :, :4], rings[:, :, 1:]
    run = next_x - x
    slope = np.divide(next_y - y, run, out=np.zeros(x.shape), where=np.abs(run) > 1e-30)
    return np.minimum(x, next_x), np.maximum(x, next_x), x, y, slope, np.sign(run)
