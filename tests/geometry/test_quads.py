import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import IouThresholds, batched_nms
from dafne_geo.geometry.overlap import near_pairs, near_pairs_among, paired_iou
from dafne_geo.geometry.polygons import minimum_rectangles
from dafne_geo.geometry.quads import canonical, fit_rectangles, rectangles, signed_areas
from dafne_geo.geometry.voting import vote

points = st.tuples(st.integers(-12, 12), st.integers(-12, 12))
quads = st.lists(points, min_size=4, max_size=4).map(lambda corners: np.array([corners], float))
simple_quads = quads.map(canonical).filter(lambda quad: shapely.Polygon(quad[0]).is_valid)
seeds = st.integers(0, 2**32 - 1)


def random_boxes(random, count, spread):
    sides = random.uniform(2, 40, (2, count))
    return rectangles(
        random.uniform(0, spread, (count, 2)), *sides, random.uniform(0, np.pi, count)
    )


def shapely_iou(first, second):
    first, second = shapely.polygons(first), shapely.polygons(second)
    return shapely.area(shapely.intersection(first, second)) / shapely.area(
        shapely.union(first, second)
    )


@given(simple_quads, simple_quads)
def test_iou_equals_shapelys_also_for_touching_and_concave_quads(first, second):
    assert paired_iou(first, second) == pytest.approx(shapely_iou(first, second), abs=1e-9)


@given(seeds)
def test_iou_keeps_its_precision_at_map_coordinates(seed):
    random = np.random.default_rng(seed)
    first, second = random_boxes(random, 50, 30), random_boxes(random, 50, 30)
    assert paired_iou(first + 6e6, second + 6e6) == pytest.approx(
        shapely_iou(first, second), abs=1e-7
    )


@pytest.mark.parametrize("counts", [(0, 5), (5, 0), (60, 40), (3000, 50)])
def test_near_pairs_are_those_of_an_r_tree_also_where_hulls_only_touch(counts):
    random = np.random.default_rng(0)
    first, second = (
        (random.integers(0, 40, (n, 1, 2)) + random.integers(0, 6, (n, 4, 2))).astype(float)
        for n in counts
    )
    expected = shapely.STRtree(shapely.polygons(second)).query(shapely.polygons(first))
    assert sorted(zip(*near_pairs(first, second), strict=True)) == sorted(map(tuple, expected.T))
    among = shapely.STRtree(shapely.polygons(second)).query(shapely.polygons(second))
    assert sorted(zip(*near_pairs_among(second), strict=True)) == sorted(
        (i, j) for i, j in among.T if i < j
    )


def test_iou_of_boxes_without_area_is_zero():
    assert paired_iou(np.zeros((1, 4, 2)), np.zeros((1, 4, 2))).tolist() == [0]


@given(simple_quads, st.permutations(range(4)))
def test_canonical_order_starts_left_runs_negative_and_ignores_the_given_order(quad, order):
    assert quad[0, 0, 0] == quad[0, :, 0].min()
    assert signed_areas(quad)[0] == pytest.approx(-shapely.Polygon(quad[0]).area)
    if len(shapely.Polygon(quad[0]).convex_hull.exterior.coords) == 5:
        assert np.array_equal(canonical(quad[:, list(order)]), quad)


@given(seeds)
def test_a_rectangle_is_its_own_best_fit_and_its_own_least_rectangle(seed):
    boxes = random_boxes(np.random.default_rng(seed), 20, 100)
    fit = fit_rectangles(boxes)
    assert (fit[1] >= fit[2]).all()
    assert canonical(rectangles(*fit)) == pytest.approx(canonical(boxes))
    assert minimum_rectangles(shapely.polygons(boxes)) == pytest.approx(canonical(boxes))


@given(seeds)
def test_no_nearby_rectangle_fits_noisy_corners_better(seed):
    random = np.random.default_rng(seed)
    noisy = random_boxes(random, 20, 100) + random.normal(0, 0.3, (20, 4, 2))

    def error(*shape):
        box = rectangles(*shape)
        return np.min([((np.roll(box, k, 1) - noisy) ** 2).sum((1, 2)) for k in range(4)], axis=0)

    fit = fit_rectangles(noisy)
    assert (error(*fit) <= error(*(v + random.normal(0, 0.02, v.shape) for v in fit)) + 1e-9).all()


@pytest.mark.parametrize("count", [0, 1, 60, 1800])
def test_nms_equals_taking_boxes_one_at_a_time(count):
    random = np.random.default_rng(count)
    boxes = Boxes(
        random_boxes(random, count, 150), random.random(count), random.integers(0, 3, count)
    )
    iou_thresholds = IouThresholds.of(np.array([0, 0, 1]), within=0.1, across=0.5)
    kept = []
    for number in np.argsort(-boxes.scores):
        limits = iou_thresholds.iou[boxes.classes[number], boxes.classes[kept]]
        if not (shapely_iou(boxes.corners_px[kept], boxes.corners_px[[number]]) > limits).any():
            kept.append(number)
    assert batched_nms(boxes, iou_thresholds).tolist() == kept


def test_a_vote_is_the_weighted_mean_of_like_candidates_whatever_corner_they_start_at():
    box = np.array([[0.0, 0], [0, 10], [20, 10], [20, 0]])
    corners = np.stack([box, np.roll(box, 2, axis=0) + (3, 0), box + 1, box + 1, box + (15, 0)])
    candidates = Boxes(corners, np.array([1, 0.9, 0.7, 1, 1]), np.array([0, 0, 0, 1, 0]))
    assert vote(candidates[:1], candidates).corners_px[0] == pytest.approx(box + (1, 0))
