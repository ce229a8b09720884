import numpy as np
import pytest
import shapely
import torch

from benchmarks.ablations import RECIPE, VARIANTS
from dafne_geo.geometry.quads import canonical
from dafne_geo.network.dafne import Dafne
from dafne_geo.network.losses import DafneLoss
from dafne_geo.network.targets import Targets
from dafne_geo.runtimes.pytorch import decode_batch
from dafne_geo.training.recipe import load_recipe
from dafne_geo.zoo.card import Card
from tests.painting import painted, rectangle

BOXES = [
    rectangle(x, y, 40, 18, turn)
    for x, y, turn in ((30, 34, 20), (36, 28, 65), (27, 30, 110), (34, 37, 160))
]
TINY = {"backbone": "test_resnet", "levels": (3,), "widths": (32,)}


def overlaps_after_fitting_one_batch(variant, seed):
    torch.manual_seed(seed)
    recipe = load_recipe(f"{RECIPE}:{variant}")
    architecture = recipe.architecture.model_copy(update=TINY)
    network, loss = Dafne(architecture, 1), DafneLoss(architecture, recipe.objective)
    images = torch.from_numpy(np.stack([painted(64, 64, [box]) for box in BOXES]))
    images = images.permute(0, 2, 3, 1)
    corners = canonical(np.stack([shapely.get_coordinates(box)[:4] for box in BOXES]))
    targets = Targets(torch.from_numpy(corners).float(), torch.zeros(4).long(), torch.arange(4))
    optimiser = torch.optim.Adam(network.parameters(), 1e-2)
    for _ in range(70):
        optimiser.zero_grad()
        sum(loss(network(images), targets)).backward()
        optimiser.step()

    card = Card(name="", terms="", architecture=architecture, classes=("ship",))
    with torch.no_grad():
        found = decode_batch(network(images), card, 0.3)
    best = shapely.polygons([boxes.corners_px[0] for boxes in found])
    return shapely.area(shapely.intersection(best, BOXES)) / shapely.area(
        shapely.union(best, BOXES)
    )


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_corner_strategy_and_centerness_can_fit_one_batch(variant):
    assert overlaps_after_fitting_one_batch(variant, seed=0).mean() > 0.8
