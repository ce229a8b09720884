"""The figures of the model card: AP in colour and in grey, large ships, headings and false alarms."""

import argparse
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.matching import Matched, best_overlaps
from dafne_geo.evaluation.result import Evaluation
from dafne_geo.evaluation.running import match_images
from dafne_geo.geometry.heading import front_sides
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.folders import read_folder
from dafne_geo.labels.records import LabelledImage
from dafne_geo.training.data_sets import DataSet
from dafne_geo.zoo.card import Inference
from dafne_geo.zoo.folder import DEFAULT_MODEL

COMMON = ("plane", "ship", "small-vehicle", "large-vehicle", "storage-tank", "tennis-court")
_MIN_HEADING_LENGTH_PX, _MAX_HEADING_ERROR_DEGREES = 24, 30


def right_headings(images: Sequence[Matched], name: str, inference: Inference) -> list[bool]:
    """For each long object with a front that is found by default, whether its heading is right."""
    right = []
    for image in images:
        found = (image.names == name) & (image.boxes.scores >= inference.default_score_of(name))
        boxes, labels = image.boxes[found], image.labels
        long = side_lengths(labels.corners_px)[0] > _MIN_HEADING_LENGTH_PX
        labels = labels[(labels.names == name) & labels.fronts.any(axis=1) & long & ~labels.ignored]
        best = best_overlaps(labels.corners_px, boxes.corners_px)
        boxes, fronts = boxes[best[best >= 0]], labels.fronts[best >= 0]
        if len(boxes) and boxes.headings is not None:
            directions, probabilities = front_sides(boxes.corners_px, boxes.headings)
            near = (directions * fronts).sum(axis=1) > np.cos(
                np.radians(_MAX_HEADING_ERROR_DEGREES)
            )
            right += (near & (probabilities >= inference.min_heading_probability)).tolist()
    return right


def main() -> None:
    """Print them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds val, fronts-val.txt, ships/val and empty")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--precision", default="auto")
    arguments = parser.parse_args()
    data, detector = arguments.data, Detector(arguments.model, "cpu", arguments.precision)
    inference = detector.card.inference
    with_fronts = DataSet(classes=(), fronts=str(data / "fronts-val.txt"))
    val = with_fronts.apply("val", read_folder(data / "val"), inference.heading_classes)

    def score(images: list[LabelledImage]) -> Evaluation:
        return Evaluation(list(match_images(detector, images)), inference.default_score)

    colour = score(val)
    print(f"{detector.device}\nclass, objects, AP, default score, precision and recall there")
    for name, curve in colour.curves.items():
        default = inference.default_score_of(name)
        precision, recall = curve.at(default)
        print(
            f"{name:20}{curve.objects:6}{curve.ap:7.3f}{default:6.2f}{precision:6.2f}{recall:6.2f}"
        )
    common = np.mean([colour.ap[name] for name in COMMON])
    print(f"mAP {colour.map:.3f}; six common classes {common:.3f}")
    for name in inference.heading_classes:
        if right := right_headings(colour.images, name, inference):
            print(f"heading of {name}: {np.mean(right):.1%} of {len(right)}")

    with tempfile.TemporaryDirectory() as folder:
        in_grey = [replace(image, source=f"{folder}/{n}.bmp") for n, image in enumerate(val)]
        for image, copy in zip(val, in_grey, strict=True):
            Image.open(image.source).convert("L").save(copy.source)
        grey = score(in_grey).map
    print(f"in grey: mAP {grey:.3f}, {grey / colour.map:.0%} of that in colour")
    ships = read_folder(data / "ships/val")
    shortest_px = np.concatenate([side_lengths(i.labels.corners_px)[0] for i in ships]).min()
    print(
        f"large ships: AP {score([replace(i, min_length_px=shortest_px) for i in ships]).map:.3f}"
    )
    alarms = sum(len(detector.detect(path)) for path in sorted((data / "empty").rglob("*.jpg")))
    print(f"false alarms on empty imagery: {alarms}")


if __name__ == "__main__":
    main()
