import json

import geopandas
import numpy as np
import pytest
import shapely

import dafne_geo
from dafne_geo.errors import DafneError
from tests.painting import GRID, UTM, painted, rectangle, save
from tests.running import cli


def test_ap_equals_that_of_dotas_own_scorer(shared):
    folder = shared / "reference/scoring"
    found = json.loads(
        cli("evaluate", folder / "detections", "--truth", folder / "labelTxt", "--json").stdout
    )
    wanted = {
        name: ap["ap_11_point"]
        for name, ap in json.loads((folder / "expected.json").read_text(encoding="utf-8")).items()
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
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert page.count("data:image/jpeg") == 3
    assert name not in page and "&lt;b&gt;boat" in page and "http" not in page


@pytest.fixture
def found(tmp_path, monkeypatch):
    """Twelve long boxes at 45 degrees on a.tif."""
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "a.tif", painted(512, 256, []))
    boxes = geopandas.GeoSeries([rectangle(30 + 40 * n, 40, 30, 6, 45) for n in range(12)], crs=UTM)
    fields = {"class": "small-vehicle", "score": np.linspace(0.9, 0.5, 12), "source": "a.tif"}
    return geopandas.GeoDataFrame(fields, geometry=boxes.affine_transform(GRID.to_shapely()))


def test_frames_are_scored_across_spellings_and_within_a_geometry(found):
    truth = found.assign(**{"class": ["Small Vehicle", "small_vehicle"] * 6}).to_crs(4326)
    result = dafne_geo.evaluate(found[:6], truth=truth, area=found[:8].union_all().envelope)
    assert list(result["classes"]) == ["small-vehicle"]
    assert result["classes"]["small-vehicle"]["recall"] == 6 / 8


def test_each_part_of_a_multipart_label_is_an_object(found):
    overlapping = shapely.MultiPolygon([*found.geometry, found.translate(0.3, 0.3)[0]])
    truth = geopandas.GeoDataFrame(geometry=[overlapping], crs=UTM)
    scores = dafne_geo.evaluate(found, truth=truth)["classes"]["small-vehicle"]
    assert (scores["objects"], scores["precision"]) == (13, 1)


def test_a_layer_of_upright_boxes_is_compared_with_envelopes(found):
    assert (found.area / found.envelope.area).max() < 0.3
    assert dafne_geo.evaluate(found, truth=found.set_geometry(found.envelope))["map"] == 1


def test_a_tight_upright_box_is_hit_by_a_turned_box_that_its_object_does_not_fill(found):
    discs = found.centroid.buffer(3)
    turned = found.set_geometry(discs.envelope.rotate(45))
    assert dafne_geo.evaluate(turned, truth=discs.envelope)["map"] == 1
    assert dafne_geo.evaluate(turned, truth=discs.envelope.scale(0.6, 0.6))["map"] == 0


@pytest.mark.parametrize("source", ["a.tif", "gone.tif"])
@pytest.mark.parametrize("fault", ["no CRS", "wrong zone", "metres as degrees"])
def test_truth_that_lies_elsewhere_is_refused(found, fault, source):
    truth, crs = {
        "no CRS": (found.to_crs(4326), None),
        "wrong zone": (found, 32634),
        "metres as degrees": (found, 4326),
    }[fault]
    with pytest.raises(DafneError, match="another place"):
        dafne_geo.evaluate(
            found.assign(source=source), truth=truth.set_crs(crs, allow_override=True)
        )


def test_truth_without_a_hit_scores_zero_on_the_imagery_and_is_refused_beside_it(found):
    assert dafne_geo.evaluate(found, truth=found.set_geometry(found.translate(0, -40)))["map"] == 0
    with pytest.raises(DafneError, match="another place"):
        dafne_geo.evaluate(found, truth=found.set_geometry(found.translate(0, 40)))


def test_a_point_is_hit_by_one_detection_that_holds_it(found, tmp_path):
    # Eight points within their boxes, a second one in the first box, and one beside its box.
    places = [
        *found.centroid[:8].translate(1, -1),
        found.centroid[0],
        found.centroid.translate(2, 2)[9],
    ]
    truth = geopandas.GeoSeries(places, crs=UTM).to_crs(4326)
    result = dafne_geo.evaluate(found, truth=truth, report="r.html", outcomes="o.fgb")
    scores = result["classes"]["small-vehicle"]
    assert (scores["precision"], scores["recall"]) == (8 / 12, 8 / 10)
    assert (geopandas.read_file("o.fgb")["outcome"] == "miss").sum() == 2
    assert (tmp_path / "r.html").read_text(encoding="utf-8").count("data:image/jpeg") == 6
    mixed = found.assign(**{"class": ["ship", "plane"] * 6})
    assert dafne_geo.evaluate(mixed, truth=truth)["classes"]["any class"]["recall"] == 8 / 10


def test_large_only_drops_short_false_alarms_and_keeps_short_hits(found):
    shorter = found.set_geometry(found.scale(0.9, 0.9))
    assert (
        dafne_geo.evaluate(shorter, truth=found[:6])["classes"]["small-vehicle"]["precision"] == 0.5
    )
    scores = dafne_geo.evaluate(shorter, truth=found[:6], large_only=True)["classes"][
        "small-vehicle"
    ]
    assert (scores["precision"], scores["recall"]) == (1, 1)


def test_matching_strip_by_strip_loses_no_pair(found, monkeypatch):
    monkeypatch.setattr("dafne_geo.evaluation.matching._QUADS_AT_ONCE", 5)
    turned = found.set_geometry(found.rotate(80, origin=found.centroid[0]))
    assert dafne_geo.evaluate(turned, truth=turned.translate(0.1, 0.1))["map"] == 1
