"""From Shapely polygons to quadrilaterals."""

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.geometry.quads import Floats, canonical


def minimum_rectangles(polygons: NDArray[np.object_]) -> Floats:
    """Corners (N, 4, 2) of the minimum rotated rectangle around each Shapely polygon with an area."""
    rings = shapely.get_coordinates(shapely.oriented_envelope(polygons))
    return canonical(rings.reshape(-1, 5, 2)[:, :4])


def quads_of(polygons: NDArray[np.object_]) -> Floats:
    """Like `minimum_rectangles`, but a polygon with four corners keeps them."""
    four = shapely.get_num_coordinates(polygons) == 5
    quads = np.empty((len(polygons), 4, 2))
    quads[four] = shapely.get_coordinates(polygons[four]).reshape(-1, 5, 2)[:, :4]
    quads[~four] = minimum_rectangles(polygons[~four])
    return quads
