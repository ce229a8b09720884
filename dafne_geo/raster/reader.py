"""Reading one scene from several threads at once."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Self

from dafne_geo.raster.pixels import REDUCTION, Extent, Pixels
from dafne_geo.raster.reduced import ReducedCopy
from dafne_geo.raster.scene import CHUNK_PX, Scene

# Tiles are wide, because each read has a fixed cost, and the next window needs the same rows.
_TILE_PX, _TILE_ASPECT = 512, 3
_MIN_SHARED_TILES = 32
_KEPT_PIXELS, _KEPT_PIXELS_PER_DATASET = 16 * 2**20, 2 * 2**20


class SceneReader:
    """Gives the same pixels as `Scene.read`, to any number of threads. Closing it leaves the scene open.

    A dataset serves one thread at a time, so a large tiled GeoTIFF is opened once for each thread
    that reads at the same moment. It is read in fixed tiles, and the latest are kept, so that the
    pixels which neighbouring windows have in common are decoded only once.

    A scene without overviews also gets a quarter-scale copy of what was read, for the reduced passes.

    Args:
        scene: The open scene.
        max_datasets: How many times it may be open.
    """

    def __init__(self, scene: Scene, max_datasets: int = 1) -> None:
        self._scene, self._bounds = scene, scene.bounds()
        self._tile_px = -(-max(scene.dataset.block_shapes[0]) // _TILE_PX) * _TILE_PX
        is_large = self._bounds.width * self._bounds.height >= _MIN_SHARED_TILES * self._tile_px**2
        self._max_datasets = max_datasets if is_large and scene.is_tiled_file else 1
        self._opened, self._idle = [scene], [scene]
        self._turns = threading.Semaphore(self._max_datasets)
        self._lock = threading.Lock()
        self._tiles: OrderedDict[Extent, Future[Pixels]] = OrderedDict()
        self._copy = (
            None if scene.has_overviews else ReducedCopy(scene.bounds(REDUCTION), scene.imagery_px)
        )

    @property
    def is_parallel(self) -> bool:
        """Whether several threads can decode at the same time."""
        return self._max_datasets > 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Discard what was kept, and close the datasets that this reader has opened."""
        self._tiles.clear()
        if self._copy is not None:
            self._copy.close()
        for scene in self._opened[1:]:
            scene.close()

    @contextmanager
    def borrow(self) -> Iterator[Scene]:
        """The scene, or a copy with a dataset of its own, for this thread alone."""
        with self._turns:
            with self._lock:
                scene = self._idle.pop() if self._idle else None
            if scene is None:
                self._opened.append(scene := self._scene.reopened())
            try:
                yield scene
            finally:
                self._idle.append(scene)

    def read(self, extent: Extent, reduction: int = 1) -> Pixels:
        """The pixels of `extent` on the grid reduced by a power of 4; black outside the scene."""
        inside = extent.intersection(self._scene.bounds(reduction))
        if reduction > 1 and self._copy is not None:
            parts = inside.split(CHUNK_PX // REDUCTION)
            return Pixels.compose(extent, [(p, self._reduce(p, reduction)) for p in parts])
        # For a small area of interest, whole tiles would be many times what is needed.
        fills_a_tile = inside.width * inside.height >= _TILE_ASPECT * self._tile_px**2
        if reduction == 1 and self.is_parallel and fills_a_tile:
            pixels = Pixels.compose(extent, self._parts_of_tiles(inside))
        else:
            with self.borrow() as scene:
                pixels = scene.read(extent, reduction)
        if self._copy is not None and inside.width and inside.height:
            self._copy.keep(inside, pixels[inside.within(extent)])
        return pixels

    def _reduce(self, part: Extent, reduction: int) -> Pixels:
        """A part of a reduced grid: from the copy if it is there, and else from the next finer grid."""
        if reduction == REDUCTION and self._copy and (kept := self._copy.read(part)) is not None:
            return kept
        finer = reduction // REDUCTION
        return self.read(
            part.scaled(REDUCTION).intersection(self._scene.bounds(finer)), finer
        ).reduced()

    def _parts_of_tiles(self, extent: Extent) -> list[tuple[Extent, Pixels]]:
        """Read the tiles that no other thread has begun, and only then wait for the others."""
        width, height = _TILE_ASPECT * self._tile_px, self._tile_px
        tiles = [
            Extent(left, top, left + width, top + height).intersection(self._bounds)
            for top in range(extent.top // height * height, extent.bottom, height)
            for left in range(extent.left // width * width, extent.right, width)
        ]
        futures = [self._tile(tile) for tile in tiles]
        shared = [tile.intersection(extent) for tile in tiles]
        return [
            (part, future.result()[part.within(tile)])
            for tile, part, future in zip(tiles, shared, futures, strict=True)
        ]

    def _tile(self, tile: Extent) -> Future[Pixels]:
        with self._lock:
            if (future := self._tiles.get(tile)) is not None:
                self._tiles.move_to_end(tile)
                return future
            future = self._tiles[tile] = Future()
            kept = _KEPT_PIXELS + _KEPT_PIXELS_PER_DATASET * len(self._opened)
            while len(self._tiles) * _TILE_ASPECT * self._tile_px**2 > kept:
                self._tiles.popitem(last=False)
        try:
            with self.borrow() as scene:
                future.set_result(scene.read(tile))
        except BaseException as error:
            future.set_exception(error)
            with self._lock:
                self._tiles.pop(tile, None)
            raise
        return future
