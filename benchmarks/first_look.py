"""What looking first saves and misses, against enlarging every window, for each folder of scenes."""

import argparse
import logging
from pathlib import Path
from typing import Any

import geopandas
import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo import Detector
from dafne_geo.runtimes.dafne import DafneRuntime, LevelOutputs
from dafne_geo.zoo.folder import DEFAULT_MODEL


class Counting(DafneRuntime):
    """Counts the pixels that a runtime is given."""

    def __init__(self, real: DafneRuntime) -> None:
        self._real, self.device, self.parallel = real, real.device, real.parallel
        self.sizes: list[int] = []

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[LevelOutputs]:
        """Those of the real runtime."""
        self.sizes.append(rgb.size // 3)
        return self._real.run(rgb, min_logit)


def count_kept(found: Any, wanted: Any) -> int:
    """How many of `wanted` have an object of their class in `found`, with an IoU over 0.5."""
    ours, theirs = np.asarray(found.geometry.values), np.asarray(wanted.geometry.values)
    i, j = shapely.STRtree(ours).query(theirs, predicate="intersects")
    shared = shapely.area(shapely.intersection(theirs[i], ours[j]))
    iou = shared / (shapely.area(theirs[i]) + shapely.area(ours[j]) - shared)
    is_alike = wanted["class"].to_numpy()[i] == found["class"].to_numpy()[j]
    return len(set(i[is_alike & (iou > 0.5)]))


def hit_labels(frames: list[Any], truth: Any) -> set[int]:
    """The rows of `truth` that hold the center of an object of their class, and are not difficult."""
    labels, hit = truth[~truth["difficult"]], set()
    for found in frames:
        pairs = geopandas.sjoin(labels, found.set_geometry(found.centroid), predicate="contains")
        hit |= set(pairs.index[pairs["class_left"] == pairs["class_right"]])
    return hit


def main() -> None:
    """Print a line for each folder and score. Use it to choose a card's `look_first_score`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folders", type=Path, nargs="+", help="of GeoTIFFs, with truth.gpkg beside them if any"
    )
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--scores", type=float, nargs="+", help="by default the card's")
    parser.add_argument(
        "--control", action="store_true", help="also show what moving seams changes"
    )
    arguments = parser.parse_args()
    logging.getLogger("dafne_geo").setLevel(logging.ERROR)
    loaded = Detector(arguments.model, "cpu")
    assert isinstance(loaded.runtime, DafneRuntime)
    real = loaded.runtime

    def run(folder: Path, score: float | None, window: int | None = None) -> tuple[list[Any], int]:
        inference = loaded.card.inference.model_copy(update={"look_first_score": score})
        card, runtime = loaded.card.model_copy(update={"inference": inference}), Counting(real)
        detector = Detector.from_runtime(card, runtime)
        frames = [detector.detect(path, window=window) for path in sorted(folder.glob("*.tif"))]
        return frames, sum(runtime.sizes)

    scores = arguments.scores or [loaded.card.inference.look_first_score]
    trials: dict[str, tuple[float | None, int | None]] = {f"score {s}": (s, None) for s in scores}
    if arguments.control:
        trials["everything, in other windows"] = (None, loaded.card.inference.window_px - 256)
    for folder in arguments.folders:
        wanted, all_pixels = run(folder, None)
        for name, settings in trials.items():
            found, pixels = run(folder, *settings)
            kept, total = sum(map(count_kept, found, wanted)), sum(map(len, wanted))
            print(
                f"{folder}, {name}: {kept:,} of {total:,} objects kept "
                f"({kept / max(total, 1):.1%}), {sum(map(len, found)):,} found, "
                f"{pixels / all_pixels:.0%} of the pixels",
                flush=True,
            )
            if (path := folder.with_name("truth.gpkg")).exists():
                truth = geopandas.read_file(path)
                ours, theirs = hit_labels(found, truth), hit_labels(wanted, truth)
                print(f"  labelled: {len(ours & theirs):,} of {len(theirs):,}, {len(ours):,} found")


if __name__ == "__main__":
    main()
