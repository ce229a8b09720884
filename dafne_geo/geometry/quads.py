"""Areas, corner order and rectangles."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_UNIT_SQUARE = np.array([[-0.5, -0.5], [-0.5, 0.5], [0.5, 0.5], [0.5, -0.5]])


def signed_areas(quads: Floats) -> Floats:
    """Shoelace areas (N,), negative for the canonical direction."""
    first, second = quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1]
    return (first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]) / 2


def canonical(quads: Floats) -> Floats:
    """Order corners from the leftmost one, so that the shoelace sum is negative.

    Corners may come in any order: sorting them around their mean also untangles a bow tie.
    """
    spokes = quads - quads.mean(axis=1, keepdims=True)
    around = np.argsort(-np.arctan2(spokes[..., 1], spokes[..., 0]), axis=1)
    ring = np.take_along_axis(quads, around[..., None], axis=1)
    start = np.lexsort((ring[..., 1], ring[..., 0]))[:, :1]
    return np.take_along_axis(ring, ((start + np.arange(4)) % 4)[..., None], axis=1)


def side_lengths(quads: Floats) -> tuple[Floats, Floats]:
    """Length and width (N,): the longer and the shorter line between midpoints of sides."""
    first, second = _midlines(quads)
    a, b = np.hypot(*first.T), np.hypot(*second.T)
    return np.maximum(a, b), np.minimum(a, b)


def rectangles(centers: Floats, lengths: Floats, widths: Floats, angles: Floats) -> Floats:
    """Corners of rectangles whose long axis is turned by `angles` radians from +x toward +y."""
    cos, sin = np.cos(angles), np.sin(angles)
    axes = np.array([[cos * lengths, sin * lengths], [-sin * widths, cos * widths]])
    # With N last, since NumPy is slow on many small matrices.
    corners = (_UNIT_SQUARE[:, :, None, None] * axes).sum(axis=1) + centers.T
    return np.ascontiguousarray(corners.transpose(2, 0, 1))


def fit_rectangles(quads: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """The rectangles whose corners are nearest to those of `quads`, by least squares.

    Unlike the smallest enclosing rectangle, this does not grow with noise in the corners.

    Returns:
        Centers (N, 2), lengths, widths and angles (N,), as `rectangles` takes them.
    """
    first, second = _midlines(quads)
    # As complex numbers the two midlines should be a * u and b * i * u for a unit direction u.
    # The squared error is least where u * u points along first ** 2 - second ** 2.
    p, q = first[:, 0] + 1j * first[:, 1], second[:, 0] + 1j * second[:, 1]
    angles = np.angle(p * p - q * q) / 2
    back = np.exp(-1j * angles)
    a, b = np.abs((p * back).real), np.abs((q * back).imag)
    angles = np.where(a >= b, angles, angles + np.pi / 2) % np.pi
    centers = (quads[:, 0] + quads[:, 1] + quads[:, 2] + quads[:, 3]) / 4
    return centers, np.maximum(a, b), np.minimum(a, b), angles


def transform(points: Floats, affine: Iterable[float]) -> Floats:
    """Apply an affine map (a, b, c, d, e, f), as rasterio orders it, to points (..., 2)."""
    a, b, c, d, e, f, *_ = affine
    x, y = points[..., 0], points[..., 1]
    return np.stack([a * x + b * y + c, d * x + e * y + f], axis=-1)


def _midlines(quads: Floats) -> tuple[Floats, Floats]:
    p0, p1, p2, p3 = np.ascontiguousarray(quads.transpose(1, 2, 0))
    return (p1 - p0 + p2 - p3).T / 2, (p3 - p0 + p2 - p1).T / 2
