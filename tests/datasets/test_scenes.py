import numpy as np
import shapely
import torch
from torchgeo.datasets import RasterDataset, random_bbox_assignment, roi_split
from torchgeo.samplers import GriddedPatchSampler, RandomPatchSampler

from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from tests.training.samples import boxes_of, labelled


def object_counts(scenes, sampler=GriddedPatchSampler, **more):
    return [len(scenes[place]["label"]) for place in sampler(scenes, size=128, **more)]


def test_torchgeos_samplers_work(tmp_path, dataset):
    assert (
        object_counts(LabelledScenes([labelled(tmp_path / "a.tif", boxes_of(0, 256))])) == [4] * 4
    )
    assert len(object_counts(dataset, RandomPatchSampler, length=5)) == 5


def test_torchgeos_splits_and_unions_work(tmp_path, dataset):
    mapped = LabelledScenes([labelled(tmp_path / "a.tif", boxes_of(0, 256))])
    assert [len(part) for part in random_bbox_assignment(dataset, [3, 1])] == [3, 1]
    left, bottom, right, top = mapped.index.total_bounds
    west, east = roi_split(
        mapped, [shapely.box(x, bottom, x + 32, top) for x in (left, right - 32)]
    )
    assert object_counts(west) == [4] * 2 and object_counts(west | east) == [4] * 4
    sampler, random = ObjectSampler(west, size=64), np.random.default_rng(0)
    assert max(sampler.draw(random).xy_px[0] for _ in range(30)) < 128
    assert len(mapped | dataset) == 5


def test_an_intersection_with_a_torchgeo_raster_shows_the_same_pixels(tmp_path):
    class Masks(RasterDataset):
        is_image = False

    both = LabelledScenes([labelled(tmp_path / "a.tif", boxes_of(0, 256))]) & Masks(tmp_path)
    sample = both[next(iter(GriddedPatchSampler(both, size=128)))]
    assert torch.equal(sample["image"].long(), sample["mask"])
    assert sample["corners"].shape == (4, 4, 2)
