"""Box voting: averaging the candidates of one object, which makes its box more stable."""

from dataclasses import replace

import numpy as np

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.overlap import near_pairs, paired_iou
from dafne_geo.geometry.quads import Floats

# A candidate's weight falls to zero at this fraction of the winner's score.
MIN_SCORE_RATIO = 0.8
_MIN_IOU = 0.5
# Indices that start a ring of eight coordinates at each of its four corners.
_RING_SHIFTS = (2 * np.arange(4)[:, None] + np.arange(8)) % 8


def vote(winners: Boxes, candidates: Boxes) -> Boxes:
    """Replace each winner's corners and heading by a weighted mean over its voters.

    Its voters are the `candidates` of the same class that overlap it and score nearly as high,
    itself included. Slight noise decides which of them wins NMS, but hardly changes their mean.
    The corners of all boxes must run in the same direction.
    """
    winner, voter = near_pairs(winners.corners_px, candidates.corners_px)
    weights = candidates.scores[voter] - MIN_SCORE_RATIO * winners.scores[winner]
    votes = np.flatnonzero((weights > 0) & (candidates.classes[voter] == winners.classes[winner]))
    iou = paired_iou(winners.corners_px[winner[votes]], candidates.corners_px[voter[votes]])
    votes = votes[iou > _MIN_IOU]
    # A fixed order keeps the rounding of the sums independent of what else was found.
    votes = votes[np.argsort(voter[votes], kind="stable")]
    winner, voter, weights = winner[votes], voter[votes], weights[votes]

    def mean(values: Floats) -> Floats:
        sums = [np.bincount(winner, weights * column, len(winners)) for column in values.T]
        return (np.array(sums) / np.maximum(np.bincount(winner, weights, len(winners)), 1e-12)).T

    # Start each voter's ring at the corner that brings it nearest to the winner's.
    rings = candidates.corners_px[voter].reshape(-1, 8)[:, _RING_SHIFTS]
    offsets = rings - winners.corners_px[winner].reshape(-1, 1, 8)
    nearest = np.einsum("nsk,nsk->ns", offsets, offsets).argmin(axis=1)
    moves = mean(offsets[np.arange(len(winner)), nearest]).reshape(-1, 4, 2)
    headings = None if candidates.headings is None else mean(candidates.headings[voter])
    return replace(winners, corners_px=winners.corners_px + moves, headings=headings)
