"""Averaging an object's candidates, which steadies its box."""

from dataclasses import replace

import numpy as np

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.overlap import near_pairs, paired_iou

# A candidate's say falls to nothing at this share of the winner's score.
LEAST_SCORE_SHARE = 0.8
_LEAST_IOU = 0.5
_TURNS = (2 * np.arange(4)[:, None] + np.arange(8)) % 8


def vote(winners: Boxes, candidates: Boxes) -> Boxes:
    """Move each winner's corners to the mean of its like among `candidates`, which include it.

    Several locations find an object with nearly one score, and the least noise decides which of
    them wins. Their mean hardly changes. All rings must run in one direction.
    """
    own, other = near_pairs(winners.corners_px, candidates.corners_px)
    weights = candidates.scores[other] - LEAST_SCORE_SHARE * winners.scores[own]
    alike = np.flatnonzero((weights > 0) & (candidates.classes[other] == winners.classes[own]))
    alike = alike[
        paired_iou(winners.corners_px[own[alike]], candidates.corners_px[other[alike]]) > _LEAST_IOU
    ]
    # In a fixed order, so that the sums do not depend on what else was found.
    alike = alike[np.argsort(other[alike], kind="stable")]
    own, theirs, weights = own[alike], candidates.corners_px[other[alike]], weights[alike]

    # Each ring starts at the corner that brings it nearest to the winner's.
    theirs, ours = theirs.reshape(-1, 8), winners.corners_px[own].reshape(-1, 8)
    shifted = theirs[:, _TURNS] - ours[:, None]
    steps = shifted[np.arange(len(own)), np.einsum("nsk,nsk->ns", shifted, shifted).argmin(axis=1)]
    sums = [np.bincount(own, weights * step, len(winners)) for step in steps.T]
    moves = np.array(sums) / np.maximum(np.bincount(own, weights, len(winners)), 1e-12)
    return replace(winners, corners_px=winners.corners_px + moves.T.reshape(-1, 4, 2))
