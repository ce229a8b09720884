"""The CPU runtime: OpenVINO, without torch."""

import platform
import queue
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dafne_geo.errors import DafneError
from dafne_geo.openvino_core import CORE
from dafne_geo.runtimes.compiled import compile_cached, compile_graph
from dafne_geo.runtimes.dafne import DafneRuntime, LevelOutputs
from dafne_geo.runtimes.instructions import allows_bfloat16
from dafne_geo.zoo.folder import INT8_GRAPH, ONNX, Model

# Each stream holds a window's activations. Beyond this many, two cores share one, to save memory.
_SINGLE_CORE_STREAMS = 4
_HINTS = {"float32": "f32", "bfloat16": "bf16", "int8": "f32"}


class OpenVinoRuntime(DafneRuntime):
    """Runs several windows in parallel, on all cores.

    Args:
        model: What to run.
        precision: `float32`, `bfloat16`, `int8`, or `auto` for the fastest that suits this
            processor and has been checked for this model.
        cores: How many to use.
    """

    def __init__(self, model: Model, precision: str, cores: int) -> None:
        precision = _choose_precision(model, precision)
        self.parallel = max(min(cores, _SINGLE_CORE_STREAMS), cores // 2)
        self._architecture = model.card.dafne
        path = model.folder / (INT8_GRAPH if precision == "int8" else ONNX)
        settings: dict[str, Any] = {
            "NUM_STREAMS": self.parallel,
            "INFERENCE_NUM_THREADS": cores,
            "INFERENCE_PRECISION_HINT": _HINTS[precision],
            "ENABLE_CPU_PINNING": False,
        }
        levels = self._architecture.levels
        try:
            build = compile_cached if precision == "int8" else compile_graph
            compiled = build(path, self._architecture, settings)
            classes = compiled.output(f"passed_p{levels[0]}_logits").partial_shape[0]
            if classes.get_length() != len(model.card.classes):
                raise RuntimeError("the card has another number of classes")
            requests = [compiled.create_infer_request() for _ in range(self.parallel)]
            self._warm_up(requests)
        except (RuntimeError, KeyError, OSError) as error:
            raise DafneError(
                f"{path} is damaged or does not fit its card. Copy the model again.", "bad_model"
            ) from error
        self._idle: queue.LifoQueue[Any] = queue.LifoQueue()
        for request in requests:
            self._idle.put(request)
        self.device = f"cpu (OpenVINO, {precision}, {cores} core{'s' * (cores > 1)})"

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[LevelOutputs]:
        """Run one window (H, W, 3), with H and W multiples of 32."""
        request = self._idle.get()
        try:
            _start(request, rgb, min_logit)
            request.wait()
            return [
                self._outputs(request, level, rgb.shape[1]) for level in self._architecture.levels
            ]
        finally:
            self._idle.put(request)

    def _warm_up(self, requests: list[Any]) -> None:
        # OpenVINO's bindings deadlock if two threads make their first calls at the same time.
        for request in requests:
            _start(request, np.zeros((32, 32, 3), np.uint8), 0)
        for request in requests:
            request.wait()
            self._outputs(request, self._architecture.levels[0], 32)

    def _outputs(self, request: Any, level: int, width_px: int) -> LevelOutputs:
        def output(name: str) -> NDArray[Any]:
            return np.array(request.get_tensor(f"passed_p{level}_{name}").data.T)

        rows, columns = np.divmod(output("cells").astype(np.int64), -(-width_px // 2**level))
        return LevelOutputs(
            2**level,
            np.stack([columns, rows], axis=1),
            output("logits"),
            output("corners"),
            output("centerness") if self._architecture.centerness != "none" else None,
            output("heading") if self._architecture.heading else None,
        )


def _start(request: Any, rgb: NDArray[np.uint8], min_logit: float) -> None:
    bands = np.ascontiguousarray(rgb.transpose(2, 0, 1)[None])
    request.start_async([bands, np.array(min_logit, np.float32)], share_inputs=True)


def _choose_precision(model: Model, asked: str) -> str:
    has_int8 = (model.folder / INT8_GRAPH).is_file()
    has_bfloat16 = "BF16" in CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    has_bfloat16 &= allows_bfloat16()
    if asked == "int8" and not has_int8:
        raise DafneError(f"{model.folder} holds no quantised copy. Leave out --precision.")
    if asked == "float16" or (asked == "bfloat16" and not has_bfloat16):
        raise DafneError(f"This processor does not compute in {asked}. Leave out --precision.")
    if asked != "auto":
        return asked
    # The quantised copy is made and checked for x86. Other processors may only emulate it.
    on_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return "int8" if has_int8 and on_x86 else "bfloat16" if has_bfloat16 else "float32"
