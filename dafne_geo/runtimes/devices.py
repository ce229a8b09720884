"""Choosing a device and its runtime."""

import ctypes
import os
import sys
from functools import cache

from dafne_geo import extras
from dafne_geo.errors import DafneError
from dafne_geo.runtimes.candidates import Runtime
from dafne_geo.zoo.folder import Model


def usable_cores() -> int:
    """The cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def nvidia_gpu_count() -> int:
    """How many GPUs the NVIDIA driver offers. Asking it directly saves importing torch."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return 0
    count = ctypes.c_int(0)
    failed = driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))
    return 0 if failed else count.value


def usable_gpu_count() -> int:
    """How many of them PyTorch can use."""
    if not nvidia_gpu_count() or not extras.is_installed("gpu"):
        return 0
    import torch

    return torch.cuda.device_count() if torch.cuda.is_available() else 0


def unused_gpu_advice() -> str | None:
    """What to do about a GPU that is present but cannot be used, if there is one."""
    if not nvidia_gpu_count() or usable_gpu_count():
        return None
    return f"An NVIDIA GPU is unused, for want of PyTorch with CUDA: {extras.install_line('gpu')}"


def resolve_device(asked: str, worker: int = 0) -> str:
    """`cpu` or `cuda:N`. Workers that name no GPU take one each, in turn."""
    if asked == "cpu":
        return asked
    count = usable_gpu_count()
    if asked == "auto":
        return f"cuda:{worker % count}" if count else "cpu"
    if not count:
        cause = unused_gpu_advice() or "No NVIDIA GPU was found. Use --device cpu."
        raise DafneError(f"Device {asked} is not available. {cause}")
    number = int(asked.partition(":")[2] or worker % count)
    if number >= count:
        raise DafneError(
            f"Device {asked} is not available. The GPUs are cuda:0 to cuda:{count - 1}."
        )
    return f"cuda:{number}"


def load_runtime(
    model: Model, device: str, precision: str = "auto", cores: int | None = None
) -> Runtime:
    """Load `model` on a device that `resolve_device` gave."""
    if device == "cpu":
        from dafne_geo.runtimes.cpu import OpenVinoRuntime

        return OpenVinoRuntime(model, precision, cores or usable_cores())
    if precision in ("int8", "bfloat16"):
        raise DafneError(
            f"A GPU runs in float16 or float32, not {precision}. Leave out --precision."
        )
    from dafne_geo.runtimes.pytorch import TorchRuntime
    from dafne_geo.zoo.weights import load_network

    return TorchRuntime(load_network(model), device, half=precision != "float32")
