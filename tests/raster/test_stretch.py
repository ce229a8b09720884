"""The same land gets the same bytes, whatever surrounds it."""

import numpy as np
import pytest

from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene

SIDE = 384


def town():
    """Bytes (3, SIDE, SIDE) of grey ground with cars of all shades."""
    random = np.random.default_rng(0)
    values = random.normal(100, 2, (3, SIDE, SIDE))
    for top in range(8, SIDE, 32):
        for left in range(8, SIDE, 32):
            values[:, top : top + 8, left : left + 18] += random.uniform(-85, 145)
    return values.clip(0, 255).astype(np.uint8)


TOWN = town()
DEEP = TOWN.astype(np.int16) * 6 + 400


def noise(mean, spread, side):
    patch = np.random.default_rng(1).normal(mean, spread, (3, 256, 256)).astype(np.int16)
    return np.tile(patch, (side // 256, side // 256))


def read(values, at=0, side=SIDE):
    with Scene(values) as scene:
        return scene.read(Extent(at, at, at + side, at + side)).rgb.transpose(2, 0, 1).astype(int)


def within(around, land, at):
    around[:, at : at + SIDE, at : at + SIDE] = land
    return read(around, at)


@pytest.mark.parametrize(
    ("mean", "spread", "side", "at"),
    [
        pytest.param(500, 4, 1024, 300, id="water"),
        pytest.param(500, 4, 2560, 700, id="wide water"),
        pytest.param(500, 4, 2560, 1350, id="wide water, another place"),
        pytest.param(9000, 400, 1024, 300, id="cloud"),
        pytest.param(9000, 400, 2560, 1350, id="wide cloud"),
        pytest.param(-9999, 0, 1024, 300, id="usual fill"),
        pytest.param(-4321, 0, 1024, 300, id="unusual fill"),
        pytest.param(32767, 0, 1024, 300, id="white fill"),
    ],
)
def test_surroundings_do_not_change_how_land_is_stretched(mean, spread, side, at):
    difference = within(noise(mean, spread, side), DEEP, at) - read(DEEP)
    assert np.abs(difference).mean() < 12


def test_the_noise_of_open_water_is_not_stretched_to_full_contrast():
    assert read(noise(500, 4, 512)).std() < 4


def test_a_window_of_a_sparse_scene_has_the_bytes_that_a_larger_one_has_there():
    values = noise(500, 4, 2560)
    values[:, 900 : 900 + SIDE, 900 : 900 + SIDE] = DEEP
    assert np.abs(read(values, 1000, 100) - read(values, 900)[:, 100:200, 100:200]).max() <= 1


@pytest.mark.parametrize("exposure", [0.15, 0.3])
def test_under_exposed_bytes_are_brightened(exposure):
    dark = (TOWN * exposure).round().astype(np.uint8)
    assert np.abs(read(dark) - TOWN).mean() < 12


@pytest.mark.parametrize(
    "values",
    [TOWN, (TOWN * 0.6).astype(np.uint8), noise(25, 3, 512).astype(np.uint8)],
    ids=["ordinary", "a little dim", "dark sea"],
)
def test_other_bytes_stay_as_they_are(values):
    assert np.array_equal(read(values), values[:, :SIDE, :SIDE])
