"""Starting a real QGIS, which `DAFNE_QGIS` names, under Xvfb."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
INSIDE = Path(__file__).parent / "inside"
QGIS = os.environ.get("DAFNE_QGIS") or shutil.which("qgis")

needs_qgis = pytest.mark.skipif(
    not QGIS or not shutil.which("xvfb-run") or not shutil.which("xdotool"),
    reason="QGIS, Xvfb or xdotool is not installed",
)


def engine_script(folder):
    """An executable that runs this checkout's engine, whatever environment it is given."""
    path = folder / "dafne-geo"
    root, python = shlex.quote(str(ROOT)), shlex.quote(sys.executable)
    path.write_text(f'#!/bin/sh\nPYTHONPATH={root} exec {python} -m dafne_geo "$@"\n', "utf-8")
    path.chmod(0o755)
    return path


def environment(home, **more):
    """QGIS finds its Python by PATH, where ours must not come first."""
    prefix = Path(QGIS).parents[1]
    path = [prefix / "bin", Path(shutil.which("uv")).parent, Path(sys.base_prefix) / "bin"]
    env = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("PYTHON", "PYTEST", "VIRTUAL_ENV", "DAFNE_GEO", "QT_"))
    }
    if (prefix / "conda-meta").exists():
        env |= {
            "PROJ_DATA": prefix / "share/proj",
            "GDAL_DATA": prefix / "share/gdal",
            "QGIS_PREFIX_PATH": prefix,
            "PYTHONPATH": prefix / "share/qgis/python",
        }
    env |= {
        "PATH": os.pathsep.join(map(str, [*path, "/usr/bin", "/bin"])),
        "LANG": "C.UTF-8",
        "QGIS_CUSTOM_CONFIG_PATH": home,
        "XDG_CONFIG_HOME": home / "config",
        "XDG_DATA_HOME": home / "data",
    }
    return {key: str(value) for key, value in (env | more).items()}


def chosen_checks():
    """The names of the files in `inside/` to run: those in `DAFNE_CHECKS`, or else all."""
    present = sorted(path.stem.removeprefix("check_") for path in INSIDE.glob("check_*.py"))
    names = os.environ.get("DAFNE_CHECKS", "").split() or present
    return sorted(names, key=lambda name: (name != "setup", name == "unload"))


def run_checks(given):
    """Run the chosen checks in one QGIS with a clean profile. They get `given` as `GIVEN`."""
    home = given["folder"] / "QGIS pröfiles"
    given = given | {"inside": INSIDE, "root": ROOT, "checks": " ".join(chosen_checks())}
    command = [
        # At another resolution Qt scales the window, and clicks miss their targets.
        *("xvfb-run", "-a", "-s", "-screen 0 1366x768x24 -dpi 96"),
        *(QGIS, "--nologo", "--noversioncheck"),
        *("--globalsettingsfile", INSIDE / "offline.ini", "--profiles-path", home),
        *("--code", INSIDE / "start.py"),
    ]
    texts = json.dumps({key: str(value) for key, value in given.items()})
    log = given["folder"] / "checks.log"
    with log.open("wb") as output:
        variables = environment(home, DAFNE_GIVEN=texts, PYTHONUNBUFFERED=1)
        result = subprocess.run(command, env=variables, stdout=output, stderr=output, timeout=1800)
    said = log.read_text("utf-8", errors="replace")
    print(said[-16000:])
    assert result.returncode == 0 and " passed" in said
