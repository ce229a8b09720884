"""Megapixels a second through the PyTorch runtime, on arrays. It needs no GIS library."""

import argparse
import time

import numpy as np

from dafne_geo.detection.parallel import in_order
from dafne_geo.runtimes.dafne import min_logit
from dafne_geo.runtimes.pytorch import TorchRuntime
from dafne_geo.zoo.folder import DEFAULT_MODEL, open_model
from dafne_geo.zoo.weights import load_network


def main() -> None:
    """Print the rate, from bytes in host memory to the locations that pass there."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--device", default="cuda:0")
    parser.add_argument("--windows", type=int, default=256)
    parser.add_argument("--batch", type=int, default=4)
    parser.add_argument("--pixels", help="a .npy file of RGB bytes (H, W, 3); by default noise")
    arguments = parser.parse_args()
    model = open_model(arguments.model)
    inference = model.card.inference
    runtime = TorchRuntime(
        load_network(model), arguments.device, arguments.device != "cpu", arguments.batch
    )
    noise = np.random.default_rng(0).integers(
        0, 256, (inference.window_px, inference.window_px, 3), np.uint8
    )
    rgb = np.load(arguments.pixels) if arguments.pixels else noise
    rgb = np.ascontiguousarray(rgb.transpose(2, 0, 1)).transpose(1, 2, 0)  # As a scene gives them.
    threshold = min_logit(inference, inference.default_score)
    for count in (runtime.batch, arguments.windows):
        started = time.perf_counter()
        for _ in in_order(
            lambda window: runtime.run(window, threshold), [rgb] * count, runtime.parallel
        ):
            pass
    rate = count * rgb.size / 3e6 / (time.perf_counter() - started)
    print(f"{runtime.device}: {rate:.1f} megapixels a second")


if __name__ == "__main__":
    main()
