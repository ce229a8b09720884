"""A job's saved work: one SQLite file beside its output."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pyarrow as pa
import shapely

from dafne_geo.detection.window import WindowResult
from dafne_geo.errors import DafneError
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.jobs.records import SceneRecord
from dafne_geo.targets import Target

_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS job (id INTEGER PRIMARY KEY, settings TEXT, request TEXT);
CREATE TABLE IF NOT EXISTS windows
    (scene TEXT, number INTEGER, count INTEGER, boxes BLOB, imagery BLOB, PRIMARY KEY (scene, number));
CREATE TABLE IF NOT EXISTS scenes (scene TEXT PRIMARY KEY, record TEXT);
CREATE TABLE IF NOT EXISTS objects
    (scene TEXT, number INTEGER, rows BLOB, PRIMARY KEY (scene, number));
CREATE TABLE IF NOT EXISTS overlaps
    (first TEXT, second TEXT, pixels TEXT, PRIMARY KEY (first, second));
CREATE TABLE IF NOT EXISTS outputs (path BLOB, stamp TEXT, content TEXT, PRIMARY KEY (path, stamp));
"""
_STORAGE_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")


@dataclass(frozen=True)
class SavedState:
    """What a file of saved work holds, apart from the objects.

    Attributes:
        settings: A digest of everything that decides which objects a scene gives.
        request: A digest of the inputs as they were named, and of the output's form.
        scenes: The finished scenes.
        outputs: The `output_id` of each file that the job wrote.
    """

    settings: str = ""
    request: str = ""
    scenes: list[SceneRecord] = field(default_factory=list)
    outputs: frozenset[tuple[bytes, str]] = frozenset()


def output_id(target: Target, stamp: str | None = None) -> tuple[bytes, str]:
    """Identifies an output in its present state, or in the state `stamp`."""
    return os.fsencode(target.path.absolute()), target.stamp() if stamp is None else stamp


def read_state(path: Path | None) -> SavedState:
    """Look at saved work without changing it. A missing or damaged file counts as empty."""
    if path is None or not path.exists():
        return SavedState()
    with _reporting_errors(path):
        try:
            with closing(sqlite3.connect(path)) as database:
                database.execute("PRAGMA locking_mode = EXCLUSIVE")
                settings, request = database.execute("SELECT settings, request FROM job").fetchone()
                scenes = [
                    SceneRecord.from_dict(json.loads(text))
                    for (text,) in database.execute("SELECT record FROM scenes")
                ]
                outputs = frozenset(database.execute("SELECT path, stamp FROM outputs"))
                return SavedState(settings, request, scenes, outputs)
        except (sqlite3.DatabaseError, TypeError, KeyError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_STORAGE_ERRORS):
                raise
            return SavedState()


def delete_saved_work(path: Path) -> None:
    """Delete the file and SQLite's log."""
    for suffix in ("-wal", ""):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


@contextmanager
def open_store(path: Path | None, state: SavedState) -> Iterator["Store"]:
    """Open the file, or a temporary one for None, and discard the scenes and outputs not in `state`.

    The file is deleted afterwards if the store was marked as complete, or holds nothing.
    """
    with _reporting_errors(path):
        # GDAL may fetch rows from a thread of its own, while this one waits for it.
        database = sqlite3.connect(path or "", check_same_thread=False)
        is_needed = True
        try:
            store = Store(database, state)
            try:
                yield store
            finally:
                is_needed = not store.is_complete and not store.is_empty()
        finally:
            database.close()
            if path and not is_needed:
                delete_saved_work(path)


