"""Where a raster's pixels lie on the map and on the earth."""

import os
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from affine import Affine
from pyproj import CRS, Transformer
from pyproj.exceptions import CRSError, ProjError
from rasterio.control import GroundControlPoint
from rasterio.transform import GCPTransformer

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.geometry.quads import Floats, transform
from dafne_geo.text import read_text

WGS84 = "EPSG:4326"
_AS_QGIS_SHOWS_IT = Affine(1, 0, 0, 0, -1, 0)
_EQUATORIAL_RADIUS_M = 6378137.0
_ECCENTRICITY_SQUARED = 0.0066943799901413165


@lru_cache(maxsize=64)
def parse_crs(text: str) -> CRS:
    """The CRS that a user typed."""
    try:
        return CRS.from_user_input(text)
    except CRSError:
        raise UsageError(f"{text!r} is not a known CRS. Give one such as EPSG:32633.") from None


@lru_cache(maxsize=64)
def transformer(source: CRS | str, target: CRS | str) -> Transformer:
    """A transformer in x, y order. Making one takes milliseconds, so scenes share them."""
    return Transformer.from_crs(source, target, always_xy=True)


def reproject(points: Floats, source: CRS | str, target: CRS | str) -> Floats:
    """Points (..., 2) in another CRS; infinite where it does not reach."""
    x, y = points.reshape(-1, 2).T
    moved = transformer(source, target).transform(*((x, y) if len(x) > 1 else (list(x), list(y))))
    return np.stack(moved, axis=-1).reshape(points.shape)


def crs_beside(dataset: Any) -> CRS | None:
    """The CRS in a `.prj` file beside a local raster. GDAL ignores it for JPEG, PNG and TIFF."""
    path = Path(dataset.name)
    if dataset.driver == "MEM" or not os.path.isfile(path):
        return None
    for stem in (path.stem, path.name):
        for prj in (path.with_name(stem + ".prj"), path.with_name(stem + ".PRJ")):
            if prj.is_file() and (text := read_text(prj).strip()):
                try:
                    return CRS.from_user_input(text)
                except CRSError:
                    raise DafneError(
                        f"{prj} does not hold a known CRS. Fix it, or give one with --assign-crs.",
                        "wrong_crs",
                    ) from None
    return None


def _unit_length_m(local_crs: CRS) -> float | None:
    """The length of a local grid's unit, unless GDAL made the CRS up for a file that has none."""
    axis = local_crs.axis_info[0]
    if axis.unit_name.lower() == "unknown" or local_crs.name.lower().startswith("undefined"):
        return None
    return float(axis.unit_conversion_factor)


