"""Outlining the valid pixels of a scene, window by window."""

from collections.abc import Iterable

import numpy as np
import rasterio.features
import shapely
from affine import Affine
from numpy.typing import NDArray

from dafne_geo.detection.plan import ScenePlan
from dafne_geo.geometry.quads import transform
from dafne_geo.raster.pixels import Pixels
from dafne_geo.raster.windows import Window
from dafne_geo.sources.source import Source
from dafne_geo.vector.coverage import SceneCoverage

# The outline follows cells of this size. The cores of windows start at multiples of it.
_CELL_PX = 8
# Smaller holes are shadows, or objects that happen to have the nodata value.
_MIN_HOLE_PX = 48
_MIN_ISLAND_PX = 16
_NOTHING = shapely.Polygon()


def imagery_in(window: Window, pixels: Pixels) -> shapely.Geometry:
    """The part of the window's core that has imagery, on the working grid. Reduced passes add none."""
    if window.reduction > 1:
        return _NOTHING
    core, footprint = pixels[window.core.within(window.extent)], window.footprint()
    first_row, first_column = (min(_CELL_PX // 2, side - 1) for side in core.rgb.shape[:2])
    valid = core[first_row::_CELL_PX, first_column::_CELL_PX].valid()
    if not valid.any():
        return _NOTHING
    if _has_only_specks(~valid):
        return footprint
    # One more row and column stand for the partial cells at the scene's edge.
    cells = np.pad(valid, ((0, 1), (0, 1)), mode="edge").astype(np.uint8)
    if cells.size > (min_cells := (_MIN_ISLAND_PX // _CELL_PX) ** 2):
        cells = rasterio.features.sieve(cells, min_cells)
    to_grid = Affine(_CELL_PX, 0, window.core.left, 0, _CELL_PX, window.core.top)
    parts = rasterio.features.shapes(cells, cells > 0, transform=to_grid)
    outline = shapely.MultiPolygon([shapely.geometry.shape(part) for part, _ in parts])
    return _polygons(_without_small_holes(outline) & footprint)


def scene_coverage(
    plan: ScenePlan, source: Source, outlines_px: Iterable[shapely.Geometry]
) -> list[SceneCoverage]:
    """Join the windows' outlines into one shape for the scene, or for each of its tiles, on the map."""
    shape = _without_small_holes(shapely.union_all(list(outlines_px))).simplify(_CELL_PX * 0.75)
    if plan.areas_px is not None:
        shape &= shapely.union_all(list(plan.areas_px.values()))
    shape = shapely.transform(shape, lambda points: transform(points, plan.config.grid.to_source))
    pieces = shapely.intersection(_visible_parts(source), shape) if source.tiles else [shape]
    scenes = []
    for tile, piece in zip(source.tiles or [source], pieces, strict=True):
        if piece.area:
            if plan.georeference.control_points:
                piece = piece.segmentize(piece.length / 64)
            on_map = shapely.transform(_polygons(piece), plan.georeference.to_map)
            time = tile.time or plan.time
            scenes.append(SceneCoverage(tile.name, tile.item, time, on_map, plan.too_small))
    return scenes


def _has_only_specks(cells: NDArray[np.bool_]) -> bool:
    """Whether no two of the cells that are set lie side by side."""
    return not ((cells[1:] & cells[:-1]).any() or (cells[:, 1:] & cells[:, :-1]).any())


def _visible_parts(source: Source) -> list[shapely.Geometry]:
    """What later tiles of a mosaic leave uncovered of each tile."""
    tiles = shapely.STRtree(source.footprints)
    parts = []
    for number, footprint in enumerate(source.footprints):
        later = [other for other in tiles.query(footprint) if other > number]
        parts.append(footprint - shapely.union_all(tiles.geometries[later]))
    return parts


def _polygons(shape: shapely.Geometry) -> shapely.Geometry:
    parts = [part for part in shapely.get_parts(shapely.get_parts(shape)) if part.area]
    return parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)


def _without_small_holes(shape: shapely.Geometry) -> shapely.Geometry:
    return shapely.union_all(
        [
            shapely.Polygon(
                part.exterior,
                [hole for hole in part.interiors if shapely.Polygon(hole).area > _MIN_HOLE_PX**2],
            )
            for part in shapely.get_parts(_polygons(shape))
        ]
    )
