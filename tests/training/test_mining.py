from dataclasses import replace

import numpy as np

from dafne_geo.labels.records import LabelledImage, Labels
from dafne_geo.raster.scene import Reading
from dafne_geo.training.mining import with_mistakes
from dafne_geo.zoo.folder import open_model


def test_detections_without_a_label_are_mistakes_and_those_with_one_are_not(demo_scene):
    bare = LabelledImage(str(demo_scene), Labels.of([], [], []), Reading(raw=True))
    mined, partial = with_mistakes(
        open_model(), [bare, replace(bare, labelled_classes=frozenset(["bridge"]))]
    )
    squares = mined.mistakes_px.mean(axis=1) // 768
    assert np.unique(squares, axis=0, return_counts=True)[1].max() == 3
    assert not len(partial.mistakes_px)

    count = len(mined.mistakes_px)
    labelled = replace(bare, labels=Labels.of(mined.mistakes_px, ["ship"] * count, [False] * count))
    others = with_mistakes(open_model(), [labelled])[0].mistakes_px
    apart = others.mean(axis=1)[:, None] - mined.mistakes_px.mean(axis=1)
    assert np.linalg.norm(apart, axis=-1).min() > 3


def test_saved_mistakes_are_not_searched_for_again(demo_scene, tmp_path):
    bare = LabelledImage(str(demo_scene), Labels.of([], [], []), Reading(raw=True))
    images = [replace(bare, labelled_classes=frozenset(["bridge"])), bare]
    first = with_mistakes(open_model(), images, saved=tmp_path / "mistakes.npz")
    gone = [replace(image, source="gone.tif") for image in images]
    again = with_mistakes(open_model(), gone, saved=tmp_path / "mistakes.npz")
    assert len(again[1].mistakes_px) and not len(again[0].mistakes_px)
    assert np.array_equal(first[1].mistakes_px, again[1].mistakes_px)
