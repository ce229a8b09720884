"""What differs between Windows, macOS and Linux. This needs no QGIS, so it can be tested on any."""

from __future__ import annotations

import platform
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

# These describe QGIS's own Python and libraries, and break any other.
_OF_QGIS = {
    *("PYTHONHOME", "PYTHONPATH", "PYTHONSTARTUP", "PYTHONEXECUTABLE", "__PYVENV_LAUNCHER__"),
    *("VIRTUAL_ENV", "PROJ_LIB", "PROJ_DATA", "GDAL_DATA", "GDAL_DRIVER_PATH", "GEOTIFF_CSV"),
    "QT_PLUGIN_PATH",
}


def without_qgis(variables: Mapping[str, str]) -> dict[str, str]:
    """QGIS's environment variables, without those that only suit QGIS."""
    return {name: value for name, value in variables.items() if name not in _OF_QGIS}


@dataclass(frozen=True)
class System:
    """A computer, as `platform.uname` describes it."""

    name: str
    machine: str
    kernel: str

    @classmethod
    def current(cls) -> System:
        """The one that QGIS runs on."""
        return cls(platform.system(), platform.machine(), platform.version())

    @property
    def is_apple_silicon(self) -> bool:
        """Rosetta tells an Intel QGIS that the machine is x86_64, but not the kernel's name."""
        return self.name == "Darwin" and "ARM64" in self.kernel.upper()

    @property
    def can_train(self) -> bool:
        """PyTorch has no current wheels for Intel Macs."""
        return self.name != "Darwin" or self.is_apple_silicon

    @property
    def can_use_cuda(self) -> bool:
        """Whether NVIDIA's GPUs are an option."""
        return self.name != "Darwin"

    def python_request(self) -> str:
        """Which Python uv should make the engine's environment from."""
        if self.is_apple_silicon and self.machine == "x86_64":
            return "cpython-3.14-macos-aarch64-none"
        return "3.14"  # Not all of the engine's libraries have wheels for later ones.

    def executable(self, name: str) -> str:
        """The file name of a program."""
        return f"{name}.exe" if self.name == "Windows" else name

    def program_in(self, env: Path, name: str) -> Path:
        """A program of the virtual environment `env`."""
        return env / ("Scripts" if self.name == "Windows" else "bin") / self.executable(name)

    def qgis_python(self, executable: Path, prefix: Path) -> Path | None:
        """QGIS's own interpreter. On Windows and macOS, `sys.executable` is QGIS itself."""
        names = ("python{}.{}".format(*sys.version_info), "python3", "python")
        places = [
            root / part / self.executable(name)
            for root in (prefix, executable.parent)
            for part in ("bin", "")
            for name in names
        ]
        if self.name == "Darwin":
            # In the bundle, only this wrapper sets PYTHONHOME. The others do not start without it.
            places.insert(0, executable.with_name("python"))
        return next((path for path in places if path.is_file()), None)
