import timm
import torch
from lightning.pytorch.plugins import TorchSyncBatchNorm

from dafne_geo.architecture import Architecture
from dafne_geo.network.dafne import Dafne
from dafne_geo.zoo.folder import open_model
from dafne_geo.zoo.weights import load_network


def test_synchronised_batch_norms_and_their_reversal_leave_the_network_as_it_was():
    network, sync = load_network(open_model()), TorchSyncBatchNorm()
    image = torch.randint(0, 255, (1, 64, 64, 3), generator=torch.Generator().manual_seed(0))
    names = list(network.state_dict())
    with torch.no_grad():
        wanted = network(image)
        converted = sync.apply(network).eval()
        assert not any(type(module) is torch.nn.BatchNorm2d for module in converted.modules())
        torch.testing.assert_close(converted(image), wanted)
        assert list(converted.state_dict()) == names
        torch.testing.assert_close(sync.revert(converted).eval()(image), wanted)


def test_the_backbone_computes_what_timms_does_from_the_same_saved_weights():
    architecture = Architecture()
    original = timm.create_model(architecture.backbone, features_only=True, out_indices=[1, 2, 3])
    backbone = Dafne(architecture, 1).backbone
    assert not backbone.body.load_state_dict(original.state_dict(), strict=False).missing_keys
    image = torch.randn(2, 3, 64, 64)
    torch.testing.assert_close(backbone(image)[:3], original(image), atol=1e-4, rtol=1e-4)
