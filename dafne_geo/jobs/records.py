"""What a job remembers about each scene."""

import os
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
import pyarrow as pa
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.detection.table import AREAS
from dafne_geo.errors import DafneError
from dafne_geo.raster.georeference import parse_crs
from dafne_geo.raster.opening import is_virtual
from dafne_geo.raster.scene import Scene
from dafne_geo.sources.source import Source
from dafne_geo.vector.coverage import SceneCoverage


def absolute_names(source: Source) -> list[str]:
    """What identifies a source from one run to the next: its path or URL, or those of its tiles."""
    names = [tile.name for tile in source.tiles or [source]]
    return [name if is_virtual(name) else os.path.abspath(name) for name in names]


@dataclass(frozen=True)
class Footprint:
    """Where a scene lies.

    Attributes:
        crs_wkt: Its CRS; empty if it has none.
        outline: Its border, in map coordinates.
        on_earth: Whether those coordinates can be converted to longitude and latitude.
        in_pixels: Whether they are only pixels, because the scene has no georeferencing at all.
    """

    crs_wkt: str
    outline: list[list[float]]
    on_earth: bool
    in_pixels: bool

    @classmethod
    def of(cls, scene: Scene) -> Self:
        """That of an open scene."""
        georeference, size_px = scene.georeference, (scene.dataset.width, scene.dataset.height)
        border = shapely.box(0, 0, *size_px).segmentize(max(size_px) / 2)
        outline = georeference.to_map(shapely.get_coordinates(border))
        crs_wkt = georeference.crs.to_wkt() if georeference.crs else ""
        return cls(
            sys.intern(crs_wkt), outline.tolist(), georeference.on_earth, georeference.is_absent
        )

    @property
    def crs(self) -> CRS | None:
        """The scene's CRS."""
        return parse_crs(self.crs_wkt) if self.crs_wkt else None


@dataclass(frozen=True)
class Counts:
    """Objects by class, and by the number of a polygon of interest, their `source` and their class."""

    by_class: Counter[str] = field(default_factory=Counter)
    by_area: Counter[tuple[int, str, str]] = field(default_factory=Counter)

    @classmethod
    def of(cls, tables: Iterable[pa.Table]) -> Self:
        """Count the rows of tables of detections."""
        counts = cls()
        for table in tables:
            names, areas = table["class"].to_pylist(), table[AREAS].to_pylist()
            counts.by_class.update(names)
            if any(areas):
                rows = zip(areas, table["source"].to_pylist(), names, strict=True)
                counts.by_area.update(
                    (number, source, name) for numbers, source, name in rows for number in numbers
                )
        return counts


@dataclass(frozen=True)
class SceneRecord:
    """The description of a scene whose objects are saved, which is usable without its file.

    Attributes:
        fingerprint: Changes whenever the scene does. Its saved work is stored under this key.
        name: The source's name.
        files: Its `absolute_names`.
        time: When it was taken; empty if that is unknown.
        from_stac: Whether it is a STAC item.
        outside_area: Whether the area of interest misses it.
        too_small: The wanted classes that cannot be seen at its pixel size.
        seconds: How long it took.
        side_files: The other files that it is read with, as `file_stamp` takes them.
        stamp: Its `file_stamp`.
        imagery: Its valid pixels within the area of interest, in its own CRS.
    """

    fingerprint: str
    name: str
    files: list[str]
    footprint: Footprint
    time: str
    from_stac: bool
    outside_area: bool
    too_small: list[str]
    seconds: float = 0.0
    side_files: list[str] = field(default_factory=list)
    stamp: str = ""
    imagery: list[SceneCoverage] = field(default_factory=list)

    def as_dict(self) -> dict[str, Any]:
        """The record in the types of JSON."""
        imagery = [vars(part) | {"shape": part.shape.wkb_hex} for part in self.imagery]
        return vars(self) | {"footprint": vars(self.footprint), "imagery": imagery}

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        """The inverse of `as_dict`."""
        footprint = values["footprint"] | {"crs_wkt": sys.intern(values["footprint"]["crs_wkt"])}
        imagery = [
            SceneCoverage(
                **part
                | {"shape": shapely.from_wkb(part["shape"]), "too_small": tuple(part["too_small"])}
            )
            for part in values["imagery"]
        ]
        fields: dict[str, Any] = {**values, "footprint": Footprint(**footprint), "imagery": imagery}
        return cls(**fields)


@dataclass(frozen=True)
class Outcome:
    """How one scene went.

    Attributes:
        record: None if the scene has no result.
        counts: Of its objects, apart from the `duplicates`.
        resumed: Whether the result is from an earlier run.
        failure: Why it failed in this run. It may still have the result of an earlier one.
        duplicates: The numbers of its rows that another scene with the same pixels has too.
        duplicates_kept_by: The fingerprints of those other scenes.
        is_stored: Whether it is from an earlier job, and in the output that this one appends to.
            Its `duplicates` are then feature ids.
        is_repeated: Whether another scene of its date shows a part of it with other pixels.
    """

    source: Source
    record: SceneRecord | None = None
    counts: Counts = field(default_factory=Counts)
    resumed: bool = False
    failure: DafneError | None = None
    duplicates: NDArray[np.intp] = field(default_factory=lambda: np.empty(0, np.intp))
    duplicates_kept_by: frozenset[str] = frozenset()
    is_stored: bool = False
    is_repeated: bool = False

    @property
    def error(self) -> str | None:
        """The message of the failure, if there is one."""
        return self.failure.message if self.failure else None
