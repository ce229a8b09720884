"""Timing whole processes."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

# A child's peak memory starts from its parent's, so a small process stands in between.
_LAUNCHER = (
    "import resource, subprocess, sys;"
    "status = subprocess.call(sys.argv[1:], stdout=sys.stderr);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss); sys.exit(status)"
)


@dataclass(frozen=True)
class Cost:
    """From the start of a process to its end, and its peak resident memory."""

    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def cost_of(command: Sequence[object], status: int = 0, env: dict[str, str] | None = None) -> Cost:
    """Run `command`, which must end with `status`. Linux only."""
    started = time.perf_counter()
    result = subprocess.run(
        [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)],
        capture_output=True,
        text=True,
        env=os.environ | (env or {}),
    )
    if result.returncode != status:
        raise SystemExit(result.stderr)
    return Cost(time.perf_counter() - started, int(result.stdout) * 1024 / 1e6)


def detect_cost(
    scene: Path, *options: object, status: int = 0, env: dict[str, str] | None = None
) -> Cost:
    """That of `dafne-geo detect`, writing a new GeoPackage beside the scene."""
    output = scene.with_name(f"{scene.stem}-objects.gpkg")
    output.unlink(missing_ok=True)
    return cost_of(
        [sys.executable, "-m", "dafne_geo", "detect", scene, "-o", output, *options],
        status,
        env,
    )
