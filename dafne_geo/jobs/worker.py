"""Running windows in this process. Threads, worker processes and Dask workers all come here."""

import os
import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Self

import numpy as np
import rasterio
from rasterio.env import get_gdal_config, set_gdal_config

from dafne_geo.detection.detector import Detector
from dafne_geo.detection.parallel import in_order
from dafne_geo.errors import DafneError
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.raster.grid import Grid
from dafne_geo.raster.opening import Source, is_virtual, root_cause
from dafne_geo.raster.pixels import Pixels
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.raster.windows import Window
from dafne_geo.runtimes.candidates import Runtime
from dafne_geo.runtimes.devices import usable_cores
from dafne_geo.sources.virtual import location_of

_OPEN_SCENES = 16
_MOST_DECODERS = 8
_MOST_READ_EARLY = 8
_CACHE, _THREADS = "GDAL_CACHEMAX", "GDAL_NUM_THREADS"
_CACHE_BYTES = {"tiles": 64 * 2**20, "strips": 300 * 2**20, "most": 4 * 2**30}


@dataclass(frozen=True)
class Task:
    """One window of one scene."""

    source: Source
    window: Window


# None stands between scenes in a stream of tasks, and is answered by None.
Answer = Boxes | DafneError | None
_Read = tuple[Pixels, Grid] | DafneError


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    scene: Scene | None = None


class ScenePool:
    """Keeps the scenes in use open, and GDAL's block cache no larger than they need."""

    def __init__(self, reading: Reading, detector: Detector) -> None:
        self.reading, self.detector = reading, detector
        self._slots: OrderedDict[str, _Slot] = OrderedDict()
        self._lock = threading.Lock()
        self._cache_before, self._cache_bytes = get_gdal_config(_CACHE), 0

    def close(self) -> None:
        """Let go of the scenes. Each closes when the last thread has finished with it."""
        self._slots.clear()
        set_gdal_config(_CACHE, self._cache_before)

    @contextmanager
    def borrow(self, source: Source) -> Iterator[Scene]:
        """The open scene, for this thread alone."""
        with self._lock:
            slot = self._slots[source.name] = self._slots.pop(source.name, _Slot())
            if len(self._slots) > _OPEN_SCENES:
                self._slots.popitem(last=False)
        with slot.lock:
            try:
                slot.scene = slot.scene or self._open(source)
                yield slot.scene
            except DafneError:
                raise
            except (
                Exception
            ) as error:  # Whatever a strange file provokes, it is that scene's failure.
                raise DafneError(f"{source.name} cannot be read: {root_cause(error)}.") from error

    def _open(self, source: Source) -> Scene:
        bands = source.bands if source.tiles else self.reading.bands or source.bands
        # One window is read at a time, so its blocks are decoded side by side. That costs a tenth
        # more work, and pays only where the network has cores enough to wait for it.
        decoders = min(max(usable_cores() // 2, 1), _MOST_DECODERS)
        alone = is_virtual(source.location) or _THREADS in os.environ
        with rasterio.Env(**{} if alone else {_THREADS: decoders}):
            scene = Scene(location_of(source), replace(self.reading, bands=bands), source.name)
        if len(self.detector.reductions(scene.grid)) > 1:
            scene.keep_reduced_copy()
        dataset, needed = scene.dataset, _CACHE_BYTES["tiles"]
        if dataset.block_shapes[0][1] >= dataset.width or dataset.driver != "GTiff":
            # A strip is decoded once only if a whole row of windows stays in the cache.
            rows = self.detector.tiling.window_px * abs(scene.grid.to_source.determinant) ** 0.5
            row_bytes = dataset.width * dataset.count * np.dtype(dataset.dtypes[0]).itemsize
            needed = int(
                np.clip(1.2 * rows * row_bytes, _CACHE_BYTES["strips"], _CACHE_BYTES["most"])
            )
        if needed > self._cache_bytes and _CACHE not in os.environ:
            self._cache_bytes = needed
            set_gdal_config(_CACHE, needed)
        return scene


@dataclass(frozen=True)
class Worker:
    """A loaded model and the scenes that it is working on."""

    scenes: ScenePool
    runtime: Runtime
    _read_early: dict[tuple[str, Window], _Read] = field(default_factory=dict)

    @classmethod
    def once_loaded(
        cls, scenes: ScenePool, loading: Future[Runtime], upcoming: Iterable[Task | None]
    ) -> Self:
        """Wait for the model, and read the first of the `upcoming` tasks meanwhile."""
        early = {}
        for task in filter(None, islice(upcoming, _MOST_READ_EARLY)):
            if loading.done():
                break
            early[task.source.name, task.window] = _read(scenes, task)
        return cls(scenes, loading.result(), early)

    @property
    def device(self) -> str:
        """What it runs on."""
        return self.runtime.device

    def run(self, tasks: Iterable[Task | None]) -> Iterator[Answer]:
        """Answer in order. One more thread than the network takes lets reading run ahead of it."""
        return in_order(self._answer, tasks, self.runtime.parallel + 1)

    def _answer(self, task: Task | None) -> Answer:
        if task is None:
            return None
        early = self._read_early.pop((task.source.name, task.window), None)
        read = early or _read(self.scenes, task)
        if isinstance(read, DafneError):
            return read
        pixels, grid = read
        try:
            return self.scenes.detector.detect(self.runtime, pixels, task.window, grid)
        except DafneError as error:
            return error


def _read(scenes: ScenePool, task: Task) -> _Read:
    try:
        with scenes.borrow(task.source) as scene:
            return scene.read(task.window.extent, task.window.reduction), scene.grid
    except DafneError as error:
        # Without its causes, which may quote a signed URL.
        return DafneError(str(error))
