import runpy

import pytest

from tests.plugin.launching import ROOT

# Those run inside QGIS.
collect_ignore = ["inside"]


@pytest.fixture(scope="session")
def build():
    """The function of `scripts/build_plugin.py` that writes a zip."""
    return runpy.run_path(str(ROOT / "scripts/build_plugin.py"))["build"]


@pytest.fixture(scope="session")
def archive(build, tmp_path_factory):
    return build(tmp_path_factory.mktemp("zip"), {})
