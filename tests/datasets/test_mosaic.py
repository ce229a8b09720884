from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import numpy as np
import pytest
import shapely
import torch
from PIL import Image
from rasterio.features import rasterize

from dafne_geo.datasets.augmentation import Augmentation
from dafne_geo.datasets.collate import collate_samples
from dafne_geo.datasets.mosaic import MosaicSampler
from dafne_geo.datasets.sampler import ObjectSampler, Sampling
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.records import LabelledImage, Labels
from dafne_geo.training.data import PatchData
from tests.painting import rectangle
from tests.training.samples import labelled


def samples(dataset, count, size=192, **settings):
    places = ObjectSampler(dataset, size=size, sampling=Sampling(object_share=1))
    sampler = MosaicSampler(places, Augmentation(appearance_share=0, **settings))
    return [dataset[query] for query in islice(sampler, count)]


def test_boxes_stay_on_their_objects_under_zoom_rotation_and_a_coarse_sensor(dataset):
    shared = either = 0
    for sample in samples(dataset, 30, free_turn_share=0.6, sensor_share=0.3):
        red, known = sample["image"][0].numpy() > 150, sample["known"].numpy() > 0
        boxed = rasterize(list(shapely.polygons(sample["corners"].numpy())), red.shape) > 0
        assert (red & ~boxed & known).sum() < 0.12 * red.sum() + 20
        shared, either = shared + (red & boxed).sum(), either + ((red & known) | boxed).sum()
    assert shared / either > 0.8


def test_the_front_follows_every_flip_and_rotation(tmp_path):
    pixels = np.full((128, 128, 3), 40, np.uint8)
    pixels[58:70, 64:84] = 255  # The front half is white, and points right.
    Image.fromarray(pixels).save(tmp_path / "a.png")
    labels = Labels.of([[84, 58, 84, 70, 44, 70, 44, 58]], ["ship"], [False], has_front=True)
    dataset = LabelledScenes([LabelledImage(str(tmp_path / "a.png"), labels)])
    for sample in samples(dataset, 20, size=128, mosaic=False, free_turn_share=0.7):
        (corners,), (front,) = sample["corners"], sample["front"]
        white = (sample["image"][0] > 200).nonzero().flip(1).float().mean(dim=0)
        toward_white = white + 0.5 - corners.mean(dim=0)
        assert front @ toward_white / toward_white.norm() == pytest.approx(1, abs=0.02)


def test_an_image_of_known_pixel_size_is_zoomed_to_the_working_size(tmp_path):
    image = labelled(tmp_path / "a.tif", [rectangle(128, 128, 60, 20)])
    dataset = LabelledScenes([replace(image, pixel_size_m=0.1)])
    (sample,) = samples(dataset, 1, mosaic=False, pixel_size_m=(0.3, 0.3), pixel_size_share=1)
    assert side_lengths(sample["corners"].numpy())[0] == pytest.approx([20], abs=0.01)


def test_each_crop_of_a_mosaic_keeps_the_labelled_classes_of_its_data_set(tmp_path):
    images = []
    for name, value in (("ship", 60), ("tank", 120), (None, 180)):
        Image.new("RGB", (900, 900), (value,) * 3).save(path := tmp_path / f"{value}.png")
        labels = Labels.of([[440, 440, 460, 440, 460, 450, 440, 450]], [name or "ship"], [False])
        classes = name and frozenset([name])
        images.append(LabelledImage(str(path), labels, labelled_classes=classes))
    batch = collate_samples(samples(LabelledScenes(images), 6, size=320))
    seen = set()
    for image, known, limits in zip(
        batch["image"], batch["known"], batch["labelled_from_px"], strict=True
    ):
        for region in set(known.unique().tolist()) - {0}:
            classes = (True, True) if region == 1 else tuple(limits[region - 2].isfinite().tolist())
            seen |= {(value, classes) for value in image[0][known == region].unique().tolist()}
    assert seen == {(60, (True, False)), (120, (False, True)), (180, (True, True))}


def test_loader_workers_ranks_and_a_continued_run_give_the_patches_of_one_process(dataset):
    def images(batches, workers=0, step=0, rank=0, ranks=1):
        data = PatchData(ObjectSampler(dataset, size=64), Augmentation(), 4, workers)
        data.trainer = SimpleNamespace(
            global_step=step,
            global_rank=rank,
            world_size=ranks,
            strategy=SimpleNamespace(root_device=torch.device("cpu")),
        )
        return torch.cat([batch["image"] for batch in islice(data.train_dataloader(), batches)])

    alone = images(2)
    assert len(alone.unique(dim=0)) == 8
    assert torch.equal(images(2, workers=1), alone)
    assert torch.equal(images(1, step=1, rank=1, ranks=2), alone[[5, 7]])
