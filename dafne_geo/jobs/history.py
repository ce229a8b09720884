"""What a layer records about its scenes, so that a later job can append to it."""

import base64
import hashlib
import json
import os
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from dafne_geo.jobs.records import Outcome, SceneRecord, absolute_names
from dafne_geo.raster.opening import is_virtual
from dafne_geo.raster.scene import Scene
from dafne_geo.sources.source import Source
from dafne_geo.vector.fields import SCENES

# QGIS writes statistics and overviews into these, which does not change a scene.
_HARMLESS_SIDE_FILES = (".aux.xml", ".ovr")


@dataclass(frozen=True)
class History:
    """The scenes of a layer.

    Attributes:
        outcomes: Their records hold `file_keys` in place of file names, since layers are shared.
        different_pixels: Pairs of indices into `outcomes`, as in a job's summary.
    """

    outcomes: Sequence[Outcome]
    different_pixels: set[tuple[int, int]]

    def about(self, outcomes: Sequence[Outcome]) -> tuple[list[Outcome], set[tuple[int, int]]]:
        """This history's versions of some `outcomes`, and the pairs of them with different pixels."""
        own = {o.source.name: n for n, o in enumerate(self.outcomes) if not o.is_stored}
        numbers = {own[o.source.name]: n for n, o in enumerate(outcomes) if o.source.name in own}
        pairs = {
            (numbers[i], numbers[j]) for i, j in self.different_pixels if {i, j} <= numbers.keys()
        }
        return [self.outcomes[own[o.source.name]] if o.record else o for o in outcomes], pairs

    def to_metadata(self) -> dict[str, str]:
        """The entry of the layer's metadata: compressed JSON, as it mostly repeats itself."""
        numbers: dict[int, int] = {}
        scenes: list[object] = []
        for number, outcome in enumerate(self.outcomes):
            if record := outcome.record:
                if not outcome.is_stored:
                    record = replace(record, files=_hashed(record.files), seconds=0.0)
                numbers[number] = len(scenes)
                scenes.append([record.as_dict(), sorted(outcome.duplicates_kept_by)])
        pairs = [[numbers[i], numbers[j]] for i, j in sorted(self.different_pixels)]
        content = json.dumps({"scenes": scenes, "different_pixels": pairs}).encode()
        return {SCENES: base64.b64encode(zlib.compress(content)).decode()}

    @classmethod
    def from_metadata(cls, metadata: dict[str, str]) -> Self | None:
        """None if the layer records no scenes, or if the record is damaged."""
        try:
            content = json.loads(zlib.decompress(base64.b64decode(metadata[SCENES])))
            outcomes = [
                Outcome(
                    Source(values["name"], values["name"]),
                    SceneRecord.from_dict(values),
                    duplicates_kept_by=frozenset(others),
                    is_stored=True,
                )
                for values, others in content["scenes"]
            ]
            return cls(outcomes, {(i, j) for i, j in content["different_pixels"]})
        except (KeyError, TypeError, ValueError, zlib.error):
            return None


def file_keys(source: Source) -> list[str]:
    """A hash of the full path or URL of the source, or of each of its tiles."""
    return _hashed(absolute_names(source))


def side_files_of(source: Source, scene: Scene) -> list[str]:
    """The other local files that a single raster is read with, relative to its folder."""
    if source.tiles or source.stacked or not os.path.isfile(source.location):
        return []
    folder = os.path.dirname(os.path.abspath(source.location))
    files = [f for f in scene.dataset.files[1:] if not f.endswith(_HARMLESS_SIDE_FILES)]
    return [f.removeprefix(os.path.join(folder, "")) for f in files if not is_virtual(f)]


def file_stamp(source: Source, side_files: Sequence[str]) -> str:
    """A hash of the sizes and times of a scene's files, which is quicker than opening them.

    It is empty unless all of them are local.
    """
    tiles = source.tiles or [source]
    paths = [path for tile in tiles for path in tile.stacked or [tile.location]]
    paths += [os.path.join(os.path.dirname(source.location), name) for name in side_files]
    try:
        facts = [(status.st_size, status.st_mtime_ns) for status in map(os.stat, paths)]
    except (OSError, ValueError):
        return ""
    return _hashed([ascii((facts, source.item, source.time, source.bands))])[0]


def _hashed(texts: Sequence[str]) -> list[str]:
    return [hashlib.sha256(os.fsencode(text)).hexdigest()[:20] for text in texts]
