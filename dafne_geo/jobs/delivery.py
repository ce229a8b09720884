"""From a job's saved objects to its layers."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

import pyarrow as pa

from dafne_geo.detection.table import MAX_ROWS, as_part, fields_of
from dafne_geo.errors import DafneError
from dafne_geo.jobs.coverage import common_crs, job_coverage
from dafne_geo.jobs.destination import Destination
from dafne_geo.jobs.records import Outcome, SceneRecord
from dafne_geo.jobs.store import Store
from dafne_geo.raster.georeference import parse_crs
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output


@dataclass
class Delivery:
    """Checks that scenes suit the output, and writes their objects.

    Attributes:
        destination: None if the job writes no layer.
        returns_frame: Whether the caller takes all objects as one GeoDataFrame.
        min_scores: The classes that may occur, each with its minimum score.
        metadata: The layer's.
    """

    store: Store
    gate: Gate
    destination: Destination | None
    returns_frame: bool
    min_scores: dict[str, float]
    metadata: dict[str, str]
    _first: SceneRecord | None = field(default=None, init=False)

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
            self._write(output, [outcome])

    def write_merged(self, outcomes: Sequence[Outcome]) -> None:
        """Write the merged layer, if the output is one."""
        if self.destination and self.destination.merged:
            self._write(self.destination.merged, outcomes)

    def features(self, outcomes: Sequence[Outcome]) -> Features:
        """The objects of the scenes: in their CRS if they share one, and otherwise in WGS 84."""
        records = [outcome.record for outcome in outcomes if outcome.record]
        crs = common_crs(records)
        from_stac = any(record.from_stac for record in records)
        fields = fields_of(next(self.store.tables(records[0])), from_stac)
        metadata = self.metadata | job_coverage(outcomes, crs, self.min_scores).to_metadata()
        return Features(
            fields, self._parts(outcomes, fields), crs, tuple(self.min_scores), metadata
        )

    def _file_of(self, record: SceneRecord) -> Output | None:
        return self.destination.by_scene.get(record.name) if self.destination else None

    def _write(self, output: Output, outcomes: Sequence[Outcome]) -> None:
        """Write the layer, unless an earlier run of this job has written exactly the same."""
        scenes = [(o.record.fingerprint, len(o.duplicates)) for o in outcomes if o.record]
        content = hashlib.sha256(repr(scenes).encode()).hexdigest()
        if not self.store.has_written(output, content):
            output.write(
                self.features(outcomes),
                self.gate,
                lambda stamp: self.store.save_output(output, stamp, content),
            )

    def _parts(self, outcomes: Sequence[Outcome], fields: pa.Schema) -> Iterator[Part]:
        scenes = [(outcome.record, outcome.duplicates) for outcome in outcomes if outcome.record]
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
