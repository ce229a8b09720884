"""`--append`: finding the scenes that an output lacks, and the rows that they replace."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from dafne_geo.detection.parallel import in_order
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.jobs.destination import Destination
from dafne_geo.jobs.history import History, file_keys, file_stamp
from dafne_geo.jobs.objects import Objects, matches
from dafne_geo.jobs.overlaps import resolve_overlaps
from dafne_geo.jobs.records import Outcome, SceneRecord
from dafne_geo.jobs.scenes import ScenePool
from dafne_geo.jobs.store import Store
from dafne_geo.options.base import flag
from dafne_geo.sources.fingerprint import fingerprint
from dafne_geo.sources.source import Source
from dafne_geo.vector.fields import SCENES
from dafne_geo.vector.output import Output, Update

_CHECKING_THREADS = 8
_OPTION_OF_SETTING = {"min_scores": "min_score"}


@dataclass
class StoredLayer:
    """An existing layer that a job appends to.

    Attributes:
        record_text: The layer's record of its scenes, as it was read.
        predecessors: For each source, by name, the stored scenes that it is a version of.
    """

    output: Output
    history: History
    record_text: str
    predecessors: dict[str, list[SceneRecord]] = field(default_factory=dict)
    _sources: dict[str, Source] = field(default_factory=dict)

    @classmethod
    def read(cls, output: Output) -> tuple[Self, dict[str, str]] | None:
        """The layer and its metadata, or None if it does not exist yet."""
        if output.kind in ("kml", "dota"):
            raise UsageError(
                "KML and DOTA's files do not record their scenes, so --append cannot be used. "
                "Append to a GeoPackage, and export that."
            )
        if (metadata := output.stored_metadata()) is None:
            return None
        if (history := History.from_metadata(metadata)) is None:
            raise DafneError(
                f"Nothing can be appended to {output.label}, which does not record its scenes. "
                "It is an export, or from an older version. Choose another output.",
                "cannot_append",
            )
        return cls(replace(output, appends=True), history, metadata[SCENES]), metadata

    @property
    def records(self) -> list[SceneRecord]:
        """Those of the stored scenes."""
        return [outcome.record for outcome in self.history.outcomes if outcome.record]

    def holds(self, source: Source) -> bool:
        """Whether one of the stored scenes is an earlier or the same version of `source`."""
        keys = set(file_keys(source))
        return any(keys & set(r.files) or _was_moved(r, source) for r in self.records)

    def to_run(self, sources: Sequence[Source], scenes: ScenePool) -> list[Source]:
        """Those of `sources` that are new or changed, or that left objects to a changed scene."""
        by_key = {key: record for record in self.records for key in record.files}
        by_name = {name: record for record in self.records for name in _names_of(record)}
        for source in sources:
            self.predecessors[source.name] = self._predecessors_of(source, by_key, by_name)
            self._sources |= {r.fingerprint: source for r in self.predecessors[source.name]}

        unchanged, remote = set(), []
        for source in sources:
            match self.predecessors[source.name]:
                case [record] if len(record.files) == len(source.tiles or [source]):
                    if not record.stamp:
                        remote.append((source, record))
                    elif record.stamp == file_stamp(source, record.side_files):
                        unchanged.add(source.name)
        checks = in_order(lambda pair: _is_unchanged(*pair, scenes), remote, _CHECKING_THREADS)
        unchanged |= {source.name for (source, _), same in zip(remote, checks, strict=True) if same}

        changed = {key for key, source in self._sources.items() if source.name not in unchanged}
        for outcome in self.history.outcomes:
            if outcome.duplicates_kept_by & changed and outcome.record:
                source = self._sources.get(outcome.record.fingerprint, outcome.source)
                unchanged.discard(source.name)
        return [source for source in sources if source.name not in unchanged]

    def merge(
        self,
        outcomes: Sequence[Outcome],
        store: Store,
        scenes: ScenePool,
        order: Sequence[str] = (),
    ) -> tuple[History, Update]:
        """The layer's scenes once it has these `outcomes` too, and the rows to remove from it.

        Args:
            outcomes: Those of this job. Only the ones with a result replace anything.
            store: Holds their objects.
            scenes: For comparing the pixels of scenes that overlap.
            order: The names of all inputs. It decides between equal copies, as in a single run.
        """
        finished = [outcome for outcome in outcomes if outcome.record]
        replaced = [r for o in finished for r in self.predecessors.get(o.source.name, [])]
        gone = {record.fingerprint for record in replaced}
        numbered = [
            (number, replace(o, source=self._sources.get(o.record.fingerprint, o.source)))
            for number, o in enumerate(self.history.outcomes)
            if o.record and o.record.fingerprint not in gone
        ]
        rank = {name: number for number, name in enumerate(order)}
        numbered += [(-1, outcome) for outcome in finished]
        numbered.sort(key=lambda entry: rank.get(entry[1].source.name, -1))
        moved_to = {old: new for new, (old, _) in enumerate(numbered) if old >= 0}
        known = {
            (min(moved_to[i], moved_to[j]), max(moved_to[i], moved_to[j]))
            for i, j in self.history.different_pixels
            if i in moved_to and j in moved_to
        }
        merged, different = resolve_overlaps(
            [outcome for _, outcome in numbered], store, scenes, self._load, known
        )
        removed = [int(row) for o in merged if o.is_stored for row in o.duplicates]
        earlier = self._load(replaced)
        removed += [int(row) for old in earlier.values() for row in old.rows[~old.is_reviewed]]
        merged = [o if o.is_stored else self._without_reviewed(o, earlier, store) for o in merged]
        return History(merged, different), Update(removed, self.record_text)

    def _predecessors_of(
        self, source: Source, by_key: dict[str, SceneRecord], by_name: dict[str, SceneRecord]
    ) -> list[SceneRecord]:
        keys = file_keys(source)
        found = {by_key[key].fingerprint: by_key[key] for key in keys if key in by_key}
        for record in found.values():
            if not set(record.files) <= set(keys):
                raise self._refusal(
                    f"it holds {record.name}, of which {source.name} is only a part. "
                    "Give all of its tiles with --mosaic."
                )
        for tile in source.tiles or [source]:
            namesake = by_name.get(tile.name)
            if namesake and namesake.fingerprint not in found:
                if not _was_moved(namesake, source):
                    raise self._refusal(
                        f"it holds another scene named {tile.name}. Give the inputs by their full paths."
                    )
                found[namesake.fingerprint] = namesake
        return list(found.values())

    def _refusal(self, cause: str) -> DafneError:
        return DafneError(f"Nothing was appended to {self.output.label}: {cause}", "cannot_append")

    def _load(self, records: Iterable[SceneRecord]) -> dict[str, Objects]:
        """The stored rows of these scenes, by fingerprint, with their feature ids as `rows`."""
        by_name = {name: record for record in records for name in _names_of(record)}
        parts = defaultdict(list)
        for layer in self.output.rows_of(by_name) if by_name else ():
            sources = layer.texts("source")
            for name in np.unique(sources).tolist():
                if record := by_name.get(name):
                    rows = layer.where(sources == name)
                    parts[record.fingerprint].append(Objects.of_layer(rows, record.footprint))
        return {r.fingerprint: Objects.join(parts[r.fingerprint]) for r in by_name.values()}

    def _without_reviewed(
        self, outcome: Outcome, earlier: dict[str, Objects], store: Store
    ) -> Outcome:
        """Leave out the objects on which an earlier version of the scene has a verdict."""
        record, left_out = outcome.record, [outcome.duplicates]
        for old in self.predecessors.get(outcome.source.name, []):
            reviewed = earlier[old.fingerprint][earlier[old.fingerprint].is_reviewed]
            if record and len(reviewed.rows) and old.time[:10] == record.time[:10]:
                placed = reviewed.converted(old.footprint, record.footprint)
                left_out.append(matches(Objects.load(store, record), placed)[0])
        return replace(outcome, duplicates=np.unique(np.concatenate(left_out)))


@dataclass(frozen=True)
class Appending:
    """What is left to do for an output that may exist already.

    Attributes:
        destination: Only the layers that will be written.
        sources: The scenes to run.
        layers: Those of the destination's layers that exist.
    """

    destination: Destination
    sources: list[Source]
    layers: dict[Output, StoredLayer]

    @classmethod
    def plan(
        cls,
        destination: Destination,
        sources: list[Source],
        metadata: dict[str, str],
        scenes: ScenePool,
    ) -> Self:
        """Compare the `sources` and the job's `metadata` with what the destination holds."""
        if any(source.in_memory for source in sources):
            raise UsageError(
                "Arrays and open datasets cannot be used with --append. Give their files."
            )
        if destination.merged:
            if (found := StoredLayer.read(destination.merged)) is None:
                return cls(destination, sources, {})
            layer = _checked(*found, metadata)
            merged = replace(destination, merged=layer.output)
            return cls(merged, layer.to_run(sources, scenes), {layer.output: layer})

        to_run, files = [], {}
        layers: dict[Output, StoredLayer] = {}
        for source in sources:
            output, own = _file_for(source, destination, metadata)
            if own is None or own.to_run([source], scenes):
                to_run.append(source)
                files[source.name] = output
                layers |= {output: own} if own else {}
        return cls(replace(destination, by_scene=files), to_run, layers)


