from pathlib import Path

import numpy as np
import pytest

from dafne_geo.errors import DafneError
from dafne_geo.labels.dota import read_dota
from dafne_geo.labels.folders import HELD_OUT, read_folder
from tests.labels.samples import BOX, IMAGE, LINE, YOLO, lay_out

XML = (
    "<HRSC_Image><HRSC_Objects><HRSC_Object><mbox_cx>30.25</mbox_cx><mbox_cy>25</mbox_cy><mbox_w>39.5</mbox_w>"
    "<mbox_h>10</mbox_h><mbox_ang>0</mbox_ang></HRSC_Object></HRSC_Objects></HRSC_Image>"
)
UCAS = "\t".join(f"{float(number):e}" for number in [*LINE.split(), 0, 1, 2, 3, 4])
LAYOUTS = {
    "dota": (
        "ship",
        {
            "train/images/a.png": IMAGE,
            "train/labelTxt-v1.0/labelTxt/a.txt": f"{LINE} ship 0",
            "val/images/b.png": IMAGE,
            "val/labelTxt/b.txt": "",
        },
    ),
    "hrsc": (
        "ship",
        {
            "Train/AllImages/a.bmp": IMAGE,
            "Train/Annotations/a.xml": XML,
            "Test/AllImages/b.bmp": IMAGE,
            "Test/Annotations/b.xml": XML,
        },
    ),
    "ucas": ("airplane", {"PLANE/a.png": IMAGE, "PLANE/a.txt": UCAS}),
    "ucas benchmark": (
        "car",
        {
            "AllImages/a.png": IMAGE,
            "AllImages/b.png": IMAGE,
            "Annotations/a.txt": f"car\t{UCAS}",
            "Annotations/b.txt": "",
            "ImageSets/train.txt": "a\n",
            "ImageSets/test.txt": "b\n",
        },
    ),
    "yolo": (
        "no",
        {
            "images/train/a.JPG": IMAGE,
            "labels/train/a.txt": YOLO,
            "images/val/b.jpg": IMAGE,
            "labels/val/.keep": "",
            "data.yaml": "names:\n  0: yes\n  1: no",
        },
    ),
    "mmrotate": (
        "ship",
        {
            "trainval/images/a.png": IMAGE,
            "trainval/annfiles/a.txt": f"{LINE} ship 0",
            "test/images/b.png": IMAGE,
            "test/annfiles/b.txt": "",
        },
    ),
    "yolo beside the images": (
        "hut",
        {
            "train/a.png": IMAGE,
            "train/a.txt": YOLO,
            "val/b.png": IMAGE,
            "data.yaml": "train: train\nval: val\nnames: [tent, hut]",
        },
    ),
    "yolo by split": (
        "小屋",
        {
            "train/images/a.png": IMAGE,
            "train/labels/a.txt": YOLO,
            "valid/images/b.png": IMAGE,
            "valid/labels/b.txt": "",
            "classes.txt": "hut\n小屋\n",
        },
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_is_recognised_and_its_held_out_split_kept_apart(tmp_path, layout):
    name, files = LAYOUTS[layout]
    (image,) = read_folder(lay_out(tmp_path, files))
    assert image.labels.names.tolist() == [name]
    assert image.labels.corners_px[0] == pytest.approx(np.array(BOX))
    if layout != "ucas":
        assert [Path(image.source).stem for image in read_folder(tmp_path, HELD_OUT)] == ["b"]


def test_an_image_without_a_label_file_is_not_taken_for_background(tmp_path):
    with pytest.raises(DafneError, match=r"b\.png has no label file"):
        read_folder(
            lay_out(tmp_path, {"images/a.png": IMAGE, "images/b.png": IMAGE, "labelTxt/a.txt": ""})
        )


def test_an_original_hrsc_annotation_matches_its_scaled_label(shared):
    original = read_folder(shared / "data/formats/hrsc2016")[0].labels
    scaled = read_dota(shared / "data/ships/train/labelTxt/100000002.txt")
    assert np.abs(original.corners_px * 0.6 - scaled.corners_px).max() < 1


def test_images_of_one_name_keep_the_labels_at_their_own_path(tmp_path):
    files = {f"images/{flight}/a.png": IMAGE for flight in "123"}
    files |= {
        "labelTxt/1/a.txt": f"{LINE} hut",
        "labelTxt/2/A.TXT": f"{LINE} tent",
        "labelTxt/3/a.png.txt": "",
    }
    images = read_folder(lay_out(tmp_path, files))
    assert [image.labels.names.tolist() for image in images] == [["hut"], ["tent"], []]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (
            {"images/1/a.png": IMAGE, "images/2/a.png": IMAGE, "labels/a.txt": YOLO},
            "could be the labels of",
        ),
        (
            {"images/a.png": IMAGE, "images/a.jpg": IMAGE, "labels/a.txt": YOLO},
            "could be the labels of",
        ),
        ({"images/a.png": IMAGE, "labels/1/a.txt": YOLO, "labels/2/a.txt": YOLO}, "Both"),
        ({"images/a (1).png": IMAGE, "labels/a.txt": YOLO}, "has no image"),
        (
            {"images/a.png": IMAGE, "labelTxt/a.txt": "200 20 240 20 240 30 200 30 hut"},
            "outside a.png",
        ),
    ],
)
def test_labels_that_do_not_meet_one_image_are_refused(tmp_path, files, cause):
    with pytest.raises(DafneError, match=cause):
        read_folder(lay_out(tmp_path, files | {"classes.txt": "tent\nhut"}))


def test_a_browse_picture_is_not_taken_for_background(tmp_path):
    files = {"images/a.png": IMAGE, "images/a_browse.jpg": IMAGE, "labels/a.txt": YOLO}
    folder, events = lay_out(tmp_path, files | {"classes.txt": "tent\nhut"}), []
    assert len(read_folder(folder, listener=events.append)) == 1
    assert "a_browse.jpg (a browse picture)" in events[0].message


def test_a_class_has_one_spelling(tmp_path):
    names = ["Round hut", "round-hut", "round_hut", "Round hut"]
    files = {"images/a.png": IMAGE, "labelTxt/a.txt": "\n".join(f"{LINE} {name}" for name in names)}
    assert set(read_folder(lay_out(tmp_path, files))[0].labels.names) == {"Round hut"}
