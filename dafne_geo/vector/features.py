"""A stream of polygons with fields, on its way to a file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa
import shapely
from numpy.typing import NDArray
from pyproj import CRS
from pyproj.exceptions import ProjError

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.georeference import reproject
from dafne_geo.vector.fields import HEADING
from dafne_geo.vector.style import class_colours, qgis_style

GEOMETRY = "geometry"


@dataclass(frozen=True)
class Part:
    """A batch of features: their field `values`, and their `shapes` in `crs`.

    Attributes:
        corners_px: (N, 4, 2) in their raster's own pixels, where those are known.
    """

    values: pa.Table
    shapes: NDArray[np.object_]
    crs: CRS | None
    corners_px: Floats | None = None

    def shapes_in(self, crs: CRS | None) -> NDArray[np.object_]:
        """The shapes in `crs`, with their outer rings counter-clockwise."""
        shapes = self.shapes
        if crs is not None and self.crs is not None and crs != self.crs:
            shapes = reprojected(shapes, self.crs, crs)
        return np.asarray(shapely.orient_polygons(shapes))


def reprojected(shapes: NDArray[np.object_], source: CRS, target: CRS) -> NDArray[np.object_]:
    """`shapes` in another CRS. One on the antimeridian stays in one piece, a little past 180 degrees."""
    points, owners = shapely.get_coordinates(shapes, return_index=True)
    if not len(points):
        return shapes
    try:
        points = reproject(points, source, target)
    except ProjError:
        points[:] = np.inf
    if not np.isfinite(points).all():
        raise DafneError(
            f"The objects cannot be placed in {target.name}. Give another --crs.", "wrong_crs"
        )
    if target.is_geographic:
        firsts = points[np.searchsorted(owners, owners), 0]
        points[:, 0] -= 360 * np.round((points[:, 0] - firsts) / 360)
    return np.asarray(shapely.set_coordinates(shapes.copy(), points))


@dataclass(frozen=True)
class Features:
    """A layer to write in `crs`. Its `parts` can be iterated only once.

    Attributes:
        classes: Every class that might occur, for the style.
        metadata: The model, its terms and the settings.
        geometry_type: A name from Simple Features. "MultiPolygon" also takes polygons.
        colours: For the values of the field `styled_by`; by default one for each class.
        qml: A QGIS style to use in place of the one by `colours`.
    """

    schema: pa.Schema
    parts: Iterable[Part]
    crs: CRS | None
    classes: tuple[str, ...]
    metadata: dict[str, str] = field(default_factory=dict)
    geometry_type: str = "Polygon"
    styled_by: str = "class"
    colours: dict[str, tuple[int, int, int]] | None = None
    qml: str | None = None

    def style(self) -> str:
        """The layer's QGIS style, as QML."""
        colours = self.colours or class_colours(self.classes)
        return self.qml or qgis_style(colours, self.styled_by, HEADING in self.schema.names)

    def tables(self) -> Iterator[pa.Table]:
        """Each part with its shapes as a last column of WKB."""
        for part in self.parts:
            shapes = part.shapes_in(self.crs)
            if self.geometry_type == "MultiPolygon":
                single = shapely.get_type_id(shapes) == shapely.GeometryType.POLYGON
                shapes[single] = shapely.multipolygons(shapes[single][:, None])
            wkb = pa.array(shapely.to_wkb(shapes), pa.binary())
            yield part.values.append_column(GEOMETRY, wkb)

    @property
    def table_schema(self) -> pa.Schema:
        """The schema of `tables`."""
        return self.schema.append(pa.field(GEOMETRY, pa.binary()))

    def to_frame(self) -> Any:
        """All features as a GeoDataFrame, with the metadata as its `attrs`."""
        import geopandas

        frame = pa.concat_tables([self.table_schema.empty_table(), *self.tables()]).to_pandas()
        frame[GEOMETRY] = geopandas.GeoSeries.from_wkb(frame[GEOMETRY])
        frame = geopandas.GeoDataFrame(frame, crs=self.crs)
        frame.attrs = dict(self.metadata)
        return frame
