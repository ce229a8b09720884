import numpy as np
import pytest

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.heading import front_sides
from dafne_geo.geometry.voting import vote

WIDE = np.array([[[0.0, 0], [0, 8], [10, 8], [10, 0]]])


def test_the_front_is_the_side_with_the_highest_softmax():
    directions, probabilities = front_sides(WIDE, np.array([[1.0, -2]]))
    assert directions == pytest.approx(np.array([[0, -1]]))
    assert probabilities == pytest.approx([np.exp(2) / np.exp([1, -1, 2, -2]).sum()])


def test_a_flip_turns_the_heading_and_a_zoom_leaves_its_certainty():
    boxes = Boxes(WIDE, np.ones(1), np.zeros(1, int), np.array([[3.0, 4]]))
    assert boxes.transformed((-4, 0, 7, 0, 4, 9)).headings == pytest.approx(np.array([[-3, 4]]))


def test_voters_can_overrule_the_heading_of_the_winner():
    headings = np.array([[1.0, 0], [-3, 0], [-3, 2]])
    boxes = Boxes(WIDE.repeat(3, 0), np.array([1, 0.9, 0.9]), np.zeros(3, int), headings)
    assert vote(boxes[:1], boxes).headings == pytest.approx(np.array([[-1, 0.5]]))
