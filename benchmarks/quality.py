"""The figures of the model card: AP in colour and in grey, large ships, and false alarms."""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

import dafne_geo
from dafne_geo.evaluation.matching import Curve
from dafne_geo.evaluation.result import Evaluation
from dafne_geo.evaluation.running import match_images, scoring_detector
from dafne_geo.labels.folders import read_folder
from dafne_geo.labels.records import LabelledImage
from dafne_geo.runtimes.devices import load_runtime
from dafne_geo.zoo.folder import DEFAULT_MODEL, open_model

COMMON = ("plane", "ship", "small-vehicle", "large-vehicle", "storage-tank", "tennis-court")


def main() -> None:
    """Print them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with val, ships/val and empty")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    arguments = parser.parse_args()
    model, val = open_model(arguments.model), read_folder(arguments.data / "val")
    runtime, default = load_runtime(model, "cpu"), model.card.inference.default_score

    def score(images: list[LabelledImage]) -> Evaluation:
        return Evaluation(
            list(match_images(scoring_detector(model.card), runtime, images)), default
        )

    colour = score(val)
    print(runtime.device, {name: round(ap, 3) for name, ap in colour.ap.items()})
    print(
        f"mAP {colour.map:.3f}; six common classes {np.mean([colour.ap[name] for name in COMMON]):.3f}"
    )
    with tempfile.TemporaryDirectory() as folder:
        in_grey = [
            replace(image, source=f"{folder}/{number}.bmp") for number, image in enumerate(val)
        ]
        for image, copy in zip(val, in_grey, strict=True):
            Image.open(image.source).convert("L").save(copy.source)
        print(
            f"in grey: mAP {(grey := score(in_grey).map):.3f}, {grey / colour.map:.0%} of that in colour"
        )
    ships = [replace(image, large_only=True) for image in read_folder(arguments.data / "ships/val")]
    print(f"large ships: AP {score(ships).map:.3f}")
    alarms = dafne_geo.detect(arguments.data / "empty", model=model, min_score=0.3)["score"]
    curve = Curve.of(colour.images)
    for least in sorted({0.3, 0.4, 0.45, 0.5, 0.55, 0.6, default}):
        precision, recall = curve.at(least)
        print(
            f"from {least}: precision {precision:.2f}, recall {recall:.2f}, "
            f"{(alarms >= least).sum()} false alarms on empty ground"
        )


if __name__ == "__main__":
    main()
