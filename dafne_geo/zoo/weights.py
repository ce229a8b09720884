"""Between a model folder and a PyTorch network."""

import contextlib
import io
import logging
import warnings
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from dafne_geo.errors import DafneError
from dafne_geo.network.dafne import Dafne
from dafne_geo.network.head import Level
from dafne_geo.zoo.card import Card
from dafne_geo.zoo.folder import ONNX, WEIGHTS, Model, write_card


def load_network(model: Model) -> Dafne:
    """The model's network, on the CPU, ready to evaluate."""
    try:
        network = Dafne(model.card.dafne, len(model.card.classes))
        network.load_state_dict(load_file(model.folder / WEIGHTS))
    except (SafetensorError, RuntimeError) as error:
        raise DafneError(
            f"{model.folder / WEIGHTS} is damaged or does not fit its card. Copy the model again."
        ) from error
    return network.eval()


def write_model(network: Dafne, card: Card, folder: Path, float16: bool = False) -> Model:
    """Fill `folder` with the card, the weights and the ONNX graph of a network on the CPU.

    With `float16`, convolution kernels are stored at half precision. They still run in float32.
    """
    folder.mkdir(parents=True, exist_ok=True)
    tensors = {
        name: (value.half() if float16 and value.ndim == 4 else value).contiguous()
        for name, value in network.state_dict().items()
    }
    (folder / WEIGHTS).write_bytes(save(tensors))
    _export(network.eval(), folder / ONNX, float16)
    return write_card(card, folder)


class _FlatOutputs(nn.Module):
    def __init__(self, network: Dafne) -> None:
        super().__init__()
        self.network = network

    def forward(self, image: Tensor) -> list[Tensor]:
        return [value for level in self.network(image) for value in level if value is not None]


def _export(network: Dafne, path: Path, float16: bool) -> None:
    example = torch.zeros(2, 288, 416, 3, dtype=torch.uint8)
    with torch.no_grad():
        names = [
            f"p{number}_{name}"
            for number, level in zip(network.architecture.levels, network(example), strict=True)
            for name, value in zip(Level._fields, level, strict=True)
            if value is not None
        ]
    any_size = torch.export.Dim.DYNAMIC
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
        warnings.simplefilter("ignore")
        program = torch.onnx.export(
            _FlatOutputs(network).eval(),
            (example,),
            input_names=["image_rgb"],
            output_names=names,
            dynamic_shapes=({0: any_size, 1: any_size, 2: any_size},),
            verbose=False,
        )
    assert program is not None
    # The exporter's notes hold stack traces, and with them this machine's paths.
    graph = program.model.graph
    for part in (graph, *graph, *graph.inputs, *graph.outputs, *graph.initializers.values()):
        part.metadata_props.clear()
    if float16:
        _halve_kernels(graph)
    program.save(path, external_data=False)


def _halve_kernels(graph: Any) -> None:
    """Store each convolution kernel of an ONNX graph as float16, with a cast back to float32."""
    from onnxscript import ir

    for kernel in {node.inputs[1]: None for node in graph if node.op_type == "Conv"}:
        tensor = ir.tensor(kernel.const_value.numpy().astype("float16"), name=f"{kernel.name}_half")
        half = ir.Value(name=tensor.name, const_value=tensor)
        graph.register_initializer(half)
        cast = ir.node("Cast", [half], {"to": int(ir.DataType.FLOAT)})
        graph.insert_before(graph[0], cast)
        ir.convenience.replace_all_uses_with(kernel, cast.outputs[0])
        del graph.initializers[kernel.name]
