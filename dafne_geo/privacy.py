"""Keeping libraries from reporting their use."""

import os
import sys


def silence_telemetry() -> None:
    """Call this before importing OpenVINO, NNCF or timm.

    The first two send usage events through `openvino_telemetry` and write an identifier to the home
    folder. Both fall back to a stub when that import fails, and None in `sys.modules` makes it fail.
    """
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
