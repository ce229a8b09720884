"""Keeping the scenes of a job open for several threads."""

import os
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np
import rasterio
from rasterio.env import get_gdal_config, set_gdal_config

from dafne_geo.errors import DafneError
from dafne_geo.raster.opening import is_virtual, root_cause
from dafne_geo.raster.pixels import Pixels
from dafne_geo.raster.reader import SceneReader
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.raster.windows import Window
from dafne_geo.runtimes.devices import usable_cores
from dafne_geo.sources.source import Source
from dafne_geo.sources.virtual import open_scene

_MAX_OPEN_SCENES, _MIN_PARALLEL_SCENES = 24, 3
_MAX_DECODER_THREADS = 8
_CACHE, _THREADS = "GDAL_CACHEMAX", "GDAL_NUM_THREADS"
_TILE_CACHE_BYTES = 64 * 2**20
_STRIP_CACHE_BYTES = (300 * 2**20, 4 * 2**30)


@dataclass
class _Slot:
    """A scene that is opened on first use, and closed once it is evicted and has no `users`."""

    opening: threading.Lock = field(default_factory=threading.Lock)
    scene: Scene | None = None
    reader: SceneReader | None = None
    users: int = 0
    is_evicted: bool = False

    def close_if_unneeded(self) -> None:
        if self.is_evicted and not self.users:
            if self.reader:
                self.reader.close()
            if self.scene:
                self.scene.close()
            self.scene = self.reader = None


class ScenePool:
    """Keeps the most recently used scenes open, and GDAL's block cache as small as they allow.

    Args:
        reading: How to read the scenes.
        window_px: The side of a window, which decides how much of a scene must stay in the cache.
    """

    def __init__(self, reading: Reading, window_px: int) -> None:
        self._reading, self._window_px = reading, window_px
        self._slots: OrderedDict[str, _Slot] = OrderedDict()
        self._lock = threading.Lock()
        self._original_cache, self._cache_bytes = get_gdal_config(_CACHE), 0

    def close(self) -> None:
        """Close the scenes, and restore the size of GDAL's cache."""
        with self._lock:
            self._evict(keep=0)
        set_gdal_config(_CACHE, self._original_cache)

    @contextmanager
    def borrow(self, source: Source) -> Iterator[Scene]:
        """The open scene, for this thread alone. Errors are reported as in `read`."""
        with self._reader(source) as reader, reader.borrow() as scene:
            yield scene

    def read(self, source: Source, window: Window) -> Pixels:
        """A window's pixels. Several threads may read one scene at once.

        Raises:
            DafneError: For any error, since a strange file can cause any kind, and that must not
                stop the job's other scenes.
        """
        with self._reader(source) as reader:
            return reader.read(window.extent, window.reduction)

    @contextmanager
    def _reader(self, source: Source) -> Iterator[SceneReader]:
        with self._lock:
            slot = self._slots[source.name] = self._slots.pop(source.name, _Slot())
            slot.users += 1
            self._evict(keep=_MAX_OPEN_SCENES)
        try:
            with slot.opening:
                slot.scene = slot.scene or self._open(source)
                slot.reader = slot.reader or SceneReader(slot.scene, usable_cores())
            self._keep_few_large_scenes(slot)
            yield slot.reader
        except DafneError:
            raise
        except Exception as error:
            message = f"{source.name} cannot be read: {root_cause(error)}."
            raise DafneError(message, "unreadable") from error
        finally:
            with self._lock:
                slot.users -= 1
                slot.close_if_unneeded()

    def _keep_few_large_scenes(self, latest: _Slot) -> None:
        """A scene that is read in parallel holds many datasets and tiles."""
        if latest.reader and latest.reader.is_parallel:
            with self._lock:
                large = [n for n, s in self._slots.items() if s.reader and s.reader.is_parallel]
                for name in large[: -max(_MIN_PARALLEL_SCENES, usable_cores())]:
                    self._evict_one(name)

    def _evict(self, keep: int) -> None:
        while len(self._slots) > keep:
            self._evict_one(next(iter(self._slots)))

    def _evict_one(self, name: str) -> None:
        slot = self._slots.pop(name)
        slot.is_evicted = True
        slot.close_if_unneeded()

    def _open(self, source: Source) -> Scene:
        # A file in strips is read by one thread at a time, so GDAL may decode it in parallel. That
        # takes a tenth more work, which only pays on a machine with cores to spare.
        settings = {}
        if not is_virtual(source.location) and _THREADS not in os.environ:
            settings[_THREADS] = min(max(usable_cores() // 2, 1), _MAX_DECODER_THREADS)
        with rasterio.Env(**settings):
            scene = open_scene(source, self._reading)
        needed = self._cache_bytes_for(scene)
        if needed > self._cache_bytes and _CACHE not in os.environ:
            self._cache_bytes = needed
            set_gdal_config(_CACHE, needed)
        return scene

    def _cache_bytes_for(self, scene: Scene) -> int:
        dataset = scene.dataset
        if dataset.driver == "GTiff" and dataset.block_shapes[0][1] < dataset.width:
            return _TILE_CACHE_BYTES
        # A file in strips is decoded only once if a whole row of windows stays in the cache.
        rows = self._window_px * abs(scene.grid.to_source.determinant) ** 0.5
        row_bytes = dataset.width * dataset.count * np.dtype(dataset.dtypes[0]).itemsize
        return int(np.clip(1.2 * rows * row_bytes, *_STRIP_CACHE_BYTES))
