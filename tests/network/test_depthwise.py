import pytest
import torch

from dafne_geo.network.depthwise import speed_up_depthwise


@pytest.mark.parametrize(("kernel", "stride", "size"), [(5, 1, 10), (5, 2, 12), (3, 2, 9)])
def test_fast_depthwise_gradients_equal_pytorchs(kernel, stride, size):
    conv = torch.nn.Conv2d(6, 6, kernel, stride, kernel // 2, groups=6, bias=False)
    values = torch.randn(3, 6, size, size + 3, requires_grad=True)
    wanted = torch.autograd.grad(conv(values).square().sum(), (values, conv.weight))
    speed_up_depthwise(conv)
    assert type(conv) is not torch.nn.Conv2d
    found = torch.autograd.grad(conv(values).square().sum(), (values, conv.weight))
    torch.testing.assert_close(found, wanted, rtol=1e-4, atol=1e-4)
