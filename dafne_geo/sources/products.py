"""What a raster's name and header say about its part in a delivery."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rasterio.enums import ColorInterp

from dafne_geo.errors import DafneError
from dafne_geo.raster.opening import open_raster

BROWSE, MASK, ELEVATION = "a browse picture", "a mask", "an elevation model"
_ROLES = {
    BROWSE: r"browse|thumb(nail)?s?|quicklooks?|ql|previews?|overview|icon|layout|logo|pvi|br|th",
    MASK: r"[a-z]*masks?|msk|udm|qa|bqa|scl|cld|clouds?|quality|alpha",
    ELEVATION: r"n?dsm|dtm|dem|chm|elevation|hillshade|hgt|dt",
    "a derived index": r"ndvi|ndwi|ndre|aot|wvp",
}
# Words that tell apart the products of one acquisition. The last two are Maxar's and Sentinel-2's.
_PRODUCT = re.compile(
    r"rgbn?|rgbi|bgrn|visual|tci|pansharpened|psh|pms|pan|panchromatic|ms|mul|multispectral|cir|ned"
    r"|analytic(ms)?|sr|8b|[pms][123][abcd][sm]|[126]0m"
)
_BAND = re.compile(
    r"red|green|blue|[rgbnp]|nir\d*|rededge\d?|coastal|yellow|swir\d*|b(and)?\d\d?a?"
)


def role_of(name: str) -> str | None:
    """What a file or asset of this name would be, other than imagery."""
    words = re.findall(r"[a-z]+", name.lower())
    return next(
        (role for role, pattern in _ROLES.items() if any(re.fullmatch(pattern, w) for w in words)),
        None,
    )


@dataclass(frozen=True)
class Header:
    """What is known of a raster without reading its pixels. `count` leaves out an alpha band."""

    shape: tuple[int, int]
    count: int
    dtype: str
    has_palette: bool
    crs: str
    bounds: tuple[float, float, float, float] | None

    @property
    def pixels(self) -> int:
        """How many pixels a band has."""
        return self.shape[0] * self.shape[1]

    @property
    def is_single_band(self) -> bool:
        """Whether it has no colours."""
        return self.count == 1 and not self.has_palette

    def share_within(self, other: "Header") -> float:
        """The share of its area that `other` covers too. 0 unless both are on the same map."""
        if self.bounds is None or other.bounds is None or self.crs != other.crs:
            return 0.0
        left, bottom = map(max, self.bounds[:2], other.bounds[:2])
        right, top = map(min, self.bounds[2:], other.bounds[2:])
        area = (self.bounds[2] - self.bounds[0]) * (self.bounds[3] - self.bounds[1])
        return max(right - left, 0) * max(top - bottom, 0) / area if area else 0.0


class DeliveredFile:
    """A raster in a folder. It is opened only when its header is needed."""

    def __init__(self, location: str) -> None:
        self.location, self.path = location, Path(location)
        self.words = _words(self.path.stem)

    @cached_property
    def header(self) -> Header | None:
        """None if it cannot be opened. It then stays a scene, so that its failure is reported."""
        try:
            with open_raster(self.location) as dataset:
                left, bottom, right, top = dataset.bounds
                bounds = (min(left, right), min(bottom, top), max(left, right), max(bottom, top))
                return Header(
                    dataset.shape,
                    sum(colour != ColorInterp.alpha for colour in dataset.colorinterp),
                    dataset.dtypes[0],
                    dataset.colorinterp[0] == ColorInterp.palette,
                    dataset.crs.to_wkt() if dataset.crs else "",
                    None if dataset.transform.is_identity else bounds,
                )
        except DafneError:
            return None

    @cached_property
    def role(self) -> str | None:
        """What its name, or else its folder's, says that it is other than imagery."""
        return role_of(self.path.name) or role_of(self.path.parent.name)

    @cached_property
    def band(self) -> str | None:
        """The word in its name that may name one band, such as `red` or `b04`."""
        return next((word for word in reversed(self.words) if _BAND.fullmatch(word)), None)

    @cached_property
    def product(self) -> tuple[str, ...]:
        """The words in its name that tell it from other products of its acquisition."""
        return tuple(word for word in self.words if _PRODUCT.fullmatch(word))

    @cached_property
    def acquisition(self) -> tuple[str, ...]:
        """Its path without the words for bands and products."""
        folder = self.path.parent
        names = [w for w in self.words if w != self.band and not _PRODUCT.fullmatch(w)]
        folders = [
            w for w in _words(folder.name) if not re.fullmatch(rf"{_PRODUCT.pattern}|p|r[126]0m", w)
        ]
        if names[:1] == ["img"] and folders[:1] == ["img"]:
            # Airbus numbers each product: IMG_PHR1A_P_001/IMG_PHR1A_P_TIME_ORT_JOB-001_R1C1.JP2.
            names, folders = [*names[:3], names[-1]], folders[:2]
        return (str(folder.parent), *folders, "/", *names)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"band[ _-](?=\d)", "band", name.lower()))
