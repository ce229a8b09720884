"""Settings for glibc's malloc. Only the command line applies them, to its own process.

On other systems these functions do nothing.
"""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_MMAP_MAX, _M_ARENA_MAX = -1, -3, -4, -8


def keep_freed_memory() -> None:
    """Never return memory to the system. Training otherwise spends a fifth of a step on page faults."""
    _set(_M_MMAP_MAX, 0)
    _set(_M_TRIM_THRESHOLD, 2**31 - 1)


def share_freed_memory() -> None:
    """Let all threads reuse the same memory, which lowers the peak of a detection job."""
    _set(_M_ARENA_MAX, 1)
    _set(_M_MMAP_THRESHOLD, 2**25)
    _set(_M_TRIM_THRESHOLD, 2**27)


def _set(parameter: int, value: int) -> None:
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(parameter, value)
