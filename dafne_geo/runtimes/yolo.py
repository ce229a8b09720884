"""Running an oriented-box model that was imported from Ultralytics, with OpenVINO on the CPU."""

import queue
from typing import Any

import numpy as np
import openvino
import openvino.opset13
from numpy.typing import NDArray

from dafne_geo.architecture import YoloArchitecture
from dafne_geo.errors import DafneError
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.quads import Floats, rectangles
from dafne_geo.openvino_core import CORE
from dafne_geo.runtimes.base import Candidates
from dafne_geo.zoo.card import Inference
from dafne_geo.zoo.folder import ONNX, Model

_MAX_STREAMS = 4
_PADDING_GREY = 114
_FLOAT16_MAX = 65504
_MAX_SPLITS, _SPLIT_OVERLAP_PX = 6, 48


class YoloRuntime:
    """A `Runtime` for YOLOv8, YOLO11 and YOLO26, exported with or without NMS."""

    def __init__(
        self, model: Model, architecture: YoloArchitecture, precision: str, cores: int
    ) -> None:
        if precision not in ("auto", "float32"):
            raise DafneError("An imported YOLO model runs in float32. Leave out --precision.")
        self._architecture = architecture
        self.parallel = min(cores, _MAX_STREAMS)
        self.device = f"cpu (OpenVINO, float32, {cores} core{'s' * (cores > 1)})"
        settings = {
            "NUM_STREAMS": self.parallel,
            "INFERENCE_NUM_THREADS": cores,
            "INFERENCE_PRECISION_HINT": "f32",
        }
        self._idle: queue.LifoQueue[Any] = queue.LifoQueue()
        try:
            graph = CORE.read_model(model.folder / ONNX)
            graph.reshape([1, 3, *architecture.input_px])
            _protect_slices(graph)
            compiled = CORE.compile_model(graph, "CPU", settings)
            self._dtype = compiled.input().element_type.to_dtype()
            for _ in range(self.parallel):
                self._idle.put(compiled.create_infer_request())
            # OpenVINO's bindings deadlock if two threads make their first calls at the same time.
            self._run(np.zeros((*architecture.input_px, 3), np.uint8))
        except RuntimeError as error:
            raise DafneError(
                f"{model.folder / ONNX} is damaged or does not fit its card. Import it again.",
                "bad_model",
            ) from error

    def candidates(
        self,
        rgb: NDArray[np.uint8],
        inference: Inference,
        min_score: float,
        max_per_level: int | None = None,
    ) -> Candidates:
        """The boxes of one image (H, W, 3) that reach `min_score`."""
        # The model was trained with grey padding, where a window has black beyond its scene.
        size = [np.flatnonzero(rgb.any(axis=(axis, 2))).max(initial=0) + 1 for axis in (0, 1)]
        rows = self._rows_in(rgb, np.array([[0, 0], size]), min_score, _MAX_SPLITS)
        corners_px = rectangles(rows[:, :2], rows[:, 2], rows[:, 3], rows[:, 6])
        return Candidates(Boxes(corners_px, rows[:, 4], rows[:, 5].astype(np.int64)), rows[:, :2])

    def _rows_in(
        self, rgb: NDArray[np.uint8], region: NDArray[np.int64], min_score: float, splits: int
    ) -> Floats:
        """Rows (N, 7) of x, y, width, height, score, class and angle, found within `region` (2, 2)."""
        (left, top), (right, bottom) = region
        image = np.full((*self._architecture.input_px, 3), _PADDING_GREY, np.uint8)
        image[top:bottom, left:right] = rgb[top:bottom, left:right]
        rows = self._run(image)
        rows[:, 4] = rows[:, 4].round(6)
        passed = rows[:, 4] >= min_score
        if not (self._architecture.selects_boxes and passed.all() and splits):
            return rows[passed & np.isfinite(rows).all(axis=1)]
        # The graph gives only its best 300 boxes or so, and all are good: there may be more.
        # So each half of the region is run alone.
        axis = int(np.argmax(region[1] - region[0]))
        middle = region[:, axis].sum() // 2
        first, second = region.copy(), region.copy()
        first[1, axis] = min(middle + _SPLIT_OVERLAP_PX, region[1, axis])
        second[0, axis] = max(middle - _SPLIT_OVERLAP_PX, region[0, axis])
        before, after = (
            self._rows_in(rgb, half, min_score, splits - 1) for half in (first, second)
        )
        return np.concatenate([before[before[:, axis] < middle], after[after[:, axis] >= middle]])

    def _run(self, image: NDArray[np.uint8]) -> Floats:
        values = (image.transpose(2, 0, 1)[None] / np.float32(255)).astype(self._dtype, order="C")
        request = self._idle.get()
        try:
            request.start_async([values], share_inputs=True)
            request.wait()
            output: Floats = request.get_output_tensor(0).data[0].astype(float)
        finally:
            self._idle.put(request)
        if self._architecture.selects_boxes:
            return output
        # Otherwise each column is a location: the box, a score for each class, and the angle.
        scores = output[4:-1]
        return np.vstack([output[:4], scores.max(axis=0), scores.argmax(axis=0), output[-1]]).T


def _protect_slices(graph: Any) -> None:
    """Put a clamp that changes nothing between each slice and a `GatherElements` that reads it.

    OpenVINO 2026 otherwise removes such a slice as needless, and then fails on YOLO26's last layer.
    """
    for node in graph.get_ops():
        if node.get_type_name() == "GatherElements":
            values = node.input_value(0)
            if values.get_node().get_type_name() == "Slice":
                clamped = openvino.opset13.clamp(values, -_FLOAT16_MAX, _FLOAT16_MAX)
                node.input(0).replace_source_output(clamped.output(0))
