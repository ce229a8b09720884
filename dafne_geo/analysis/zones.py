"""The polygons to count in: the user's, a grid, or the whole imaged area."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.analysis.grid import cells_around, covered_cell_shares, squares
from dafne_geo.analysis.objects import Objects
from dafne_geo.analysis.projection import moved_area, moved_points
from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.areas import Geometries
from dafne_geo.vector.reading import Layer, LayerLike, read_layer
from dafne_geo.vector.values import values_of

MAX_CELLS = 1_000_000
_POINTS_AT_ONCE = 100_000


@dataclass(frozen=True)
class Zones:
    """Polygons `shapes` in `crs`, with their own field `values` and `names` for tables.

    Attributes:
        label: What messages call them.
    """

    label: str
    shapes: Geometries
    crs: CRS | None
    values: pa.Table
    names: list[str]

    @classmethod
    def read(cls, source: LayerLike, objects: Objects) -> Self:
        """The user's zones. Without a CRS they are taken to be in that of the `objects`."""
        layer = read_layer(source, "zones")
        if not len(layer.frame):
            raise DafneError(
                f"{layer.label} has no polygons. Draw the zones, and save the layer's edits.",
                "bad_layer",
            )
        crs = layer.crs if objects.crs and layer.crs else objects.crs
        values = values_of(layer)
        if not values.num_columns:
            values = pa.table({"zone": np.arange(1, len(layer.frame) + 1)})
        return cls(layer.label, layer.polygons(), crs, values, _names(layer))

    @classmethod
    def grid(cls, size_m: float, objects: Objects) -> Self:
        """The squares of `size_m` that had imagery. Their edges lie on multiples of that size."""
        if objects.crs is None and objects.metres_per_unit is None:
            raise DafneError(
                f"{objects.label} is not georeferenced, so a grid in metres cannot be laid over it. "
                "Give --zones, or run detect with --assign-pixel-size.",
                "not_georeferenced",
            )
        area, size = objects.extent(), size_m / (objects.metres_per_unit or 1)
        crs = objects.flat_crs(area)
        area = moved_area(area, objects.crs, crs)
        cells = cells_around(area, size, MAX_CELLS)
        if cells is None:
            raise DafneError(
                f"A grid of {size_m:g} m would have over {MAX_CELLS:,} cells. Give a larger --grid.",
                "too_large",
            )
        cells = cells[covered_cell_shares(cells, size, area) > 1e-6]
        cells = cells[np.lexsort((cells[:, 0], -cells[:, 1]))]
        numbers = np.arange(1, len(cells) + 1)
        values = pa.table({"cell": numbers})
        return cls("the grid", squares(cells, size), crs, values, list(map(str, numbers.tolist())))

    @classmethod
    def whole(cls, objects: Objects) -> Self:
        """One zone: all that was imaged."""
        shapes, name = np.array([objects.extent()]), "all"
        return cls("the imaged area", shapes, objects.crs, pa.table({"name": [name]}), [name])


def locate(
    points: Floats, points_crs: CRS | None, shapes: Geometries, crs: CRS | None
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The indices (point, shape) of all pairs where the point (N, 2) lies in the polygon.

    A point on the border between polygons belongs to the first of them only.
    """
    tree, pairs = shapely.STRtree(shapes), [np.empty((2, 0), np.intp)]
    shapely.prepare(shapes)
    for start in range(0, len(points), _POINTS_AT_ONCE):
        x, y = moved_points(points[start : start + _POINTS_AT_ONCE], points_crs, crs).T
        if crs is not None and crs.is_geographic:
            # Longitudes past the antimeridian are written as the polygons write them.
            west = np.nanmin(shapely.bounds(shapes)[:, 0])
            x = np.where(np.isfinite(x), x, np.nan)
            x = x - 360 * np.floor((x - west) / 360)
        point, shape = tree.query(shapely.points(x, y))
        inside = shapely.contains_xy(shapes[shape], x[point], y[point])
        others = np.flatnonzero(~inside & ~np.isin(point, point[inside]))
        on_border = others[
            shapely.intersects_xy(shapes[shape[others]], x[point[others]], y[point[others]])
        ]
        on_border = on_border[np.argsort(shape[on_border], kind="stable")]
        inside[on_border[np.unique(point[on_border], return_index=True)[1]]] = True
        pairs.append(np.stack([point[inside] + start, shape[inside]]))
    point, shape = np.concatenate(pairs, axis=1)
    return point, shape


def _names(layer: Layer) -> list[str]:
    """From the field `name`, else from the first text field or `id`, else the zones' numbers."""
    frame = layer.frame.drop(columns="geometry")
    texts = [name for name in frame.columns if any(isinstance(v, str) for v in frame[name][:50])]
    field = layer.field("name") or next(iter(texts), None) or layer.field("id")
    given = layer.texts(field).tolist() if field else [""] * len(frame)
    return [name or str(number) for number, name in enumerate(given, start=1)]
