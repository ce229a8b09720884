"""The paper's network against values that the authors' code computed."""

import json
import zlib

import numpy as np
import pytest
import torch

from dafne_geo import import_model
from dafne_geo.errors import DafneError
from dafne_geo.network.dafne import Dafne
from dafne_geo.network.losses import DafneLoss
from dafne_geo.network.predictions import Predictions
from dafne_geo.network.targets import Targets
from dafne_geo.openvino_core import CORE
from dafne_geo.training.recipe import load_recipe
from dafne_geo.zoo.published import from_tensors

DOTA, HRSC = "dota-1.0_r101_ms", "hrsc_r50_ms"


def filled(shared, name):
    tensors = {}
    for key, shape in json.loads((shared / f"reference/{name}.keys.json").read_text()).items():
        r = np.random.RandomState(zlib.crc32(key.encode())).standard_normal(shape)
        if len(shape) == 4:
            r = r / np.sqrt(np.prod(shape[1:]))
        else:
            r = (
                1 + 0.1 * np.tanh(r)
                if key.endswith(("weight", "running_var", "scale"))
                else 0.1 * r
            )
        tensors[key] = torch.from_numpy(r.astype(np.float32))
    return tensors


def test_heads_assignment_and_losses_match_the_authors(shared):
    wanted = np.load(shared / f"reference/{DOTA}.npz")
    network, _ = from_tensors(filled(shared, DOTA))
    with torch.no_grad():
        levels = network(torch.from_numpy(wanted["image_rgb"][None]))
    for number, level in enumerate(levels, start=3):
        for name in ("logits", "corners", "center", "centerness"):
            np.testing.assert_allclose(
                getattr(level, name)[0], wanted[f"p{number}_{name}"], atol=1e-3
            )

    objective = load_recipe("paper").objective.model_copy(update={"centerness_alpha": 3})
    quads, classes = torch.from_numpy(wanted["quads"]), torch.from_numpy(wanted["classes"])
    targets = Targets(quads, classes, torch.zeros(7).long())
    loss = DafneLoss(network.architecture, objective)
    predictions = Predictions.from_levels(levels, network.architecture.strides)
    positives = loss.assign(predictions, targets)
    assigned = np.full(2046, -1)
    assigned[positives.locations] = positives.objects
    assert assigned.tolist() == wanted["assigned_object"].tolist()
    relative = predictions.in_strides(quads[positives.objects], positives.locations)
    central = loss.centerness_targets(relative)
    np.testing.assert_allclose(central, wanted["centerness_targets"], atol=1e-4)
    terms = loss(levels, targets)
    np.testing.assert_allclose(
        terms[:4], [wanted[f"loss_{n}"] for n in ("cls", "corners", "center", "ctr")], rtol=1e-4
    )


@pytest.mark.parametrize(("name", "first_class"), [(DOTA, "plane"), (HRSC, "ship")])
def test_an_imported_checkpoint_matches_through_its_onnx(shared, tmp_path, name, first_class):
    torch.save(
        {"model": filled(shared, name), "iteration": 9, "optimizer": {}}, tmp_path / "any.pth"
    )
    model = import_model(tmp_path / "any.pth", tmp_path / "model")
    assert model.card.classes[0] == first_class
    wanted = np.load(shared / f"reference/{name}.npz")
    compiled = CORE.compile_model(
        model.folder / "model.onnx", "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    )
    outputs = compiled(wanted["image_rgb"][None])
    assert len(outputs) == 20
    for port, values in outputs.items():
        name = next(name for name in port.names if name in wanted)
        np.testing.assert_allclose(values[0], wanted[name], atol=1e-3)


def test_the_papers_network_has_the_papers_size():
    network = Dafne(load_recipe("paper").architecture, 1)
    norms = {
        id(p)
        for m in network.modules()
        if isinstance(m, torch.nn.BatchNorm2d)
        for p in m.parameters()
    }
    assert sum(p.numel() for p in network.parameters() if id(p) not in norms) == 34_438_353


def test_a_checkpoint_that_would_run_code_is_refused(tmp_path):
    class Payload:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    torch.save({"model": {}, "more": Payload()}, tmp_path / "code.pth")
    torch.save({"model": {"fc.weight": torch.ones(2)}}, tmp_path / "other.pth")
    for name in ("code.pth", "other.pth"):
        with pytest.raises(DafneError, match="none of the four published"):
            import_model(tmp_path / name, tmp_path / "model")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["code.pth", "other.pth"]
