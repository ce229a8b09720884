"""A layer's metadata in the formats where GDAL does not read it for us."""

import json
from pathlib import Path

from dafne_geo.errors import DafneError

# The member of a GeoJSON file, or of the side file of a Shapefile or CSV, that holds the metadata.
MEMBER = "dafne_geo"
WITH_SIDE_FILE = (".shp", ".csv")
_GEOJSON_HEADER_LINES = 8
_MAX_LINE_BYTES = 256 * 2**20


def side_file_of(path: Path) -> Path:
    """`objects.shp.json` for `objects.shp`. A Shapefile and a CSV of one name each have their own."""
    return path.with_suffix(f"{path.suffix.lower()}.json")


def as_member(metadata: dict[str, str]) -> str:
    """A JSON object, on one line, whose only member is the metadata."""
    return json.dumps({MEMBER: metadata})


def read_metadata(path: Path) -> dict[str, str]:
    """What was stored with a GeoJSON, Shapefile or CSV file. Empty for other formats."""
    suffix = path.suffix.lower()
    try:
        if suffix in (".geojson", ".json"):
            return _from_geojson(path)
        if suffix in WITH_SIDE_FILE and side_file_of(path).is_file():
            return _texts(json.loads(side_file_of(path).read_bytes()).get(MEMBER, {}))
    except (ValueError, AttributeError, OSError) as error:
        where = side_file_of(path) if suffix in WITH_SIDE_FILE else path
        raise DafneError(
            f"The metadata in {where} cannot be read. Write the layer again.", "bad_layer"
        ) from error
    return {}


def _from_geojson(path: Path) -> dict[str, str]:
    """GDAL writes the member on a line of its own before the features, which need not be parsed."""
    start = f'"{MEMBER}":'.encode()
    with path.open("rb") as file:
        for _ in range(_GEOJSON_HEADER_LINES):
            line = file.readline(_MAX_LINE_BYTES)
            if line.startswith(start):
                return _texts(json.loads(line.removeprefix(start).rstrip(b",\r\n")))
    return {}


def _texts(values: dict[object, object]) -> dict[str, str]:
    return {str(key): value for key, value in values.items() if isinstance(value, str)}
