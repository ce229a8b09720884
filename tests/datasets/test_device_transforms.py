"""Changing the appearance of a batch on the training device."""

import pytest
import torch

from dafne_geo.datasets.augmentation import Augmentation
from dafne_geo.datasets.collate import collate_samples
from dafne_geo.datasets.device_patches import PlainPatches
from dafne_geo.datasets.device_transforms import transform_batch
from dafne_geo.datasets.mosaic import MosaicSampler
from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.training.data import PatchData


def batch_of(source, places, augmentation, count):
    sampler = MosaicSampler(places, augmentation)
    return collate_samples([source[sampler.patch(number)] for number in range(count)])


def test_labels_stay_and_images_vary_as_much_as_in_the_loader(dataset):
    augmentation, places = Augmentation(appearance_share=1), ObjectSampler(dataset, size=48)
    plain = batch_of(PlainPatches(dataset, augmentation), places, augmentation, 200)
    wanted = batch_of(dataset, places, augmentation, 200)
    data = PatchData(places, augmentation, 200)
    changed, again = (data.on_after_batch_transfer(plain, 0) for _ in range(2))
    assert changed.keys() == wanted.keys() and changed["image"].equal(again["image"])
    assert torch.cat(changed["corners"]).equal(torch.cat(wanted["corners"]))

    def statistics(images):
        images = images.float()
        means = images.mean(dim=(2, 3))
        return [float(v) for v in (means.mean(), means.std(), images.std(dim=(2, 3)).mean())]

    assert statistics(changed["image"]) == pytest.approx(statistics(wanted["image"]), rel=0.15)


def test_a_coarser_sensor_blurs_its_own_crop_and_moves_nothing():
    image = torch.full((3, 64, 96), 60, dtype=torch.uint8)
    image[:, 21:30, 14:20] = image[:, 21:30, 62:68] = 200
    image[:, :, 45:48] = 250  # At the first crop's edge, from where it must not spread.
    image[:, 56:] = 0
    crops = [(0, 0, 48, 64, 1.0), (48, 0, 48, 64, 2.7)]
    batch = {"image": image.expand(8, -1, -1, -1), "crops": [crops] * 8, "seed": list(range(8))}
    changed = transform_batch(batch, Augmentation(appearance_share=0))["image"].float().mean(dim=0)
    assert changed[..., :48].equal(image[..., :48].float()) and not changed[:, 56:].any()
    assert changed[0, :45, 48:51].mean() == pytest.approx(60, abs=3)
    spot = changed[0, 12:40, 54:76] - 60
    assert 20 < spot[13, 7] < 100  # Just outside the spot.
    center = [
        (spot.sum(1 - a) * (torch.arange(spot.shape[a]) + 0.5)).sum() / spot.sum() for a in (0, 1)
    ]
    assert [float(c) for c in center] == pytest.approx([25.5 - 12, 65 - 54], abs=0.3)
