"""What the installer does on each system, judged from the system's description."""

import sys
from pathlib import Path

import pytest

from qgis_plugin.core.system import System, without_qgis

KERNEL = "Darwin Kernel Version 23.6.0: root:xnu-10063.141.2~1/RELEASE_{}"
INTEL_MAC = System("Darwin", "x86_64", KERNEL.format("X86_64"))
ROSETTA = System("Darwin", "x86_64", KERNEL.format("ARM64_T8112"))
ARM_MAC = System("Darwin", "arm64", KERNEL.format("ARM64_T8112"))
WINDOWS, LINUX = System("Windows", "AMD64", "10.0.19045"), System("Linux", "aarch64", "#1 arm64")


def files(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def test_an_intel_qgis_under_rosetta_gets_an_arm_python():
    assert ROSETTA.python_request() == "cpython-3.14-macos-aarch64-none"
    for system in (INTEL_MAC, ARM_MAC, WINDOWS, LINUX):
        assert system.python_request() == "3.14"


@pytest.mark.parametrize(
    ("system", "trains", "cuda"),
    [(INTEL_MAC, False, False), (ROSETTA, True, False), (WINDOWS, True, True), (LINUX, True, True)],
)
def test_only_choices_that_have_wheels_are_offered(system, trains, cuda):
    assert (system.can_train, system.can_use_cuda) == (trains, cuda)


def test_the_mac_bundles_wrapper_goes_before_its_bare_interpreters(tmp_path):
    bare = "MacOS/python{}.{}".format(*sys.version_info)
    files(tmp_path, "MacOS/python", bare, "MacOS/bin/python3", "Frameworks/bin/python3")
    found = ARM_MAC.qgis_python(tmp_path / "MacOS/QGIS", tmp_path / "Frameworks")
    assert found == tmp_path / "MacOS/python"


def test_osgeo4w_has_its_python_under_the_prefix(tmp_path):
    files(tmp_path, "bin/qgis-bin.exe", "apps/Python312/python.exe")
    found = WINDOWS.qgis_python(tmp_path / "bin/qgis-bin.exe", tmp_path / "apps/Python312")
    assert found == tmp_path / "apps/Python312/python.exe"
    assert WINDOWS.program_in(Path("env"), "dafne-geo") == Path("env/Scripts/dafne-geo.exe")


def test_other_programs_get_none_of_the_paths_of_qgis():
    variables = {"PYTHONHOME": "a", "PROJ_LIB": "b", "GDAL_DATA": "c", "PATH": "d"}
    assert without_qgis(variables) == {"PATH": "d"}
