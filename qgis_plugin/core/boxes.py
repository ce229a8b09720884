"""An oriented box on the ground, and the fields that measure it.

Positions and directions are complex numbers: metres east, plus i times metres north. So a box stays
a rectangle on the ground in any CRS, and a product turns it.
"""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass, replace

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeature,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
)

HEADING = "heading"
MEASURES = ("length_m", "width_m", "area_m2", "azimuth", HEADING, "lon", "lat")
_EQUATORIAL_RADIUS_M, _ECCENTRICITY_SQUARED = 6378137.0, 0.0066943799901413165


class Plane:
    """The plane that touches the earth at `origin`. Without a CRS it is the layer's own.

    Attributes:
        lonlat: That of the origin; None if the layer has no place on the earth.
    """

    def __init__(self, crs: QgsCoordinateReferenceSystem, origin: QgsPointXY) -> None:
        self.origin = origin
        self.lonlat: QgsPointXY | None = None
        self._x_step, self._y_step = 1 + 0j, 1j
        wgs84 = QgsCoordinateReferenceSystem("EPSG:4326")
        to_lonlat = QgsCoordinateTransform(crs, wgs84, QgsProject.instance())
        if not crs.isValid() or not to_lonlat.isValid():
            return
        unit = 1e-5 if crs.isGeographic() else 1.0
        try:
            here, *others = (
                to_lonlat.transform(origin.x() + x, origin.y() + y)
                for x, y in ((0, 0), (unit, 0), (0, unit))
            )
        except QgsCsException:
            return
        latitude = math.radians(here.y())
        flattening = 1 - _ECCENTRICITY_SQUARED * math.sin(latitude) ** 2
        degree_m = math.radians(_EQUATORIAL_RADIUS_M) / math.sqrt(flattening) / unit
        self.lonlat = here
        self._x_step, self._y_step = (
            complex(
                ((other.x() - here.x() + 180) % 360 - 180) * degree_m * math.cos(latitude),
                (other.y() - here.y()) * degree_m * (1 - _ECCENTRICITY_SQUARED) / flattening,
            )
            for other in others
        )

    @property
    def unit_area(self) -> float:
        """The signed area in square metres of one square unit of the layer."""
        return (self._x_step.conjugate() * self._y_step).imag

    def position(self, point: QgsPointXY) -> complex:
        """A point of the layer in this plane."""
        x, y = point.x() - self.origin.x(), point.y() - self.origin.y()
        return x * self._x_step + y * self._y_step

    def point(self, position: complex) -> QgsPointXY:
        """The inverse of `position`."""
        x = (position.conjugate() * self._y_step).imag / self.unit_area
        y = (self._x_step.conjugate() * position).imag / self.unit_area
        return QgsPointXY(self.origin.x() + x, self.origin.y() + y)


