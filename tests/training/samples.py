"""Small labelled data of painted rectangles."""

import numpy as np
import shapely
from PIL import Image

from dafne_geo.labels.records import LabelledImage, Labels
from dafne_geo.raster.scene import Reading
from tests.painting import painted, rectangle, save


def boxes_of(seed, side=128):
    random = np.random.default_rng(seed)
    places = [(x, y) for x in range(32, side, 64) for y in range(32, side, 64)]
    return [
        rectangle(*(place + random.uniform(-6, 6, 2)), 36, 14, random.uniform(0, 180))
        for place in places
    ]


def dota_folder(folder, count=2, name="ship", side=128):
    for part in ("images", "labelTxt"):
        (folder / part).mkdir(parents=True)
    for number in range(count):
        boxes = boxes_of(number, side)
        Image.fromarray(painted(side, side, boxes).transpose(1, 2, 0)).save(
            folder / f"images/P{number}.png"
        )
        lines = [
            " ".join(map(str, shapely.get_coordinates(box)[:4].ravel())) + f" {name} 0"
            for box in boxes
        ]
        (folder / f"labelTxt/P{number}.txt").write_text(
            "imagesource:drawn\ngsd:null\n" + "\n".join(lines)
        )
    return folder


def labelled(path, boxes, ignored=(), side=256, **profile):
    """A GeoTIFF of painted ships, with their labels."""
    save(path, painted(side, side, boxes), **profile)
    corners = [shapely.get_coordinates(box)[:4] for box in boxes]
    flags = [number in ignored for number in range(len(boxes))]
    labels = Labels.of(corners, ["ship"] * len(boxes), flags, has_front=True)
    return LabelledImage(str(path), labels, Reading(resolution="native"))
