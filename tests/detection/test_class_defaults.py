"""The minimum score and the pixel size that a card states for each class."""

import json

import pytest
from affine import Affine

import dafne_geo
from dafne_geo.detection.pixel_size import PixelSizeRule
from dafne_geo.zoo.card import Inference
from tests.painting import GRID, UTM, painted, rectangle, with_card

SIZES = {
    "pixel_size_m": (0.15, 0.75),
    "class_pixel_size_m": {"small-vehicle": 0.25, "ship": 0.75},
    "max_pixel_size_m": {"small-vehicle": 0.8},
    "max_enlargement": 2.5,
}
BOTH = ("small-vehicle", "ship")
CAR_AND_SHIP = painted(256, 128, [rectangle(40, 30), rectangle(160, 80, 90, 20)])


@pytest.mark.parametrize(
    ("classes", "own_m", "working_m"),
    [
        (BOTH, 0.05, 0.15),
        (BOTH, 0.2, 0.2),
        (BOTH, 0.4, 0.25),
        (BOTH, 0.75, 0.3),
        (BOTH, 1.0, 0.75),
        (BOTH, 2.5, 1.0),
        (("ship",), 0.4, 0.4),
        (("plane",), 1.0, 0.75),
    ],
)
def test_the_working_size_suits_the_wanted_classes_that_can_be_seen(classes, own_m, working_m):
    assert PixelSizeRule(Inference(**SIZES), classes)(own_m) == pytest.approx(working_m)


@pytest.mark.parametrize(("own_m", "working_m"), [(0.1, 0.15), (0.3, 0.3), (3.0, 0.464)])
def test_a_card_without_sizes_for_classes_keeps_to_its_range(own_m, working_m):
    assert PixelSizeRule(Inference(pixel_size_m=(0.15, 0.464)), BOTH)(own_m) == working_m


def test_a_class_too_small_for_the_imagery_is_named_and_not_reported(paint, tmp_path, caplog):
    model = with_card(tmp_path / "m", **SIZES | {"max_pixel_size_m": {"small-vehicle": 0.2}})
    options = {"transform": GRID, "crs": UTM}
    found = dafne_geo.detect(CAR_AND_SHIP, model=model, summary=tmp_path / "s.json", **options)
    assert found["class"].tolist() == ["ship"]
    assert json.loads((tmp_path / "s.json").read_text())["scenes"][0]["too_small"] == [
        "small-vehicle"
    ]
    paint.windows = 0
    cars = dafne_geo.Detector(model).detect(CAR_AND_SHIP, classes="small-vehicle", **options)
    assert len(cars) == paint.windows == 0
    assert ["0.25 m a pixel: small-vehicle" in line for line in caplog.messages] == [True, True]


def test_only_small_classes_make_the_scene_larger(paint, tmp_path):
    detector = dafne_geo.Detector(with_card(tmp_path / "m", **SIZES, longest_px=None))
    work = []
    for classes in ("ship", "small-vehicle"):
        paint.pixels = 0
        detector.detect(CAR_AND_SHIP, transform=GRID @ Affine.scale(2), crs=UTM, classes=classes)
        work.append(paint.pixels)
    assert work == [256 * 128, 512 * 256]


def test_each_class_has_its_default_score_and_min_score_sets_one_for_all(paint, tmp_path):
    # A painted object scores 0.95.
    model = with_card(tmp_path / "m", default_score=0.99, default_scores={"ship": 0.9})
    detector = dafne_geo.Detector(model)
    found = detector.detect(CAR_AND_SHIP)
    assert found["class"].tolist() == ["ship"]
    defaults = json.loads(found.attrs["default_scores"])
    assert (defaults["ship"], defaults["plane"]) == (0.9, 0.99)
    assert [len(detector.detect(CAR_AND_SHIP, min_score=score)) for score in (0.5, 0.97)] == [2, 0]