def _file_for(
    source: Source, destination: Destination, metadata: dict[str, str]
) -> tuple[Output, StoredLayer | None]:
    """A scene's file in a folder. It keeps its name when a namesake joins the inputs, or leaves them."""
    usual = destination.by_scene[source.name]
    plain, unique = destination.possible_files(source)
    for output in (plain, unique):
        if found := StoredLayer.read(output):
            layer = _checked(*found, metadata)
            if layer.holds(source):
                return layer.output, layer
            usual = unique
    return usual, None


def _checked(layer: StoredLayer, stored: dict[str, str], wanted: dict[str, str]) -> StoredLayer:
    """The layer, if it was made with the same model and settings as this job has."""
    if stored.get("model_sha256") != wanted["model_sha256"]:
        cause = f"another model, or another version of it ({stored.get('model')})"
    else:
        old, new = (json.loads(metadata.get("settings", "{}")) for metadata in (stored, wanted))
        changed = {_OPTION_OF_SETTING.get(k, k) for k in new if old.get(k) != new[k]}
        if not changed:
            return layer
        if "classes" in changed:  # The scores are listed by class, so they differ too.
            changed.discard("min_score")
        cause = f"other settings for {', '.join(map(flag, sorted(changed)))}"
    raise DafneError(
        f"Nothing was appended to {layer.output.label}, which was made with {cause}. "
        "Use the same again, or choose another output.",
        "cannot_append",
    )


def _names_of(record: SceneRecord) -> set[str]:
    """The values of the field `source` in a scene's rows."""
    return {record.name, *(part.source for part in record.imagery)}


def _was_moved(record: SceneRecord, source: Source) -> bool:
    """Whether it is the same file under the same relative name, in a folder that has moved."""
    is_namesake = record.name == source.name and bool(record.stamp)
    return is_namesake and record.stamp == file_stamp(source, record.side_files)


def _is_unchanged(source: Source, record: SceneRecord, scenes: ScenePool) -> bool:
    """Asks the scene's server. One that is out of reach counts as unchanged."""
    try:
        with scenes.borrow(source) as scene:
            return fingerprint(source, scene) == record.fingerprint
    except DafneError:
        return True
