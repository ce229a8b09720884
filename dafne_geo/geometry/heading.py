"""Which side of a box is its front.

The network predicts a heading vector for each object. The logit that the front is the side in
the unit direction u is the dot product of that vector and u. So the vector points toward the
front, and its length says how certain that is.
"""

import numpy as np

from dafne_geo.geometry.quads import Floats, fit_rectangles


def front_sides(quads: Floats, headings: Floats) -> tuple[Floats, Floats]:
    """Choose the most probable of each box's four sides.

    Args:
        quads: (N, 4, 2).
        headings: (N, 2), in the same axes.

    Returns:
        Unit vectors (N, 2) from the center toward that side, and its probability (N,).
    """
    angles = fit_rectangles(quads)[3][:, None] + np.arange(4) * np.pi / 2
    directions = np.stack([np.cos(angles), np.sin(angles)], axis=-1)
    logits = np.einsum("nsk,nk->ns", directions, headings)
    probabilities = 1 / np.exp(logits - logits.max(axis=1, keepdims=True)).sum(axis=1)
    return directions[np.arange(len(quads)), logits.argmax(axis=1)], probabilities


def turn_headings(headings: Floats, linear: Floats) -> Floats:
    """Headings (N, 2) after a linear map, (2, 2) or (N, 2, 2). They keep their lengths."""
    turned = (linear @ headings[..., None])[..., 0]
    before, after = np.hypot(*headings.T), np.hypot(*turned.T)
    return turned * (before / np.maximum(after, np.finfo(float).tiny))[:, None]
