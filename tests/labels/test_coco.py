import json
from pathlib import Path

import numpy as np
import pytest
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.labels.folders import HELD_OUT, read_folder
from tests.labels.samples import BOX, IMAGE, lay_out, save_sideways

BBOX = {"bbox": [10.5, 20, 39.5, 10]}


def coco(*annotations, name="a.jpg", size=(100, 50)):
    return json.dumps(
        {
            "images": [{"id": 7, "file_name": name, "width": size[0], "height": size[1]}],
            "categories": [{"id": 3, "name": "hut"}],
            "annotations": [{"image_id": 7, "category_id": 3} | more for more in annotations],
        }
    )


def read_one(folder, text):
    return read_folder(lay_out(folder, {"a.jpg": IMAGE, "labels.json": text}))[0]


def test_boxes_are_upright_and_polygons_oriented(tmp_path):
    turned = shapely.affinity.rotate(shapely.Polygon(BOX), 20)
    outline = shapely.get_coordinates(turned.segmentize(5)).ravel().tolist()
    annotations = [
        BBOX | {"segmentation": []},
        BBOX | {"segmentation": [np.ravel(BOX).tolist()]},
        BBOX | {"segmentation": {"counts": "x", "size": [50, 100]}, "iscrowd": 1},
        BBOX | {"segmentation": [outline]},
        BBOX | {"attributes": {"rotation": 20.0}},
    ]
    labels = read_one(tmp_path, coco(*annotations)).labels
    assert labels.upright.tolist() == [True, True, True, False, False]
    assert labels.ignored.tolist() == [False, False, True, False, False]
    assert labels.corners_px[:3] == pytest.approx(np.array([BOX] * 3))
    assert shapely.hausdorff_distance(shapely.polygons(labels.corners_px[3:]), turned).max() < 1e-6


@pytest.mark.parametrize(
    ("image", "file"),
    [
        ("{}/a.jpg", "{}/_annotations.coco.json"),
        ("{}2017/a.jpg", "annotations/instances_{}2017.json"),
        ("images/{}/a.jpg", "{}.json"),
    ],
)
def test_each_split_finds_its_own_images(tmp_path, image, file):
    for split in ("train", "val"):
        lay_out(tmp_path, {image.format(split): IMAGE, file.format(split): coco(BBOX)})
    for split in ("train", "val"):
        (found,) = read_folder(tmp_path, [split])
        assert Path(found.source) == tmp_path / image.format(split)
    assert len(read_folder(tmp_path / file.format("train"), HELD_OUT)) == 1


@pytest.mark.parametrize(("size", "turned"), [((100, 50), True), ((50, 100), False)])
def test_the_stated_size_tells_whether_a_photograph_was_turned(tmp_path, size, turned):
    save_sideways(lay_out(tmp_path, {"labels.json": coco(BBOX, size=size)}) / "a.jpg")
    assert read_folder(tmp_path)[0].reading.exif_orientation == turned


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (coco(BBOX, size=(200, 100)), "are for 200 x 100 pixels"),
        (coco(BBOX, name="b.jpg"), "b.jpg is nowhere"),
        (coco({"bbox": [0.1, 0.4, 0.4, 0.2]}), "fractions"),
        (coco({"bbox": [30, 25, 40, 10, 45]}), "annotation 1 has no polygon"),
        (coco(BBOX | {"category_id": 0}), "category_id 0"),
        (coco({"bbox": "wide"}), "annotations.0.bbox"),
        (coco(BBOX)[:-5], "not valid JSON"),
    ],
)
def test_a_file_that_cannot_be_right_is_refused(tmp_path, text, cause):
    with pytest.raises(DafneError, match=cause):
        read_one(tmp_path, text)
