"""With the painted stand-in for the network, which takes every painted box for a ship."""

import pytest

from dafne_geo.detection.detector import Detector
from dafne_geo.labels.records import LabelledImage, Labels
from dafne_geo.training import familiarity
from dafne_geo.zoo.folder import open_model
from tests.painting import PaintRuntime, painted, save, with_card
from tests.training.samples import boxes_of

BOXES = boxes_of(0, 384)


@pytest.fixture
def probe(tmp_path, monkeypatch):
    monkeypatch.setattr(
        familiarity, "Detector", lambda model, _: Detector.from_runtime(model.card, PaintRuntime())
    )
    start = open_model(with_card(tmp_path / "start", longest_px=None))

    def probe(names, shown=BOXES):
        raster = save(tmp_path / "a.tif", painted(384, 384, shown, finer=2))
        corners = [box.exterior.coords[:4] for box in BOXES[: len(names)]]
        labels = Labels.of(corners, names, [False] * len(names))
        return familiarity.Familiarity(start, [LabelledImage(str(raster), labels)])

    return probe


def test_objects_that_the_start_finds_under_another_name_are_familiar(probe):
    known = probe(["boot"] * 36)
    assert known.similar_class("boot") == "ship" and known.knows_more_than_the_labels(["boot"])


@pytest.mark.parametrize("names", [["yacht"] * 24 + ["ferry"] * 12, ["ferry"] * 12])
def test_a_kind_within_one_of_the_starts_classes_is_similar_but_has_to_be_learned(probe, names):
    known = probe(names)
    assert known.similar_class("ferry") == "ship"
    assert not known.knows_more_than_the_labels(sorted(set(names)))


def test_objects_that_the_start_misses_are_new(probe):
    known = probe(["hut"] * 36, shown=BOXES[:3])
    assert known.similar_class("hut") is None and not known.knows_more_than_the_labels(["hut"])


def test_many_labels_train_the_whole_network(probe, monkeypatch):
    monkeypatch.setattr(familiarity, "_MANY_OBJECTS", 30)
    assert not probe(["boot"] * 36).knows_more_than_the_labels(["boot"])
