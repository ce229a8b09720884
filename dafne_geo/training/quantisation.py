"""A quantised copy of a model, kept only if it scores as well as the original."""

import contextlib
import io
import logging
from collections.abc import Sequence

import numpy as np
import openvino

from dafne_geo.detection.detector import Detector
from dafne_geo.evaluation.result import Evaluation
from dafne_geo.evaluation.running import match_images
from dafne_geo.events import Event, Listener
from dafne_geo.labels.records import LabelledImage
from dafne_geo.training.data import PatchData
from dafne_geo.zoo.folder import INT8_GRAPH, INT8_WEIGHTS, ONNX, Model, write_card

MAX_LOSS = 0.01
_CALIBRATION_PATCHES = 192
_PATCHES_IN_A_STRIP = 8
_MAX_PATCH_PX = 320
_FRAME_PX, _FRAME_GREY = 32, 128


def _strips(patches: Sequence[np.ndarray]) -> list[np.ndarray]:
    """Patches (H, W, 3) joined in strips, whose typical extremes are to be the INT8 ranges.

    A single patch's extremes are too narrow for rare objects. Each strip has a grey frame, since
    black at an input's edge gives unusually high activations.
    """
    cut = np.stack([patch[:_MAX_PATCH_PX, :_MAX_PATCH_PX] for patch in patches])
    strips = cut.reshape(-1, _PATCHES_IN_A_STRIP * cut.shape[1], *cut.shape[2:])
    frame = ((0, 0), (_FRAME_PX, _FRAME_PX), (_FRAME_PX, _FRAME_PX), (0, 0))
    return list(np.pad(strips, frame, constant_values=_FRAME_GREY))


def quantise(model: Model, patches: Sequence[np.ndarray]) -> None:
    """Write the INT8 graph into the model's folder, calibrated on `patches` (H, W, 3)."""
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    import nncf
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    nncf.set_log_level(logging.ERROR)
    # Converted, not just read: shape arithmetic left between the layers would keep them apart.
    graph = openvino.convert_model(model.folder / ONNX)
    sums = [node for node in graph.get_ops() if node.get_type_name() == "Concat"]
    sums += [user.get_node() for node in sums for user in node.output(0).get_target_inputs()]
    strips = _strips(patches)
    quantised = nncf.quantize(
        graph,
        nncf.Dataset([strip[None] for strip in strips]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(strips),
        # Corners would lose a fraction of a stride if their terms were rounded before they are added.
        ignored_scope=nncf.Scope(names=[node.get_friendly_name() for node in sums]),
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            # Without VNNI, sums of full 8-bit products saturate. Seven-bit weights cannot.
            overflow_fix=nncf.OverflowFix.ENABLE,
            activations_range_estimator_params=RangeEstimatorParametersSet.MEDIAN_MINMAX,
        ),
    )
    openvino.save_model(quantised, model.folder / INT8_GRAPH, compress_to_fp16=False)


def add_checked_int8(
    model: Model, data: PatchData, held_out: Sequence[LabelledImage], listener: Listener
) -> Model:
    """Quantise on training patches, and keep the copy if it loses at most `MAX_LOSS` mAP."""
    if model.card.scores is None or model.card.architecture.family == "paper":
        return model
    patches = [s["image"].permute(1, 2, 0).numpy() for s in data.samples(_CALIBRATION_PATCHES)]
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF draws a bar there.
        quantise(model, patches)
    matched = match_images(Detector(model, "cpu", "int8"), held_out)
    score = Evaluation(list(matched), model.card.inference.default_score).map
    if score >= model.card.scores.map - MAX_LOSS:
        listener(Event("progress", message=f"The faster INT8 copy scores mAP {score:.3f}."))
        return write_card(model.card.model_copy(update={"int8_map": round(score, 4)}), model.folder)
    listener(
        Event("progress", message=f"An INT8 copy scored only mAP {score:.3f}, and is left out.")
    )
    for name in (INT8_GRAPH, INT8_WEIGHTS):
        (model.folder / name).unlink()
    return model
