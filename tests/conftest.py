import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from dafne_geo import extras
from dafne_geo.demo.run import write_scene
from tests.painting import PaintRuntime

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

_OF_TRAINING = {*extras.MODULES["train"], "torchvision", "safetensors", "onnx", "transformers"}
_NO_TRAINING = "the [train] extra is not installed"
_NEED_TORCH = ["datasets", "network", "outlining", "training"]
collect_ignore = [] if extras.is_installed("train") else _NEED_TORCH


@contextmanager
def _skipping_without_training():
    """Without PyTorch, as under Wine, skip the tests that turn out to need it."""
    try:
        yield
    except Exception as error:
        cause = error.__cause__ if isinstance(error, pytest.Collector.CollectError) else error
        is_missing = getattr(cause, "code", None) == "missing_extra" or (
            isinstance(cause, ModuleNotFoundError) and cause.name in _OF_TRAINING
        )
        if is_missing and not extras.is_installed("train"):
            pytest.skip(_NO_TRAINING, allow_module_level=True)
        raise


class _Module(pytest.Module):
    def collect(self):
        with _skipping_without_training():
            return super().collect()


def pytest_pycollect_makemodule(module_path, parent):
    return _Module.from_parent(parent, path=module_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    with _skipping_without_training():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    with _skipping_without_training():
        return (yield)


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
