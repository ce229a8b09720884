"""Opening rasters by path or URL, and naming them without their secrets."""

import os
import re
import sqlite3
import warnings
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

import rasterio
import shapely
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from dafne_geo.errors import DafneError
from dafne_geo.raster.grid import refuse_absurd_size

RASTER_SUFFIXES = frozenset(
    [
        ".tif",
        ".tiff",
        ".jp2",
        ".j2k",
        ".png",
        ".jpg",
        ".jpeg",
        ".bmp",
        ".webp",
        ".vrt",
        ".img",
        ".ntf",
        ".nitf",
        ".gpkg",
        ".mbtiles",
    ]
)
_GDAL_SETTINGS = {
    # Side files are then asked for by name. Listing a folder of thousands for each scene is slow.
    "GDAL_READDIR_LIMIT_ON_OPEN": 100,
    "GDAL_HTTP_MAX_RETRY": 5,
    "GDAL_HTTP_RETRY_DELAY": "0.3",
    "GDAL_HTTP_CONNECTTIMEOUT": 20,
    "GDAL_HTTP_LOW_SPEED_LIMIT": 1,
    "GDAL_HTTP_LOW_SPEED_TIME": 60,
    # GDAL does not retry a failed request for several ranges at once.
    "GDAL_HTTP_MULTIRANGE": "SERIAL",
    # The rest of a cut-off file would otherwise pass for grey or black ground.
    "GDAL_ERROR_ON_LIBJPEG_WARNING": True,
    "GDAL_PNG_WHOLE_IMAGE_OPTIM": False,
}
PREVIEW_MARK = "dafne-geo preview"
_VIRTUAL = re.compile(r"[a-z][a-z0-9+]+://|/vsi|<VRTDataset|[A-Z][A-Z0-9_]+:", re.ASCII)
_REMOTE = re.compile(r"(https?|ftp|s3|gs|az|oss)://|/vsi(curl|s3|gs|az|adls|oss|swift)")
_QUERY = re.compile(r"\?[^\s'\"]*=[^\s'\"]*")

# Plain images are ordinary input. A filter around each call would not be safe among threads.
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


@dataclass(frozen=True)
class Source:
    """One scene to look at.

    Attributes:
        location: What GDAL opens. It may hold secrets, so it is never shown or stored.
        name: What is shown and stored instead.
        bands: Red, green and blue, where a catalog names them.
        item: Its STAC item's id.
        time: That item's time.
        stacked: The files of its red, green and blue, where each has its own.
        tiles: The sources that it is a mosaic of.
        footprints: Where each of them lies, in the mosaic's pixels.
        problem: Why it cannot be read, if that is known beforehand.
    """

    location: str = field(repr=False)
    name: str
    bands: tuple[int, ...] | None = None
    item: str = ""
    time: str = ""
    stacked: tuple[str, ...] = field(default=(), repr=False)
    tiles: tuple["Source", ...] = ()
    footprints: tuple[shapely.Polygon, ...] = field(default=(), repr=False)
    problem: str = ""

    @classmethod
    def at(cls, location: str) -> "Source":
        """A plain file or URL."""
        return cls(location, public_name(location))


def holds_rasters(geopackage: Path) -> bool:
    """Whether a GeoPackage has imagery. One that cannot be read counts, so that it is reported."""
    try:
        with closing(
            sqlite3.connect(f"{geopackage.absolute().as_uri()}?immutable=1", uri=True)
        ) as db:
            query = "SELECT 1 FROM gpkg_contents WHERE data_type NOT IN ('features', 'attributes')"
            return db.execute(query).fetchone() is not None
    except sqlite3.Error:
        return True


def is_own_picture(png: Path) -> bool:
    """Whether a PNG is one of our previews."""
    try:
        with png.open("rb") as file:
            return f"Software\0{PREVIEW_MARK}".encode() in file.read(256)
    except OSError:
        return False


def is_virtual(source: str) -> bool:
    """Whether `source` is a URL or another name that only GDAL can resolve."""
    return bool(_VIRTUAL.match(source)) and not os.path.exists(source)


def public_name(source: str) -> str:
    """`source` without a URL's user, password and query."""
    if not is_virtual(source):
        return source
    if source.startswith("/vsicurl?"):
        source = parse_qs(source.partition("?")[2]).get("url", [source])[0]
    return re.sub(r"(?<=://)[^/]*@", "", re.split(r"[?#]", source, maxsplit=1)[0])


def without_secrets(message: str) -> str:
    """A library's message, with users, passwords and queries cut from the URLs in it."""
    return _QUERY.sub("", re.sub(r"(?<=://)[^/\s]*@", "", message))


def root_cause(error: BaseException) -> str:
    """What GDAL said first, which rasterio chains behind its own summary."""
    while error.__cause__ is not None:
        error = error.__cause__
    return " ".join(without_secrets(str(error)).split()).rstrip(".")


def reading_settings(side_files: bool = True) -> rasterio.Env:
    """GDAL's settings for reading, apart from those that the user has made."""
    made = os.environ.keys() | (rasterio.env.getenv() if rasterio.env.hasenv() else {})
    settings = _GDAL_SETTINGS | {
        "GDAL_DISABLE_READDIR_ON_OPEN": "FALSE" if side_files else "EMPTY_DIR"
    }
    return rasterio.Env(**{key: value for key, value in settings.items() if key not in made})


def is_remote(source: str) -> bool:
    """Whether reading `source` goes over the network."""
    return bool(_REMOTE.search(source))


def _open(source: str) -> Any:
    """Asking a server for each side file takes a dozen requests, so only a raster that needs them does."""
    if is_remote(source):
        with reading_settings(side_files=False):
            dataset = rasterio.open(source)
        if dataset.crs or dataset.gcps[0]:
            return dataset
        dataset.close()
    with reading_settings():
        return rasterio.open(source if is_virtual(source) else Path(source).absolute())


def open_raster(source: str, name: str | None = None) -> Any:
    """An open rasterio dataset with bands of numbers, or an error that says why not."""
    name = name or public_name(source)
    if not is_virtual(source) and not os.path.exists(source):
        raise DafneError(f"{name} does not exist. Check the path.")
    try:
        dataset = _open(source)
    except RasterioError as error:
        if "not recognized as" in str(error):
            raise DafneError(
                f"{name} is not a raster. Give a GeoTIFF or another image that GDAL reads."
            ) from error
        raise DafneError(f"{name} cannot be opened: {root_cause(error)}.") from error
    try:
        if not dataset.count:
            parts = ", ".join(map(public_name, dataset.subdatasets[:3])) or "it has none"
            raise DafneError(f"{name} has no bands of its own. Give one of its rasters: {parts}.")
        if dataset.dtypes[0].startswith("complex"):
            raise DafneError(f"{name} holds complex numbers. Convert it to amplitude first.")
        refuse_absurd_size(name, dataset.width, dataset.height, "Its header is probably damaged.")
    except DafneError:
        dataset.close()
        raise
    return dataset
