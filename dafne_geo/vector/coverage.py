"""Where a result had imagery, so that "no objects" can be told from "not looked at"."""

import json
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import numpy as np
import shapely
from pyproj import CRS

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.raster.areas import Geometries
from dafne_geo.raster.georeference import parse_crs
from dafne_geo.vector.features import reprojected
from dafne_geo.vector.reading import Layer

COVERAGE = "coverage"


@dataclass(frozen=True)
class SceneCoverage:
    """The imagery of one scene, or of one tile of a mosaic.

    Attributes:
        source: As in the field of that name, like `item` and `time`. Empty stands for unknown.
        shape: Its valid pixels within the area of interest.
        too_small: The classes that were not looked for, because its pixels are too coarse.
        is_repeated: Whether another scene of the same date shows a part of it with other pixels.
    """

    source: str
    item: str
    time: str
    shape: shapely.Geometry
    too_small: tuple[str, ...] = ()
    is_repeated: bool = False

    @property
    def period(self) -> str:
        """A label that is shared by the scenes whose counts may be added up.

        It is the date, which may be empty. Where scenes of one date show the same area with
        different pixels, it is the time of day as well, or else the scene's name.
        """
        if not self.is_repeated:
            return self.time[:10]
        return self.time if "T" in self.time else f"{self.time} {self.source}".strip()


@dataclass(frozen=True)
class Coverage:
    """What a result has looked at.

    Attributes:
        crs: That of the scenes' shapes.
        min_scores: The classes that were looked for, each with the lowest score that is stored.
    """

    scenes: tuple[SceneCoverage, ...]
    crs: CRS | None
    min_scores: dict[str, float]

    def by_period(self) -> dict[str, shapely.Geometry]:
        """The imaged area of each `SceneCoverage.period`, in the order of time."""
        shapes = defaultdict(list)
        for scene in self.scenes:
            shapes[scene.period].append(scene.shape)
        return {period: shapely.union_all(shapes[period]) for period in sorted(shapes)}

    @property
    def shapes(self) -> Geometries:
        """(N,), that of each scene."""
        return np.array([scene.shape for scene in self.scenes], object)

    def with_shapes(self, shapes: Geometries) -> Self:
        """The same scenes with other shapes (N,). Those that have no area left are dropped."""
        polygons = shapely.make_valid(shapes, method="structure", keep_collapsed=False)
        pairs = zip(self.scenes, polygons, shapely.area(polygons), strict=True)
        scenes = tuple(replace(s, shape=_polygonal(shape)) for s, shape, area in pairs if area)
        return replace(self, scenes=scenes)

    def to_crs(self, crs: CRS | None) -> Self:
        """The same coverage in `crs`. It stays as it is if either CRS is unknown."""
        if crs is None or self.crs is None or crs == self.crs or not self.scenes:
            return replace(self, crs=crs or self.crs)
        shapes = self.shapes
        # A straight edge becomes a curve.
        shapes = shapely.segmentize(shapes, np.maximum(shapely.length(shapes) / 32, 1e-9))
        shapes = shapely.make_valid(reprojected(shapes, self.crs, crs))
        return replace(self, crs=crs).with_shapes(_wrapped(shapes) if crs.is_geographic else shapes)

    def to_metadata(self) -> dict[str, str]:
        """The entry of a layer's metadata that `coverage_of` reads."""
        decimals = 3 if self.crs and self.crs.is_projected else 9
        outlines = shapely.to_wkt(self.shapes, rounding_precision=decimals)
        content = {
            "crs": self.crs.to_wkt() if self.crs else None,
            "min_scores": self.min_scores,
            "scenes": [
                {name: value for name, value in (vars(scene) | {"shape": wkt}).items() if value}
                for scene, wkt in zip(self.scenes, outlines, strict=True)
            ],
        }
        return {COVERAGE: json.dumps(content, separators=(",", ":"))}


def coverage_of(layer: Layer) -> Coverage | None:
    """What the layer's metadata records, in the layer's CRS. None if it records nothing."""
    if COVERAGE not in layer.metadata:
        return None
    try:
        return _parse(layer.metadata[COVERAGE], layer.crs)
    except (ValueError, KeyError, TypeError, UsageError, shapely.errors.GEOSException) as error:
        raise DafneError(
            f"The record of where {layer.label} had imagery is damaged. Run detect again.",
            "bad_layer",
        ) from error


@lru_cache(maxsize=2)
def _parse(text: str, crs: CRS | None) -> Coverage:
    content = json.loads(text)
    scenes = tuple(
        SceneCoverage(
            source=str(entry.get("source", "")),
            item=str(entry.get("item", "")),
            time=str(entry.get("time", "")),
            shape=shapely.from_wkt(entry["shape"]),
            too_small=tuple(entry.get("too_small", ())),
            is_repeated=bool(entry.get("is_repeated")),
        )
        for entry in content["scenes"]
    )
    min_scores = {name: float(score) for name, score in dict(content["min_scores"]).items()}
    coverage = Coverage(scenes, parse_crs(content["crs"]) if content["crs"] else None, min_scores)
    return coverage.with_shapes(coverage.shapes).to_crs(crs)


def _polygonal(shape: shapely.Geometry) -> shapely.Geometry:
    """Without the lines and points that an intersection may leave."""
    if not isinstance(shape, shapely.GeometryCollection):
        return shape
    return shapely.union_all([part for part in shape.geoms if part.area])


def _wrapped(shapes: Geometries) -> Geometries:
    """Shapes in degrees, with what lies beyond the antimeridian moved to the other side."""
    west, _, east, _ = shapely.bounds(shapes).T
    world = shapely.box(-180, -90, 180, 90)
    for number in np.flatnonzero((west < -180) | (east > 180)):
        copies = [shapely.affinity.translate(shapes[number], turn) for turn in (-360, 0, 360)]
        shapes[number] = shapely.union_all(shapely.intersection(copies, world))
    return shapes
