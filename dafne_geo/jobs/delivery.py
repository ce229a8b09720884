"""From a job's saved objects to its layers."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby

import pyarrow as pa

from dafne_geo.detection.table import MAX_ROWS, as_part, fields_of
from dafne_geo.errors import DafneError
from dafne_geo.jobs.appending import StoredLayer
from dafne_geo.jobs.coverage import common_crs, job_coverage
from dafne_geo.jobs.destination import Destination
from dafne_geo.jobs.history import History
from dafne_geo.jobs.records import Outcome, SceneRecord
from dafne_geo.jobs.scenes import ScenePool
from dafne_geo.jobs.store import Store
from dafne_geo.raster.georeference import parse_crs
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output, Update


@dataclass
class Delivery:
    """Checks that scenes suit the output, and writes their objects.

    Attributes:
        destination: None if the job writes no layer.
        stored: Those of its layers that exist and are appended to.
        returns_frame: Whether the caller takes all objects as one GeoDataFrame.
        min_scores: The classes that may occur, each with its minimum score.
        metadata: What every layer records about the model and the settings.
    """

    store: Store
    scenes: ScenePool
    gate: Gate
    destination: Destination | None
    stored: dict[Output, StoredLayer]
    returns_frame: bool
    min_scores: dict[str, float]
    metadata: dict[str, str]
    _first: SceneRecord | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        if layer := self.stored_merged:
            self._first = next(iter(layer.records), None)

    @property
    def stored_merged(self) -> StoredLayer | None:
        """The merged layer, if it exists and is appended to."""
        merged = self.destination.merged if self.destination else None
        return self.stored.get(merged) if merged else None

    def check_scene(self, record: SceneRecord) -> None:
        """Raise a `DafneError` if the scene's own file cannot be written. That fails only the scene."""
        if output := self._file_of(record):
            output.crs_for(record.footprint.crs, record.name)

    def check_merging(self, record: SceneRecord) -> None:
        """Raise a `DafneError` if the scene cannot join the merged layer. That fails the job."""
        self._first = self._first or record
        merged = self.destination.merged if self.destination else None
        if self.returns_frame or (merged and merged.kind != "dota"):
            _check_same_kind_of_coordinates(self._first, record)
        if merged:
            merged.crs_for(record.footprint.crs, record.name)

    def write_scene(self, outcome: Outcome) -> None:
        """Write a finished scene's own file, if the output is a folder."""
        record = outcome.record
        if record and not record.outside_area and (output := self._file_of(record)):
            if layer := self.stored.get(output):
                self._write(output, *layer.merge([outcome], self.store, self.scenes))
            else:
                self._write(output, History([outcome], set()))

    def write_merged(self, history: History, update: Update | None) -> None:
        """Write the merged layer, if the output is one, or `update` it if it is appended to."""
        if self.destination and self.destination.merged:
            self._write(self.destination.merged, history, update)

    def features(self, outcomes: Sequence[Outcome]) -> Features:
        """The objects of the scenes that are not stored yet, with the metadata of all.

        They are in the scenes' CRS if those share one, and otherwise in WGS 84.
        """
        records = [outcome.record for outcome in outcomes if outcome.record]
        new = [(o.record, o.duplicates) for o in outcomes if o.record and not o.is_stored]
        crs, classes = common_crs(records), tuple(self.min_scores)
        from_stac = any(record.from_stac for record in records)
        fields = fields_of(next(self.store.tables(new[0][0])), from_stac)
        metadata = self.metadata | job_coverage(outcomes, crs, self.min_scores).to_metadata()
        return Features(fields, self._parts(new, fields), crs, classes, metadata)

    def _file_of(self, record: SceneRecord) -> Output | None:
        return self.destination.by_scene.get(record.name) if self.destination else None

    def _write(self, output: Output, history: History, update: Update | None = None) -> None:
        """Write the layer, unless an earlier run of this job has written exactly the same."""
        scenes = [(o.record.fingerprint, len(o.duplicates)) for o in history.outcomes if o.record]
        content = hashlib.sha256(repr(scenes).encode()).hexdigest()
        if not update and self.store.has_written(output, content):
            return
        features = self.features(history.outcomes)
        features = replace(features, metadata=features.metadata | history.to_metadata())
        # A layer that is appended to tells by itself what it holds.
        remember = None if update else partial(self.store.save_output, output, content=content)
        output.write(features, self.gate, remember, update)

    def _parts(
        self, scenes: Sequence[tuple[SceneRecord, Iterable[int]]], fields: pa.Schema
    ) -> Iterator[Part]:
        """The objects of each scene, without the rows that come with it."""
        for crs_wkt, of_crs in groupby(scenes, lambda scene: scene[0].footprint.crs_wkt):
            tables = (table for scene in of_crs for table in self.store.tables(*scene))
            for table in _joined(tables):
                yield as_part(table, fields, parse_crs(crs_wkt) if crs_wkt else None)


def _joined(tables: Iterator[pa.Table]) -> Iterator[pa.Table]:
    """The same rows in fewer tables, since a writer spends some time on each."""
    waiting, rows = [], 0
    for table in filter(len, tables):
        waiting.append(table)
        rows += len(table)
        if rows >= MAX_ROWS:
            yield pa.concat_tables(waiting).combine_chunks()
            waiting, rows = [], 0
    if waiting:
        yield pa.concat_tables(waiting).combine_chunks()


def _check_same_kind_of_coordinates(first: SceneRecord, second: SceneRecord) -> None:
    a, b = first.footprint, second.footprint
    if (a.on_earth and b.on_earth) or (a.in_pixels, a.crs) == (b.in_pixels, b.crs):
        return
    placed, unplaced = (first, second) if a.on_earth or b.in_pixels else (second, first)
    raise DafneError(
        f"{unplaced.name} is not georeferenced as {placed.name} is, so they cannot share a layer. "
        "Run them separately, or give a folder as the output.",
        "mixed_scenes",
    )
