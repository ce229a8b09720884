import numpy as np
import pytest

from dafne_geo.geometry.overlap import paired_iou
from dafne_geo.geometry.quads import rectangles
from dafne_geo.outlining.masks import Candidate, within_prompt


def box(length, width, degrees, center=(50, 50)):
    return rectangles(
        np.array([center]), np.array([length]), np.array([width]), np.radians([degrees])
    )[0]


def outline(corners):
    return Candidate(corners, np.ones(2), 1.0, False, False)


@pytest.mark.parametrize("degrees", [0, 20, 70, 110])
def test_an_outline_with_a_shadow_is_brought_back_into_its_upright_box(degrees):
    car = box(40, 16, degrees)
    across = 6 * np.array([-np.sin(np.radians(degrees)), np.cos(np.radians(degrees))])
    with_shadow = box(40, 28, degrees, 50 + across)
    fitted = within_prompt(outline(with_shadow), np.array([car.min(axis=0), car.max(axis=0)]))
    assert paired_iou(fitted[None], car[None])[0] > 0.85


@pytest.mark.parametrize("prompt", [[[0, 0], [100, 90]], [[48, 51]]])
def test_a_loose_box_or_a_point_changes_nothing(prompt):
    car = box(40, 16, 45)
    assert within_prompt(outline(car), np.array(prompt, float)) == pytest.approx(car)
