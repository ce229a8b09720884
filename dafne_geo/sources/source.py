"""One scene that was found, and one file that was passed over."""

from dataclasses import dataclass

from dafne_geo.raster.opening import Source

__all__ = ["Skipped", "Source"]


@dataclass(frozen=True)
class Skipped:
    """A file or STAC item that is not read. `reason` is a phrase such as "a browse picture"."""

    name: str
    reason: str
