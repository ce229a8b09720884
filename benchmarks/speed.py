"""The whole job on a dense 8,192 x 8,192 GeoTIFF, beside SAHI and Ultralytics with OpenVINO."""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import time
from pathlib import Path

import numpy as np

import dafne_geo
from benchmarks.scenes import build_scene, load_tiles
from benchmarks.timing import Cost, cost_of, detect_cost
from dafne_geo.detection.parallel import in_order
from dafne_geo.detection.plan import plan_scene
from dafne_geo.detection.settings import Settings
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.runtimes.devices import load_runtime
from dafne_geo.zoo.folder import ONNX, open_model

SIDE_PX = 8192
PEERS = Path(__file__).with_name("peers.py")


def network_seconds(path: Path) -> float:
    """The time of the loaded network alone, on the scene's windows once they are in memory."""
    model = open_model()
    runtime = load_runtime(model, "cpu")
    with Scene(str(path), Reading(limits_m=model.card.inference.pixel_size_m)) as scene:
        plan = plan_scene(scene, model.card, Settings())
        windows = [scene.read(window.extent, window.reduction).rgb for window in plan.windows]
    started = time.perf_counter()
    for _ in in_order(
        lambda rgb: runtime.candidates(rgb, model.card.inference, 1), windows, runtime.parallel
    ):
        pass
    return time.perf_counter() - started


def set_up_peers(folder: Path, env: dict[str, str]) -> Path:
    """Their own environment, since Ultralytics is AGPL. Returns its Python."""
    python = folder / "env/bin/python"
    if not (folder / "yolo_openvino_model").exists():
        subprocess.run(["uv", "venv", "-q", "--allow-existing", folder / "env"], check=True)
        # Ultralytics exports through torch.jit.trace, which later versions lack.
        packages = ["torch<2.15", "ultralytics", "sahi", "openvino", "rasterio"]
        subprocess.run(["uv", "pip", "install", "-q", "--python", python, *packages], check=True)
        cost_of([python, PEERS, "prepare", folder], env=env)
    shutil.copy(open_model().folder / ONNX, folder / "ours.onnx")
    return python


def main() -> None:
    """Run the contenders in turn, and print their medians."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=Path, help="a folder of real images")
    parser.add_argument(
        "folder", type=Path, help="for the scenes and the peers; it can be used again"
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-peers", action="store_true")
    arguments = parser.parse_args()
    folder, tiles = arguments.folder.resolve(), load_tiles(arguments.images)
    (folder / "settings").mkdir(parents=True, exist_ok=True)
    dense = build_scene(folder / "dense.tif", tiles, SIDE_PX, SIDE_PX)
    sparse = build_scene(folder / "sparse.tif", tiles, SIDE_PX, SIDE_PX, filled=0.1)
    tiny = build_scene(folder / "tiny.tif", tiles, 64, 64)
    # As an installed package that has run before: with its bytecode, and its model compiled.
    compileall.compile_dir(Path(dafne_geo.__file__).parent, quiet=1)
    detect_cost(tiny, "--device", "cpu")
    contenders = {
        "dafne-geo": lambda: detect_cost(dense, "--device", "cpu"),
        "dafne-geo, nine tenths nodata": lambda: detect_cost(sparse, "--device", "cpu"),
        "dafne-geo, start-up (64 x 64 pixels)": lambda: detect_cost(tiny, "--device", "cpu"),
        "dafne-geo, the network alone": lambda: Cost(network_seconds(dense), float("nan")),
    }
    if not arguments.no_peers:
        env = {
            "YOLO_OFFLINE": "true",
            "YOLO_AUTOINSTALL": "false",
            "YOLO_CONFIG_DIR": str(folder / "settings"),
            "CUDA_VISIBLE_DEVICES": "",
        }
        python = set_up_peers(folder, env)
        subprocess.run([python, PEERS, "network", folder], env=os.environ | env, check=True)
        contenders["SAHI with YOLO26n-obb"] = lambda: cost_of(
            [python, PEERS, "sahi", folder], env=env
        )
        contenders["YOLO26n-obb in OpenVINO"] = lambda: cost_of(
            [python, PEERS, "openvino", folder], env=env
        )
    rounds = [[run() for run in contenders.values()] for _ in range(arguments.rounds)]
    for name, costs in zip(contenders, zip(*rounds, strict=True), strict=True):
        seconds = [cost.seconds for cost in costs]
        median = Cost(statistics.median(seconds), max(cost.megabytes for cost in costs))
        print(f"{name}: {median} ({min(seconds):.2f} to {max(seconds):.2f} s)")
    whole, nodata, start, network = np.array([[c.seconds for c in costs[:4]] for costs in rounds]).T
    for name, ratios in (
        ("the job, in times the network", (whole - start) / network),
        ("the nodata scene, in times the dense one", (nodata - start) / (whole - start)),
    ):
        print(
            f"Start-up aside, {name}: {np.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
