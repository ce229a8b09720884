"""Moving shapes between CRSs, and measuring them on the ground."""

import numpy as np
import shapely
from pyproj import CRS, Geod

from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.areas import Geometries
from dafne_geo.raster.georeference import WGS84, parse_crs, reproject

# Equal in area all over the earth. `over` lets longitudes run past 180 degrees.
_EQUAL_AREA = "+proj=cea +datum=WGS84 +over"
_MAX_SCALE_ERROR = 0.01
_PIECES_OF_AN_OUTLINE = 32


def moved_points(points: Floats, source: CRS | None, target: CRS | None) -> Floats:
    """Points (N, 2) in `target`. A missing CRS is taken to be the same as the other."""
    if source is None or target is None or not len(points) or source == target:
        return points
    return reproject(points, source, target)


def moved_shapes(shapes: Geometries, source: CRS | None, target: CRS | None) -> Geometries:
    """Polygons in `target`, with their edges bent as needed. Empty where it does not reach."""
    if source is None or target is None or source == target:
        return shapes
    steps = np.maximum(shapely.length(shapes) / _PIECES_OF_AN_OUTLINE, 1e-9)
    shapes = shapely.segmentize(shapes, steps)
    points, owners = shapely.get_coordinates(shapes, return_index=True)
    points = moved_points(points, source, target)
    is_lost = ~np.isfinite(points).all(axis=1)
    points[is_lost] = 0
    if target.is_geographic:
        # A shape on the antimeridian stays in one piece.
        firsts = points[np.searchsorted(owners, owners), 0]
        points[:, 0] -= 360 * np.round((points[:, 0] - firsts) / 360)
    shapes = shapely.set_coordinates(shapes, points)
    shapes[owners[is_lost]] = shapely.Polygon()
    broken = ~shapely.is_valid(shapes)
    shapes[broken] = shapely.make_valid(shapes[broken], method="structure", keep_collapsed=False)
    return np.asarray(shapes)


def moved_area(area: shapely.Geometry, source: CRS | None, target: CRS | None) -> shapely.Geometry:
    """One shape in `target`. Its parts are moved singly, since they may lie far apart."""
    if source is None or target is None or source == target:
        return area
    return shapely.union_all(moved_shapes(shapely.get_parts(area), source, target))


def hectares(shapes: Geometries, crs: CRS | None, metres_per_unit: float | None) -> Floats:
    """The area of each shape on the ground. NaN if neither `crs` nor `metres_per_unit` tells it."""
    if crs is None:
        return np.asarray(shapely.area(shapes) * (metres_per_unit or np.nan) ** 2 / 1e4)
    areas = np.empty(len(shapes))
    for start in range(0, len(shapes), 20_000):
        part = slice(start, start + 20_000)
        in_degrees = moved_shapes(shapes[part], crs, parse_crs(WGS84))
        flat = shapely.transform(in_degrees, lambda p: reproject(p, WGS84, _EQUAL_AREA))
        areas[part] = shapely.area(flat) / 1e4
    return areas


def metric_crs(crs: CRS, point: Floats) -> CRS:
    """`crs` itself if its units are true metres around `point` (2,), and else the UTM zone there."""
    lon, lat = reproject(point + np.array([[0, 0], [1.0, 0], [0, 1.0]]), crs, WGS84).T
    if crs.is_projected:
        steps_m = Geod(ellps="WGS84").inv(lon[[0, 0]], lat[[0, 0]], lon[1:], lat[1:])[2]
        if np.abs(steps_m - 1).max() < _MAX_SCALE_ERROR:
            return crs
    zone = int((lon[0] + 180) % 360 // 6) + 1
    return parse_crs(f"EPSG:{(32600 if lat[0] >= 0 else 32700) + zone}")
