import os
from pathlib import Path

import pytest
from hypothesis import settings

from dafne_geo.demo.run import write_scene
from tests.painting import PaintRuntime

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    if not os.environ.get("DAFNE_SHARED"):
        pytest.skip("DAFNE_SHARED does not name the folder with real data and reference values")
    folder = Path(os.environ["DAFNE_SHARED"]).resolve()
    if not (folder / "data").is_dir():
        pytest.fail(f"DAFNE_SHARED names {folder}, which has no folder data")
    return folder


@pytest.fixture(scope="session")
def demo_scene(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / "scene.tif"
    write_scene(path)
    return path


@pytest.fixture
def paint(monkeypatch):
    """Replaces the network by one that finds painted rectangles exactly."""
    runtime = PaintRuntime()
    for module in ("jobs.workers", "detection.detector"):
        monkeypatch.setattr(f"dafne_geo.{module}.load_runtime", lambda *_: runtime)
    return runtime
