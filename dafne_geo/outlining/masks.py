"""From one of SAM's masks to an oriented box."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from dafne_geo.geometry.quads import Floats, rectangles

# Small masks are read at this many times their resolution, which puts their edges between cells.
_FINER, _MAX_FINER_CELLS = 3, 1000
# A shape that fills less of its least rectangle is tested for a mirror axis, as a plane has.
_MAX_WINGED_FILL, _MIN_SYMMETRY = 0.55, 0.68
# A shape that fills this much of the circle around it has no angle of its own.
_MIN_ROUND_FILL = 0.8
_KEEP_WEIGHT, _FACTORS = 0.25, (0.3, 1.5)
_RING = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) - 0.5
_NEIGHBOURS = np.ones((3, 3), bool)


@dataclass(frozen=True)
class Candidate:
    """The box around one mask.

    Attributes:
        corners_px: (4, 2).
        size_px: (2,), the length and the width.
        rating: SAM's own estimate of the mask's IoU.
        is_winged: The mask is symmetric and far from rectangular, as a plane is.
        is_cut: The mask reaches an edge of its window that is no edge of the imagery.
    """

    corners_px: Floats
    size_px: Floats
    rating: float
    is_winged: bool
    is_cut: bool


def candidate(
    logits: NDArray[np.float32],
    rating: float,
    prompt_px: Floats,
    origin_px: Floats,
    side_px: float,
    scene_px: tuple[int, int],
) -> Candidate | None:
    """The box around the part of a mask that belongs to the prompt; None if the mask is empty.

    Args:
        logits: (M, M), over a square window.
        rating: SAM's estimate of its IoU.
        prompt_px: A point (1, 2), or a box's two corners (2, 2).
        origin_px: The window's top left corner.
        side_px: Its side.
        scene_px: The width and height of the imagery.
    """
    cell_px = side_px / len(logits)
    own = _own_part(logits > 0, (prompt_px - origin_px) / cell_px)
    around = ndimage.binary_dilation(own, _NEIGHBOURS)
    if not around.any():
        return None
    rows, columns = ndimage.find_objects(around.astype(np.uint8))[0]
    finer = _FINER if own.sum() < _MAX_FINER_CELLS else 1
    values = np.where(around, logits, -10.0)[rows, columns]
    mask = ndimage.zoom(values, finer, order=1, mode="nearest", grid_mode=True) > 0
    if mask.sum() < _FINER**2:
        return None
    step_px, cells = cell_px / finer, np.argwhere(mask)[:, ::-1]
    angle, is_winged = _angle(mask, cells)
    axes = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    points_px = (
        origin_px + np.array([columns.start, rows.start]) * cell_px + (cells + 0.5) * step_px
    )
    local = points_px @ axes.T
    center, size = (
        (local.min(axis=0) + local.max(axis=0)) / 2 @ axes,
        np.ptp(local, axis=0) + step_px,
    )
    corners = rectangles(center[None], size[:1], size[1:], np.array([angle]))[0]

    end_px = origin_px + side_px
    is_cut = (points_px.min(axis=0) < origin_px + cell_px) & (origin_px > 0)
    is_cut |= (points_px.max(axis=0) > end_px - cell_px) & (end_px < scene_px)
    return Candidate(corners, np.sort(size)[::-1], rating, is_winged, bool(is_cut.any()))


def within_prompt(box: Candidate, prompt_px: Floats) -> Floats:
    """The box's corners (4, 2), shrunk at the same angle where they stick out of an upright prompt.

    A mask often takes in a shadow or a neighbour. A loosely drawn prompt changes nothing.
    """
    if len(prompt_px) == 1:
        return box.corners_px
    low = np.maximum(prompt_px[0], box.corners_px.min(axis=0))
    high = np.minimum(prompt_px[1], box.corners_px.max(axis=0))
    sides = box.corners_px[[1, 3]] - box.corners_px[0]
    # Each side's share of the envelope's width and height. At 45 degrees these do not tell the two
    # sides apart, so the factors are also drawn toward 1.
    shares = np.abs(sides.T) / np.maximum(high - low, 1)[:, None]
    equations = np.concatenate([shares, _KEEP_WEIGHT * np.eye(2)])
    factors = np.linalg.lstsq(equations, [1, 1, _KEEP_WEIGHT, _KEEP_WEIGHT])[0].clip(*_FACTORS)
    return np.asarray((low + high) / 2 + _RING @ (sides * factors[:, None]))


def _own_part(mask: NDArray[np.bool_], prompt: Floats) -> NDArray[np.bool_]:
    """The largest connected part; for a point, the largest of those that are nearest to it."""
    parts, count = ndimage.label(mask, _NEIGHBOURS)
    if not count:
        return mask
    numbers = parts[mask]
    sizes = np.bincount(numbers)
    if len(prompt) == 1:
        distances = np.hypot(*(np.argwhere(mask)[:, ::-1] + 0.5 - prompt).T)
        numbers = numbers[distances <= distances.min() + 2]
    return np.asarray(parts == numbers[sizes[numbers].argmax()])


def _angle(mask: NDArray[np.bool_], cells: NDArray[np.intp]) -> tuple[float, bool]:
    """The angle of the box around a mask whose x and y are `cells`, and whether it is winged."""
    hull = shapely.convex_hull(shapely.linestrings(cells)).buffer(0.5, quad_segs=1)
    if len(cells) > _MIN_ROUND_FILL * np.pi * shapely.minimum_bounding_radius(hull) ** 2:
        return 0.0, False
    least = shapely.oriented_envelope(hull)
    if len(cells) < _MAX_WINGED_FILL * least.area:
        # The least rectangle around a plane runs from its nose to a wing tip, not along its body.
        center, angles = cells.mean(axis=0), np.radians(np.arange(0, 180, 2))
        spokes = (cells - center)[:: len(cells) // 400 + 1] @ [1, 1j]
        mirrored = spokes.conj() * np.exp(2j * angles)[:, None]
        places = [mirrored.imag + center[1], mirrored.real + center[0]]
        shares = ndimage.map_coordinates(mask.astype(float), places, order=0).mean(axis=1)
        if shares.max() >= _MIN_SYMMETRY:
            return float(angles[shares.argmax()]), True
    x, y = np.diff(shapely.get_coordinates(least)[:2], axis=0)[0]
    return float(np.arctan2(y, x)), False
