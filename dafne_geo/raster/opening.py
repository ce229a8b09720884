"""Opening rasters by path or URL, and naming them without their secrets."""

import os
import re
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit
from urllib.request import url2pathname

import rasterio
from affine import Affine
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReaderBase

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.privacy import hide_credentials
from dafne_geo.raster.arrays import RasterLike, is_in_memory, open_array
from dafne_geo.raster.grid import refuse_absurd_size
from dafne_geo.raster.orientation import turn_upright

# Files with these extensions are taken for rasters without being opened.
_SUFFIXES = "tif tiff jp2 j2k png jpg jpeg bmp webp vrt img ntf nitf gpkg mbtiles ecw sid"
RASTER_SUFFIXES = frozenset(f".{suffix}" for suffix in _SUFFIXES.split())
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
    # The rest of a cut-off file would otherwise be read as grey or black.
    "GDAL_ERROR_ON_LIBJPEG_WARNING": True,
    "GDAL_PNG_WHOLE_IMAGE_OPTIM": False,
}
PREVIEW_MARK = "dafne-geo preview"
_GDAL_NAME = re.compile(r"<VRTDataset|[A-Z][A-Z0-9_]+:", re.ASCII)
_FOLDED = re.compile(r"([a-z][a-z0-9]+):[/\\](?![/\\])", re.IGNORECASE)
_ADDRESS = re.compile(
    r"[a-z][a-z0-9+.-]+://|[/\\]vsi[a-z0-9_]+[/\\?]|(https?|ftp|s3|gs|az|oss|postgres(ql)?):[/\\]",
    re.IGNORECASE,
)
_REMOTE = re.compile(
    r"(https?|ftp|s3|gs|az|oss)://|/vsi(curl|s3|gs|az|adls|oss|swift)", re.IGNORECASE
)
_QUERY = re.compile(r"\?[^\s'\"]+")
_USER = re.compile(r"(?<=://)[^/\s?]*@")

# Plain images are ordinary input. A filter around each call would not be safe among threads.
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


def is_address(text: str) -> bool:
    """Whether `text` is a URL or one of GDAL's `/vsi` names, even if `Path` has folded its slashes."""
    return bool(_ADDRESS.match(text))


def is_virtual(source: str) -> bool:
    """Whether `source` is a URL or another name that only GDAL can resolve."""
    if "://" in source and is_address(source):
        return True
    return (is_address(source) or bool(_GDAL_NAME.match(source))) and not os.path.exists(source)


def restore_address(source: str) -> str:
    """An address with its scheme in lower case, and the two slashes that `Path` folds into one."""
    if not is_virtual(source) or source.startswith("<"):
        return source
    if match := _FOLDED.match(source):
        return f"{match[1].lower()}://" + source[match.end() :].replace("\\", "/")
    return re.sub(r"^[A-Za-z0-9+]+(?=://)", lambda scheme: scheme[0].lower(), source)


def gdal_path(source: str) -> str:
    """The name by which GDAL itself knows a path or URL, as it is written in a VRT."""
    if not is_virtual(source):
        return os.path.abspath(source)
    source = restore_address(source)
    scheme, found, rest = source.partition("://")
    if scheme.startswith(("zip", "tar")) and "!" in rest:
        archive, _, member = rest.rpartition("!")
        inner = scheme.partition("+")[2]
        archive = gdal_path(f"{inner}://{archive}" if inner else archive)
        return f"/vsi{scheme[:3]}/{{{archive}}}/{member.lstrip('/')}"
    if scheme in ("http", "https", "ftp"):
        return f"/vsicurl/{source}"
    if scheme == "file":
        return url2pathname(urlsplit(source).path)
    return f"/vsi{scheme}/{rest}" if found and scheme in ("s3", "gs", "az", "oss") else source


