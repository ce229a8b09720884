"""Polygons between the map and a scene's working grid."""

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats, transform
from dafne_geo.raster.georeference import WGS84, parse_crs, reproject
from dafne_geo.raster.scene import Scene

Geometries = NDArray[np.object_]


def to_map(scene: Scene, points_px: Floats, crs: CRS | None) -> Floats:
    """Points (..., 2) of the working grid in `crs`; None is the scene's own."""
    where = scene.georeference
    points = where.to_map(transform(points_px, scene.grid.to_source))
    return points if crs is None or where.crs is None else reproject(points, where.crs, crs)


def onto_grid(
    scene: Scene, geometries: Geometries, crs: CRS | None
) -> tuple[NDArray[np.intp], Geometries]:
    """Which of the valid `geometries` touch the scene, and those in its working pixels.

    Without a `crs` they are in the scene's own coordinates, unless they can only be degrees. Very
    large ones are cut down to the scene's surroundings, since its CRS may not be defined far away.
    """
    where, grid = scene.georeference, scene.grid
    if crs is None and _can_only_be_degrees(scene, geometries):
        crs = parse_crs(WGS84)
    if crs is not None and where.crs is None and crs.is_geographic:
        outline = to_map(scene, np.array([[0.0, 0], [grid.width, grid.height]]), None)
        if not shapely.intersects(geometries, shapely.box(*outline.ravel())).any():
            raise DafneError(
                f"{scene.name} has no CRS, so polygons in degrees cannot be placed on it.",
                "wrong_crs",
            )
    same = crs is None or where.crs is None or crs.equals(where.crs, ignore_axis_order=True)
    whole = shapely.box(0, 0, grid.width, grid.height)
    around = whole.buffer(2048, join_style="mitre").segmentize(
        max(grid.width, grid.height) / 8 + 512
    )
    ring = to_map(scene, shapely.get_coordinates(around), None if same else crs)
    ring = ring[np.isfinite(ring).all(axis=1)]
    if not len(ring):
        return np.empty(0, np.intp), geometries[:0]
    turns = [0]
    if crs is not None and crs.is_geographic:
        # A scene across the antimeridian meets polygons on either side of it.
        ring[:, 0], turns = np.unwrap(ring[:, 0], period=360), [0, -360, 360]
    low, high = ring.min(axis=0), ring.max(axis=0)

    def to_pixels(points: Floats) -> Floats:
        if not same and crs is not None and where.crs is not None:
            points = reproject(points, crs, where.crs)
        if where.crs is not None and where.crs.is_geographic:
            middle = to_map(scene, np.array([grid.width, grid.height]) / 2, None)[0]
            points[:, 0] -= 360 * np.round((points[:, 0] - middle) / 360)
        return grid.from_source(where.to_pixels(points))

    placed: dict[int, shapely.Geometry] = {}
    for turn in turns:
        near = shapely.box(low[0] + turn, low[1], high[0] + turn, high[1])
        numbers = np.flatnonzero(shapely.intersects(geometries, near))
        cut = geometries[numbers]
        far = ~shapely.contains(near, cut)
        cut[far] = shapely.intersection(cut[far], near)
        cut = shapely.segmentize(cut, (high - low).max() / 64)
        moved = shapely.make_valid(shapely.transform(cut, lambda points: to_pixels(points.copy())))
        for number, geometry in zip(numbers.tolist(), moved, strict=True):
            if geometry.area and geometry.intersects(whole):
                placed[number] = geometry | placed[number] if number in placed else geometry
    return np.array(list(placed), np.intp), np.array(list(placed.values()), object)


def _can_only_be_degrees(scene: Scene, geometries: Geometries) -> bool:
    """Whether all coordinates fit longitude and latitude, while the scene's own are far from that."""
    if not scene.georeference.on_earth or not len(geometries):
        return False
    degrees = shapely.box(-180, -90, 180, 90)
    corners = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]]) * (scene.grid.width, scene.grid.height)
    outline = shapely.Polygon(to_map(scene, corners, None))
    return bool(shapely.covers(degrees, geometries).all()) and outline.distance(degrees) > 10_000
