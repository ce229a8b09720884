"""A layer's metadata in the formats where GDAL does not read it for us."""

import json
import re
from pathlib import Path

from dafne_geo.errors import DafneError

# The member of a GeoJSON file, or of the side file of a Shapefile or CSV, that holds the metadata.
MEMBER = "dafne_geo"
WITH_SIDE_FILE = (".shp", ".csv")
_MEMBER_START = re.compile(rf'"{MEMBER}"\s*:\s*(?={{)')
_FIRST_READ_CHARACTERS, _MAX_CHARACTERS = 2**16, 2**28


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
    """The member comes before the features, so those need not be read."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        text = file.read(_FIRST_READ_CHARACTERS)
        found = _MEMBER_START.search(text.partition('"features"')[0])
        while found:
            try:
                return _texts(json.JSONDecoder().raw_decode(text, found.end())[0])
            except json.JSONDecodeError:
                if len(text) > _MAX_CHARACTERS or not (more := file.read(len(text))):
                    raise
                text += more
    return {}


def _texts(values: dict[object, object]) -> dict[str, str]:
    return {str(key): value for key, value in values.items() if isinstance(value, str)}
