"""From saved rows to the job's output: one merged layer, or a file for each scene."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Self

import numpy as np
import pyarrow as pa
import shapely
from pyproj import CRS

from dafne_geo.detection.measuring import ROWS_IN_A_PART, Rows
from dafne_geo.errors import DafneError
from dafne_geo.jobs.store import Store
from dafne_geo.jobs.summary import Outcome
from dafne_geo.options import DetectOptions
from dafne_geo.raster.georeference import WGS84, Georeference, parse_crs
from dafne_geo.raster.opening import Source
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.fields import FIELDS, NUMBERS, STAC_FIELDS
from dafne_geo.vector.output import Output

_WORK = "dafne-work"


@dataclass(frozen=True)
class Destination:
    """Where a job writes: the `merged` layer, or the file of each scene in `by_scene`, by name."""

    path: Path
    merged: Output | None
    by_scene: dict[str, Output]

    @classmethod
    def of(
        cls, given: str | os.PathLike[str], sources: Sequence[Source], options: DetectOptions
    ) -> Self:
        """A folder, or a name that ends in a slash or has no extension, gets a file for each scene."""
        path = Path(given)
        is_folder = (
            path.is_dir()
            or os.fspath(given).endswith(("/", os.sep))
            or not (path.suffix or path.exists())
        )
        if options.format == "dota" or not is_folder:
            path = path.resolve() if path.name in ("", "..") else path
            return cls(path, Output.at(path, options.format, options.layer, options.crs), {})
        kind = options.format or "gpkg"
        like = Output.at(path / f"scene.{kind}", kind, options.layer, options.crs)
        files = {
            name: replace(like, path=path / f"{stem}.{kind}")
            for name, stem in _stems(sources).items()
        }
        return cls(path, None, files)

    @property
    def anchor(self) -> Path:
        """The path after which the lock and the saved work are named."""
        return self.path if self.merged else self.path / "detections"

    @property
    def work(self) -> Path:
        """The file of saved work."""
        return self.anchor.with_name(f"{self.anchor.name}.{_WORK}")

    @property
    def outputs(self) -> list[Output]:
        """All that it may write."""
        return [self.merged] if self.merged else list(self.by_scene.values())


def _stems(sources: Sequence[Source]) -> dict[str, str]:
    """A file name for each source: its own, with a hash of its path where that is not unique."""
    stems = {
        source.name: "mosaic"
        if source.tiles
        else PureWindowsPath(source.item + "." if source.item else source.name).stem
        for source in sources
    }
    stems = {
        name: "".join(c if c.isalnum() or c in "-_. " else "_" for c in stem)[:100]
        for name, stem in stems.items()
    }
    taken = Counter(stem.casefold() for stem in stems.values())
    return {
        name: stem
        if taken[stem.casefold()] == 1
        else f"{stem}-{hashlib.sha256(os.fsencode(name)).hexdigest()[:8]}"
        for name, stem in stems.items()
    }


def refuse_mixture(first: tuple[str, Georeference], other: tuple[str, Georeference]) -> None:
    """Stop unless two named scenes can share a layer."""
    (name, one), (other_name, two) = first, other
    if not (one.on_earth and two.on_earth) and (one.is_absent, one.crs) != (two.is_absent, two.crs):
        placed, unplaced = (
            (name, other_name) if one.on_earth or two.is_absent else (other_name, name)
        )
        raise DafneError(
            f"{unplaced} is not georeferenced as {placed} is, so they cannot share a layer. "
            "Run them apart, or give a folder as the output."
        )


@dataclass(frozen=True)
class Results:
    """A job's saved rows, with the model's `names` for their class numbers."""

    store: Store
    names: tuple[str, ...]
    classes: tuple[str, ...]
    metadata: dict[str, str]

    def features(self, outcomes: Sequence[Outcome]) -> Features:
        """The layer of these finished scenes: in their CRS if they share one, and else in WGS 84."""
        crss = list({id(o.georeference.crs): o.georeference.crs for o in outcomes}.values())
        crs = crss[0] if all(other == crss[0] for other in crss) else parse_crs(WGS84)
        from_stac = any(tile.item for o in outcomes for tile in o.source.tiles or [o.source])
        fields = (*FIELDS, *(STAC_FIELDS if from_stac else ()))
        schema = pa.schema(
            [(name, pa.float64() if name in NUMBERS else pa.string()) for name in fields]
        )
        return Features(schema, self._parts(outcomes, schema), crs, self.classes, self.metadata)

    def write(self, output: Output, outcomes: Sequence[Outcome], overwrite: bool) -> None:
        """Write the layer, unless this job has already written just this one."""
        content = hashlib.sha256(" ".join(outcome.key for outcome in outcomes).encode()).hexdigest()
        written = self.store.wrote(output.path.name, output.stamp())
        if written != content:
            output.write(
                self.features(outcomes),
                overwrite or written is not None,
                lambda stamp: self.store.note_output(output.path.name, stamp, content),
            )

    def _parts(self, outcomes: Sequence[Outcome], schema: pa.Schema) -> Iterator[Part]:
        """Small scenes of one CRS are joined, since each part costs the writer a moment."""
        waiting: list[Rows] = []
        sources: list[Source] = []
        crs: CRS | None = None
        for outcome in outcomes:
            for rows in self.store.rows(outcome.key):
                if waiting and (
                    outcome.georeference.crs is not crs or sum(map(len, waiting)) >= ROWS_IN_A_PART
                ):
                    yield self._part(np.concatenate(waiting), sources, crs, schema)
                    waiting, sources = [], []
                waiting.append(rows.copy())
                waiting[-1]["tile"] += len(sources)
                sources += outcome.source.tiles or [outcome.source]
                crs = outcome.georeference.crs
        if waiting:
            yield self._part(np.concatenate(waiting), sources, crs, schema)

    def _part(self, rows: Rows, sources: list[Source], crs: CRS | None, schema: pa.Schema) -> Part:
        texts = {
            "class": (self.names, rows["class"]),
            "source": ([source.name for source in sources], rows["tile"]),
            "item": ([source.item or None for source in sources], rows["tile"]),
            "time": ([source.time or None for source in sources], rows["tile"]),
        }
        columns = [
            pa.array(np.array(texts[name][0], object)[texts[name][1]], pa.string())
            if name in texts
            else pa.array(rows[name].copy(), mask=np.isnan(rows[name]))
            for name in schema.names
        ]
        return Part(
            pa.table(columns, schema=schema),
            shapely.polygons(rows["corners"]),
            crs,
            rows["corners_px"],
        )
