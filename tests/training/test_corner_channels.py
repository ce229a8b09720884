import torch

from dafne_geo.architecture import Architecture
from dafne_geo.network.dafne import Dafne
from dafne_geo.training.corner_channels import silence_corner_channels


@torch.no_grad()
def test_a_channel_that_only_a_corner_excites_is_switched_off_and_the_rest_stays():
    torch.manual_seed(0)
    images = torch.randint(0, 255, (4, 3, 160, 160), dtype=torch.uint8)
    network = Dafne(Architecture(), 1)
    for _ in range(30):  # So that the norms have statistics.
        network(images[:2, :, :96, :96].permute(0, 2, 3, 1))
    assert silence_corner_channels(network, images) == 0

    # This channel is a constant, which a kernel then finds missing above and to the left.
    block = network.backbone.body.blocks[2][1]
    block.pw_exp.bn.norm.weight[0], block.pw_exp.bn.norm.bias[0] = 0, 1
    block.dw_mid.conv.weight[0, 0] = torch.tensor([[0.0, -1, 0], [-1, 1, 0], [0, 0, 0]])
    block.pw_proj.conv.weight[:, 0] = 0
    norm = block.dw_mid.bn.norm
    norm.running_mean[0], norm.running_var[0], norm.weight[0], norm.bias[0] = 0, 1, 5000, -1
    peaks = []
    block.dw_mid.register_forward_hook(lambda _, inputs, output: peaks.append(output[:, 0].max()))

    before = network(images.permute(0, 2, 3, 1))[0].logits
    assert silence_corner_channels(network, images) == 1
    after = network(images.permute(0, 2, 3, 1))[0].logits
    assert peaks[0] > 4000 and peaks[-1] == 0
    assert (after - before).abs().max() < before.std() / 10
