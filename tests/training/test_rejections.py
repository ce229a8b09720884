import torch

from dafne_geo.network.head import Level
from dafne_geo.network.predictions import Predictions
from dafne_geo.training.rejections import rejection_loss

SQUARE = torch.tensor([[-1.0, -1], [-1, 1], [1, 1], [1, -1]])


def test_only_the_locations_that_predict_the_rejected_box_are_pushed_down():
    logits = torch.ones(1, 1, 1, 3, requires_grad=True)
    # The middle location predicts the large rejected box, and its neighbours small objects in it.
    corners = torch.stack([SQUARE / 2, SQUARE * 3, SQUARE / 2]).flatten(1).T[None, :, None]
    predictions = Predictions.from_levels([Level(logits, corners, None, None)], [8])
    rejection_loss(predictions, [(SQUARE * 24 + torch.tensor([12, 4]))[None]]).backward()
    assert (logits.grad.flatten() > 0).tolist() == [False, True, False]
    assert rejection_loss(predictions, [torch.empty(0, 4, 2)]) == 0
