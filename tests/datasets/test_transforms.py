import numpy as np
import pytest
from affine import Affine
from PIL import Image

from dafne_geo.datasets import transforms
from dafne_geo.datasets.scenes import LabelledScenes
from dafne_geo.datasets.sensor import CoarseSensor
from dafne_geo.datasets.view import View
from tests.painting import rectangle
from tests.training.samples import labelled


@pytest.fixture
def view(tmp_path):
    boxes = [rectangle(30, 20, 40, 12), rectangle(30, 50, 40, 12), rectangle(80, 80, 8, 4)]
    dataset = LabelledScenes([labelled(tmp_path / "a.tif", boxes, side=96)])
    return dataset.reader.view(0, Affine.identity(), (128, 96))


@pytest.mark.parametrize(
    "transform",
    [
        transforms.ColourJitter(1),
        transforms.stretch_contrast,
        transforms.darken_midtones,
        transforms.underexpose,
        transforms.add_haze,
        transforms.to_grey,
    ],
)
def test_changes_of_tone_keep_the_labels_and_leave_nodata_black(view, transform):
    changed = transform(view, np.random.default_rng(0))
    assert changed.image != view.image and changed.corners_px is view.corners_px
    assert not np.asarray(changed.image)[:, 100:].any()


def test_a_coarse_sensor_blurs_edges_and_ignores_objects_that_it_cannot_show(view):
    coarse = CoarseSensor((3, 3))(view, np.random.default_rng(0))
    before, after = (
        np.abs(np.diff(np.asarray(v.image, float), axis=0)).max() for v in (view, coarse)
    )
    assert after < 0.6 * before and coarse.image.size == view.image.size
    assert coarse.corners_px.mean(axis=1).tolist() == [[30, 20], [30, 50]]
    assert coarse.known.getpixel((80, 80)) == 0


def test_only_an_even_surface_gets_a_stronger_texture():
    def spread_after(spread):
        random = np.random.default_rng(0)
        grey = random.normal(90, spread, (64, 64)).clip(1, 255).astype(np.uint8)
        view = View(Image.fromarray(grey).convert("RGB"), *[None] * 6)
        return np.std(transforms.amplify_texture(view, random).image) / grey.std()

    assert spread_after(3) > 3 and spread_after(40) == pytest.approx(1)
