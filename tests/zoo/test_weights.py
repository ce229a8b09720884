import numpy as np
import torch

from dafne_geo.architecture import Architecture
from dafne_geo.network.dafne import Dafne
from dafne_geo.openvino_core import CORE
from dafne_geo.zoo.card import Card
from dafne_geo.zoo.weights import load_network, write_model


def test_float16_halves_the_files_and_hardly_changes_the_outputs(tmp_path):
    torch.manual_seed(0)
    architecture = Architecture(backbone="test_resnet", heading=True)
    network = Dafne(architecture, 1).eval()
    card = Card(name="half", terms="", architecture=architecture, classes=("ship",))
    model = write_model(network, card, tmp_path, float16=True)
    full_bytes = 4 * sum(weight.numel() for weight in network.parameters())
    assert all(path.stat().st_size < 0.6 * full_bytes for path in model.files())

    image = torch.randint(0, 255, (1, 64, 96, 3), dtype=torch.uint8)
    with torch.no_grad():
        wanted, loaded = network(image)[0].heading, load_network(model)(image)[0].heading
    compiled = CORE.compile_model(
        tmp_path / "model.onnx", "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    )
    for found in (loaded, compiled(image.numpy())["p2_heading"]):
        np.testing.assert_allclose(found, wanted, atol=0.01 * float(wanted.abs().max()))
