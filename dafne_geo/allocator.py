"""Tuning glibc's allocator for the two long jobs. Elsewhere these do nothing."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_MMAP_MAX = -1, -3, -4


def keep_freed_memory() -> None:
    """For training, which otherwise spends a fifth of each step on getting its activations back."""
    _set(_M_MMAP_MAX, 0)
    _set(_M_TRIM_THRESHOLD, 2**31 - 1)


def return_freed_windows() -> None:
    """For detection, where each thread otherwise hoards more of them the longer a scene takes."""
    _set(_M_MMAP_THRESHOLD, 2**20)


def _set(parameter: int, value: int) -> None:
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(parameter, value)
