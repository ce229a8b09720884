"""The area of interest."""

from dataclasses import dataclass

import numpy as np
import shapely
from pyproj import CRS

from dafne_geo.errors import DafneError
from dafne_geo.raster.areas import Geometries, onto_grid
from dafne_geo.raster.georeference import WGS84, parse_crs
from dafne_geo.raster.scene import Scene
from dafne_geo.vector.reading import read_layer


@dataclass(frozen=True)
class Area:
    """Named `polygons` in `crs`, and a `box` in degrees. An object counts if its center is in both."""

    label: str
    polygons: Geometries
    names: list[str]
    crs: CRS | None
    box: shapely.Geometry | None = None

    def on(self, scene: Scene) -> dict[int, shapely.Geometry]:
        """The polygons that touch `scene`, by number, in its working pixels."""
        if self.box is not None and not scene.georeference.on_earth:
            raise DafneError(
                f"{scene.name} has no place on the earth for --bbox to apply to. Use --aoi."
            )
        numbers, shapes = onto_grid(scene, self.polygons, self.crs)
        if self.box is not None:
            box_px = onto_grid(scene, np.array([self.box]), parse_crs(WGS84))[1]
            shapes = shapely.intersection(shapes, shapely.union_all(box_px))
        return {
            number: shape
            for number, shape in zip(numbers.tolist(), shapes, strict=True)
            if shape.area
        }


def read_area(aoi: str | None, bbox: tuple[float, float, float, float] | None) -> Area | None:
    """The area that `--aoi` and `--bbox` give, if any."""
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
            f"{layer.path} has no polygons. Draw the area, and save the layer's edits."
        )
    field = layer.field("name") or layer.field("id")
    given = layer.texts(field).tolist() if field else [""] * len(layer.frame)
    names = [name or str(number) for number, name in enumerate(given, start=1)]
    return Area(str(layer.path), layer.polygons(mend=True), names, layer.crs, box)
