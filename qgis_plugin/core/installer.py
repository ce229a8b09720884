"""Setting the engine up in a private environment."""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
import uuid
from collections.abc import Sequence
from pathlib import Path

from .engine import RECORD, Engine, program_in
from .places import PACKAGE, home
from .process import environment, run_program
from .watcher import Failure, Watcher

# For each choice: its label, the engine's extras, the Pythons that serve, and options for uv.
CHOICES: dict[str, tuple[str, str, str, tuple[str, ...]]] = {
    "detect": ("Detect", "", ">=3.11,<3.14", ()),
    "train": ("Detect and train", "[train]", ">=3.12,<3.14", ()),
    "gpu": (
        "Detect and train on an NVIDIA GPU",
        "[train]",
        ">=3.12,<3.14",
        ("--torch-backend=auto",),
    ),
}
_UV = "uv.exe" if os.name == "nt" else "uv"


def install(choice: str, watcher: Watcher) -> None:
    """Build a new environment. An earlier one serves until this one is seen to work."""
    wheel = next(PACKAGE.glob("wheel/dafne_geo-*.whl"), None)
    if wheel is None:
        raise Failure(
            "This copy of the plugin carries no engine. Install it from its zip, or name an executable."
        )
    _, extras, pythons, options = CHOICES[choice]
    env = home() / f"env-{uuid.uuid4().hex[:8]}"
    try:
        home().mkdir(parents=True, exist_ok=True)
        uv = _find_uv(watcher)
        _step(
            "Finding a Python", 0.1, [uv, "venv", "--no-project", "--python", pythons, env], watcher
        )
        requirement = f"dafne-geo{extras} @ {wheel.as_uri()}"
        target = ["--python", program_in(env, "python"), "--compile-bytecode", *options]
        _step(
            "Downloading the engine's packages",
            0.2,
            [uv, "pip", "install", *target, requirement],
            watcher,
        )
        watcher.status.emit("Checking the engine")
        watcher.advance(0.95)
        Engine(str(program_in(env, "dafne-geo"))).ask(["info"], watcher)
        watcher.check()
        (env / RECORD).write_text(
            json.dumps({"folder": env.name, "choice": choice}), encoding="utf-8"
        )
        (env / RECORD).replace(home() / RECORD)
    except BaseException as error:
        shutil.rmtree(env, ignore_errors=True)
        if isinstance(error, OSError):
            raise Failure(f"{home()} cannot be written: {error.strerror}.") from error
        raise
    for earlier in set(home().glob("env-*")) - {env}:
        shutil.rmtree(earlier, ignore_errors=True)


def _find_uv(watcher: Watcher) -> str:
    """The uv on PATH, or one that the pip of QGIS's own Python puts in the profile."""
    folder = home() / "uv"
    found = shutil.which("uv") or next(folder.glob(f"*/{_UV}"), None)
    if found:
        return str(found)
    python = _qgis_python()
    try:
        if python is None:
            raise Failure("QGIS's Python was not found.")
        command = [
            python,
            "-m",
            "pip",
            "install",
            "--only-binary=:all:",
            "--no-deps",
            "--target",
            folder,
            "uv",
        ]
        _step("Fetching the installer uv", 0.02, command, watcher, for_qgis_python=True)
        return str(next(folder.glob(f"*/{_UV}")))
    except BaseException as error:
        shutil.rmtree(folder, ignore_errors=True)
        if isinstance(error, (Failure, StopIteration)):
            raise Failure(
                f"{error} Install uv and put it on PATH, or install pip for QGIS's Python "
                "(python3-pip on Debian and Ubuntu), then restart QGIS."
            ) from error
        raise


def _qgis_python() -> Path | None:
    """On Windows and macOS, `sys.executable` is QGIS itself."""
    names = (
        f"python{sys.version_info[0]}.{sys.version_info[1]}",
        "python3",
        "python.exe",
        "python",
    )
    roots = (Path(sys.prefix), Path(sys.executable).parent)
    places = (root / part / name for root in roots for part in ("bin", "") for name in names)
    return next((path for path in places if path.is_file()), None)


def _step(
    title: str,
    share: float,
    command: Sequence[object],
    watcher: Watcher,
    for_qgis_python: bool = False,
) -> None:
    watcher.status.emit(title)
    watcher.advance(share)
    said: list[str] = []

    def log(line: str) -> None:
        said.append(re.sub(r"(?<=://)[^/\s]*@", "", line))
        watcher.logged.emit(said[-1])
        # uv names each large package as it starts and as it finishes.
        started, finished = (
            sum(word in text for text in said) for word in ("Downloading ", "Downloaded ")
        )
        watcher.advance(share + (0.9 - share) * finished / (started + 1))

    variables = environment(for_qgis_python)
    variables.insert("UV_PYTHON_INSTALL_DIR", str(home() / "python"))
    # Networks with a proxy often have their own certificates too.
    variables.insert("UV_SYSTEM_CERTS", "1")
    if run_program(command, variables, watcher, log, log, home()):
        errors = [
            number
            for number, line in enumerate(said)
            if line.lower().lstrip().startswith(("error", "\N{MULTIPLICATION SIGN}"))
        ]
        cause = " ".join(" ".join(said[errors[-1] :][:3] if errors else said[-1:]).split())
        raise Failure(f"{title} failed: {cause.rstrip('.')[:400]}.")
