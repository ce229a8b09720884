"""Deciding which objects arrived, left or stayed."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.analysis.grid import covered_shares
from dafne_geo.geometry.overlap import near_pairs, paired_iou
from dafne_geo.geometry.quads import Floats

ARRIVED, LEFT, STAYED = "arrived", "left", "stayed"
CHANGES = (ARRIVED, LEFT, STAYED)

# Lower than in scoring, since both boxes are uncertain, and so is the alignment.
_SAME_PLACE_IOU = 0.3
# Boxes with low scores are many, so one of them must fit better to confirm an object.
_LOW_SCORE_IOU = 0.45
# A gap in a row of cars often gets a faint score, so the pixels must then correlate a little too.
# Without any box they must be nearly the same: where an object has gone, 0.6 is seldom reached.
_SIMILAR_PIXELS, _SAME_PIXELS = 0.4, 0.75
# An object that an edge of either image cuts by more may have been missed for that reason.
_MIN_SHARE_SHOWN = 0.85


@dataclass(frozen=True)
class Sightings:
    """The objects of one date, down to a low score.

    Attributes:
        corners_px: (N, 4, 2), on the grid that both dates share.
        kinds: (N,), equal for classes that the model may take for each other.
        is_confident: (N,), whether each reaches the minimum score. The others only serve to confirm
            an object of the other date.
        is_faint: (N,), whether its score is far under the minimum.
    """

    corners_px: Floats
    kinds: NDArray[np.int64]
    is_confident: NDArray[np.bool_]
    is_faint: NDArray[np.bool_]


def find_changes(
    before: Sightings,
    after: Sightings,
    shown_px: shapely.Geometry,
    correlation: Callable[[Floats], float],
) -> tuple[NDArray[np.str_], NDArray[np.str_], int]:
    """Judge the confident objects on the ground that both dates show, `shown_px`.

    An object has stayed if the other date has a like one in its place, or if the `correlation`
    of the pixels within its corners (4, 2) shows that they have not changed.

    Returns:
        The change of each object of `before` and of `after`. It is empty for those that are not
        reported; an object that stayed is reported for one date only. And the number of confident
        objects that the edge of that ground cuts, which are not judged.
    """
    i, j = near_pairs(before.corners_px, after.corners_px)
    confident = before.is_confident[i].astype(int) + after.is_confident[j]
    possible = (before.kinds[i] == after.kinds[j]) & (confident > 0)
    i, j, confident = i[possible], j[possible], confident[possible]
    iou = paired_iou(before.corners_px[i], after.corners_px[j])
    order = np.lexsort((j, i, -iou, -confident))
    order = order[iou[order] > np.where(confident[order] == 2, _SAME_PLACE_IOU, _LOW_SCORE_IOU)]

    first = np.where(before.is_confident, LEFT, "").astype("U7")
    second = np.where(after.is_confident, ARRIVED, "").astype("U7")
    taken_first, taken_second = np.zeros(len(first), bool), np.zeros(len(second), bool)
    for a, b in zip(i[order].tolist(), j[order].tolist(), strict=True):
        if taken_first[a] or taken_second[b]:
            continue
        quad_px = before.corners_px[a] if before.is_confident[a] else after.corners_px[b]
        if (before.is_faint[a] or after.is_faint[b]) and correlation(quad_px) < _SIMILAR_PIXELS:
            continue
        taken_first[a] = taken_second[b] = True
        first[a], second[b] = (STAYED, "") if before.is_confident[a] else ("", STAYED)

    cut = 0
    shapely.prepare(shown_px)
    for changes, sightings in ((first, before), (second, after)):
        changes[~shapely.intersects_xy(shown_px, *sightings.corners_px.mean(axis=1).T)] = ""
        rows = np.flatnonzero((changes == LEFT) | (changes == ARRIVED))
        shapes = shapely.convex_hull(shapely.polygons(sightings.corners_px[rows]))
        is_cut = covered_shares(shapes, shown_px) < _MIN_SHARE_SHOWN
        changes[rows[is_cut]] = ""
        cut += int(is_cut.sum())
        changes[
            [row for row in rows[~is_cut] if correlation(sightings.corners_px[row]) > _SAME_PIXELS]
        ] = STAYED
    return first, second, cut
