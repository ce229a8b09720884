import pytest

from dafne_geo.datasets.scenes import LabelledScenes
from tests.training.samples import dota_folder


@pytest.fixture
def dataset(tmp_path):
    return LabelledScenes.from_folder(dota_folder(tmp_path / "dota", count=4, side=256))
