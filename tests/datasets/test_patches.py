import numpy as np
import pytest
import shapely
import torch
from affine import Affine
from PIL import Image
from rasterio.features import rasterize
from torch.utils.data import DataLoader
from torchgeo.datasets import RasterDataset, random_bbox_assignment, roi_split
from torchgeo.samplers import GriddedPatchSampler, RandomPatchSampler

from dafne_geo.datasets.pasting import paste_decoys, paste_fixtures
from dafne_geo.datasets.patches import Augmentation, PatchStream
from dafne_geo.datasets.paving import pave
from dafne_geo.datasets.sampler import ObjectSampler, Sampling
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.datasets.view import View
from dafne_geo.geometry.quads import fit_rectangles
from dafne_geo.labels.records import LabelledImage, Labels
from dafne_geo.raster.scene import Reading
from dafne_geo.training.data import batches
from tests.painting import painted, rectangle, save
from tests.training.samples import boxes_of, dota_folder


def labelled(path, boxes, ignored=(), side=256, **profile):
    save(path, painted(side, side, boxes), **profile)
    corners = [shapely.get_coordinates(box)[:4] for box in boxes]
    labels = Labels.of(corners, ["ship"] * len(boxes), [n in ignored for n in range(len(boxes))])
    return LabelledImage(str(path), labels, Reading(resolution="native"))


@pytest.fixture
def dataset(tmp_path):
    return LabelledScenes.from_folder(dota_folder(tmp_path / "dota", count=4, side=256))


def test_boxes_stay_on_their_objects_through_every_augmentation(dataset):
    settings = Augmentation(
        appearance_share=0, free_turn_share=0.6, paste_share=0.5, paste_classes=("ship",)
    )
    stream = PatchStream(ObjectSampler(dataset, size=192), settings)
    shared = either = 0
    for number in range(30):
        patch = stream[number]
        red = np.asarray(patch.image)[..., 0] > 150
        boxed = (
            rasterize(list(shapely.polygons(patch.corners_px)), red.shape) > 0
            if len(patch.classes)
            else red & False
        )
        known = np.asarray(patch.known) > 0
        assert (red & ~boxed & known).sum() < 0.12 * red.sum() + 20
        shared, either = shared + (red & boxed).sum(), either + ((red & known) | boxed).sum()
    assert shared / either > 0.85


def test_decoys_show_other_ground_but_no_object_and_hide_none():
    def view(colour, box):
        corners = shapely.get_coordinates(box)[None, :4]
        return View(
            Image.new("RGB", (128, 128), colour), Image.new("L", (128, 128), 1), corners, [0]
        )

    ground, donor = view("black", rectangle(30, 30)), view("red", rectangle(100, 90))
    pasted = [paste_decoys(ground, donor, np.random.default_rng(seed)) for seed in range(30)]
    red = np.max([np.asarray(result.image)[..., 0] for result in pasted], axis=0)
    assert (red == 255).mean() > 0.2
    assert not red[28:32, 22:38].any() and not red[88:92, 92:108].any()
    assert all(result.corners_px is ground.corners_px for result in pasted)


def test_fixtures_are_pale_get_no_label_and_hide_no_object():
    corners = shapely.get_coordinates(rectangle(64, 64))[None, :4]
    ground = View(Image.new("RGB", (128, 128)), Image.new("L", (128, 128), 1), corners, [0])
    pasted = [paste_fixtures(ground, np.random.default_rng(seed)) for seed in range(30)]
    light = np.max([np.asarray(result.image)[..., 0] for result in pasted], axis=0)
    assert (light > 100).mean() > 0.3 and light[62:66, 56:72].max() < 30
    assert all(result.corners_px is corners for result in pasted)


def test_paving_darkens_the_ground_and_builds_on_it_but_leaves_objects_in_sight():
    corners = shapely.get_coordinates(rectangle(64, 64, 24, 12))[None, :4]
    pixels = np.full((128, 128, 3), 120, np.uint8)
    pixels[58:70, 52:76] = (255, 0, 0)
    known = Image.new("L", (128, 128), 1)
    view = View(Image.fromarray(pixels), known, corners, np.array([0]))
    soil = View(Image.new("RGB", (128, 128), "lime"), known, corners[:0], np.array([], int))
    results = [pave(view, soil, 12, np.random.default_rng(seed)) for seed in range(12)]
    paved = np.array([np.asarray(result.image) for result in results], int)
    assert np.median(paved, axis=(1, 2, 3)).max() < 60
    assert (paved[..., 1] - paved[..., 0] > 20).mean() > 0.02
    assert paved[:, 61:67, 55:73, 0].min() > 140 and paved[:, 61:67, 55:73, 1].max() < 10
    assert all(result.corners_px is corners and result.known is known for result in results)


