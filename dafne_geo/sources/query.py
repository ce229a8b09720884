"""Which collections, times and area the user asked for."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Self

import shapely

from dafne_geo.errors import UsageError


@dataclass(frozen=True)
class Query:
    """Conditions on STAC items. Those that are empty hold for every item.

    Attributes:
        collections: The ids of collections.
        interval: `START/END` in RFC 3339, both included; `..` is an open end.
        area: In longitude and latitude.
    """

    collections: tuple[str, ...] = ()
    interval: str = ""
    area: shapely.Geometry | None = None

    @classmethod
    def of(cls, collections: Any, times: str | None, area: shapely.Geometry | None) -> Self:
        """From the options. `times` is a year, month, day or time, or two of them with a slash."""
        return cls(tuple(collections or ()), _parse_interval(times) if times else "", area)

    def parameters(self) -> dict[str, str]:
        """The conditions as a STAC API takes them in a URL."""
        bounds = () if self.area is None else self.area.bounds
        values = {
            "collections": ",".join(self.collections),
            "datetime": self.interval,
            "bbox": ",".join(map(str, bounds)),
        }
        return {name: value for name, value in values.items() if value}

    def includes_time(self, start: str, end: str = "") -> bool:
        """Whether an ISO 8601 date, time or span of times meets the interval."""
        if not self.interval:
            return True
        first, last = self.interval.split("/")
        end = end or (f"{start}T23:59:59Z" if len(start) == len("2000-01-01") else start)
        return (first == ".." or parse_time(end) >= parse_time(first)) and (
            last == ".." or parse_time(start) <= parse_time(last)
        )

    def includes_geometry(self, geometry: dict[str, Any] | None) -> bool:
        """Whether a GeoJSON footprint meets the area. A mere point says too little to leave it out."""
        if self.area is None or not geometry:
            return True
        footprint = shapely.make_valid(shapely.geometry.shape(geometry))
        west, _, east, _ = footprint.bounds
        # One that spans half the earth probably crosses the antimeridian, and was not split there.
        return not footprint.area or east - west > 180 or footprint.intersects(self.area)


def parse_time(text: str) -> datetime:
    """An ISO 8601 date or time in UTC, to the second."""
    time = datetime.fromisoformat(text.upper()).replace(microsecond=0)
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def _parse_interval(times: str) -> str:
    from pystac_client import ItemSearch

    try:
        interval = str(ItemSearch("", datetime=times.strip()).get_parameters()["datetime"])
        ends = interval.split("/") if "/" in interval else [interval, interval]
        known = [parse_time(end) for end in ends if end != ".."]
    except Exception:  # pystac-client raises plain `Exception` for a malformed time.
        known = []
    if not known or known != sorted(known):
        raise UsageError(
            f"--datetime: {times!r} is not a period. Give a year, month or day, or FROM/TO with "
            "the earlier first, such as 2024-05, 2024-05-01/2024-06-15 or 2024-05-01/.."
        )
    return "/".join(ends)
