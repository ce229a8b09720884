"""Choosing a device and its runtime."""

import ctypes
import os
import re
import sys
from functools import cache

from dafne_geo import extras
from dafne_geo.architecture import YoloArchitecture
from dafne_geo.errors import DafneError
from dafne_geo.runtimes.base import Runtime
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


def usable_gpus() -> list[int]:
    """The numbers of the GPUs that the installed PyTorch can compute on."""
    if not _has_cuda():
        return []
    import torch

    built_for = torch.cuda.get_arch_list()
    return [
        number
        for number in range(torch.cuda.device_count())
        if has_kernels(torch.cuda.get_device_capability(number), built_for)
    ]


def has_kernels(capability: tuple[int, int], built_for: list[str]) -> bool:
    """Whether a PyTorch that was built for these architectures runs on a GPU of `capability`.

    Machine code (`sm_86`) runs on later GPUs of the same major version. PTX (`compute_86`) runs
    on any later GPU. Code with the suffix `a` runs only on exactly that version.
    """
    for name in built_for:
        if match := re.fullmatch(r"(sm|compute)_(\d+)(\d)([a-z]?)", name):
            version = (int(match[2]), int(match[3]))
            if match[4] == "a":
                runs = version == capability
            else:
                portable = match[1] == "compute" and not match[4]
                runs = version <= capability and (portable or version[0] == capability[0])
            if runs:
                return True
    return False


def _has_cuda() -> bool:
    if not nvidia_gpu_count() or not extras.is_installed("gpu"):
        return False
    import torch

    return torch.cuda.is_available()


def unused_gpu_advice() -> str | None:
    """Why the machine's GPU cannot be used, and how to fix that. None if there is no such GPU."""
    if not nvidia_gpu_count() or usable_gpus():
        return None
    if _has_cuda():
        return (
            "The NVIDIA GPU is not used, because this build of PyTorch has no kernels for it. "
            "Choose a build that supports it at https://pytorch.org/get-started."
        )
    return (
        "The NVIDIA GPU is not used, because PyTorch with CUDA is not installed. "
        f"Install it with: {extras.install_line('gpu')}"
    )


def resolve_device(asked: str, worker: int = 0) -> str:
    """Turn `--device` into `cpu` or `cuda:N`. Unless it names a GPU, workers take them in turn."""
    if asked == "cpu":
        return asked
    gpus = [f"cuda:{number}" for number in usable_gpus()]
    if asked in gpus:
        return asked
    if gpus and asked in ("auto", "cuda"):
        return gpus[worker % len(gpus)]
    if asked == "auto":
        return "cpu"
    if gpus:
        cause = f"The usable GPUs are: {', '.join(gpus)}."
    else:
        cause = unused_gpu_advice() or "No NVIDIA GPU was found. Set --device to cpu."
    raise DafneError(f"Device {asked} is not available. {cause}", "no_device")


def load_runtime(
    model: Model, device: str, precision: str = "auto", cores: int | None = None
) -> Runtime:
    """Load `model` on a device that `resolve_device` gave. A YOLO model always runs on the CPU."""
    if isinstance(architecture := model.card.architecture, YoloArchitecture):
        from dafne_geo.runtimes.yolo import YoloRuntime

        return YoloRuntime(model, architecture, precision, cores or usable_cores())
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
