"""When a scene was taken, from its supplier's metadata or its file name."""

import os
import re
from collections.abc import Iterator
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

# Tags that hold the time of acquisition, in lower case and without punctuation. TIFFTAG_DATETIME
# is not among them: it says when the file was written.
_TAGS = (
    "acquisitiondatetime",
    "acquisitiontime",
    "acquisitiondate",
    "acquired",
    "dateacquired",
    "imagingdate",
    "sensingtime",
    "productstarttime",
    "collectiondate",
    "capturedate",
    "nitfidatim",
    "exifdatetimeoriginal",
)
# The same in the side files of Maxar, Airbus, Planet and Landsat, as XML, JSON or `key = value`.
_IN_SIDE_FILE = re.compile(
    r"\b(?:firstLineTime|earliestAcqTime|acquisitionDate(?:Time)?|acquired|DATE_ACQUIRED|IMAGING_DATE)"
    r"\"?\s*[>=:]\s*\"?(\d{4}-\d\d-\d\d[^\s\"<;]*)",
    re.IGNORECASE,
)
_SIDE_FILE_ENDINGS = (".IMD", ".imd", ".XML", ".xml", "_metadata.xml", "_metadata.json")
_SIDE_FILE_BYTES = 2**20
_TIME = re.compile(
    r"(\d{4})[-:/]?(\d\d)[-:/]?(\d\d)(?:[T _]?(\d\d):?(\d\d):?(\d\d)(?:\.\d+)?\s?(Z|[-+]\d\d:?\d\d)?)?"
)
_MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
# Year first, not within a longer number or a hexadecimal identifier. A time may follow.
_YEAR_FIRST = re.compile(
    r"(?<![0-9])(?<![0-9][a-f])((?:19[3-9]|20[0-9])\d)([-_.]?)(\d\d)\2(\d\d)"
    r"(?:[0-2]\d[0-5]\d[0-5]\d\d{0,3})?(?![0-9]|[a-f][0-9])"
)
_MAXAR = re.compile(rf"(\d\d)({'|'.join(_MONTHS)})(\d\d)\d{{6}}-", re.IGNORECASE)
_NAMED_MONTH = re.compile(
    rf"(?<!\d)(\d\d?)[-_ ]?({'|'.join(_MONTHS)})[a-z]*[-_ ]?((?:19|20)\d\d)(?!\d)", re.IGNORECASE
)
_YEAR_LAST = re.compile(r"(?<!\d)(\d\d)([-.])(\d\d)\2((?:19|20)\d\d)(?!\d)")


def acquisition_time(dataset: Any, name: str) -> str:
    """An ISO 8601 time in UTC, or only a date, or an empty string if neither is known."""
    for text, in_utc in _stated_times(dataset):
        if time := _normalise(text, in_utc):
            return time
    return date_in_name(name)


def date_in_name(name: str) -> str:
    """The date in a file's name, if it holds exactly one that can be read in only one way."""
    file_name = re.split(r"[/\\]", name)[-1]
    readings = [(year, month, day) for year, _, month, day in _YEAR_FIRST.findall(file_name)]
    for day, month, year in _NAMED_MONTH.findall(file_name):
        readings.append((year, _MONTHS.index(month.upper()) + 1, day))
    for first, _, second, year in _YEAR_LAST.findall(file_name):
        readings += [(year, first, second), (year, second, first)]
    if maxar := _MAXAR.match(file_name):
        readings = [(f"20{maxar[1]}", _MONTHS.index(maxar[2].upper()) + 1, maxar[3])]
    dates = set()
    for year, month, day in readings:
        try:
            dates.add(date(int(year), int(month), int(day)))
        except ValueError:
            continue
    # A later "date" is some other number, such as a map sheet's.
    dates = {found for found in dates if found.year <= datetime.now(UTC).year + 1}
    return dates.pop().isoformat() if len(dates) == 1 else ""


def _stated_times(dataset: Any) -> Iterator[tuple[str, bool]]:
    """Candidates, the best first, each with whether a time without a zone is in UTC."""
    # GDAL fills the IMAGERY domain from the side files of most satellite suppliers.
    tags = {
        re.sub(r"[^a-z]", "", key.lower()): value
        for key, value in (dataset.tags() | dataset.tags(ns="IMAGERY")).items()
    }
    # A camera's clock shows local time.
    yield from ((tags[key], not key.startswith("exif")) for key in _TAGS if key in tags)
    if dataset.driver != "MEM" and os.path.isfile(dataset.name):
        for path in metadata_files(Path(dataset.name)):
            with path.open(encoding="utf-8", errors="replace") as file:
                yield from ((t, True) for t in _IN_SIDE_FILE.findall(file.read(_SIDE_FILE_BYTES)))


def metadata_files(raster: Path) -> list[Path]:
    """The supplier's metadata files beside a raster."""
    # Planet names them after the scene, without the product: ID_3B_Visual.tif, ID_metadata.json.
    scene_id = re.split(r"_(?:[13][AB]_|analytic|visual|pansharpened)", raster.stem)[0]
    names = [stem + end for stem in (raster.stem, scene_id) for end in _SIDE_FILE_ENDINGS]
    paths = map(raster.with_name, dict.fromkeys(names))
    return [
        path for path in paths if path != raster and os.access(path, os.R_OK) and path.is_file()
    ]


def _normalise(text: str, in_utc: bool) -> str:
    match = _TIME.match(text.strip())
    if match is None:
        return ""
    year, month, day, hour, minute, second, zone = match.groups()
    try:
        found = date(int(year), int(month), int(day))
        if found == date(1970, 1, 1):  # What GDAL reports when it cannot parse a side file's time.
            return ""
        if hour is None or not (zone or in_utc):
            return found.isoformat()
        time = datetime.fromisoformat(f"{found}T{hour}:{minute}:{second}{zone or 'Z'}")
    except ValueError:
        return ""
    return time.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