def test_paved_patches_keep_their_boxes_and_need_an_object_of_their_classes(dataset):
    def patch(classes):
        settings = Augmentation(appearance_share=0, paved_share=1, paved_classes=classes)
        return PatchStream(ObjectSampler(dataset, size=192), settings)[0]

    paved, plain = patch(("ship",)), patch(("car",))
    x, y = paved.corners_px.mean(axis=1).astype(int).clip(0, 191).T
    assert len(x) and (np.asarray(paved.image)[y, x, 0] > 100).all()
    assert np.median(paved.image) < 0.8 * np.median(plain.image)


def test_a_diagonal_box_that_a_crop_cuts_keeps_its_angle_and_size(tmp_path):
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", [rectangle(60, 30, 60, 10, 45)])])
    _, length, width, angle = fit_rectangles(
        dataset.reader.view(0, Affine.identity(), (64, 64)).corners_px
    )
    assert [*length, *width, *np.degrees(angle)] == pytest.approx([60, 10, 45])


def test_ignored_and_mostly_cut_objects_are_neither_object_nor_background(tmp_path):
    boxes = [rectangle(20, 20), rectangle(20, 50), rectangle(70, 20)]
    view = LabelledScenes([labelled(tmp_path / "a.tif", boxes, ignored=[1])]).reader.view(
        0, Affine.identity(), (64, 64)
    )
    assert view.corners_px.mean(axis=1).tolist() == [[20, 20]]
    assert [view.known.getpixel(point) for point in ((20, 20), (20, 50), (62, 20), (45, 45))] == [
        1,
        0,
        0,
        1,
    ]


def test_round_objects_keep_upright_boxes_under_a_free_turn(tmp_path):
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", [rectangle(40, 60, 20, 20)])])
    (box,) = dataset.reader.view(0, Affine.rotation(30), (128, 128), upright=[0]).corners_px
    assert np.ptp(box, axis=0) == pytest.approx([20, 20])


def test_ranks_draw_different_patches_that_change_with_the_epoch_and_repeat_with_the_seed(dataset):
    def places(epoch=0, **more):
        sampler = ObjectSampler(dataset, size=64, length=40, ranks=2, **more)
        sampler.set_epoch(epoch)
        return [(x.start, y.start) for x, y in sampler]

    assert places() == places() and len(places()) == 20
    for other in (places(rank=1), places(epoch=1), places(seed=1)):
        assert len(set(other) & set(places())) < 2
    assert [list(next(batches(3, 4, rank, 2))) for rank in (0, 1)] == [[12, 14], [13, 15]]


def test_loader_workers_give_the_stream_that_one_process_gives(dataset):
    stream = PatchStream(ObjectSampler(dataset, size=64), Augmentation())
    alone, shared = (
        torch.cat(
            [
                images
                for images, _ in DataLoader(
                    stream, 2, sampler=range(8), collate_fn=stream.collate, num_workers=n
                )
            ]
        )
        for n in (0, 2)
    )
    assert torch.equal(alone, shared) and len(alone.unique(dim=0)) == 8


def test_borders_and_scenes_smaller_than_a_patch_are_drawn(tmp_path):
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", [rectangle(12, 6)], side=40)])
    sampler = ObjectSampler(dataset, size=128, length=8, sampling=Sampling(object_share=1))
    assert all(len(dataset[place]["label"]) == 1 for place in sampler)


def test_torchgeos_samplers_splits_and_operators_work(tmp_path, dataset):
    mapped = LabelledScenes([labelled(tmp_path / "map/a.tif", boxes_of(0, 256))])

    def count(scenes, sampler=GriddedPatchSampler, **more):
        return [len(scenes[place]["label"]) for place in sampler(scenes, size=128, **more)]

    assert count(mapped) == [4] * 4
    assert len(count(dataset, RandomPatchSampler, length=5)) == 5
    assert [len(part) for part in random_bbox_assignment(dataset, [3, 1])] == [3, 1]
    left, bottom, right, top = mapped.index.total_bounds
    west, east = roi_split(
        mapped, [shapely.box(x, bottom, x + 32, top) for x in (left, right - 32)]
    )
    assert count(west) == [4] * 2 and count(west | east) == [4] * 4
    assert (
        max(
            anchor.xy_px[0]
            for anchor in map(
                ObjectSampler(west, size=64).draw, map(np.random.default_rng, range(30))
            )
        )
        < 128
    )
    assert len(mapped | dataset) == 5

    class Masks(RasterDataset):
        is_image = False

    both = mapped & Masks(tmp_path / "map")
    sample = both[next(iter(GriddedPatchSampler(both, size=128)))]
    assert torch.equal(sample["image"].long(), sample["mask"]) and sample["corners"].shape == (
        4,
        4,
        2,
    )
