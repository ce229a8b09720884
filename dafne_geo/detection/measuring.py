"""From boxes on the working grid to rows on the map."""

import numpy as np
from numpy.typing import NDArray

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.quads import fit_rectangles, rectangles, signed_areas, transform
from dafne_geo.raster.georeference import Georeference
from dafne_geo.raster.grid import Grid
from dafne_geo.vector.fields import NUMBERS

Rows = NDArray[np.void]
ROWS_IN_A_PART = 8192

# `corners` are on the map and `corners_px` in the raster's own pixels; `tile` counts a mosaic's tiles.
ROW = np.dtype(
    [("corners", "<f8", (4, 2)), ("corners_px", "<f8", (4, 2)), ("class", "<i4"), ("tile", "<i4")]
    + [(name, "<f8") for name in NUMBERS]
)


def measure(boxes: Boxes, grid: Grid, where: Georeference, quads: bool) -> Rows:
    """Measure each box in the plane that touches the earth at its center, and square it there."""
    corners_px = transform(boxes.corners_px, grid.to_source)
    centers_px = corners_px.mean(axis=1, keepdims=True)
    lonlat, frames = where.frames(centers_px[:, 0])
    on_ground = (corners_px - centers_px) @ frames.mT
    centers, lengths, widths, angles = fit_rectangles(on_ground)
    if not quads:
        on_ground = rectangles(centers, lengths, widths, angles)
        corners_px = centers_px + on_ground @ np.linalg.inv(frames).mT

    rows = np.zeros(len(boxes), ROW)
    rows["corners"], rows["corners_px"] = where.to_map(corners_px), corners_px
    rows["class"], rows["score"] = boxes.classes, boxes.scores
    measures = {
        "length_m": lengths.round(4),
        "width_m": widths.round(4),
        "area_m2": np.abs(signed_areas(on_ground)).round(4),
        "azimuth": (90 - np.degrees(angles)).round(3) % 180,
        "lon": lonlat[:, 0].round(9),
        "lat": lonlat[:, 1].round(9),
    }
    for name, values in measures.items():
        rows[name] = values if where.on_earth else np.nan
    return rows