@dataclass(frozen=True)
class Georeference:
    """The mapping from a raster's own pixels to its CRS: affine, or fitted to control points.

    Attributes:
        metres_per_unit: The length of a map unit, for a raster with no place on the earth.
    """

    crs: CRS | None = None
    affine: Affine = _AS_QGIS_SHOWS_IT
    control_points: tuple[GroundControlPoint, ...] = ()
    metres_per_unit: float | None = None

    @classmethod
    def of(
        cls,
        dataset: Any,
        name: str,
        assigned_crs: str | None = None,
        assigned_pixel_size_m: float | None = None,
    ) -> Self:
        """Read it from an open rasterio dataset. What is assigned replaces what the file says."""
        found = cls._declared(dataset, name, assigned_crs)
        if assigned_pixel_size_m is None:
            if found.crs is not None and found.crs.is_engineering:
                return replace(found, metres_per_unit=_unit_length_m(found.crs))
            return found
        if found.on_earth:
            raise DafneError(
                f"{name} is georeferenced, which gives its pixel size. Leave out "
                "--assign-pixel-size. To work at another pixel size, use --resolution.",
                "usage",
            )
        step = found.frames(np.array([[dataset.width, dataset.height]]) / 2)[1][0]
        units_per_pixel = float(np.sqrt(abs(np.linalg.det(step))))
        return replace(found, metres_per_unit=assigned_pixel_size_m / units_per_pixel)

    @classmethod
    def _declared(cls, dataset: Any, name: str, assigned_crs: str | None) -> Self:
        crs, affine, points = dataset.crs, dataset.transform, ()
        if affine.is_identity:
            points, points_crs = dataset.gcps
            if points:
                crs = points_crs
            elif dataset.rpcs:
                raise DafneError(
                    f"{name} is placed by RPCs alone, so positions would be off: "
                    "orthorectify it first.",
                    "not_georeferenced",
                )
            elif assigned_crs:
                raise DafneError(
                    f"{name} has no position on the map to give a CRS to. "
                    "Georeference it, or leave out --assign-crs.",
                    "not_georeferenced",
                )
            else:
                return cls()
        if affine.is_degenerate or 0 < len(points) < 3:
            raise DafneError(
                f"{name} has georeferencing that gives its pixels no area. Fix it.",
                "not_georeferenced",
            )
        if assigned_crs:
            return cls(parse_crs(assigned_crs), affine, tuple(points))
        own_crs = parse_crs(crs.to_wkt(version="WKT2_2019")) if crs else crs_beside(dataset)
        return cls(own_crs, affine, tuple(points))

    @property
    def is_absent(self) -> bool:
        """Whether map coordinates are just pixels."""
        return self.crs is None and self.affine == _AS_QGIS_SHOWS_IT and not self.control_points

    @cached_property
    def on_earth(self) -> bool:
        """Whether positions have a longitude and latitude. Those of a local grid do not."""
        if self.crs is None or not (self.crs.is_projected or self.crs.is_geographic):
            return False
        try:
            transformer(self.crs, WGS84)
        except ProjError:
            return False
        return True

    @property
    def has_scale(self) -> bool:
        """Whether sizes in metres are known."""
        return self.on_earth or self.metres_per_unit is not None

    def to_map(self, points_px: Floats) -> Floats:
        """Map coordinates of pixel positions (..., 2)."""
        if not self.control_points or not points_px.size:
            return transform(points_px, self.affine)
        columns, rows = points_px.reshape(-1, 2).T
        with GCPTransformer(list(self.control_points)) as fitted:
            return np.stack(fitted.xy(rows, columns, offset="ul"), -1).reshape(points_px.shape)

    def to_pixels(self, points: Floats) -> Floats:
        """Pixel positions of map coordinates (..., 2)."""
        if not self.control_points or not points.size:
            return transform(points, ~self.affine)
        x, y = points.reshape(-1, 2).T
        with GCPTransformer(list(self.control_points)) as fitted:
            rows, columns = fitted.rowcol(x, y, op=float)
        return np.stack([columns, rows], axis=-1).reshape(points.shape)

    def frames(self, points_px: Floats) -> tuple[Floats, Floats]:
        """The position, scale and direction of the pixels at each of `points_px` (N, 2).

        Returns:
            Longitude and latitude (N, 2), and matrices (N, 2, 2) that turn a step in pixels into
            metres east and true north. Without a place on the earth, longitude and latitude are
            NaN and the steps follow the map's axes: in metres if `has_scale`, else in map units.
        """
        steps = np.array([[0, 0], [0.5, 0], [0, 0.5], [-0.5, 0], [0, -0.5]])
        on_map = self.to_map(points_px[:, None] + steps)
        if self.crs is None or not self.on_earth:
            in_units = (on_map[:, 1:3] - on_map[:, 3:]).mT
            return np.full(points_px.shape, np.nan), in_units * (self.metres_per_unit or 1)
        lonlat = reproject(on_map, self.crs, WGS84)
        # Differences in earth-centred space stay right across the antimeridian and the poles.
        with np.errstate(invalid="ignore"):
            lon, lat = np.radians(lonlat).transpose(2, 0, 1)
            radius = _EQUATORIAL_RADIUS_M / np.sqrt(1 - _ECCENTRICITY_SQUARED * np.sin(lat) ** 2)
            ring, height = radius * np.cos(lat), radius * (1 - _ECCENTRICITY_SQUARED) * np.sin(lat)
            space = np.stack([ring * np.cos(lon), ring * np.sin(lon), height], axis=-1)
            lon, lat = lon[:, 0], lat[:, 0]
            east = np.stack([-np.sin(lon), np.cos(lon), np.zeros_like(lon)], axis=-1)
            north = np.stack(
                [-np.sin(lat) * np.cos(lon), -np.sin(lat) * np.sin(lon), np.cos(lat)], axis=-1
            )
            centers = np.stack([(lonlat[:, 0, 0] + 180) % 360 - 180, lonlat[:, 0, 1]], axis=-1)
            return centers, np.stack([east, north], axis=1) @ (space[:, 1:3] - space[:, 3:]).mT
