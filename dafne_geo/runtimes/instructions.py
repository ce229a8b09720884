"""Limits that the user has put on the processor's instructions."""

import os

_LEVELS_WITHOUT_BFLOAT16 = {"SSE41", "AVX", "AVX2", "AVX2_VNNI", "AVX512_CORE", "AVX512_CORE_VNNI"}


def allows_bfloat16() -> bool:
    """False if `ONEDNN_MAX_CPU_ISA` rules it out.

    OpenVINO and PyTorch still say that the processor has it, and OpenVINO then crashes.
    """
    return os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper() not in _LEVELS_WITHOUT_BFLOAT16
