from dataclasses import replace

import numpy as np
import pytest
import shapely

from dafne_geo.geometry.quads import rectangles
from dafne_geo.outlining.choice import mean_box, ranked_boxes
from dafne_geo.outlining.masks import Candidate


def quad(center, length, width, degrees):
    return rectangles(
        np.array([center], float), *np.array([[length], [width], [np.radians(degrees)]])
    )[0]


def guess(corners, first_corner=0):
    return Candidate(np.roll(corners, first_corner, axis=0), np.ones(2), 0.3, False, False)


def differences(first, second):
    return shapely.hausdorff_distance(shapely.Polygon(first), shapely.Polygon(second))


@pytest.mark.parametrize("first_corner", range(4))
def test_a_part_and_a_whole_with_its_shadow_give_the_box_between_them_at_the_click(first_corner):
    boxes = [guess(quad((3, 0), 20, 10, 30)), guess(quad((-9, 5), 80, 40, 210), first_corner)]
    mean = mean_box(boxes, np.zeros(2), np.array([1.0, 2]))
    assert differences(mean, quad((1, 2), 40, 20, 30)) < 1e-6


def test_a_box_without_merit_hardly_counts():
    good, bad = quad((0, 0), 40, 20, 80), quad((0, 0), 200, 30, 0)
    mean = mean_box([guess(good), guess(bad)], np.array([0.0, -9]), np.zeros(2))
    assert differences(mean, good) < 0.5


@pytest.mark.parametrize(("rating", "has_mean"), [(0.3, True), (0.9, False)])
def test_the_mean_comes_first_only_if_the_best_box_is_unsure(rating, has_mean):
    worse, best = quad((0, 0), 20, 10, 0), quad((0, 0), 40, 20, 0)
    boxes = [guess(worse), replace(guess(best), rating=rating)]
    ranked = list(ranked_boxes(boxes, np.array([0.0, 1]), np.zeros((1, 2))))
    assert len(ranked) == 2 + has_mean and np.array_equal(ranked[-2:], [best, worse])
