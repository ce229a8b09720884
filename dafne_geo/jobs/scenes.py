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
from dafne_geo.raster.reduced import CachingReader
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.runtimes.devices import usable_cores
from dafne_geo.sources.source import Source
from dafne_geo.sources.virtual import open_scene

_MAX_OPEN_SCENES = 24
_MAX_DECODER_THREADS = 8
_CACHE, _THREADS = "GDAL_CACHEMAX", "GDAL_NUM_THREADS"
_TILE_CACHE_BYTES = 64 * 2**20
_STRIP_CACHE_BYTES = (300 * 2**20, 4 * 2**30)


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    reader: CachingReader | None = None
    evicted: bool = False

    def close_if_evicted(self) -> None:
        """Close the scene, unless a thread is using it. That thread then calls this again."""
        if self.evicted and self.lock.acquire(blocking=False):
            if self.reader is not None:
                self.reader.close()
                self.reader.scene.close()
            self.reader = None
            self.lock.release()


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
    def borrow(self, source: Source) -> Iterator[CachingReader]:
        """The reader of the open scene, for this thread alone.

        Raises:
            DafneError: For any error while it is in use, since a strange file can cause any kind,
                and that must not stop the job's other scenes.
        """
        with self._lock:
            slot = self._slots[source.name] = self._slots.pop(source.name, _Slot())
            self._evict(keep=_MAX_OPEN_SCENES)
        try:
            with slot.lock:
                slot.reader = slot.reader or CachingReader(self._open(source))
                yield slot.reader
        except DafneError:
            raise
        except Exception as error:
            message = f"{source.name} cannot be read: {root_cause(error)}."
            raise DafneError(message, "unreadable") from error
        finally:
            slot.close_if_evicted()

    def _evict(self, keep: int) -> None:
        while len(self._slots) > keep:
            _, slot = self._slots.popitem(last=False)
            slot.evicted = True
            slot.close_if_evicted()

    def _open(self, source: Source) -> Scene:
        # A scene is read by one thread at a time, so GDAL may decode its blocks in parallel. That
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
