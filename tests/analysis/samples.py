"""Results and scenes to count and compare, in metres east and south of one corner."""

import geopandas
import numpy as np
import shapely
from pyproj import CRS
from scipy import ndimage

from dafne_geo.vector.coverage import Coverage, SceneCoverage
from tests.painting import UTM, painted

WEST, NORTH = 500_000, 6_000_000


def box(left, top, right, bottom):
    return shapely.box(WEST + left, NORTH - bottom, WEST + right, NORTH - top)


def points(places, **fields):
    x, y = np.reshape(places, (-1, 2)).T
    return geopandas.GeoDataFrame(fields, geometry=shapely.points(WEST + x, NORTH - y), crs=UTM)


def scene(shape, source="a.tif", time="", **more):
    return SceneCoverage(source, "", time, shape, **more)


def result(places, scenes=None, names="car", score=0.9, source="a.tif", **fields):
    """Detections of 4 x 2 m. Without `scenes` they record no imaged area, as those of 0.3.1."""
    x, y = np.reshape(places, (-1, 2)).T
    frame = geopandas.GeoDataFrame(geometry=box(x - 2, y - 1, x + 2, y + 1), crs=UTM)
    frame = frame.assign(**{"class": names}, score=score, length_m=4.0, source=source, **fields)
    if scenes:
        frame.attrs = Coverage(tuple(scenes), CRS(UTM), {"car": 0.3, "ship": 0.3}).to_metadata()
    return frame


def zones(**shapes):
    return geopandas.GeoDataFrame({"name": list(shapes)}, geometry=list(shapes.values()), crs=UTM)


def textured(shapes, size=320, seed=0):
    """Painted `shapes` on grey ground that has a pattern to align by."""
    blobs = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=(size, size)), 4) > 0
    image = painted(size, size, shapes)
    return image + (40 * blobs * (image[0] == image[1])).astype(np.uint8)
