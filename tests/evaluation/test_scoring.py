import json
import shutil

import geopandas
import pytest

import dafne_geo
from dafne_geo.labels.dota import read_dota
from dafne_geo.training.recipe import load_recipe
from dafne_geo.zoo.folder import open_model
from dafne_geo.zoo.weights import write_card
from tests.painting import GRID, UTM, painted, rectangle, save
from tests.running import cli
from tests.training.samples import dota_folder


def test_ap_equals_that_of_dotas_own_scorer(shared):
    folder = shared / "reference/scoring"
    found = json.loads(
        cli("evaluate", folder / "detections", "--truth", folder / "labelTxt", "--json").stdout
    )
    wanted = {
        name: ap["ap_11_point"]
        for name, ap in json.loads((folder / "expected.json").read_text()).items()
    }
    assert {name: scores["ap"] for name, scores in found["classes"].items()} == pytest.approx(
        wanted, abs=1e-6
    )
    assert found["map"] == pytest.approx(sum(wanted.values()) / 15, abs=1e-6)


def test_layers_in_two_crss_give_the_ap_worked_out_by_hand_a_report_and_outcomes(tmp_path):
    name = "<b>boat</b>"
    boxes = geopandas.GeoSeries(
        [rectangle(x, 40) for x in (30, 70, 110, 150, 190)], crs=UTM
    ).affine_transform(GRID.to_shapely())
    scene = save(tmp_path / "a.tif", painted(256, 96, []))
    truth = geopandas.GeoDataFrame(
        {"class": [name] * 4, "difficult": [0, 0, 0, 1]}, geometry=boxes[:4]
    )
    truth.to_crs(4326).to_file(tmp_path / "truth.geojson")
    # A hit, the same again, an ignored one, a false alarm and a hit: precision 1 up to a recall of
    # 1/3, and 1/2 up to 2/3.
    fields = {"class": name, "score": [0.9, 0.8, 0.7, 0.6, 0.5], "source": str(scene)}
    geopandas.GeoDataFrame(fields, geometry=boxes.values[[0, 0, 3, 4, 1]]).to_file(
        tmp_path / "found.gpkg"
    )
    result = dafne_geo.evaluate(
        tmp_path / "found.gpkg",
        truth=tmp_path / "truth.geojson",
        report=tmp_path / "r.html",
        outcomes=tmp_path / "o.gpkg",
    )
    assert result["map"] == pytest.approx((4 * 1 + 3 * 0.5) / 11)
    assert result["classes"][name]["recall"] == pytest.approx(2 / 3)
    outcomes = geopandas.read_file(tmp_path / "o.gpkg", layer="outcomes")["outcome"]
    assert outcomes.value_counts().to_dict() == {"hit": 2, "false alarm": 2, "miss": 1}
    page = (tmp_path / "r.html").read_text()
    assert page.count("data:image/jpeg") == 3
    assert name not in page and "&lt;b&gt;boat" in page and "http" not in page


def test_a_models_task1_files_score_as_the_model_does(monkeypatch, paint, tmp_path):
    monkeypatch.setattr("dafne_geo.evaluation.command.load_runtime", lambda *_: paint)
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
