import numpy as np
import pytest
import torch

from dafne_geo.architecture import Architecture
from dafne_geo.geometry.quads import canonical, rectangles
from dafne_geo.network.dafne import Dafne
from dafne_geo.network.dense import UNKNOWN, Dense, Targets
from dafne_geo.network.depthwise import speed_up_depthwise
from dafne_geo.network.losses import Objective, assign, losses

PAPER_RULES = Objective(assignment="size", focal_gamma=2, overlap_weight=0)


def targets_of(*boxes, known=1):
    x, y, *shape = np.array(boxes, float).reshape(-1, 5).T
    corners = torch.from_numpy(canonical(rectangles(np.stack([x, y], 1), *shape))).float()
    zeros = torch.zeros(len(boxes)).long()
    return Targets(
        corners, zeros, zeros, torch.full((2, 96, 96), known), torch.tensor([True, False])
    )


def predict(architecture=None):
    torch.manual_seed(0)
    network = Dafne(architecture or Architecture(), 2)
    with torch.autocast("cpu", torch.bfloat16):
        levels = network(torch.randint(0, 255, (2, 96, 96, 3), dtype=torch.uint8))
    return network, Dense.of(levels, network.architecture.strides)


@pytest.mark.parametrize("objective", [Objective(), PAPER_RULES])
@pytest.mark.parametrize(
    "boxes", [[], [(20, 20, 0, 0, 0)], [(20, 20, 30, 0, 0)], [(22, 22, 1, 1, 0)]]
)
def test_mixed_precision_stays_finite_on_empty_flat_and_one_pixel_boxes(objective, boxes):
    network, dense = predict()
    total = sum(losses(dense, targets_of(*boxes), network.architecture, objective))
    total.backward()
    assert total.isfinite()
    assert all(weight.grad.isfinite().all() for weight in network.parameters())


@pytest.mark.parametrize("corners", ["direct", "offset", "iterative", "center-to-corner"])
@pytest.mark.parametrize("centerness", ["none", "axis-aligned", "oriented"])
def test_every_variant_trains_all_its_weights(corners, centerness):
    network, dense = predict(
        Architecture(corners=corners, centerness=centerness, levels=(3,), widths=(16,))
    )
    sum(
        losses(dense, targets_of((40, 40, 50, 20, 1)), network.architecture, PAPER_RULES)
    ).backward()
    assert all(weight.grad.any() for weight in network.heads.parameters())


def test_an_object_thinner_than_the_stride_still_gets_a_location():
    targets = targets_of((16, 16, 9, 1, 0), (48, 48, 60, 1, 0), (80.1, 8, 4, 2, 0.7))
    assert set(assign(predict()[1], targets, Objective()).objects.tolist()) == {0, 1, 2}


@pytest.mark.parametrize(
    ("known", "taught"), [(UNKNOWN, set()), (24, {(16, 0)}), (12, {(8, 0), (16, 0)})]
)
def test_ground_is_learned_as_background_only_for_what_is_labelled_on_it(known, taught):
    network, dense = predict()  # Untrained, each location predicts a box of two strides.
    dense.logits.retain_grad()
    losses(dense, targets_of(known=known), network.architecture, PAPER_RULES).classes.backward()
    _, locations, classes = dense.logits.grad.nonzero().T
    assert set(zip(dense.stride_px[locations].tolist(), classes.tolist(), strict=True)) == taught


@pytest.mark.parametrize(("kernel", "stride", "size"), [(5, 1, 10), (5, 2, 12), (3, 2, 9)])
def test_fast_depthwise_gradients_equal_pytorchs(kernel, stride, size):
    conv = torch.nn.Conv2d(6, 6, kernel, stride, kernel // 2, groups=6, bias=False)
    values = torch.randn(3, 6, size, size + 3, requires_grad=True)
    wanted = torch.autograd.grad(conv(values).square().sum(), (values, conv.weight))
    speed_up_depthwise(conv)
    assert type(conv) is not torch.nn.Conv2d
    found = torch.autograd.grad(conv(values).square().sum(), (values, conv.weight))
    torch.testing.assert_close(found, wanted, rtol=1e-4, atol=1e-4)
