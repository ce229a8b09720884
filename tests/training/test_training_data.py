import pytest

from dafne_geo.errors import DafneError
from dafne_geo.events import ignore
from dafne_geo.options import TrainOptions
from dafne_geo.training.recipe import Recipe
from dafne_geo.training.training_data import read_training_data
from tests.training.samples import dota_folder


def read(recipe=None, **options):
    return read_training_data(TrainOptions(**options), Recipe(**recipe or {}), None, ignore)


def test_each_of_several_data_sets_labels_only_the_classes_that_occur_in_it(tmp_path):
    ships, tanks = (dota_folder(tmp_path / name, 1, name) for name in ("ship", "tank"))
    data = read(data=[ships, tanks])
    assert data.classes == ("ship", "tank")
    assert [image.labelled_classes for image in data.training] == [{"ship"}, {"tank"}]
    assert read(data=ships).training[0].labelled_classes is None


def test_large_only_images_are_labelled_from_the_length_of_their_labels(tmp_path):
    data = read(data=dota_folder(tmp_path / "a", 1), large_only=dota_folder(tmp_path / "b", 1))
    assert [image.min_length_px for image in data.training] == pytest.approx([0, 36])


def test_fronts_count_only_where_the_recipe_says_so(tmp_path):
    for name in ("all", "listed", "none"):
        dota_folder(tmp_path / name, 1)
    (tmp_path / "fronts.txt").write_text("P0 1 3\n\nP9 0\n")
    sets = {"all": {"fronts": True}, "listed": {"fronts": "fronts.txt"}, "none": {}}
    recipe = {"sets": sets, "inference": {"heading_classes": ["ship"]}}
    fronts = [i.labels.fronts.any(axis=1).tolist() for i in read(recipe, data=tmp_path).training]
    assert fronts == [[True] * 4, [False, True, False, True], [False] * 4]
    (tmp_path / "fronts.txt").write_text("P0 1 three")
    with pytest.raises(DafneError, match="line 1"):
        read(recipe, data=tmp_path)


def test_the_digest_follows_the_labels_and_not_the_folder(tmp_path):
    first, second = (dota_folder(tmp_path / name) for name in "ab")
    assert read(data=first).digest() == read(data=second).digest()
    labels = second / "labelTxt/P0.txt"
    labels.write_text(labels.read_text().replace("ship 0", "ship 1", 1))
    assert read(data=first).digest() != read(data=second).digest()
