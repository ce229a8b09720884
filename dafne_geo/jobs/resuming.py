"""Deciding what a job may take over from an earlier run."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass

from dafne_geo.jobs.records import SceneRecord, absolute_names
from dafne_geo.jobs.store import SavedState
from dafne_geo.options.detect import DetectOptions
from dafne_geo.options.python import PathLike
from dafne_geo.raster.opening import is_virtual, public_name
from dafne_geo.sources.source import Source
from dafne_geo.vector.area import Area
from dafne_geo.version import __version__
from dafne_geo.zoo.folder import Model

# Saved work depends on every option that is not listed here, so a new option is safe by default.
_HARMLESS = {
    *("overwrite", "append", "restart", "no_resume", "summary", "preview", "style"),
    *("device", "workers", "scheduler"),
}
# These change which scenes are read or how the layer is written, but not a scene's objects.
_OF_THE_REQUEST = {"collections", "datetime", "crs", "layer", "format"}
# These name files, whose content is hashed instead.
_HASHED_BY_CONTENT = {"model", "aoi"}


def settings_digest(options: DetectOptions, model: Model, area: Area | None) -> str:
    """A hash of everything that decides which objects a scene gives."""
    decisive = options.model_dump(exclude=_HARMLESS | _OF_THE_REQUEST | _HASHED_BY_CONTENT)
    return _digest(__version__, model.digest, decisive, area and area.digest())


def request_digest(options: DetectOptions, inputs: Sequence[PathLike | Source]) -> str:
    """A hash of the inputs as the user named them, and of the form of the output."""
    names = [i.name if isinstance(i, Source) else os.fspath(i) for i in inputs]
    places = {public_name(name) if is_virtual(name) else os.path.abspath(name) for name in names}
    return _digest(sorted(places), options.model_dump(include=_OF_THE_REQUEST))


@dataclass(frozen=True)
class Resumption:
    """What a job takes over.

    Attributes:
        state: The finished scenes to keep, and the outputs that the job may replace as its own.
        vanished: Those of the scenes whose files are no longer found. Their objects are kept.
        keeps_windows: Whether the windows of unfinished scenes are still valid.
    """

    state: SavedState
    vanished: list[SceneRecord]
    keeps_windows: bool


def resume(
    saved: SavedState, settings: str, request: str, sources: Sequence[Source], restart: bool
) -> Resumption:
    """Compare the `saved` work with a job that has these digests and sources.

    The job may replace the earlier outputs only if it was asked the same, and if they hold no
    scene that it would leave out.
    """
    if saved.settings != settings:
        return Resumption(SavedState(settings, request), [], keeps_windows=False)
    is_same_request = saved.request == request
    if restart:
        outputs = saved.outputs if is_same_request else frozenset()
        return Resumption(SavedState(settings, request, [], outputs), [], keeps_windows=False)

    current = {tuple(absolute_names(source)) for source in sources}
    # A mosaic that has gained tiles is a new scene, which loses nothing of the earlier one.
    tiles = {name for source in sources if source.tiles for name in absolute_names(source)}
    listed = [record for record in saved.scenes if tuple(record.files) in current]
    unlisted = [
        record
        for record in saved.scenes
        if tuple(record.files) not in current and not tiles.issuperset(record.files)
    ]
    vanished = [record for record in unlisted if is_same_request and _has_vanished(record)]
    is_same_job = is_same_request and len(vanished) == len(unlisted)
    state = SavedState(
        settings, request, listed + vanished, saved.outputs if is_same_job else frozenset()
    )
    return Resumption(state, vanished, keeps_windows=True)


def _has_vanished(record: SceneRecord) -> bool:
    """Whether it is a local file that is gone, as when a disk is not mounted."""
    path, *more_tiles = record.files
    return not more_tiles and not is_virtual(path) and not os.path.exists(path)


def _digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()
