"""Points, verdicts and several layers, with the painted stand-ins for the two networks."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from dafne_geo.datasets.sampler import ObjectSampler, Sampling
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.result import Evaluation
from dafne_geo.evaluation.running import match_images
from dafne_geo.events import ignore
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.layers import inside
from dafne_geo.options import TrainOptions
from dafne_geo.training import anchors, outlines
from dafne_geo.training.recipe import load_recipe
from dafne_geo.training.training_data import read_training_data
from dafne_geo.zoo.folder import open_model
from tests.outlining.conftest import sam  # noqa: F401
from tests.outlining.test_command import on_map
from tests.painting import PaintRuntime, painted, save, with_card
from tests.training.samples import boxes_of

BOXES = boxes_of(0, 384)


@pytest.fixture
def start(tmp_path, monkeypatch):
    for module in (anchors, outlines):
        monkeypatch.setattr(
            module, "Detector", lambda m, _: Detector.from_runtime(m.card, PaintRuntime())
        )
    sizes = {"pixel_size_m": [0.25, 0.25], "class_pixel_size_m": {}, "longest_px": None}
    return open_model(with_card(tmp_path / "start", **sizes))


@pytest.fixture
def read(tmp_path):
    raster = save(tmp_path / "a.tif", painted(384, 384, BOXES, finer=2))

    def read(labels, start=None):
        options = TrainOptions(images=raster, labels=labels, class_field="class")
        return read_training_data(options, load_recipe("fine-tune"), start, ignore)

    return read


def reviewed(verdicts):
    return on_map(
        BOXES, review=verdicts + [None] * (36 - len(verdicts)), **{"class": ["ship"] * 36}
    )


@pytest.mark.parametrize("prompt", [shapely.centroid, shapely.envelope])
@pytest.mark.parametrize("has_start", [False, True])
def test_points_and_upright_boxes_become_oriented_labels(read, start, sam, prompt, has_start):  # noqa: F811
    data = read(on_map(prompt(BOXES), **{"class": ["hut"] * 36}), start if has_start else None)
    labels = data.training[0].labels
    lengths, widths = side_lengths(labels.corners_px)
    assert lengths == pytest.approx([36] * 36, abs=4) and widths == pytest.approx([14] * 36, abs=4)
    assert data.classes == ("hut",) and not labels.upright.any()
    assert bool(sam.encoded) != has_start


@pytest.mark.parametrize(("prompt", "ap"), [(shapely.centroid, 1), (shapely.envelope, 0)])
def test_held_out_points_are_found_whatever_their_outlines(read, start, sam, prompt, ap):  # noqa: F811
    (image,) = read(on_map(prompt(BOXES), **{"class": ["ship"] * 36})).held_out
    corners = image.labels.corners_px
    too_small = (corners + corners.mean(axis=1, keepdims=True)) / 2
    image = replace(image, labels=replace(image.labels, corners_px=too_small))
    matched = match_images(Detector.from_runtime(start.card, PaintRuntime()), [image])
    assert Evaluation(list(matched), 0.5).map == pytest.approx(ap)


def test_verdicts_keep_all_classes_and_call_no_unreviewed_imagery_background(read, start):
    data = read(reviewed(["accepted", "accepted", "rejected"] * 5), start)
    assert data.classes == start.card.classes
    assert len(data.training[0].mistakes_px) == 5 and len(inside(data.held_out[0])) >= 1
    assert data.reviewed[0].complete_px.area < 15 * 41 * 19


def test_imagery_without_verdicts_is_drawn_around_the_starts_detections_and_is_no_background(
    read, start
):
    data = read(reviewed(["accepted", "accepted", "rejected"] * 5), start)
    result = anchors.anchor(start, data.reviewed, data.training, data.held_out, "cpu")
    (judged, anchor), (check,) = result.training, result.checks
    assert judged.labelled_classes == {"ship"} and anchor.labelled_classes == set()
    for corners_px in (anchor.places_px, check.labels.corners_px):
        counts = [shapely.contains_xy(box, *corners_px.mean(axis=1).T).sum() for box in BOXES]
        assert counts == [1, 1, 0] * 5 + [1] * 21
    assert len(inside(anchor)) < 10
    assert not anchor.complete_px.intersects(data.held_out[0].complete_px)

    sampling = Sampling(object_share=1, mistake_share=0)
    sampler = ObjectSampler(LabelledScenes([anchor]), size=64, sampling=sampling)
    random = np.random.default_rng(0)
    points = shapely.points([sampler.draw(random).xy_px for _ in range(40)])
    assert shapely.contains(shapely.union_all(BOXES[15:]), points).sum() >= 10


def test_only_rejections_are_enough_to_refine(read, start):
    data = read(reviewed(["rejected"] * 10), start)
    assert not data.held_out and len(data.training[0].mistakes_px) == 10


def test_an_object_in_several_layers_counts_once_and_the_later_layer_holds(read):
    later = on_map(BOXES[10:20], **{"class": ["Hut"] * 10}).to_crs(4326)
    data = read([reviewed(["accepted"] * 12), later, reviewed(["rejected"] * 2)])
    image = data.training[0]
    judged = np.concatenate([inside(one).names for one in data.training + data.held_out])
    assert len(image.mistakes_px) == 2
    assert sorted(judged.tolist()) == ["Hut"] * 10 + ["ship"] * 8
