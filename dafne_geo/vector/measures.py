"""Bringing the measured fields of a layer up to date with its geometry."""

from dataclasses import replace

import numpy as np
import shapely
from affine import Affine

from dafne_geo.geometry.quads import Floats, fit_rectangles
from dafne_geo.raster.georeference import Georeference
from dafne_geo.vector.fields import HEADING, MEASURES
from dafne_geo.vector.reading import Layer

# A value is kept if it is this near, so that a format's rounding of coordinates changes no field.
_TOLERANCE_M, _TOLERANCE_DEGREES, _TOLERANCE_LONLAT = 0.03, 1.0, 3e-7
_DECIMALS = {"length_m": 4, "width_m": 4, "area_m2": 4, "lon": 9, "lat": 9}


def remeasured(layer: Layer) -> Layer:
    """The layer with new measures for the features that were edited or drawn after detection.

    Only fields that the layer has are filled. A layer without a place on the earth stays as it is,
    since nothing says how long its units are.
    """
    from pandas import to_numeric

    fields = {name: field for name in MEASURES if (field := layer.field(name))}
    if not fields or not len(layer.frame) or layer.crs is None:
        return layer
    # The step over which `frames` measures the scale must be small on the ground.
    unit = 1e-5 if layer.crs.is_geographic else 1.0
    where = Georeference(layer.crs, Affine.scale(unit))
    shapes = layer.polygons()
    if not where.on_earth or not (has_area := shapely.area(shapes) > 0).any():
        return layer
    rows = np.flatnonzero(has_area)
    stored = {
        name: np.array(to_numeric(layer.frame[field], errors="coerce"), float)
        for name, field in fields.items()
    }
    headings = stored.get(HEADING, np.full(len(shapes), np.nan))[rows]
    areas = shapely.area(shapes[rows]) / unit**2
    measured = _measure(where, layer.where(has_area).quads() / unit, areas, headings)
    stale = _differ({name: values[rows] for name, values in stored.items()}, measured)
    if not stale.any():
        return layer
    frame = layer.frame.copy()
    for name, field in fields.items():
        stored[name][rows[stale]] = measured[name][stale]
        frame[field] = stored[name]
    return replace(layer, frame=frame)


def _measure(
    where: Georeference, quads: Floats, areas: Floats, headings: Floats
) -> dict[str, Floats]:
    """Every measure (N,). A heading moves to the side of the box that is nearest to it."""
    centers = quads.mean(axis=1, keepdims=True)
    lonlat, to_ground = where.frames(centers[:, 0])
    _, lengths, widths, angles = fit_rectangles((quads - centers) @ to_ground.mT)
    azimuths = 90 - np.degrees(angles)
    quarter_turns = np.round((headings - azimuths) / 90)
    # As in detection, a known front sets the axis, even where the box is wider than it is long.
    is_across = quarter_turns % 2 == 1
    values = {
        "length_m": np.where(is_across, widths, lengths),
        "width_m": np.where(is_across, lengths, widths),
        "area_m2": areas * np.abs(np.linalg.det(to_ground)),
        "azimuth": (azimuths + 90 * is_across).round(3) % 180,
        HEADING: (azimuths + 90 * quarter_turns).round(3) % 360,
        "lon": lonlat[:, 0],
        "lat": lonlat[:, 1],
    }
    return {name: value.round(_DECIMALS.get(name, 3)) for name, value in values.items()}


def _differ(stored: dict[str, Floats], measured: dict[str, Floats]) -> np.ndarray:
    """Which features (N,) have a stored value that is missing, or does not fit the geometry."""
    lengths, widths = measured["length_m"], measured["width_m"]
    tolerances = {
        "area_m2": _TOLERANCE_M * (lengths + widths),
        "azimuth": _TOLERANCE_DEGREES,
        HEADING: _TOLERANCE_DEGREES,
        "lon": _TOLERANCE_LONLAT,
        "lat": _TOLERANCE_LONLAT,
    }
    stale = np.zeros(len(lengths), bool)
    for name, values in stored.items():
        error = np.abs(values - measured[name])
        if period := {"azimuth": 180, HEADING: 360, "lon": 360}.get(name):
            # Either side of a square may be called its length.
            is_square = (np.abs(lengths - widths) < _TOLERANCE_M) & (name == "azimuth")
            periods = np.where(is_square, 90, period)
            error = np.minimum(error % periods, -error % periods)
        stale |= np.isfinite(measured[name]) & ~(error <= tolerances.get(name, _TOLERANCE_M))
    return stale
