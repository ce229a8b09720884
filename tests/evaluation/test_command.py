import shutil

import geopandas
import pytest

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.labels.dota import read_dota
from dafne_geo.training.recipe import load_recipe
from dafne_geo.zoo.folder import open_model
from dafne_geo.zoo.weights import write_card
from tests.painting import UTM, rectangle, with_card
from tests.training.samples import dota_folder


def test_a_models_task1_files_score_as_the_model_does(paint, tmp_path):
    data = dota_folder(tmp_path / "data")
    assert dafne_geo.evaluate(data=data, task1=tmp_path / "task1")["map"] == 1
    assert dafne_geo.evaluate(tmp_path / "task1", truth=data)["map"] == 1
    shutil.rmtree(data / "labelTxt")
    dafne_geo.evaluate(data=data, task1=tmp_path / "unlabelled")
    assert (tmp_path / "unlabelled/Task1_ship.txt").read_text() == (
        tmp_path / "task1/Task1_ship.txt"
    ).read_text()


@pytest.mark.parametrize("protocol", ["ours", "the paper's"])
def test_the_marina_is_scored_as_one_whole_scene(shared, tmp_path, protocol):
    model, data = open_model(), shared / "data/formats/dota"
    if protocol != "ours":
        folder = shutil.copytree(model.folder, tmp_path / "model")
        model = write_card(
            model.card.model_copy(update={"inference": load_recipe("paper").inference}), folder
        )
    ships = dafne_geo.evaluate(model=model, data=data)["classes"]["ship"]
    labels = read_dota(data / "labelTxt/P0706.txt")
    assert ships["objects"] == ((labels.names == "ship") & ~labels.ignored).sum() > 500
    assert ships["ap"] > 0.7


def test_precision_and_recall_are_given_at_each_classs_default_score(paint, tmp_path):
    data = dota_folder(tmp_path / "data")
    model = with_card(tmp_path / "model", default_score=0.1, default_scores={"ship": 0.999})
    result = dafne_geo.evaluate(model=model, data=data, outcomes=tmp_path / "o.fgb")
    ships = result["classes"]["ship"]
    assert (ships["ap"], ships["min_score"], ships["recall"]) == (1, 0.999, 0)
    assert geopandas.read_file(tmp_path / "o.fgb")["outcome"].tolist() == ["miss"] * 8


def test_labels_without_a_class_of_the_model_are_refused(tmp_path):
    with pytest.raises(DafneError, match=r"\(hut\) have no class in common"):
        dafne_geo.evaluate(data=dota_folder(tmp_path, name="hut"))


def test_outputs_are_checked_before_the_model_runs(paint, tmp_path):
    data, report = dota_folder(tmp_path / "data"), tmp_path / "data/notes.html"
    report.write_text("mine")
    with pytest.raises(DafneError, match="exists"):
        dafne_geo.evaluate(data=data, report=report)
    assert (report.read_text(), paint.windows) == ("mine", 0)
    dafne_geo.evaluate(data=data, report=report, overwrite=True)
    assert "mAP 1.000" in report.read_text()


def test_outcomes_may_join_the_geopackage_of_the_truth_but_not_replace_it(tmp_path):
    frame = geopandas.GeoDataFrame(
        {"class": ["a"], "score": 1}, geometry=[rectangle(0, 0)], crs=UTM
    )
    for name in ("truth.gpkg", "truth.geojson"):
        frame.to_file(tmp_path / name)
    dafne_geo.evaluate(frame, truth=tmp_path / "truth.gpkg", outcomes=tmp_path / "truth.gpkg")
    assert geopandas.list_layers(tmp_path / "truth.gpkg")["name"].tolist()[:2] == [
        "truth",
        "outcomes",
    ]
    truth = tmp_path / "truth.geojson"
    with pytest.raises(DafneError, match="one of the inputs"):
        dafne_geo.evaluate(frame, truth=truth, outcomes=truth, overwrite=True)
