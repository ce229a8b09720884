import pytest
import torch

from dafne_geo.network.head import Level
from dafne_geo.network.predictions import Predictions
from dafne_geo.network.targets import BACKGROUND, UNKNOWN, Targets
from dafne_geo.training.steadying import drift

SQUARE = torch.tensor([[-1.0, -1], [-1, 1], [1, 1], [1, -1]])
NO_BOXES = torch.empty(0, 4, 2)


def row_of_four(logits, size=0.5):
    """Four locations, 8 pixels apart, each of which predicts a square around itself."""
    corners = (SQUARE * size).reshape(1, 8, 1, 1).expand(1, 8, 1, 4)
    return Predictions.from_levels([Level(logits, corners, None, None)], [8])


def square_at(location):
    return (SQUARE * 4 + torch.tensor([4 + 8 * location, 4]))[None]


def labels(corners_px=NO_BOXES, background=slice(0)):
    known = torch.full((1, 8, 32), UNKNOWN)
    known[:, :, background] = BACKGROUND
    zeros = torch.zeros(len(corners_px), dtype=torch.long)
    return Targets(corners_px, zeros, zeros, known=known)


@pytest.mark.parametrize(("logit", "size"), [(0, 0.5), (2, 0.5), (1, 0.6)])
def test_any_change_of_a_score_or_a_box_costs(logit, size):
    before = row_of_four(torch.ones(1, 1, 1, 4))
    now = row_of_four(torch.full((1, 1, 1, 4), logit), size)
    assert drift(now, before, labels(), [NO_BOXES]) > 1e-3
    assert drift(before, before, labels(), [NO_BOXES]) == 0


def test_verdicts_labelled_ground_and_new_classes_are_free_to_change():
    before = row_of_four(torch.ones(1, 1, 1, 4))
    logits = torch.zeros(1, 2, 1, 4, requires_grad=True)
    targets = labels(square_at(0), background=slice(16, 24))
    drift(row_of_four(logits), before, targets, [square_at(1)]).backward()
    assert logits.grad.sign().flatten(1).tolist() == [[0, 0, 0, -1, 0, 0, 0, 0]]
