"""Windows are read while the model loads."""

import threading

import pytest

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.raster.scene import Scene
from tests.painting import PaintRuntime, one_car, painted, rectangle, save


@pytest.fixture
def reads(monkeypatch):
    """The windows read so far. The model is not loaded until there are two."""
    seen, enough, read = [], threading.Event(), Scene.read

    def noted(scene, extent, reduction=1):
        seen.append((scene.name, extent, reduction))
        if len(seen) == 2:
            enough.set()
        return read(scene, extent, reduction)

    def load(*_):
        assert enough.wait(20)
        return PaintRuntime()

    monkeypatch.setattr(Scene, "read", noted)
    monkeypatch.setattr("dafne_geo.jobs.job.load_runtime", load)
    return seen


def test_each_window_is_read_once_and_the_start_is_told_first(reads, tmp_path):
    cars = [rectangle(50 + 100 * x, 50 + 100 * y) for x in range(7) for y in range(7)]
    scene, events = save(tmp_path / "a.tif", painted(700, 700, cars)), []
    assert len(dafne_geo.detect(scene, window=320, progress=events.append)) == 49
    assert len(reads) == len(set(reads)) > 8
    assert events[0].event == "start"
    assert events[1].message.startswith("Reading")


def test_a_scene_that_fails_early_fails_alone(reads, tmp_path):
    cut = save(tmp_path / "in/a.tif", painted(300, 300, []))
    cut.write_bytes(cut.read_bytes()[:100_000])
    one_car(tmp_path / "in/b.tif")
    summary = dafne_geo.detect_to_file(tmp_path / "in", tmp_path / "out.gpkg")
    (failure,) = summary.failures
    assert failure.startswith(f"{cut} cannot be read")
    assert summary.counts == {"small-vehicle": 1}


def test_a_model_that_cannot_be_loaded_stops_the_job_and_leaves_nothing(monkeypatch, tmp_path):
    def load(*_):
        raise DafneError("The model is damaged.")

    monkeypatch.setattr("dafne_geo.jobs.job.load_runtime", load)
    with pytest.raises(DafneError, match="damaged"):
        dafne_geo.detect_to_file(one_car(tmp_path / "a.tif"), tmp_path / "out.gpkg")
    assert [path.name for path in tmp_path.iterdir()] == ["a.tif"]
