"""Decoded scenes, in memory that forked reading processes share."""

import mmap
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

# A larger scene takes too long to decode for one patch.
_MAX_PIXELS = 6000**2


class SceneCache:
    """Has room for as many scenes as fit in `max_bytes`, the smallest first.

    Memory is taken only as they are decoded. A process that is not forked gets an empty cache.

    Args:
        shapes: The height and width of each scene.
        max_bytes: The limit.
    """

    def __init__(self, shapes: Sequence[tuple[int, int]], max_bytes: int) -> None:
        self.shapes, self.max_bytes = shapes, max_bytes
        self._starts: dict[int, int] = {}
        end = len(shapes)  # The first bytes say which scenes are decoded.
        for pixels, number in sorted((h * w, n) for n, (h, w) in enumerate(shapes)):
            if pixels <= _MAX_PIXELS and end + 3 * pixels <= max_bytes:
                self._starts[number], end = end, end + 3 * pixels
        self._memory = np.frombuffer(mmap.mmap(-1, max(end, 1)), np.uint8)

    def __reduce__(self) -> tuple[Any, ...]:
        return SceneCache, (self.shapes, self.max_bytes)

    def has_room_for(self, number: int) -> bool:
        """Whether `get` takes this scene."""
        return number in self._starts

    def get(self, number: int, decode: Callable[[int], NDArray[np.uint8]]) -> NDArray[np.uint8]:
        """The scene's pixels (H, W, 3). Two processes that decode it at once write the same bytes."""
        height, width = self.shapes[number]
        rgb = self._memory[self._starts[number] :][: height * width * 3].reshape(height, width, 3)
        if not self._memory[number]:
            rgb[:] = decode(number)
            self._memory[number] = True
        return rgb
