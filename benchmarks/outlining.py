"""How often one click, or an upright box, gives a box with IoU over 0.5; and how long a click takes."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

import dafne_geo
from benchmarks.labelled_scenes import clicks, georeferenced
from dafne_geo.labels.folders import read_folder
from dafne_geo.labels.records import LabelledImage

COMMON = ("small-vehicle", "large-vehicle", "ship", "storage-tank", "tennis-court")
SHOWN_APART = ("plane", "harbor")
TILES, OBJECTS_IN_A_TILE = 6, 10


def sample(images: list[LabelledImage], name: str) -> list[LabelledImage]:
    """Sixty objects of the class, from tiles that have ten of them, or else from sparser ones."""
    chosen: list[LabelledImage] = []
    missing = TILES * OBJECTS_IN_A_TILE
    for minimum in (OBJECTS_IN_A_TILE, 5, 3):
        taken = {image.source for image in chosen}
        for image in _tiles([i for i in images if i.source not in taken], name, minimum):
            if missing:
                chosen.append(
                    replace(image, labels=image.labels[np.arange(len(image.labels)) < missing])
                )
                missing -= len(chosen[-1].labels)
    return chosen


def _tiles(images: list[LabelledImage], name: str, minimum: int) -> list[LabelledImage]:
    """Random tiles of different scenes, each with up to ten neighbouring objects of the class."""
    random, chosen = np.random.default_rng(0), {}
    for image in (images[number] for number in random.permutation(len(images))):
        labels = image.labels[(image.labels.names == name) & ~image.labels.ignored]
        scene, _, kind = Path(image.source).stem.partition("__")
        if len(labels) >= minimum and image.pixel_size_m and kind != "third":
            centers = labels.corners_px.mean(axis=1)
            order = np.hypot(*(centers - random.choice(centers)).T).argsort()
            chosen[scene] = replace(image, labels=labels[order[:OBJECTS_IN_A_TILE]])
    return list(chosen.values())[:TILES]


def accuracy(data: Path) -> None:
    """Print the share of good boxes for each class and kind of prompt."""
    images = read_folder(data)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "images")
        chosen = [image for name in (*COMMON, *SHOWN_APART) for image in sample(images, name)]
        truth = georeferenced(chosen, folder)
        kinds = {"click": clicks(truth), "upright box": truth.set_geometry(truth.envelope)}
        for kind, prompts in kinds.items():
            started = time.process_time()
            boxes = dafne_geo.outline(folder, prompts=prompts)
            is_good = boxes.intersection(truth).area / boxes.union(truth).area > 0.5
            common = is_good[truth["class"].isin(COMMON)]
            print(
                f"{kind}: {common.mean():.1%} of {len(common)} objects, without planes and harbors"
            )
            print(is_good.groupby(truth["class"]).agg(["mean", "count"]).round(2))
            print(f"{time.process_time() - started:.0f} processor seconds", flush=True)


def latency(data: Path) -> None:
    """Print how long `outline --serve` takes to start, to encode a view and to answer clicks."""
    image = sample(read_folder(data), "ship")[0]
    command = [sys.executable, "-m", "dafne_geo", "outline", "--serve"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:

        def seconds(request: dict[str, Any] | None, event: str) -> float:
            assert run.stdin and run.stdout
            started = time.perf_counter()
            print(json.dumps(request) if request else "", file=run.stdin, flush=True)
            next(line for line in run.stdout if json.loads(line)["event"] == event)
            return time.perf_counter() - started

        print(f"start: {seconds(None, 'ready'):.1f} s")
        size = Image.open(image.source).size
        print(f"a view of {size}: {seconds({'view': image.source}, 'encoded'):.1f} s")
        points = image.labels.corners_px.mean(axis=1).tolist()
        times = [seconds({"point": point}, "outline") for point in points]
        print(f"a click: median {np.median(times):.2f} s, at most {max(times):.2f} s")


def main() -> None:
    """Run one of the two measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("accuracy", "latency"))
    parser.add_argument("data", type=Path, help="tiles of DOTA's validation scenes")
    arguments = parser.parse_args()
    {"accuracy": accuracy, "latency": latency}[arguments.what](arguments.data)


if __name__ == "__main__":
    main()
