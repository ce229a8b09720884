"""The fields of a layer of detections."""

from typing import Any

HEADING = "heading"
MEASURES = ("length_m", "width_m", "area_m2", "azimuth", HEADING, "lon", "lat")
NUMBERS = ("score", *MEASURES)
FIELDS = ("class", *NUMBERS, "source")

# The key of a layer's metadata under which `detect` records its scenes, for `--append`.
SCENES = "scenes"

REVIEW = "review"
ACCEPTED, REJECTED, DRAWN = "accepted", "rejected", "drawn"

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def quote_formula(value: Any) -> Any:
    """Put an apostrophe before text that a spreadsheet would run."""
    risky = isinstance(value, str) and value.lstrip("' ").startswith(_FORMULA_STARTS)
    return "'" + value if risky else value


def unquote_formula(value: Any) -> Any:
    """The inverse of `quote_formula`."""
    quoted = isinstance(value, str) and value.startswith("'") and quote_formula(value) != value
    return value[1:] if quoted else value
