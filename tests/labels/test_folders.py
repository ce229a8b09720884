import numpy as np
import pytest
from PIL import Image

from dafne_geo.errors import DafneError
from dafne_geo.labels.dota import read_dota
from dafne_geo.labels.folders import HELD_OUT, read_folder

BOX = [[10.5, 20], [10.5, 30], [50, 30], [50, 20]]
LINE = "10.5 20 50 20 50 30 10.5 30"
XML = (
    "<HRSC_Image><HRSC_Objects><HRSC_Object><mbox_cx>30.25</mbox_cx><mbox_cy>25</mbox_cy><mbox_w>39.5</mbox_w>"
    "<mbox_h>10</mbox_h><mbox_ang>0</mbox_ang></HRSC_Object></HRSC_Objects></HRSC_Image>"
)
UCAS = "\t".join(f"{float(number):e}" for number in [*LINE.split(), 0, 1, 2, 3, 4])
YOLO = "1 0.105 0.4 0.5 0.4 0.5 0.6 0.105 0.6"
LAYOUTS = {
    "dota": (
        "ship",
        {
            "train/images/a.png": 0,
            "train/labelTxt-v1.0/labelTxt/a.txt": f"{LINE} ship 0",
            "val/images/b.png": 0,
            "val/labelTxt/b.txt": "",
        },
    ),
    "hrsc": (
        "ship",
        {
            "Train/AllImages/a.bmp": 0,
            "Train/Annotations/a.xml": XML,
            "Test/AllImages/b.bmp": 0,
            "Test/Annotations/b.xml": XML,
        },
    ),
    "ucas": ("airplane", {"PLANE/a.png": 0, "PLANE/a.txt": UCAS}),
    "ucas benchmark": (
        "car",
        {
            "AllImages/a.png": 0,
            "AllImages/b.png": 0,
            "Annotations/a.txt": f"car\t{UCAS}",
            "Annotations/b.txt": "",
            "ImageSets/train.txt": "a\n",
            "ImageSets/test.txt": "b\n",
        },
    ),
    "yolo": (
        "no",
        {
            "images/train/a.JPG": 0,
            "labels/train/a.txt": YOLO,
            "images/val/b.jpg": 0,
            "labels/val/.keep": "",
            "data.yaml": "names:\n  0: yes\n  1: no",
        },
    ),
    "yolo by split": (
        "小屋",
        {
            "train/images/a.png": 0,
            "train/labels/a.txt": YOLO,
            "valid/images/b.png": 0,
            "valid/labels/b.txt": "",
            "classes.txt": "hut\n小屋\n",
        },
    ),
}


def lay_out(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (100, 50)).save(folder / name) if text == 0 else (
            folder / name
        ).write_text(text, "utf-8")
    return folder


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_is_recognised_and_its_held_out_split_kept_apart(tmp_path, layout):
    name, files = LAYOUTS[layout]
    (image,) = read_folder(lay_out(tmp_path, files))
    assert image.labels.names.tolist() == [name]
    assert image.labels.corners_px[0] == pytest.approx(np.array(BOX))
    if layout != "ucas":
        assert [
            image.source.rpartition("/")[2][0] for image in read_folder(tmp_path, HELD_OUT)
        ] == ["b"]


@pytest.mark.parametrize(
    "text",
    [
        f"imagesource:GoogleEarth\ngsd:0.1\n{LINE} small-vehicle 0\n",
        f"\ufeff{LINE} Small Vehicle\r\n\r\n",
        f"x1,y1,x2,y2,x3,y3,x4,y4,class,difficult\n{LINE.replace(' ', ',')},small-vehicle,0\n,,,\n",
        f"{LINE.replace(' ', ', ')}, small-vehicle, 0",
        f'{LINE.replace(" ", ";").replace(".", ",")};"SMALL_VEHICLE";0.0',
        f"# a note\n {LINE.replace(' ', chr(9))}\tsmall-vehicle\t0\t",
    ],
)
def test_label_files_as_people_save_them_read_the_same(tmp_path, text):
    (tmp_path / "a.txt").write_text(text, "utf-8", newline="")
    labels = read_dota(tmp_path / "a.txt")
    assert (labels.corners_px.tolist(), labels.names.tolist(), labels.ignored.tolist()) == (
        [BOX],
        ["small-vehicle"],
        [False],
    )


@pytest.mark.parametrize(
    "line", ["1 2 3 4 ship 0", LINE, f"nan {LINE[5:]} ship 0", "a stray remark", f"{LINE} 5 ship 0"]
)
def test_a_bad_line_is_named_by_file_and_number(tmp_path, line):
    (tmp_path / "a.txt").write_text(f"gsd:1\n{LINE} ship 0\n{line}\n")
    with pytest.raises(DafneError, match=r"a\.txt, line 3"):
        read_dota(tmp_path / "a.txt")


def test_an_image_without_a_label_file_is_not_taken_for_background(tmp_path):
    with pytest.raises(DafneError, match=r"b\.png has no label file"):
        read_folder(lay_out(tmp_path, {"images/a.png": 0, "images/b.png": 0, "labelTxt/a.txt": ""}))


def test_an_original_hrsc_annotation_matches_its_scaled_label(shared):
    original = read_folder(shared / "data/formats/hrsc2016")[0].labels
    scaled = read_dota(shared / "data/ships/train/labelTxt/100000002.txt")
    assert np.abs(original.corners_px * 0.6 - scaled.corners_px).max() < 1
