"""A job's saved work: one SQLite file beside its output."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np

from dafne_geo.detection.measuring import ROW, Rows
from dafne_geo.geometry.boxes import Boxes

_BOX = np.dtype([("corners_px", "<f8", (4, 2)), ("score", "<f8"), ("class", "<i8")])
_TABLES = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS settings (digest TEXT);
CREATE TABLE IF NOT EXISTS windows (scene TEXT, number INTEGER, boxes BLOB, PRIMARY KEY (scene, number));
CREATE TABLE IF NOT EXISTS scenes (scene TEXT PRIMARY KEY, record TEXT);
CREATE TABLE IF NOT EXISTS objects (scene TEXT, number INTEGER, rows BLOB, PRIMARY KEY (scene, number));
CREATE TABLE IF NOT EXISTS outputs (path TEXT, stamp TEXT, scene TEXT, PRIMARY KEY (path, stamp));
"""


@dataclass
class Tally:
    """A finished scene's objects by class, also for each polygon of the area, by its number."""

    counts: dict[str, int] = field(default_factory=dict)
    by_area: dict[str, dict[str, int]] = field(default_factory=dict)
    seconds: float = 0.0


def own_outputs(path: Path | None, settings: str) -> set[tuple[str, str]] | None:
    """Names and stamps of the files that the job saved in `path` wrote; None unless it has `settings`."""
    if path is None or not path.exists():
        return None
    try:
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            if database.execute("SELECT digest FROM settings").fetchall() == [(settings,)]:
                return set(database.execute("SELECT path, stamp FROM outputs"))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")):
            raise
    return None


class Store:
    """Finished windows and scenes, by the scenes' fingerprints. Each is saved whole or not at all.

    Args:
        path: The file; None for a temporary one.
        settings: A digest of the model and the settings. Work saved under another is discarded.
        restart: Discard it in any case.
    """

    def __init__(self, path: Path | None, settings: str, restart: bool) -> None:
        self.path = path
        self._cleared = False
        outputs = own_outputs(path, settings)
        if restart or outputs is None:
            self._remove()
        # GDAL may pull rows from a thread of its own, while this one waits.
        self._db = sqlite3.connect(path or "", check_same_thread=False)
        self._db.executescript(_TABLES)
        if restart or outputs is None:
            with self._db:
                self._db.execute("INSERT INTO settings VALUES (?)", (settings,))
                # Even a restarted job may replace what it wrote itself.
                self._db.executemany("INSERT INTO outputs VALUES (?, ?, '')", outputs or ())

    def clear(self) -> None:
        """Mark the work as no longer needed."""
        self._cleared = True

    def close(self) -> None:
        """Close the file, and remove it unless it holds work that is still needed."""
        query = "SELECT EXISTS (SELECT 1 FROM windows) OR EXISTS (SELECT 1 FROM scenes)"
        needed = not self._cleared and self._db.execute(query).fetchone()[0]
        self._db.close()
        if not needed:
            self._remove()

    def _remove(self) -> None:
        for suffix in ("-wal", "") if self.path else ():
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)

    def saved_windows(self, scene: str) -> set[int]:
        """The numbers of the scene's finished windows."""
        return {
            n for (n,) in self._db.execute("SELECT number FROM windows WHERE scene = ?", (scene,))
        }

    def save_window(self, scene: str, number: int, boxes: Boxes) -> None:
        """Save one window's objects."""
        table = np.empty(len(boxes), _BOX)
        table["corners_px"], table["score"], table["class"] = (
            boxes.corners_px,
            boxes.scores,
            boxes.classes,
        )
        with self._db:
            self._db.execute(
                "REPLACE INTO windows VALUES (?, ?, ?)", (scene, number, table.tobytes())
            )

    def window(self, scene: str, number: int) -> Boxes:
        """One window's objects."""
        query = "SELECT boxes FROM windows WHERE scene = ? AND number = ?"
        table = np.frombuffer(self._db.execute(query, (scene, number)).fetchone()[0], _BOX)
        return Boxes(table["corners_px"], table["score"], table["class"])

    def forget_windows(self, scene: str) -> None:
        """Drop the scene's windows."""
        with self._db:
            self._db.execute("DELETE FROM windows WHERE scene = ?", (scene,))

    def save_scene(self, scene: str, parts: Iterable[Rows], tally: Tally) -> None:
        """Put the scene's rows in the place of its windows. `tally` is read after `parts`."""
        with self._db:
            for number, rows in enumerate(parts):
                self._db.execute(
                    "INSERT INTO objects VALUES (?, ?, ?)", (scene, number, rows.tobytes())
                )
            self._db.execute("INSERT INTO scenes VALUES (?, ?)", (scene, json.dumps(asdict(tally))))
            self._db.execute("DELETE FROM windows WHERE scene = ?", (scene,))

    def tally(self, scene: str) -> Tally | None:
        """None unless the scene is finished."""
        found = self._db.execute("SELECT record FROM scenes WHERE scene = ?", (scene,)).fetchone()
        return Tally(**json.loads(found[0])) if found else None

    def rows(self, scene: str) -> Iterator[Rows]:
        """A finished scene's objects, part by part."""
        query = "SELECT rows FROM objects WHERE scene = ? ORDER BY number"
        return (np.frombuffer(blob, ROW) for (blob,) in self._db.execute(query, (scene,)))

    def note_output(self, name: str, stamp: str, scene: str = "") -> None:
        """Remember that this job writes the file `name` in the state `stamp`, for `scene` if for one."""
        with self._db:
            self._db.execute("REPLACE INTO outputs VALUES (?, ?, ?)", (name, stamp, scene))

    def wrote(self, name: str, stamp: str) -> str | None:
        """What `note_output` was given as the scene; None if the file is not this job's."""
        query = "SELECT scene FROM outputs WHERE path = ? AND stamp = ?"
        found = self._db.execute(query, (name, stamp)).fetchone()
        return str(found[0]) if found else None
