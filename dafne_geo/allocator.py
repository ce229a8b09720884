"""Tuning glibc's allocator for the two long jobs. Elsewhere these do nothing."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_MMAP_MAX, _M_ARENA_MAX = -1, -3, -4, -8


def keep_freed_memory() -> None:
    """For training, which otherwise spends a fifth of each step on getting its activations back."""
    _set(_M_MMAP_MAX, 0)
    _set(_M_TRIM_THRESHOLD, 2**31 - 1)


def tune_for_windows() -> None:
    """For detection: reuse the memory of windows, from one pool, so that no thread hoards its own."""
    _set(_M_ARENA_MAX, 1)
    _set(_M_MMAP_THRESHOLD, 2**25)
    _set(_M_TRIM_THRESHOLD, 2**27)


def _set(parameter: int, value: int) -> None:
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(parameter, value)
