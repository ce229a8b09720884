import pytest
import torch

from dafne_geo.training.averaging import _update


@pytest.mark.parametrize("share", [0.1, 0.5])
def test_the_average_lags_behind_a_steady_drift_by_about_its_share_of_the_steps(share):
    average = torch.zeros(1)
    for step in range(1, 301):
        _update(share, [average], [torch.tensor([float(step)])], torch.tensor(step))
    assert 300 - float(average) == pytest.approx(300 * share / (1 + share), rel=0.02)