def public_name(source: str) -> str:
    """`source` without a URL's user, password and query."""
    if not is_virtual(source):
        return source
    source = restore_address(source)
    if source.startswith("/vsicurl?"):
        source = parse_qs(source.partition("?")[2]).get("url", [source])[0]
    return re.split(r"[?#]", without_secrets(source), maxsplit=1)[0]


def without_secrets(message: str) -> str:
    """`hide_credentials` for a library's message, which may quote a query without its address."""
    return _QUERY.sub("", _USER.sub("", hide_credentials(message)))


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


def name_of(source: RasterLike) -> str:
    """What messages and the `source` field call a path, a URL, an open dataset or an array."""
    if isinstance(source, DatasetReaderBase):
        return public_name(source.name)
    return public_name(os.fspath(source)) if isinstance(source, str | os.PathLike) else "array"


def as_dataset(
    source: RasterLike,
    name: str,
    transform: Affine | None = None,
    crs: Any = None,
    exif_orientation: bool = False,
) -> Any:
    """`source` itself if it is an open dataset, and otherwise a new one that the caller closes."""
    if not isinstance(source, str | os.PathLike | DatasetReaderBase):
        if not is_in_memory(source):
            raise UsageError(
                f"A {type(source).__name__} is not imagery. "
                "Give a path, a URL, an open rasterio dataset or an array."
            )
        return open_array(source, transform, crs)
    if transform is not None or crs is not None:
        raise UsageError(f"A transform and a crs can be given only with an array, not with {name}.")
    if not isinstance(source, DatasetReaderBase):
        return open_raster(os.fspath(source), name, exif_orientation)
    if source.closed or source.mode == "w":
        raise DafneError(
            f"{name} is not open for reading. Pass it inside its `with` block.", "unreadable"
        )
    _check_usable(source, name)
    return source


def open_raster(source: str, name: str | None = None, exif_orientation: bool = False) -> Any:
    """An open rasterio dataset with bands of numbers, or an error that says why not.

    With `exif_orientation`, a photograph is turned as its EXIF tag says.
    """
    name = name or public_name(source)
    if not is_virtual(source) and not os.path.exists(source):
        raise DafneError(f"{name} does not exist. Check the path.", "not_found")
    try:
        dataset = _open(restore_address(source))
        if exif_orientation:
            dataset = turn_upright(dataset)
    except UnicodeError:
        raise DafneError(
            f"{name} cannot be opened, since its path or header is not UTF-8.", "unreadable"
        ) from None
    except RasterioError as error:
        # A traceback of the original error would show a URL's credentials.
        cause = None if is_virtual(source) else error
        if "not recognized as" in str(error):
            raise DafneError(
                f"{name} is not a raster. Give a GeoTIFF or another image that GDAL reads.",
                "not_a_raster",
            ) from cause
        raise DafneError(f"{name} cannot be opened: {root_cause(error)}.", "unreadable") from cause
    try:
        _check_usable(dataset, name)
    except DafneError:
        dataset.close()
        raise
    return dataset


def _open(source: str) -> Any:
    """Looking for side files on a server takes a dozen requests, so it is done only if needed."""
    if is_remote(source):
        with reading_settings(side_files=False):
            dataset = rasterio.open(source)
        if dataset.crs or dataset.gcps[0]:
            return dataset
        dataset.close()
    with reading_settings():
        return rasterio.open(source if is_virtual(source) else Path(source).absolute())


def _check_usable(dataset: Any, name: str) -> None:
    if not dataset.count:
        parts = ", ".join(map(public_name, dataset.subdatasets[:3])) or "it has none"
        raise DafneError(
            f"{name} has no bands of its own. Give one of its rasters: {parts}.", "bad_bands"
        )
    if dataset.dtypes[0].startswith("complex"):
        raise DafneError(
            f"{name} holds complex numbers. Convert it to amplitude first.", "bad_bands"
        )
    refuse_absurd_size(name, dataset.width, dataset.height, "Its header is probably damaged.")