class Store:
    """Finished windows and scenes, by the scene's fingerprint. Each is saved in one transaction."""

    def __init__(self, database: sqlite3.Connection, state: SavedState) -> None:
        self.is_complete = False
        self._db = database
        database.executescript(_SCHEMA)
        kept = {record.fingerprint for record in state.scenes}
        with database:
            database.execute("REPLACE INTO job VALUES (0, ?, ?)", (state.settings, state.request))
            for (scene,) in database.execute("SELECT scene FROM scenes").fetchall():
                if scene not in kept:
                    self._delete_scene(scene)
            if not state.outputs:
                database.execute("DELETE FROM outputs")
            rows = list(state.outputs)
            database.executemany("INSERT OR IGNORE INTO outputs VALUES (?, ?, '')", rows)

    def is_empty(self) -> bool:
        """Whether a rerun would gain nothing from it."""
        query = (
            "SELECT 1 FROM windows UNION ALL SELECT 1 FROM scenes UNION ALL SELECT 1 FROM outputs"
        )
        return self._db.execute(f"{query} LIMIT 1").fetchone() is None

    def saved_windows(self, scene: str) -> set[int]:
        """The numbers of the scene's finished windows."""
        query = "SELECT number FROM windows WHERE scene = ?"
        return {number for (number,) in self._db.execute(query, (scene,))}

    def save_window(self, scene: str, number: int, result: WindowResult) -> None:
        """Save one window's objects, and where it had imagery."""
        boxes = result.boxes
        headings = [] if boxes.headings is None else [boxes.headings]
        columns = [boxes.corners_px.reshape(-1, 8), boxes.scores, boxes.classes, *headings]
        content = np.column_stack(columns).astype("<f8").tobytes()
        row = (scene, number, len(boxes), content, result.imagery_px.wkb)
        with self._db:
            self._db.execute("REPLACE INTO windows VALUES (?, ?, ?, ?, ?)", row)

    def window(self, scene: str, number: int) -> Boxes:
        """One window's objects."""
        query = "SELECT count, boxes FROM windows WHERE scene = ? AND number = ?"
        count, content = self._db.execute(query, (scene, number)).fetchone()
        if not count:
            return Boxes.empty()
        rows = np.frombuffer(content, "<f8").reshape(count, -1)
        headings = rows[:, 10:] if rows.shape[1] > 10 else None
        return Boxes(
            rows[:, :8].reshape(-1, 4, 2), rows[:, 8], rows[:, 9].astype(np.int64), headings
        )

    def imagery_px(self, scene: str) -> list[shapely.Geometry]:
        """Where each of the scene's finished windows had imagery."""
        query = "SELECT imagery FROM windows WHERE scene = ? ORDER BY number"
        return [shapely.from_wkb(wkb) for (wkb,) in self._db.execute(query, (scene,))]

    def delete_windows(self, scene: str) -> None:
        """Discard the finished windows of a scene."""
        with self._db:
            self._db.execute("DELETE FROM windows WHERE scene = ?", (scene,))

    def save_scene(
        self, record: SceneRecord, tables: Iterable[pa.Table], replaces: SceneRecord | None
    ) -> None:
        """Save a scene's objects in place of its windows, and of its earlier version, if any."""
        scene = record.fingerprint
        with self._db:
            if replaces:
                self._delete_scene(replaces.fingerprint)
            for number, table in enumerate(tables):
                row = (scene, number, _serialised(table))
                self._db.execute("REPLACE INTO objects VALUES (?, ?, ?)", row)
            self._db.execute(
                "REPLACE INTO scenes VALUES (?, ?)", (scene, json.dumps(record.as_dict()))
            )
            self._db.execute("DELETE FROM windows WHERE scene = ?", (scene,))

    def tables(self, record: SceneRecord, without: Iterable[int] = ()) -> Iterator[pa.Table]:
        """A finished scene's objects in one or more parts, `without` the rows of these numbers."""
        query = "SELECT rows FROM objects WHERE scene = ? ORDER BY number"
        left_out, start = np.fromiter(without, np.intp), 0
        for (content,) in self._db.execute(query, (record.fingerprint,)):
            table = pa.ipc.open_stream(content).read_all()
            is_left_out = np.isin(np.arange(start, start + len(table)), left_out)
            start += len(table)
            yield table.filter(~is_left_out) if is_left_out.any() else table

    def save_overlap(self, first: SceneRecord, second: SceneRecord, pixels: str) -> None:
        """Remember how the pixels of two scenes compare where they overlap."""
        row = (first.fingerprint, second.fingerprint, pixels)
        with self._db:
            self._db.execute("REPLACE INTO overlaps VALUES (?, ?, ?)", row)

    def overlap(self, first: SceneRecord, second: SceneRecord) -> str | None:
        """What `save_overlap` was given for these scenes."""
        query = "SELECT pixels FROM overlaps WHERE first = ? AND second = ?"
        found = self._db.execute(query, (first.fingerprint, second.fingerprint)).fetchone()
        return str(found[0]) if found else None

    def save_output(self, target: Target, stamp: str, content: str = "") -> None:
        """Remember that this job writes `target`, which will then have this `stamp` and `content`."""
        with self._db:
            self._db.execute(
                "REPLACE INTO outputs VALUES (?, ?, ?)", (*output_id(target, stamp), content)
            )

    def has_written(self, target: Target, content: str) -> bool:
        """Whether `target` is as this job wrote it, with this `content`."""
        query = "SELECT 1 FROM outputs WHERE path = ? AND stamp = ? AND content = ?"
        return self._db.execute(query, (*output_id(target), content)).fetchone() is not None

    def _delete_scene(self, scene: str) -> None:
        self._db.execute("DELETE FROM scenes WHERE scene = ?", (scene,))
        self._db.execute("DELETE FROM objects WHERE scene = ?", (scene,))


@contextmanager
def _reporting_errors(path: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise DafneError(
            f"{path or 'A temporary file'} cannot be written: {error}. "
            "Check the free space, and run again.",
            "cannot_write",
        ) from error


def _serialised(table: pa.Table) -> bytes:
    buffer = pa.BufferOutputStream()
    with pa.ipc.new_stream(buffer, table.schema) as writer:
        writer.write_table(table)
    return bytes(buffer.getvalue())
