"""The Python API. Keyword options are those of the commands, with underscores for hyphens."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from dafne_geo.errors import DafneError
from dafne_geo.events import Listener, ignore
from dafne_geo.options import DetectOptions, parse

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

    from dafne_geo.jobs.summary import Summary
    from dafne_geo.vector.features import Features

PathLike = str | os.PathLike[str]


def detect(
    path: PathLike | Sequence[PathLike],
    output: PathLike | None = None,
    *,
    progress: Listener = ignore,
    **options: Any,
) -> "GeoDataFrame":
    """Find the objects in rasters.

    Args:
        path: Files, folders, patterns, URLs or STAC documents.
        output: Also write them here, which lets a stopped job continue.
        progress: Called with each `Event`.
        **options: Such as `model`, `min_score`, `classes` and `aoi`.

    Returns:
        One row for each object.

    Raises:
        DafneError: If any scene fails. `detect_to_file` reports failures instead.
    """
    from dafne_geo.jobs.job import Job
    from dafne_geo.raster.georeference import parse_crs

    settings = parse(DetectOptions, options)
    frames = []

    def collect(features: "Features") -> None:
        if settings.crs and features.crs is None:
            raise DafneError("The input has no CRS to convert from. Leave out crs.")
        crs = parse_crs(settings.crs) if settings.crs else features.crs
        frames.append(replace(features, crs=crs).to_frame())

    failures = Job(_listed(path), output, settings, progress).run(collect).failures
    if failures:
        more = f" {len(failures) - 1} more scenes failed." if len(failures) > 1 else ""
        raise DafneError(failures[0] + more)
    return frames[0]


def detect_to_file(
    path: PathLike | Sequence[PathLike],
    output: PathLike,
    *,
    progress: Listener = ignore,
    **options: Any,
) -> "Summary":
    """Like `detect`, for jobs of any size: no object is held in memory.

    Returns:
        The `counts`, and the `failures` of scenes that were left out.
    """
    from dafne_geo.jobs.job import Job

    return Job(_listed(path), output, parse(DetectOptions, options), progress).run()


def _listed(path: PathLike | Sequence[PathLike]) -> list[PathLike]:
    return [path] if isinstance(path, str | os.PathLike) else list(path)
