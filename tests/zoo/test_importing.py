import shutil

import numpy as np
import pytest

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.zoo.folder import open_model
from tests.training.samples import dota_folder
from tests.zoo.yolo_graphs import write_graph


@pytest.fixture(scope="module")
def raw_graph(tmp_path_factory):
    return write_graph(tmp_path_factory.mktemp("yolo") / "huts.onnx")


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("dafne_geo.zoo.archive.user_cache_path", lambda *_: tmp_path / "cache")


def with_cells(shape, red=(), blue=()):
    pixels = np.full((*shape, 3), 20, np.uint8)
    for band, cells in ((0, red), (2, blue)):
        for column, row in cells:
            pixels[32 * row : 32 * row + 32, 32 * column : 32 * column + 32, band] = 224
    return pixels


def cells_of(found):
    return sorted(
        (name, point.x // 32, abs(point.y) // 32)
        for name, point in zip(found["class"], found.centroid, strict=True)
    )


def test_an_imported_model_has_the_files_classes_and_licence_and_runs_across_seams(
    tmp_path, raw_graph
):
    model = dafne_geo.import_model(raw_graph, tmp_path / "huts", pixel_size="0.2,0.5")
    assert model.card.classes == ("red hut", "pilot's boat") and "AGPL" in model.card.terms
    assert open_model(tmp_path / "huts").card.inference.pixel_size_m == (0.2, 0.5)
    row = [(column, 7) for column in range(15)]
    found = dafne_geo.detect(with_cells((320, 480), row, [(3, 1)]), model=model)
    assert cells_of(found) == [("pilot's boat", 3, 1), *(("red hut", *cell) for cell in row)]
    assert np.allclose(found["score"], 0.8, atol=0.001)
    assert np.allclose(found.area, 24 * 8, atol=0.01)
    assert np.ptp(found.geometry[0].exterior.xy[0]) == pytest.approx(
        24 * np.cos(0.5) + 8 * np.sin(0.5), abs=0.01
    )


def test_a_model_that_gives_only_its_best_boxes_loses_none_in_a_crowd(tmp_path):
    model = dafne_geo.import_model(write_graph(tmp_path / "a.onnx", top=20), tmp_path / "huts")
    crowd = [(column, row) for column in range(8) for row in range(5)]
    found = dafne_geo.detect(with_cells((256, 256), crowd), model=model)
    assert cells_of(found) == [("red hut", *cell) for cell in crowd]


def test_other_files_are_refused_with_the_cause_and_leave_nothing(tmp_path):
    write_graph(tmp_path / "upright.onnx", task="detect")
    (tmp_path / "text.onnx").write_text("no graph")
    (tmp_path / "best.pt").write_text("weights")
    (tmp_path / "text.zip").write_text("no zip")
    for name, cause in (
        ("upright.onnx", "'detect', not 'obb'"),
        ("text.onnx", "not an ONNX file"),
        ("best.pt", "yolo export"),
        ("text.zip", "cannot be unpacked"),
    ):
        with pytest.raises(DafneError, match=cause):
            dafne_geo.import_model(tmp_path / name, tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_a_zipped_model_opens_and_imports_and_a_yolo_model_is_not_trained(tmp_path, raw_graph):
    model = dafne_geo.import_model(raw_graph, tmp_path / "huts")
    packed = shutil.make_archive(str(tmp_path / "packed"), "zip", tmp_path, "huts")
    assert open_model(packed).digest == model.digest
    assert dafne_geo.import_model(packed, tmp_path / "again").digest == model.digest
    with pytest.raises(DafneError, match="cannot be trained"):
        dafne_geo.train(tmp_path / "more", data=dota_folder(tmp_path / "data"), start=packed)