@dataclass(frozen=True)
class Box:
    """A rectangle in `plane`.

    Attributes:
        axis: The unit vector along `size.real`. If the box `has_front`, it points there.
        size: The extent along the axis, plus i times that across it.
    """

    plane: Plane
    center: complex
    axis: complex
    size: complex
    has_front: bool = False

    @classmethod
    def around(
        cls, shape: QgsGeometry, crs: QgsCoordinateReferenceSystem, heading: float | None = None
    ) -> Box:
        """The smallest rectangle around a polygon. Its front is the side that is nearest to `heading`."""
        plane = Plane(crs, shape.boundingBox().center())
        hull = shape.convexHull()  # Its vertices can only be read while it has a name.
        points = [plane.position(QgsPointXY(vertex)) for vertex in hull.vertices()]
        sides = [after - before for before, after in zip(points, points[1:]) if after != before]
        boxes = (cls._along(plane, points, side / abs(side)) for side in sides or [1])
        box = min(boxes, key=lambda box: box.size.real * box.size.imag)
        if heading is None:
            return box if box.size.real >= box.size.imag else box.quarter_turned(1)
        front = cmath.rect(1, math.radians(90 - heading))
        turns = round(cmath.phase(front / box.axis) / (math.pi / 2))
        return replace(box.quarter_turned(turns), has_front=True)

    @classmethod
    def of(cls, feature: QgsFeature, crs: QgsCoordinateReferenceSystem) -> Box:
        """The box of a feature, with its front if it has a heading."""
        return cls.around(feature.geometry(), crs, number_in(feature, HEADING))

    @classmethod
    def _along(cls, plane: Plane, points: list[complex], axis: complex) -> Box:
        turned = [point / axis for point in points]
        low, high = (
            complex(extreme(p.real for p in turned), extreme(p.imag for p in turned))
            for extreme in (min, max)
        )
        return cls(plane, (low + high) / 2 * axis, axis, high - low)

    def quarter_turned(self, turns: int) -> Box:
        """The same rectangle, whose axis points to another of its sides."""
        size = complex(self.size.imag, self.size.real) if turns % 2 else self.size
        return replace(self, axis=self.axis * 1j ** (turns % 4), size=size)

    def at(self, place: complex) -> complex:
        """A position in the box: 1 is the middle of the front, and 1 + 1j its left corner."""
        return (
            self.center
            + complex(place.real * self.size.real, place.imag * self.size.imag) / 2 * self.axis
        )

    def resized(self, place: complex, position: complex, minimum: float) -> Box:
        """The box with its side or corner at `place` dragged to `position`; the opposite one stays."""
        reach = (position - self.at(-place)) / self.axis
        size = complex(
            max(reach.real * place.real, minimum) if place.real else self.size.real,
            max(reach.imag * place.imag, minimum) if place.imag else self.size.imag,
        )
        grown = replace(self, size=size)
        return replace(grown, center=self.center + self.at(-place) - grown.at(-place))

    def facing(self, position: complex) -> Box:
        """The box turned about its center, so that its axis points at `position`."""
        toward = position - self.center
        return replace(self, axis=toward / abs(toward)) if toward else self

    def geometry(self) -> QgsGeometry:
        """Its polygon, in the layer's CRS."""
        ring = [self.plane.point(self.at(place)) for place in (1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j)]
        return QgsGeometry.fromPolygonXY([[*ring, ring[0]]])


def measures(
    shape: QgsGeometry, crs: QgsCoordinateReferenceSystem, heading: float | None
) -> dict[str, float | None]:
    """The values of `MEASURES`, as the engine defines them. They are empty without a CRS."""
    box = Box.around(shape, crs, heading)
    lonlat = Plane(crs, box.plane.point(box.center)).lonlat
    if lonlat is None:
        return dict.fromkeys(MEASURES)
    direction = round(90 - math.degrees(cmath.phase(box.axis)), 3)
    return {
        "length_m": round(box.size.real, 4),
        "width_m": round(box.size.imag, 4),
        "area_m2": round(shape.area() * abs(box.plane.unit_area), 4),
        "azimuth": direction % 180,
        HEADING: direction % 360 if box.has_front else None,
        "lon": round(lonlat.x(), 9),
        "lat": round(lonlat.y(), 9),
    }


def heading_of(box: Box) -> float | None:
    """Degrees clockwise from north; None if it has no front."""
    return (90 - math.degrees(cmath.phase(box.axis))) % 360 if box.has_front else None


def number_in(feature: QgsFeature, field: str) -> float | None:
    """A numeric field's value; None if it is empty, or the feature has no such field."""
    column = feature.fields().lookupField(field)
    value = feature[column] if column >= 0 else None
    return float(value) if isinstance(value, (int, float)) and math.isfinite(value) else None


def text_in(feature: QgsFeature, field: str) -> str:
    """A field's value as trimmed text; empty if it has none."""
    column = feature.fields().lookupField(field)
    value = feature[column] if column >= 0 else None
    return str(value).strip() if isinstance(value, (str, int, float)) else ""
