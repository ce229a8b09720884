"""Setting the engine up in a private environment."""

from __future__ import annotations

import json
import re
import shutil
import sys
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .engine import RECORD, Engine
from .i18n import tr
from .places import PACKAGE, home, metadata
from .process import Line
from .running import environment, follow, start
from .system import System
from .watcher import Failure, Watcher


@dataclass(frozen=True)
class Choice:
    """What the engine is set up to do."""

    label: str
    tip: str
    trains: bool = False
    uses_cuda: bool = False

    def suits(self, system: System) -> bool:
        """Whether its packages exist for `system`."""
        return (system.can_train or not self.trains) and (system.can_use_cuda or not self.uses_cuda)


CHOICES = {
    "detect": Choice(tr("Detect"), tr("Finds, counts and compares objects. Takes about 1 GB.")),
    "train": Choice(
        tr("Detect and train"),
        tr("Also outlines objects at a click, and learns your own classes. Takes up to 7 GB."),
        trains=True,
    ),
    "gpu": Choice(
        tr("Detect and train on an NVIDIA card"),
        tr("The same, with the packages that fit your graphics card's driver. Takes up to 7 GB."),
        trains=True,
        uses_cuda=True,
    ),
}


def install(choice: str, watcher: Watcher) -> None:
    """Build a new environment. An earlier one stays until this one is seen to work."""
    chosen, system = CHOICES[choice], System.current()
    packages = engine_arguments("[postgis,train]" if chosen.trains else "[postgis]")
    env = home() / f"env-{uuid.uuid4().hex[:8]}"
    try:
        home().mkdir(parents=True, exist_ok=True)
        uv, python = _find_uv(system, watcher), system.python_request()
        command = [uv, "venv", "--no-project", "--python", python, env]
        _step(tr("Finding a Python"), 0.1, command, watcher)
        command = [uv, "pip", "install", "--python", system.program_in(env, "python")]
        # Users have no compiler. Without this, uv may choose a version that has no wheel here.
        command += ["--only-binary=:all:", *["--torch-backend=auto"] * chosen.uses_cuda, *packages]
        _step(tr("Downloading the engine's packages"), 0.2, command, watcher)
        watcher.status.emit(tr("Checking the engine"))
        watcher.advance(0.95)
        Engine.in_env(env).ask(["info"], watcher)
        watcher.check()
        (env / RECORD).write_text(json.dumps({"folder": env.name, "choice": choice}), "utf-8")
        (env / RECORD).replace(home() / RECORD)
    except BaseException as error:
        shutil.rmtree(env, ignore_errors=True)
        if isinstance(error, OSError):
            message = tr("{path} cannot be written: {cause}")
            raise Failure(message.format(path=home(), cause=error.strerror)) from error
        raise
    for earlier in set(home().glob("env-*")) - {env}:
        shutil.rmtree(earlier, ignore_errors=True)


def engine_arguments(extras: str) -> list[str]:
    """What uv installs: the wheel in the plugin, or else the `engine` that its metadata names."""
    wheel = next(PACKAGE.glob("wheel/dafne_geo-*.whl"), None)
    source = wheel.as_uri() if wheel else metadata("engine")
    if not source:
        raise Failure(
            tr(
                "This copy of the plugin has no engine. Install it from its zip, or name an executable."
            )
        )
    if "://" not in source:
        return [source.replace("dafne-geo", f"dafne-geo{extras}", 1)]
    # The engine itself is pure Python, so building it from an archive or a repository is safe.
    build = [] if re.search(r"\.whl($|[?#])", source) else ["--no-binary=dafne-geo"]
    return [*build, f"dafne-geo{extras} @ {source}"]


def _find_uv(system: System, watcher: Watcher) -> str:
    """The uv on PATH, or one that the pip of QGIS's own Python puts in the profile."""
    folder, pattern = home() / "uv", f"*/{system.executable('uv')}"
    if found := shutil.which("uv") or next(folder.glob(pattern), None):
        return str(found)
    python = system.qgis_python(Path(sys.executable), Path(sys.prefix))
    try:
        if python is None:
            raise Failure(tr("QGIS's Python was not found."))
        command = [python, "-m", "pip", "install", "--only-binary=:all:", "--no-deps"]
        title = tr("Fetching the installer uv")
        _step(title, 0.02, [*command, "--target", folder, "uv"], watcher, for_qgis_python=True)
        return str(next(folder.glob(pattern)))
    except BaseException as error:
        shutil.rmtree(folder, ignore_errors=True)
        if isinstance(error, (Failure, StopIteration)):
            advice = tr(
                "Install uv and put it on PATH, or install pip for QGIS's Python (python3-pip on "
                "Debian and Ubuntu), then restart QGIS."
            )
            raise Failure(f"{error} {advice}") from error
        raise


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

    def log(line: Line) -> None:
        said.append(re.sub(r"(?<=://)[^/\s]*@", "", line.text))
        watcher.logged.emit(said[-1])
        # uv names each large package as it starts and as it finishes.
        started, finished = (
            sum(word in text for text in said) for word in ("Downloading ", "Downloaded ")
        )
        watcher.advance(share + (0.9 - share) * finished / (started + 1))

    variables = environment(for_qgis_python)
    variables["UV_PYTHON_INSTALL_DIR"] = str(home() / "python")
    # Networks with a proxy often have their own certificates too.
    variables["UV_SYSTEM_CERTS"] = "1"
    if follow(start(command, variables, home()), watcher, log, grace_s=0):
        errors = [
            number
            for number, line in enumerate(said)
            if line.lower().lstrip().startswith(("error", "\N{MULTIPLICATION SIGN}"))
        ]
        cause = " ".join(" ".join(said[errors[-1] :][:3] if errors else said[-1:]).split())
        message = tr("{step} failed: {cause}.").format(step=title, cause=cause.rstrip(".")[:400])
        raise Failure(message, detail="\n".join(said[-40:]))
