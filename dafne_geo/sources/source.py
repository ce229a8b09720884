"""One scene that was found, and one file that was passed over."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import shapely
from affine import Affine

from dafne_geo.errors import DafneError
from dafne_geo.raster.arrays import RasterLike
from dafne_geo.raster.opening import name_of, public_name, restore_address

_MAX_NAMED = 10


@dataclass(frozen=True)
class Source:
    """One scene to run the model on.

    Attributes:
        location: What GDAL opens. It may hold credentials, so it is never shown or stored.
        name: What is shown and stored instead.
        bands: Red, green and blue, where a catalog names them.
        item: Its STAC item's id.
        time: That item's time, or a mosaic tile's. A plain file's is `Scene.time`.
        stacked: The files of its red, green and blue, where each has its own.
        tiles: The sources that it is a mosaic of.
        footprints: Where each of them lies, in the mosaic's pixels.
        problem: Why it cannot be read, if that is known beforehand.
        in_memory: An array or an open dataset, with its transform and CRS. It replaces `location`.
    """

    location: str = field(repr=False)
    name: str
    bands: tuple[int, ...] | None = None
    item: str = ""
    time: str = ""
    stacked: tuple[str, ...] = field(default=(), repr=False)
    tiles: tuple["Source", ...] = ()
    footprints: tuple[shapely.Polygon, ...] = field(default=(), repr=False)
    problem: DafneError | None = field(default=None, compare=False)
    in_memory: tuple[Any, Affine | None, Any] | None = field(
        default=None, repr=False, compare=False
    )

    @classmethod
    def at(cls, location: str) -> Self:
        """A plain file or URL."""
        return cls(restore_address(location), public_name(location))

    @classmethod
    def of(cls, raster: RasterLike, transform: Affine | None = None, crs: Any = None) -> Self:
        """An array or an open dataset. Only an array takes a `transform` and a `crs`."""
        return cls("", name_of(raster), in_memory=(raster, transform, crs))


@dataclass(frozen=True)
class Skipped:
    """A file or STAC item that is not read. `reason` is a phrase such as "a browse picture"."""

    name: str
    reason: str


def describe_skipped(skipped: Sequence[Skipped]) -> str:
    """A sentence for the user that names the first few of these files."""
    named = [f"{entry.name} ({entry.reason})" for entry in skipped[:_MAX_NAMED]]
    more = len(skipped) - len(named)
    return f"Passed over {', '.join(named)}{f' and {more:,} more' if more else ''}."
