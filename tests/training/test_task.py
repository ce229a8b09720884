import torch
from lightning import Trainer
from torch.utils.data import DataLoader
from torchgeo.datasets import RasterDataset
from torchgeo.samplers import GriddedPatchSampler, RandomPatchSampler

from dafne_geo.architecture import Architecture
from dafne_geo.datasets.augmentation import Augmentation
from dafne_geo.datasets.collate import collate_samples
from dafne_geo.datasets.sampler import ObjectSampler
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.geometry.overlap import paired_iou
from dafne_geo.network.dafne import Dafne
from dafne_geo.training.data import PatchData
from dafne_geo.training.optimisers import Optimisation
from dafne_geo.training.task import DafneTask
from tests.training.samples import boxes_of, labelled


class Masks(RasterDataset):
    is_image = False


def plain_trainer(**more):
    return Trainer(
        accelerator="cpu",
        logger=False,
        enable_checkpointing=False,
        enable_progress_bar=False,
        enable_model_summary=False,
        **more,
    )


def test_a_plain_trainer_fits_validates_and_predicts_on_torchgeos_samplers(tmp_path):
    torch.manual_seed(0)
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", boxes_of(0, 256))])
    patches = RandomPatchSampler(dataset, size=64, length=4 * 120, generator=0)
    training = DataLoader(dataset, 4, sampler=patches, collate_fn=collate_samples)
    grid = GriddedPatchSampler(dataset, size=64)
    checking = DataLoader(dataset, 16, sampler=grid, collate_fn=collate_samples)
    network = Dafne(Architecture(backbone="test_resnet", levels=(3,), widths=(32,)), 1)
    task = DafneTask(network, optimisation=Optimisation(learning_rate=6e-3, warmup_steps=10))
    trainer = plain_trainer(max_epochs=1)

    (before,) = trainer.validate(task, checking, verbose=False)
    trainer.fit(task, training, checking)
    (after,) = trainer.validate(task, checking, verbose=False)
    assert after["val_loss"] < before["val_loss"] / 3

    (predictions,) = trainer.predict(task, checking)
    found = [
        len(result["score"]) and paired_iou(result["corners"][:1].numpy(), wanted.numpy())[0] > 0.5
        for result, wanted in zip(predictions, next(iter(checking))["corners"], strict=True)
    ]
    assert sum(found) >= 10


def test_a_trainer_runs_with_the_transforms_on_its_device(tmp_path):
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", boxes_of(0, 256))])
    augmentation = Augmentation(appearance_share=1, sensor_share=1, texture_share=1)
    data = PatchData(ObjectSampler(dataset, size=64), augmentation, 4, on_device=True)
    network = Dafne(Architecture(backbone="test_resnet", levels=(3,), widths=(32,)), 1)
    trainer = plain_trainer(max_steps=3, limit_val_batches=0)
    trainer.fit(DafneTask(network), data)
    assert trainer.global_step == 3 and trainer.callback_metrics["train_loss/overlap"] > 0


def test_the_bundled_model_takes_an_intersection_with_a_torchgeo_dataset_at_any_size(tmp_path):
    task = DafneTask.from_model()
    image = labelled(tmp_path / "a.tif", boxes_of(0, 256))
    both = LabelledScenes([image], task.card.classes) & Masks(tmp_path)
    sampler = RandomPatchSampler(both, size=100, length=2, generator=0)
    loader = DataLoader(both, 2, sampler=sampler, collate_fn=collate_samples)
    trainer = plain_trainer(max_steps=1)
    trainer.fit(task, loader, loader)
    assert trainer.callback_metrics["train_loss"].isfinite()
    assert len(trainer.predict(task, loader)[0]) == 2
