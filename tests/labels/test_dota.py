import pytest

from dafne_geo.errors import DafneError
from dafne_geo.labels.dota import read_dota
from tests.labels.samples import BOX, LINE, YOLO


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


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (YOLO, "class seems to come first"),
        (f"1 {LINE}", "class seems to come first"),
        (f"1 {LINE} 0", "class seems to come first"),
        (f"{YOLO[2:]} ship 0", "fractions"),
    ],
)
def test_labels_that_cannot_be_right_are_refused(tmp_path, line, cause):
    (tmp_path / "a.txt").write_text(line)
    with pytest.raises(DafneError, match=cause):
        read_dota(tmp_path / "a.txt")


def test_a_class_may_be_a_number(tmp_path):
    (tmp_path / "a.txt").write_text(f"{LINE} 3\n{LINE} 4 1")
    labels = read_dota(tmp_path / "a.txt")
    assert (labels.names.tolist(), labels.ignored.tolist()) == (["3", "4"], [False, True])
