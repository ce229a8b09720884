"""Which working pixel size suits fine and coarse imagery, from DOTA's finest labelled images."""

import argparse
import re
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from PIL import Image

from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.matching import Curve
from dafne_geo.evaluation.running import match_images
from dafne_geo.labels.folders import read_folder
from dafne_geo.labels.records import LabelledImage
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.zoo.folder import DEFAULT_MODEL, open_model

FINE_M = 0.145
# The sensor's pixel size, None for the images' own, and the working sizes to try on it.
CASES = {None: (0.1, 0.15, 0.2, 0.25), 0.6: (0.3, 0.4, 0.6)}
CLASSES = ("small-vehicle", "large-vehicle", "plane", "ship")


def as_seen(
    image: LabelledImage, own_m: float, sensor_m: float, work_m: float, path: Path
) -> LabelledImage:
    """The image as a sensor of that pixel size would give it, to be read at `work_m`."""
    picture = Image.open(image.source).convert("RGB")
    width, height = (round(side * own_m / sensor_m) for side in picture.size)
    grid = Affine(sensor_m, 0, 500_000, 0, -sensor_m, 0)
    with rasterio.open(path, "w", "GTiff", width, height, 3, "EPSG:32633", grid, "uint8") as file:
        file.write(
            np.asarray(picture.resize((width, height), Image.Resampling.BOX)).transpose(2, 0, 1)
        )
    reading = Reading(resolution=work_m)
    with Scene(str(path), reading) as scene:
        corners_px = image.labels.corners_px * scene.grid.width / picture.width
    return LabelledImage(str(path), replace(image.labels, corners_px=corners_px), reading)


def main() -> None:
    """Print AP for each case."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder in DOTA's layout, with gsd headers")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    arguments = parser.parse_args()
    model, fine = open_model(arguments.model), []
    for image in read_folder(arguments.data):
        text = (arguments.data / "labelTxt" / f"{Path(image.source).stem}.txt").read_text()
        if (gsd := re.search(r"gsd:([\d.]+)", text)) and float(gsd[1]) < FINE_M:
            fine.append((image, float(gsd[1])))
    detector = Detector(model, "cpu")
    with tempfile.TemporaryDirectory() as folder:
        for sensor_m, sizes_m in CASES.items():
            for work_m in sizes_m:
                images = [
                    as_seen(image, own_m, sensor_m or own_m, work_m, Path(folder) / f"{number}.tif")
                    for number, (image, own_m) in enumerate(fine)
                ]
                matched = list(match_images(detector, images))
                scores = {name: round(Curve.of(matched, name).ap, 2) for name in CLASSES}
                print(
                    f"{len(fine)} images of {sensor_m or 'their own'} m at {work_m} m: {scores}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
