import pytest

from benchmarks.ablations import RECIPE, VARIANTS
from benchmarks.fitting import IMAGES, ap_by_heart
from dafne_geo.labels.folders import read_folder
from dafne_geo.training.recipe import load_recipe
from tests.training.samples import dota_folder

SMALL = """
steps = 180
precision = "float32"
batch = 4
patch_px = 64
architecture = { levels = [3], widths = [32] }
optimisation = { learning_rate = 4e-3 }
"""


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_corner_strategy_and_centerness_learns_eight_images(tmp_path, variant):
    (tmp_path / "small.toml").write_text(f"extends = '{RECIPE}:{variant}'{SMALL}")
    images = read_folder(dota_folder(tmp_path / "data", IMAGES, side=64))
    assert ap_by_heart(load_recipe(str(tmp_path / "small.toml")), images, pretrained=False) >= 0.9
