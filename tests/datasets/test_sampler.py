from dataclasses import replace

import numpy as np
import pytest

from dafne_geo.datasets.sampler import ObjectSampler, Sampling
from dafne_geo.datasets.scenes import LabelledScenes
from tests.painting import rectangle
from tests.training.samples import labelled


def test_ranks_draw_different_patches_that_change_with_the_epoch_and_repeat_with_the_seed(dataset):
    def places(epoch=0, **more):
        sampler = ObjectSampler(dataset, size=64, length=40, ranks=2, **more)
        sampler.set_epoch(epoch)
        return [(x.start, y.start) for x, y in sampler]

    assert places() == places() and len(places()) == 20
    for other in (places(rank=1), places(epoch=1), places(seed=1)):
        assert len(set(other) & set(places())) < 2


def test_borders_and_scenes_smaller_than_a_patch_are_drawn(tmp_path):
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", [rectangle(12, 6)], side=40)])
    sampler = ObjectSampler(dataset, size=128, length=8, sampling=Sampling(object_share=1))
    assert all(len(dataset[place]["label"]) == 1 for place in sampler)


def test_data_sets_are_drawn_by_their_shares(dataset):
    images = [replace(image, data_set="ab"[n > 0]) for n, image in enumerate(dataset.images)]
    sampler = ObjectSampler(LabelledScenes(images), size=64, shares={"a": 4, "b": 1})
    random = np.random.default_rng(0)
    first = np.mean([sampler.draw(random).scene == 0 for _ in range(600)])
    assert first == pytest.approx(0.8, abs=0.05)
