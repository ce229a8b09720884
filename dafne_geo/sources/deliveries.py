"""Telling the imagery of a delivery from the other rasters that come with it."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rasterio.enums import ColorInterp

from dafne_geo.errors import DafneError
from dafne_geo.raster.opening import open_raster
from dafne_geo.sources.source import Skipped

BROWSE, MASK, ELEVATION = "a browse picture", "a mask", "an elevation model"
_WORDS = {
    BROWSE: r"browse|thumb(nail)?s?|quicklooks?|ql|previews?|overview|icon|layout|logo|pvi|br|th",
    MASK: r"\w*masks?|msk|udm2?|qa|bqa|qai|scl|cld|cloudmask|quality|alpha",
    ELEVATION: r"dsm|dtm|dem|ndsm|chm|elevation|heights?|hillshade|slope",
    "an index or a derived band": r"ndvi|ndwi|ndre|evi|aot|wvp",
}
_BAND_NAMES = {
    "red": "red|r",
    "green": "green|g",
    "blue": "blue|b",
    "pan": "pan|p",
    "other": r"nir\d*|n|rededge\d?|re|coastal|yellow|swir\d*|lwir|thermal",
}
_BAND = re.compile(
    rf"(?<![a-z0-9])({'|'.join(_BAND_NAMES.values())}|b(?:and)?_?\d\d?a?)(?=(_\d+m)?$)"
)
# Browse pictures are at most this large. A larger raster of that name is taken for imagery.
_MAX_BROWSE_PX = 4096


@dataclass(frozen=True)
class Header:
    """What is known of a raster without reading its pixels."""

    shape: tuple[int, int]
    count: int
    dtype: str
    is_grey: bool
    crs: str
    bounds: tuple[float, float, float, float] | None

    def covers_the_same_area(self, other: "Header") -> bool:
        """Whether both lie on the map, with edges that agree to a fiftieth of their size."""
        if self.bounds is None or other.bounds is None or self.crs != other.crs:
            return False
        size = max(abs(self.bounds[2] - self.bounds[0]), abs(self.bounds[3] - self.bounds[1]))
        return all(abs(a - b) <= size / 50 for a, b in zip(self.bounds, other.bounds, strict=True))


class _File:
    """A raster in a folder. It is opened only if its name gives a reason to."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stem = path.stem.lower()
        self.words = re.findall(r"[a-z]+[0-9]*", self.stem)

    @cached_property
    def header(self) -> Header | None:
        try:
            with open_raster(str(self.path)) as dataset:
                colours = [colour for colour in dataset.colorinterp if colour != ColorInterp.alpha]
                return Header(
                    dataset.shape,
                    len(colours),
                    dataset.dtypes[0],
                    len(colours) == 1 and colours != [ColorInterp.palette],
                    str(dataset.crs),
                    None if dataset.transform.is_identity else tuple(dataset.bounds),
                )
        except DafneError:
            return None  # It stays a scene, so that its failure is reported.


def separate_imagery(paths: Iterable[str | os.PathLike[str]]) -> tuple[list[Path], list[Skipped]]:
    """Split rasters into imagery, and browse pictures, masks, elevation models and extra bands."""
    files = [_File(Path(path)) for path in paths]
    reasons = {file.path: reason for file in files if (reason := _reason_by_name(file))}
    if len(reasons) == len(files):
        # With no imagery beside them, such names mean something else.
        reasons = {path: reason for path, reason in reasons.items() if reason != BROWSE}
    kept = [file.path for file in files if file.path not in reasons]
    return kept, [Skipped(str(path), reason) for path, reason in reasons.items()]


def _reason_by_name(file: _File) -> str | None:
    for reason, pattern in _WORDS.items():
        named = any(re.fullmatch(pattern, word) for word in file.words)
        header = file.header if named else None
        if header and (
            max(header.shape) <= _MAX_BROWSE_PX if reason == BROWSE else header.count < 3
        ):
            return reason
    return None
