"""Telling whether a file holds the verdicts of a review."""

import warnings
from collections.abc import Iterator
from pathlib import Path

from dafne_geo.vector.fields import REVIEW

_NEVER_LAYERS = (".png", ".tif", ".html", ".htm", ".prj", ".cpg", ".csvt", ".shx")


def has_verdicts(path: Path, layer: str | None = None) -> bool:
    """Whether a feature of `layer`, or else of any layer in the file, has its `review` field set."""
    if not path.is_file() or path.suffix.lower() in _NEVER_LAYERS:
        return False
    with warnings.catch_warnings(action="ignore"):
        try:
            return any(isinstance(value, str) and value.strip() for value in _reviews(path, layer))
        except (RuntimeError, ValueError, OSError):
            return False  # It is no vector file.


def _reviews(path: Path, layer: str | None) -> Iterator[object]:
    if path.suffix.lower() in (".parquet", ".geoparquet"):
        from pyarrow import parquet

        names = [name for name in parquet.read_schema(path).names if name.lower() == REVIEW]
        for column in parquet.read_table(path, columns=names).columns:
            yield from column.unique().to_pylist()
        return
    import pyogrio

    layers = [name for name, _ in pyogrio.list_layers(path)]
    for name in [name for name in layers if layer and name.lower() == layer.lower()] or layers:
        fields = [f for f in pyogrio.read_info(path, layer=name)["fields"] if f.lower() == REVIEW]
        if fields:
            yield from pyogrio.raw.read(path, layer=name, columns=fields, read_geometry=False)[3][0]
