"""`dafne_geo.export`."""

import os
from pathlib import Path

from dafne_geo.options import OutputOptions
from dafne_geo.options.base import Format
from dafne_geo.options.python import CrsLike, NamesLike, PathLike, parse_arguments, python_spelling


@python_spelling
def export(
    detections: PathLike,
    output: PathLike,
    *,
    min_score: float | None = None,
    classes: NamesLike | None = None,
    crs: "CrsLike | None" = None,
    layer: str = "detections",
    format: Format | None = None,
    overwrite: bool = False,
) -> dict[str, int]:
    """Filter and convert an earlier result, and return the counts by class."""
    options = parse_arguments(OutputOptions, locals())
    from dafne_geo.vector.export import export

    return export(os.fspath(detections), Path(output), options)
