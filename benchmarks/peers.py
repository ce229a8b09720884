"""The other tools of `benchmarks.speed`. This runs in their own environment, never in ours.

Usage: peers.py prepare|versions FOLDER, then peers.py sahi|openvino FOLDER/SCENE.tif
"""

import json
import os
import sys
from importlib.metadata import version
from pathlib import Path

import numpy as np
import ultralytics

SLICE_PX, OVERLAP_PX, CLASSES = 1024, 200, 15


def prepare(folder: Path) -> None:
    """Build YOLO26n-obb without trained weights, and export it to OpenVINO."""
    import onnx
    import torch
    from openvino import convert_model, save_model
    from ultralytics.nn.tasks import OBBModel

    ultralytics.settings.update({"sync": False})
    network = OBBModel("yolo26n-obb.yaml", nc=CLASSES, verbose=False)
    torch.save({"model": network, "train_args": {"task": "obb"}}, folder / "yolo.pt")
    # Through ONNX, because the direct export needs torch.jit.trace, which recent versions lack.
    graph = ultralytics.YOLO(folder / "yolo.pt").export(
        format="onnx", imgsz=SLICE_PX, simplify=False
    )
    exported = folder / "yolo_openvino_model"
    save_model(convert_model(graph), exported / "yolo.xml", compress_to_fp16=False)
    metadata = {entry.key: entry.value for entry in onnx.load(graph).metadata_props}
    (exported / "metadata.yaml").write_text(json.dumps(metadata), encoding="utf-8")


def versions(_: Path) -> None:
    """Print what is installed, since the peers' speed differs much between their releases."""
    print(*(f"{name} {version(name)}" for name in ("sahi", "ultralytics", "openvino")), sep=", ")


def sahi(path: Path) -> None:
    """SAHI's sliced prediction."""
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained(
        "ultralytics", str(path.with_name("yolo.pt")), device="cpu", image_size=SLICE_PX
    )
    overlap = OVERLAP_PX / SLICE_PX
    get_sliced_prediction(
        str(path),
        model,
        SLICE_PX,
        SLICE_PX,
        overlap,
        overlap,
        perform_standard_pred=False,
    )


def openvino(path: Path) -> None:
    """The exported network, run by Ultralytics over windows that rasterio reads."""
    import rasterio
    from openvino import Core  # noqa: TID251

    if "ONEDNN_MAX_CPU_ISA" in os.environ:
        # OpenVINO would still choose bfloat16 where the processor has it, and then fail.
        def in_float32(core: Core, *arguments: object, config: dict, **more: object) -> object:
            config = config | {"INFERENCE_PRECISION_HINT": "f32"}
            return compile_model(core, *arguments, config=config, **more)

        compile_model, Core.compile_model = Core.compile_model, in_float32

    model = ultralytics.YOLO(path.with_name("yolo_openvino_model"), task="obb")
    with rasterio.open(path) as scene:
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


if __name__ == "__main__":
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    jobs = {job.__name__: job for job in (prepare, versions, sahi, openvino)}
    jobs[sys.argv[1]](Path(sys.argv[2]))
