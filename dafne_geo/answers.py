"""The results of `count` and `compare`, for code that must not import the GIS libraries."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from geopandas import GeoDataFrame


class Counts(dict[str, Any]):
    """What `count --json` prints, such as `counts["total"]["count"]`, with the layer of counts.

    Attributes:
        frame: One row for each zone and date. None without `zones`, `grid` or an output.
        zone_names: A name for each zone. The rows of each date follow this order.
    """

    frame: "GeoDataFrame | None" = None
    zone_names: Sequence[str] = ()


def describe_shift(shift: Mapping[str, Any]) -> str:
    """The `shift` of a comparison's summary, as a sentence."""
    east, north, unit = shift["east"], shift["north"], shift["unit"]
    most = shift["varies_by"]
    varies = f" on average (up to {most:.0f} {unit} more or less in places)" if most >= 1 else ""
    return (
        f"The second image lies {abs(east):.1f} {unit} {'west' if east < 0 else 'east'} and "
        f"{abs(north):.1f} {unit} {'south' if north < 0 else 'north'} of the first{varies}, and was "
        "aligned to it."
    )
