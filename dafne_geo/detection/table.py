"""The table of detections: one row for each object, measured on the ground.

To add a field to every output format, add a column in `tabulate`.
"""

from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.detection.plan import ScenePlan
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.heading import front_sides, turn_headings
from dafne_geo.geometry.quads import Floats, fit_rectangles, rectangles, signed_areas, transform
from dafne_geo.sources.source import Source
from dafne_geo.vector.features import Part

MAX_ROWS = 8192
# Columns that are not written as fields.
CORNERS = "corners"  # On the map.
CORNERS_PX = "corners_px"  # In the pixels of the object's own file.
FRONT = "front"  # The front is the side from this corner to the next.
AREAS = "areas"  # The numbers of the polygons of interest that contain the object.


def tabulate(plan: ScenePlan, source: Source, boxes: Boxes) -> pa.Table:
    """Measure boxes of the working grid, each in the plane that touches the earth at its center."""
    georeference = plan.georeference
    to_source = plan.config.grid.to_source
    corners_px = transform(boxes.corners_px, to_source)
    centers_px = corners_px.mean(axis=1, keepdims=True)
    lonlat, to_ground = georeference.frames(centers_px[:, 0])
    corners_m = (corners_px - centers_px) @ to_ground.mT  # East and north of the center.
    centers, lengths, widths, angles = fit_rectangles(corners_m)
    if not plan.config.settings.quads:
        corners_m = rectangles(centers, lengths, widths, angles)
        corners_px = centers_px + corners_m @ np.linalg.inv(to_ground).mT

    grid_to_ground = to_ground @ np.reshape(to_source[:6], (2, 3))[:, :2]
    fronts = _fronts(plan, boxes, corners_m, grid_to_ground)
    headings = np.degrees(np.arctan2(*fronts.T))
    azimuths = 90 - np.degrees(angles)
    # A plane's wings can span more than its length. Where the front is known, it sets the axis.
    is_across = np.abs(np.sin(np.radians(headings - azimuths))) > 0.5
    tiles, tile_numbers, tile_origins_px = _tiles_under(source, centers_px[:, 0])

    def size(values: Floats) -> pa.Array:
        return pa.array(values.round(4), mask=np.full(len(values), not georeference.has_scale))

    def degrees(values: Floats) -> pa.Array:
        return pa.array(values, mask=np.isnan(values) | (not georeference.on_earth))

    def texts(choices: Iterable[str], numbers: NDArray[np.integer]) -> pa.Array:
        return pa.array([text or None for text in choices], pa.string()).take(numbers)

    return pa.table(
        {
            "class": texts(plan.config.card.classes, boxes.classes),
            "score": boxes.scores,
            "length_m": size(np.where(is_across, widths, lengths)),
            "width_m": size(np.where(is_across, lengths, widths)),
            "area_m2": size(np.abs(signed_areas(corners_m))),
            "azimuth": degrees((azimuths + 90 * is_across).round(3) % 180),
            "heading": degrees(headings.round(3) % 360),
            "lon": degrees(lonlat[:, 0].round(9)),
            "lat": degrees(lonlat[:, 1].round(9)),
            "source": texts((tile.name for tile in tiles), tile_numbers),
            "item": texts((tile.item for tile in tiles), tile_numbers),
            "time": texts((tile.time or plan.time for tile in tiles), tile_numbers),
            CORNERS: _quad_column(georeference.to_map(corners_px)),
            CORNERS_PX: _quad_column(corners_px - tile_origins_px[:, None]),
            FRONT: _side_numbers(corners_m, fronts),
            AREAS: _containing_areas(plan, boxes),
        }
    )


def tabulate_in_parts(
    plan: ScenePlan, source: Source, stream: Iterable[Boxes]
) -> Iterator[pa.Table]:
    """Tables of at most `MAX_ROWS` rows. There is always at least one, which may be empty."""
    waiting = Boxes.empty()
    for boxes in stream:
        waiting = Boxes.join([waiting, boxes])
        while len(waiting) > MAX_ROWS:
            yield tabulate(plan, source, waiting[:MAX_ROWS])
            waiting = waiting[MAX_ROWS:]
    yield tabulate(plan, source, waiting)


def quads_in(table: pa.Table, column: str = CORNERS) -> Floats:
    """A column of corners as an array (N, 4, 2)."""
    return np.array(table[column].combine_chunks().flatten(), float).reshape(-1, 4, 2)


def is_from_stac(source: Source) -> bool:
    """Whether the source, or a tile of it, is a STAC item."""
    return any(tile.item for tile in source.tiles or [source])


def fields_of(table: pa.Table, from_stac: bool) -> pa.Schema:
    """The columns that a layer has as fields. Only a layer made from STAC items has `item`."""
    left_out = {CORNERS, CORNERS_PX, FRONT, AREAS} | (set() if from_stac else {"item"})
    return pa.schema([column for column in table.schema if column.name not in left_out])


def as_part(table: pa.Table, fields: pa.Schema, crs: CRS | None) -> Part:
    """The table as the writers of vector files take it."""
    polygons = shapely.polygons(quads_in(table))
    return Part(table.select(fields.names), polygons, crs, quads_in(table, CORNERS_PX))


def _fronts(plan: ScenePlan, boxes: Boxes, corners_m: Floats, to_ground: Floats) -> Floats:
    """Unit vectors (N, 2), east and north. NaN where the class has no front or the model is unsure."""
    if boxes.headings is None:
        return np.full((len(boxes), 2), np.nan)
    card = plan.config.card
    fronts, probabilities = front_sides(corners_m, turn_headings(boxes.headings, to_ground))
    has_front = np.isin(card.classes, card.inference.heading_classes)[boxes.classes]
    is_known = has_front & (probabilities >= card.inference.min_heading_probability)
    return np.where(is_known[:, None], fronts, np.nan)


def _side_numbers(corners: Floats, directions: Floats) -> pa.Array:
    midpoints = (corners + np.roll(corners, -1, axis=1)) / 2
    numbers = np.einsum("nsk,nk->ns", midpoints, directions).argmax(axis=1)
    return pa.array(numbers.astype(np.int8), mask=np.isnan(directions[:, 0]))


def _tiles_under(
    source: Source, centers_px: Floats
) -> tuple[tuple[Source, ...], NDArray[np.intp], Floats]:
    """A mosaic's tiles, the number (N,) of the one under each point, and that tile's origin (N, 2)."""
    if not source.tiles:
        return (source,), np.zeros(len(centers_px), np.intp), np.zeros_like(centers_px)
    tiles, points = shapely.STRtree(source.footprints), shapely.points(centers_px)
    numbers = tiles.nearest(points)
    # Where tiles overlap, the later one lies on top.
    np.maximum.at(numbers, *tiles.query(points))
    return source.tiles, numbers, shapely.bounds(source.footprints)[numbers, :2]


def _containing_areas(plan: ScenePlan, boxes: Boxes) -> pa.Array:
    containing: list[list[int]] = [[] for _ in range(len(boxes))]
    if plan.areas_px:
        centers = shapely.STRtree(shapely.points(boxes.centers_px))
        for number, area in plan.areas_px.items():
            for row in centers.query(area, predicate="intersects"):
                containing[row].append(number)
    return pa.array(containing, pa.list_(pa.int32()))


def _quad_column(quads: Floats) -> pa.Array:
    return pa.FixedSizeListArray.from_arrays(quads.ravel(), 8)
