"""The area of interest."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.areas import Geometries, onto_grid
from dafne_geo.raster.georeference import WGS84, parse_crs, reproject
from dafne_geo.raster.scene import Scene
from dafne_geo.vector.reading import read_layer


@dataclass(frozen=True)
class Area:
    """Where to look. An object counts if its center is in one of the polygons, and in the box.

    Attributes:
        label: What messages call it.
        polygons: In `crs`, or in each scene's own coordinates if that is None.
        names: One for each polygon.
        box: In longitude and latitude.
    """

    label: str
    polygons: Geometries
    names: list[str]
    crs: CRS | None
    box: shapely.Geometry | None = None

    def on(self, scene: Scene) -> dict[int, shapely.Geometry]:
        """The polygons that touch `scene`, by their number, on its working grid."""
        if self.box is not None and not scene.georeference.on_earth:
            raise DafneError(
                f"{scene.name} is not georeferenced, so --bbox cannot apply to it. Use --aoi.",
                "not_georeferenced",
            )
        numbers, shapes = onto_grid(scene, self.polygons, self.crs)
        if self.box is not None:
            box_px = onto_grid(scene, np.array([self.box]), parse_crs(WGS84))[1]
            shapes = shapely.intersection(shapes, shapely.union_all(box_px))
        return {n: shape for n, shape in zip(numbers.tolist(), shapes, strict=True) if shape.area}

    def digest(self) -> str:
        """A hash of the polygons and their CRS."""
        facts = (shapely.to_wkb(self.polygons).tolist(), str(self.crs))
        return hashlib.sha256(ascii(facts).encode()).hexdigest()

    def limits(self) -> list[tuple[shapely.Geometry, CRS | None]]:
        """The shapes that an object must be in, each with its CRS: the polygons, and the box."""
        box = [] if self.box is None else [(self.box, parse_crs(WGS84))]
        return [(self._union, self.crs), *box]

    def contains(self, points: Floats, crs: CRS | None, name: str) -> NDArray[np.bool_]:
        """Whether each of the `points` (N, 2) of the layer `name` is in the area."""
        inside = np.ones(len(points), bool)
        for shape, own_crs in self.limits():
            if crs is None and own_crs is not None and own_crs.is_geographic:
                raise DafneError(
                    f"{name} has no CRS, so an area in degrees cannot be placed on it.",
                    "not_georeferenced",
                )
            placed = reproject(points, crs, own_crs) if crs and own_crs else points
            inside &= shapely.intersects_xy(shape, *placed.T)
        return inside

    @cached_property
    def _union(self) -> shapely.Geometry:
        union = shapely.union_all(self.polygons)
        shapely.prepare(union)
        return union

    def in_degrees(self) -> shapely.Geometry | None:
        """A shape in longitude and latitude that covers the area, if there is a simple one."""
        crs = self.crs
        if self.box is not None or crs is None:
            return self.box
        hulls = shapely.convex_hull(self.polygons)
        hulls = shapely.segmentize(hulls, np.maximum(shapely.length(hulls) / 64, 1e-9))
        shapes = shapely.transform(hulls, lambda points: reproject(points, crs, WGS84))
        west, _, east, _ = shapely.bounds(shapes).T
        # A wider polygon may lie across the antimeridian or around a pole.
        is_simple = np.isfinite(shapely.get_coordinates(shapes)).all() and (east - west < 180).all()
        return shapely.union_all(shapely.make_valid(shapes)) if is_simple else None

    def missed(self, what: str) -> DafneError:
        """The error for an area that lies outside all imagery."""
        return DafneError(
            f"The area of {self.label} misses {what}. Check its position and its CRS.",
            "area_misses",
        )


def read_area(aoi: Any, bbox: tuple[float, float, float, float] | None) -> Area | None:
    """The area that `--aoi` (anything that `read_layer` takes) and `--bbox` give, if any."""
    box = None
    if bbox:
        west, south, east, north = bbox
        spans = [(west, east)] if west <= east else [(west, 180), (-180, east)]
        box = shapely.union_all([shapely.box(left, south, right, north) for left, right in spans])
    if aoi is None:
        return box and Area("--bbox", np.array([box]), ["bbox"], parse_crs(WGS84), box)
    layer = read_layer(aoi)
    if not len(layer.frame):
        raise DafneError(
            f"{layer.label} has no polygons. Draw the area, and save the layer's edits.",
            "bad_layer",
        )
    field = layer.field("name") or layer.field("id")
    given = layer.texts(field).tolist() if field else [""] * len(layer.frame)
    names = [name or str(number) for number, name in enumerate(given, start=1)]
    return Area(layer.label, layer.polygons(repair=True), names, layer.crs, box)
