from dataclasses import replace

import numpy as np
import pytest
import torch
from affine import Affine
from torch.utils.data import DataLoader

from dafne_geo.datasets import cache
from dafne_geo.datasets.scenes import Crop, LabelledScenes, Mosaic
from dafne_geo.geometry.quads import fit_rectangles
from dafne_geo.labels.records import LabelledImage, Labels
from tests.painting import rectangle, save
from tests.training.samples import labelled


def test_a_diagonal_box_that_a_crop_cuts_keeps_its_angle_and_size(tmp_path):
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", [rectangle(60, 30, 60, 10, 45)])])
    view = dataset.reader.view(0, Affine.identity(), (64, 64))
    _, length, width, angle = fit_rectangles(view.corners_px)
    assert [*length, *width, *np.degrees(angle)] == pytest.approx([60, 10, 45])


def test_ignored_and_mostly_cut_objects_are_neither_object_nor_background(tmp_path):
    boxes = [rectangle(20, 20), rectangle(20, 50), rectangle(70, 20)]
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", boxes, ignored=[1])])
    view = dataset.reader.view(0, Affine.identity(), (64, 64))
    assert view.corners_px.mean(axis=1).tolist() == [[20, 20]]
    points = ((20, 20), (20, 50), (62, 20), (45, 45))
    assert [view.known.getpixel(point) for point in points] == [1, 0, 0, 1]


def test_round_objects_keep_axis_aligned_boxes_under_a_rotation(tmp_path):
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", [rectangle(40, 60, 20, 20)])])
    (box,) = dataset.reader.view(0, Affine.rotation(30), (128, 128), round_classes=[0]).corners_px
    assert np.ptp(box, axis=0) == pytest.approx([20, 20])


def test_the_shortest_labelled_length_follows_the_zoom(tmp_path):
    image = labelled(tmp_path / "a.tif", [rectangle(40, 40)])
    partial = replace(image, labelled_classes=frozenset(["ship"]), min_length_px=30)
    view = LabelledScenes([partial], ["car", "ship"]).reader.view(0, Affine.scale(2), (64, 64))
    assert view.labelled_from_px.tolist() == [[np.inf, 15]]


@pytest.mark.filterwarnings("ignore:This DataLoader will create")  # On a single core.
def test_forked_loaders_do_not_share_the_open_files_of_their_parent(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_MAX_PIXELS", 0)
    pixels = np.random.default_rng(0).integers(3, 255, (3, 1024, 1024), np.uint8)
    save(tmp_path / "a.tif", pixels, compress="deflate")
    dataset = LabelledScenes([LabelledImage(str(tmp_path / "a.tif"), Labels.of([], [], []))], ["a"])
    queries = [
        Mosaic(32, (Crop(0, Affine.translation(0, y), (32, 32)),)) for y in range(0, 1024, 32)
    ]
    dataset[queries[0]]
    loader = DataLoader(dataset, None, sampler=queries, num_workers=2)
    column = torch.cat([sample["image"] for sample in loader], dim=1)
    assert np.array_equal(column, pixels[:, :, :32])
