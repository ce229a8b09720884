"""The CPU runtime: OpenVINO, without torch."""

import platform
import queue
from typing import Any

import numpy as np
import openvino
from numpy.typing import NDArray

from dafne_geo.errors import DafneError
from dafne_geo.runtimes.candidates import Candidates
from dafne_geo.runtimes.compiled import compile_cached, compile_graph
from dafne_geo.zoo.folder import INT8_GRAPH, ONNX, Model

# Each stream holds a window's activations, so more would cost memory and gain little.
_MOST_STREAMS = 4
_HINTS = {"float32": "f32", "bfloat16": "bf16", "int8": "f32"}


class OpenVinoRuntime:
    """Runs several windows side by side, on all cores.

    Args:
        model: What to run.
        precision: `float32`, `bfloat16`, `int8`, or `auto` for the fastest that suits this
            processor and has been checked for this model.
        cores: How many to use.
    """

    def __init__(self, model: Model, precision: str, cores: int) -> None:
        core = openvino.Core()
        precision = _choose_precision(core, model, precision)
        self.parallel = min(cores, _MOST_STREAMS)
        self._architecture = model.card.architecture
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
            compiled = build(core, path, levels, settings)
            classes = compiled.output(f"fired_p{levels[0]}_logits").partial_shape[0]
            if classes.get_length() != len(model.card.classes):
                raise RuntimeError("the card has another number of classes")
        except (RuntimeError, KeyError, OSError) as error:
            raise DafneError(
                f"{path} is damaged or does not fit its card. Copy the model again."
            ) from error
        self._idle: queue.LifoQueue[Any] = queue.LifoQueue()
        requests = [compiled.create_infer_request() for _ in range(self.parallel)]
        # The streams prepare side by side. Their first calls come from this one thread, since
        # OpenVINO's bindings deadlock if two make them at once.
        for request in requests:
            _start(request, np.zeros((32, 32, 3), np.uint8), 0)
        for request in requests:
            request.wait()
            self._fired(request, levels[0], 32)
            self._idle.put(request)
        self.device = f"cpu (OpenVINO, {precision}, {cores} core{'s' * (cores > 1)})"

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[Candidates]:
        """Run one window (H, W, 3), with H and W multiples of 32."""
        request = self._idle.get()
        try:
            _start(request, rgb, min_logit)
            request.wait()
            return [
                self._fired(request, level, rgb.shape[1]) for level in self._architecture.levels
            ]
        finally:
            self._idle.put(request)

    def _fired(self, request: Any, level: int, width_px: int) -> Candidates:
        def output(name: str) -> NDArray[Any]:
            return np.array(request.get_tensor(f"fired_p{level}_{name}").data.T)

        rows, columns = np.divmod(output("cells").astype(np.int64), -(-width_px // 2**level))
        has_centerness = self._architecture.centerness != "none"
        return Candidates(
            2**level,
            np.stack([columns, rows], axis=1),
            output("logits"),
            output("corners"),
            output("centerness") if has_centerness else None,
        )


def _start(request: Any, rgb: NDArray[np.uint8], min_logit: float) -> None:
    bands = np.ascontiguousarray(rgb.transpose(2, 0, 1)[None])
    request.start_async([bands, np.array(min_logit, np.float32)], share_inputs=True)


def _choose_precision(core: Any, model: Model, asked: str) -> str:
    has_int8 = (model.folder / INT8_GRAPH).is_file()
    has_bfloat16 = "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    if asked == "int8" and not has_int8:
        raise DafneError(f"{model.folder} holds no quantised copy. Leave out --precision.")
    if asked == "float16" or (asked == "bfloat16" and not has_bfloat16):
        raise DafneError(f"This processor does not compute in {asked}. Leave out --precision.")
    if asked != "auto":
        return asked
    # The quantised copy is made and checked for x86. Other processors may only emulate it.
    on_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return "int8" if has_int8 and on_x86 else "bfloat16" if has_bfloat16 else "float32"
