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
    assert len(mined.mistakes_px) == 3 and not len(partial.mistakes_px)

    labelled = replace(bare, labels=Labels.of(mined.mistakes_px, ["ship"] * 3, [False] * 3))
    others = with_mistakes(open_model(), [labelled])[0].mistakes_px
    apart = others.mean(axis=1)[:, None] - mined.mistakes_px.mean(axis=1)
    assert np.linalg.norm(apart, axis=-1).min() > 3
