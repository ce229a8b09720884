from pathlib import Path

import numpy as np
import pytest

from dafne_geo.errors import DafneError
from dafne_geo.labels.folders import HELD_OUT, read_folder
from dafne_geo.raster.scene import Scene
from tests.labels.samples import BOX, IMAGE, YOLO, lay_out, save_sideways

NAMES = "names: [tent, hut]\n"
TWO_PARTS = {
    "images/one/a.png": IMAGE,
    "images/two/a.png": IMAGE,
    "labels/one/a.txt": "0" + YOLO[1:],
    "labels/two/a.txt": YOLO,
    "lists/two.txt": "# held out\r\n.\\images\\two\\a.png\r\n\r\n",
}


def one_image(folder, line):
    return lay_out(folder, {"images/a.jpg": IMAGE, "labels/a.txt": line, "data.yaml": NAMES})


def test_five_values_are_an_upright_box(tmp_path):
    labels = read_folder(one_image(tmp_path, f"1 0.3025 0.5 0.395 0.2\n{YOLO}"))[0].labels
    assert labels.corners_px == pytest.approx(np.array([BOX, BOX]))
    assert labels.upright.tolist() == [True, False]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 30 25 40 10", "not pixels"),
        ("0.3 0.5 0.4 0.2 1", "not a class number"),
        ("1 0.3 0.5 0.4 0.2 0.9", "6 values"),
        ("2 0.3 0.5 0.4 0.2", "class 2 has no name"),
    ],
)
def test_a_line_that_cannot_be_right_is_refused(tmp_path, line, cause):
    with pytest.raises(DafneError, match=f"line 1: .*{cause}"):
        read_folder(one_image(tmp_path, line))


@pytest.mark.parametrize(
    "splits",
    [
        "val: images/two",
        "val: ../images/two",
        "val:\ntest: [images/two]",
        "path: /another/machine\nval: lists/two.txt",
        "val: C:\\Users\\me\\set\\images\\two",
    ],
)
def test_the_splits_of_data_yaml_are_obeyed(tmp_path, splits):
    lay_out(tmp_path, TWO_PARTS | {"data.yaml": f"{NAMES}train: images/one\n{splits}"})
    for given in (tmp_path, tmp_path / "data.yaml"):
        (training,), (held_out,) = read_folder(given), read_folder(given, HELD_OUT)
        assert (training.labels.names.tolist(), held_out.labels.names.tolist()) == (
            ["tent"],
            ["hut"],
        )
        assert Path(held_out.source) == tmp_path / "images/two/a.png"


@pytest.mark.parametrize(
    ("val", "cause"), [("", "no 'val' split"), ("../val/images", "does not exist")]
)
def test_a_missing_split_is_not_replaced_by_the_training_images(tmp_path, val, cause):
    lay_out(tmp_path, TWO_PARTS | {"data.yaml": f"{NAMES}train: images/one\nval: {val}"})
    with pytest.raises(DafneError, match=cause):
        read_folder(tmp_path, HELD_OUT)


def test_labels_are_on_the_photograph_as_a_viewer_shows_it(tmp_path):
    save_sideways(one_image(tmp_path, YOLO) / "images/a.jpg")
    (image,) = read_folder(tmp_path)
    assert image.labels.corners_px[0] == pytest.approx(np.array(BOX))
    with Scene(image.source, image.reading) as scene:
        assert (scene.grid.width, scene.grid.height) == (100, 50)
