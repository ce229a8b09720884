from dataclasses import replace
from math import inf, log, pi

import numpy as np
import pytest
import shapely
import torch

from dafne_geo.architecture import Architecture
from dafne_geo.geometry.quads import canonical, rectangles
from dafne_geo.network.box_metrics import envelopes
from dafne_geo.network.dafne import Dafne
from dafne_geo.network.head import Level
from dafne_geo.network.losses import DafneLoss, Objective
from dafne_geo.network.predictions import Predictions
from dafne_geo.network.targets import Targets
from dafne_geo.training.recipe import load_recipe

PAPER = load_recipe("paper").objective
ONE_LEVEL = Architecture(levels=(3,), widths=(16,), corners="direct", heading=True)


def corners_of(*boxes):
    x, y, *shape = np.array(boxes, float).reshape(-1, 5).T
    return torch.from_numpy(canonical(rectangles(np.stack([x, y], 1), *shape))).float()


def targets_of(*boxes, **more):
    zeros = torch.zeros(len(boxes)).long()
    return Targets(corners_of(*boxes), zeros, zeros, **more)


def predict(architecture=None):
    torch.manual_seed(0)
    network = Dafne(architecture or Architecture(), 2)
    with torch.autocast("cpu", torch.bfloat16):
        return network, network(torch.randint(0, 255, (2, 96, 96, 3), dtype=torch.uint8))


def predicting(box, heading=(0.0, 0.0)):
    """The outputs of `ONE_LEVEL` if every location predicts `box`."""
    xy = torch.cartesian_prod(torch.arange(12), torch.arange(12)).flip(1) + 0.5
    corners = (corners_of(box) / 8 - xy[:, None]).reshape(1, 12, 12, 8).permute(0, 3, 1, 2)
    zeros = torch.zeros(1, 1, 12, 12)
    return [Level(zeros, corners, None, zeros, zeros + torch.tensor(heading).view(1, 2, 1, 1))]


@pytest.mark.parametrize("objective", [Objective(), PAPER])
@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize(
    "boxes", [[], [(20, 20, 0, 0, 0)], [(20, 20, 30, 0, 0)], [(22, 22, 1, 1, 0)]]
)
def test_mixed_precision_stays_finite_on_empty_flat_and_one_pixel_boxes(objective, upright, boxes):
    network, levels = predict(Architecture(heading=True))
    targets = targets_of(*boxes, upright=torch.full([len(boxes)], upright))
    total = sum(DafneLoss(network.architecture, objective)(levels, targets))
    total.backward()
    assert total.isfinite()
    assert all(w.grad.isfinite().all() for w in network.parameters() if w.requires_grad)


@pytest.mark.parametrize("corners", ["direct", "offset", "iterative", "center-to-corner"])
@pytest.mark.parametrize("centerness", ["none", "axis-aligned", "oriented"])
def test_every_variant_trains_all_its_weights(corners, centerness):
    architecture = Architecture(corners=corners, centerness=centerness, levels=(3,), widths=(16,))
    network, levels = predict(architecture)
    sum(DafneLoss(architecture, PAPER)(levels, targets_of((40, 40, 50, 20, 1)))).backward()
    assert all(weight.grad.any() for weight in network.heads.parameters())


def test_an_object_thinner_than_the_stride_still_gets_a_location():
    targets = targets_of((16, 16, 9, 1, 0), (48, 48, 60, 1, 0), (80.1, 8, 4, 2, 0.7))
    network, levels = predict()
    predictions = Predictions.from_levels(levels, network.architecture.strides)
    positives = DafneLoss(network.architecture).assign(predictions, targets)
    assert set(positives.objects.tolist()) == {0, 1, 2}


@pytest.mark.parametrize(
    ("region", "limits", "taught"),
    [
        (0, [0, 0], set()),
        (1, [inf, inf], {(stride, number) for stride in (4, 8, 16) for number in (0, 1)}),
        (2, [24, inf], {(16, 0)}),
        (2, [inf, 12], {(8, 1), (16, 1)}),
    ],
)
def test_background_is_learned_only_for_what_is_labelled_on_it(region, limits, taught):
    network, levels = predict()  # Untrained, each location predicts a box of two strides.
    targets = targets_of(
        known=torch.full((2, 96, 96), region), labelled_from_px=torch.tensor([[limits]] * 2)
    )
    loss = DafneLoss(network.architecture, PAPER)(levels, targets).classes
    gradients = torch.autograd.grad(loss, [level.logits for level in levels])
    assert taught == {
        (stride, number)
        for stride, gradient in zip((4, 8, 16), gradients, strict=True)
        for number in gradient.nonzero()[:, 1].tolist()
    }


def test_an_envelope_lies_along_the_sides_of_its_frame():
    box, frame = corners_of((40, 40, 50, 10, 0.5)), corners_of((0, 0, 9, 5, 1.2))
    level = shapely.affinity.rotate(shapely.Polygon(box[0]), -1.2, (0, 0), use_radians=True)
    wanted = shapely.affinity.rotate(level.envelope, 1.2, (0, 0), use_radians=True)
    assert shapely.Polygon(envelopes(box, frame)[0]).symmetric_difference(wanted).area < 0.01


@pytest.mark.parametrize("angle", [pi / 4, -pi / 4])
def test_an_upright_label_accepts_any_box_that_has_it_as_its_envelope(angle):
    side = (50 + 10) / 2**0.5
    targets, levels = targets_of((48, 48, side, side, 0)), predicting((48, 48, 50, 10, angle))
    as_oriented = DafneLoss(ONE_LEVEL)(levels, targets)
    as_upright = DafneLoss(ONE_LEVEL)(levels, replace(targets, upright=torch.tensor([True])))
    assert as_upright.corners < 1e-5 and as_upright.overlap < 0.005 < 0.1 < as_oriented.overlap


def test_the_heading_loss_is_the_cross_entropy_over_four_sides():
    box, weights = (48, 48, 50, 10, 0), ("class", "corner", "centerness", "overlap")
    loss = DafneLoss(ONE_LEVEL, Objective(**{f"{name}_weight": 0 for name in weights}))

    def error(heading, front):
        targets = targets_of(box, fronts=torch.tensor([front]))
        return float(loss(predicting(box, heading), targets).heading)

    assert error((0.0, 0.0), (1.0, 0.0)) == pytest.approx(log(4))
    assert error((log(3), 0.0), (1.0, 0.0)) == pytest.approx(-log(3 / (3 + 1 + 1 / 3 + 1)))
    assert error((-9.0, 0.0), (1.0, 0.0)) > 17
    assert error((-9.0, 0.0), (0.0, 0.0)) == 0
