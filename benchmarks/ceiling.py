"""The pipeline's ceiling: megapixels a second through a job whose network costs nothing.

It is what reading, post-processing and writing allow. It is not the speed of any GPU. Linux only.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

import numpy as np
import rasterio
from numpy.typing import NDArray

import dafne_geo
from dafne_geo.allocator import share_freed_memory
from dafne_geo.runtimes.dafne import DafneRuntime, LevelOutputs
from dafne_geo.runtimes.devices import load_runtime
from dafne_geo.zoo.folder import DEFAULT_MODEL, open_model


class Replay(DafneRuntime):
    """Runs the real network once for each image, and from then on repeats what it gave."""

    device, parallel = "a replay of the network", 1

    def __init__(self, real: DafneRuntime) -> None:
        self._real = real
        self._outputs: dict[object, list[LevelOutputs]] = {}

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[LevelOutputs]:
        """An image is known by a few of its pixels."""
        key = (rgb.shape, rgb[::97, ::97].tobytes(), min_logit)
        if key not in self._outputs:
            self._outputs[key] = self._real.run(rgb, min_logit)
        return self._outputs[key]


class Blind(DafneRuntime):
    """Finds nothing."""

    device, parallel = "no network", 1

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[LevelOutputs]:
        """No locations."""
        return []


def main() -> None:
    """Print the rate for each number of cores, without start-up."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene", type=Path, help="such as dense.tif of benchmarks.speed")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--no-objects", action="store_true", help="let the stand-in find nothing")
    arguments = parser.parse_args()
    share_freed_memory()  # As the command does.
    real = load_runtime(open_model(arguments.model), "cpu")
    assert isinstance(real, DafneRuntime)
    stand_in = Blind() if arguments.no_objects else Replay(real)
    cores = sorted(os.sched_getaffinity(0))
    with rasterio.open(arguments.scene) as scene:
        megapixels = scene.width * scene.height / 1e6

    def rate(count: int) -> float:
        os.sched_setaffinity(0, cores[:count])
        stand_in.parallel = count
        with tempfile.TemporaryDirectory() as folder:
            started = time.perf_counter()
            output = Path(folder) / "objects.gpkg"
            dafne_geo.detect_to_file(
                arguments.scene, output, model=arguments.model, resolution="native"
            )
            return megapixels / (time.perf_counter() - started)

    counts = sorted({min(2**n, len(cores)) for n in range(8)})
    with mock.patch("dafne_geo.jobs.workers.load_runtime", return_value=stand_in):
        rate(len(cores))
        rounds = [[rate(count) for count in counts] for _ in range(arguments.rounds)]
    for count, rates in zip(counts, zip(*rounds, strict=True), strict=True):
        spread = f"{min(rates):.0f} to {max(rates):.0f}"
        print(f"{count} cores: {statistics.median(rates):.0f} megapixels a second ({spread})")


if __name__ == "__main__":
    main()
