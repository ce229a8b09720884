"""Whole jobs on three scenes, beside SAHI and Ultralytics with OpenVINO."""

import argparse
import compileall
import os
import statistics
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import dafne_geo
from benchmarks.scenes import build_scene, join_images, load_tiles
from benchmarks.timing import Cost, cost_of, detect_cost
from dafne_geo.zoo.folder import DEFAULT_MODEL

DENSE_SIDE_PX = 8192
PEERS = Path(__file__).with_name("peers.py")
# These hold oneDNN, PyTorch and MKL to AVX2 on a processor that has more.
_AVX2 = {
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "ATEN_CPU_CAPABILITY": "avx2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
}


def set_up_peers(folder: Path, given: Path | None, env: dict[str, str]) -> Path:
    """Their own environment, since Ultralytics is AGPL. Returns its Python."""
    python = given or folder / "env/bin/python"
    if not given and not python.exists():
        subprocess.run(["uv", "venv", "-q", folder / "env"], check=True)
        packages = ["ultralytics", "sahi", "openvino", "rasterio", "onnx", "onnxscript"]
        subprocess.run(["uv", "pip", "install", "-q", "--python", python, *packages], check=True)
    if not (folder / "yolo_openvino_model").exists():
        cost_of([python, PEERS, "prepare", folder], env=env)
    subprocess.run([python, PEERS, "versions", folder], env=os.environ | env, check=True)
    return python


def main() -> None:
    """Run the contenders in turn on each scene that is given, and print their medians."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", type=Path, help="for the scenes and the peers; it can be used again"
    )
    parser.add_argument("--airports", type=Path, help="GeoTIFFs of airports, joined 2 x 2")
    parser.add_argument("--sea", type=Path, help="GeoTIFFs of open sea, joined 7 x 7")
    parser.add_argument("--dense", type=Path, help="images that are full of objects")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--peers", default="sahi,openvino", help="which to run; may be empty")
    parser.add_argument("--peers-python", type=Path, help="of an environment that has them")
    parser.add_argument("--avx2", action="store_true", help="use no newer instructions")
    arguments = parser.parse_args()
    folder, peers = arguments.folder.resolve(), list(filter(None, arguments.peers.split(",")))
    (folder / "settings").mkdir(parents=True, exist_ok=True)
    env = (_AVX2 if arguments.avx2 else {}) | {
        "YOLO_OFFLINE": "true",
        "YOLO_AUTOINSTALL": "false",
        "YOLO_CONFIG_DIR": str(folder / "settings"),
        "CUDA_VISIBLE_DEVICES": "",
    }
    python = set_up_peers(folder, arguments.peers_python, env) if peers else None
    builders: dict[str, Callable[[Path], Path]] = {
        "airports": lambda path: join_images(path, arguments.airports, 2),
        "sea": lambda path: join_images(path, arguments.sea, 7),
        "dense": lambda p: build_scene(
            p, load_tiles(arguments.dense), DENSE_SIDE_PX, DENSE_SIDE_PX
        ),
    }
    ours = partial(detect_cost, env=env)
    options = ["--device", "cpu", "--model", arguments.model]

    # As an installed package that has run before: with its bytecode, and its model compiled.
    compileall.compile_dir(Path(dafne_geo.__file__).parent, quiet=1)
    tiny = build_scene(folder / "tiny.tif", [np.full((3, 64, 64), 99, np.uint8)], 64, 64)
    ours(tiny, *options)
    print(f"start-up, as a job on 64 x 64 pixels: {ours(tiny, *options)}")

    for name in (name for name in builders if getattr(arguments, name)):
        scene = folder / f"{name}.tif"
        if not scene.exists():
            builders[name](scene)
        native = ["--resolution", "native"] if name == "dense" else []
        contenders = {"dafne-geo": partial(ours, scene, *options, *native)}
        contenders |= {p: partial(cost_of, [python, PEERS, p, scene], env=env) for p in peers}
        rounds = [[run() for run in contenders.values()] for _ in range(arguments.rounds)]
        own_seconds = statistics.median(costs[0].seconds for costs in rounds)
        for contender, costs in zip(contenders, zip(*rounds, strict=True), strict=True):
            seconds = [cost.seconds for cost in costs]
            median = Cost(statistics.median(seconds), max(cost.megabytes for cost in costs))
            print(
                f"{name}, {contender}: {median} ({min(seconds):.2f} to {max(seconds):.2f} s), "
                f"{median.seconds / own_seconds:.2f} x our time",
                flush=True,
            )


if __name__ == "__main__":
    main()
