"""Importing oriented-box models that Ultralytics has exported to ONNX."""

import ast
import shutil
from pathlib import Path
from typing import Any

from dafne_geo.architecture import YoloArchitecture
from dafne_geo.errors import DafneError
from dafne_geo.openvino_core import CORE
from dafne_geo.zoo.card import Card, Inference
from dafne_geo.zoo.folder import ONNX, Model, write_card

_EXPORT_LINE = "yolo export model=YOUR-obb.pt format=onnx"
# Ultralytics' own default score. It suppresses at a ProbIoU of 0.7, which is about this IoU.
_DEFAULT_SCORE, _NMS_IOU = 0.25, 0.5


def read_card(path: Path, name: str) -> Card:
    """The card for the ONNX file at `path`, from the metadata that Ultralytics stores in it."""
    try:
        graph = CORE.read_model(path)
    except RuntimeError as error:
        raise DafneError(f"{path} is not an ONNX file, or is damaged.", "bad_model") from error
    metadata = {}
    if graph.has_rt_info(["framework"]):
        entries = graph.get_rt_info(["framework"]).astype(dict)
        metadata = {key: value.astype(str) for key, value in entries.items()}
    task = metadata.get("task")
    if task != "obb":
        cause = f"its task is {task!r}, not 'obb'" if task else "it lacks Ultralytics' metadata"
        raise DafneError(
            f"{path} is not an oriented-box model of Ultralytics: {cause}. "
            f"Export one with: {_EXPORT_LINE}",
            "bad_model",
        )
    try:
        return _card(graph, metadata, name)
    except (KeyError, IndexError, TypeError, ValueError, SyntaxError, RuntimeError) as error:
        raise DafneError(
            f"{path} has inputs, outputs or metadata that cannot be used ({error}). "
            f"Export it again with: {_EXPORT_LINE}",
            "bad_model",
        ) from error


def write_yolo_model(path: Path, card: Card, folder: Path) -> Model:
    """Fill `folder` with the card and a copy of the ONNX file at `path`."""
    folder.mkdir()
    shutil.copyfile(path, folder / ONNX)
    return write_card(card, folder)


def _card(graph: Any, metadata: dict[str, str], name: str) -> Card:
    names, arguments = (ast.literal_eval(metadata.get(key, "{}")) for key in ("names", "args"))
    height, width = ast.literal_eval(metadata["imgsz"])
    batch, channels = graph.input().partial_shape[:2]
    if channels.is_static and channels.get_length() != 3:
        raise ValueError("it does not take RGB images")
    if batch.is_static and batch.get_length() != 1:
        raise ValueError("its batch size is not 1")
    window_px = min(height, width) // 32 * 32
    licence = metadata.get("license", "The file states no licence")
    return Card(
        name=name,
        description=metadata.get("description", ""),
        terms=f"{licence}. The terms of its training data apply too.",
        architecture=YoloArchitecture(
            input_px=(height, width),
            selects_boxes=metadata.get("end2end") == "True" or bool(arguments.get("nms")),
        ),
        classes=tuple(str(names[number]) for number in range(len(names))),
        inference=Inference(
            window_px=window_px,
            fixed_window=True,
            halo_px=max(window_px // 256, 1) * 32 if window_px >= 128 else 0,
            longest_px=None,
            default_score=_DEFAULT_SCORE,
            nms_iou=_NMS_IOU,
        ),
    )
