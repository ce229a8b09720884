"""The other tools of `benchmarks.speed`. This runs in their own environment, never in ours.

Usage: peers.py prepare|sahi|openvino|network FOLDER
"""

import sys
import timeit
from pathlib import Path

import numpy as np
import ultralytics

SLICE_PX, OVERLAP_PX, CLASSES = 1024, 200, 15


def prepare(folder: Path) -> None:
    """Build YOLO26n-obb without trained weights, and export it to OpenVINO."""
    import torch
    from ultralytics.nn.tasks import OBBModel

    ultralytics.settings.update({"sync": False})
    network = OBBModel("yolo26n-obb.yaml", nc=CLASSES, verbose=False)
    torch.save({"model": network, "train_args": {"task": "obb"}}, folder / "yolo.pt")
    ultralytics.YOLO(folder / "yolo.pt").export(format="openvino", imgsz=SLICE_PX)


def sahi(folder: Path) -> None:
    """SAHI's sliced prediction."""
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained(
        "ultralytics", str(folder / "yolo.pt"), device="cpu", image_size=SLICE_PX
    )
    overlap = OVERLAP_PX / SLICE_PX
    get_sliced_prediction(
        str(folder / "dense.tif"),
        model,
        SLICE_PX,
        SLICE_PX,
        overlap,
        overlap,
        perform_standard_pred=False,
    )


def openvino(folder: Path) -> None:
    """The exported network, run by Ultralytics over windows that rasterio reads."""
    import rasterio

    model = ultralytics.YOLO(folder / "yolo_openvino_model", task="obb")
    with rasterio.open(folder / "dense.tif") as scene:
        rows, columns = (
            [*range(0, size - SLICE_PX, SLICE_PX - OVERLAP_PX), size - SLICE_PX]
            for size in scene.shape
        )
        for top in rows:
            for left in columns:
                rgb = scene.read(window=((top, top + SLICE_PX), (left, left + SLICE_PX)))
                model.predict(
                    np.ascontiguousarray(rgb[::-1].transpose(1, 2, 0)),
                    imgsz=SLICE_PX,
                    verbose=False,
                )


def network(folder: Path) -> None:
    """Print the milliseconds of one window at float32, for the peer's network and for ours."""
    from openvino import Core

    requests = {}
    for path, shape in (
        (folder / "yolo_openvino_model/yolo.xml", (1, 3, SLICE_PX, SLICE_PX)),
        (folder / "ours.onnx", (1, SLICE_PX, SLICE_PX, 3)),
    ):
        graph = Core().read_model(path)
        graph.reshape(list(shape))
        compiled = Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        request = requests[path.name] = compiled.create_infer_request()
        request.get_input_tensor().data[:] = 1
    # In turn, so that a busy moment of the machine slows both.
    rounds = [
        [timeit.timeit(request.infer, number=1) for request in requests.values()] for _ in range(30)
    ]
    for name, seconds in zip(requests, np.median(rounds, axis=0), strict=True):
        print(f"{name} at float32: {1000 * seconds:.0f} ms a window")


if __name__ == "__main__":
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    {job.__name__: job for job in (prepare, sahi, openvino, network)}[sys.argv[1]](
        Path(sys.argv[2])
    )
