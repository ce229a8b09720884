import numpy as np

from dafne_geo.evaluation.matching import Curve
from dafne_geo.training.default_scores import counting_score, default_scores


def curve(objects, *groups):
    """Groups of (score, hits, false alarms), by falling score."""
    scores = [score for score, hits, wrong in groups for _ in range(hits + wrong)]
    hits = [hit for _, hits, wrong in groups for hit in [True] * hits + [False] * wrong]
    return Curve(np.array(scores), np.array(hits, bool), objects)


def test_of_scores_with_nearly_one_f1_the_one_that_counts_right_is_chosen():
    # F1 is 0.889 above 0.5 with a count of 80, and 0.88 above 0.3 with the true count of 100.
    found = curve(100, (0.6, 80, 0), (0.4, 8, 12), (0.2, 2, 200))
    assert 0.2 < counting_score(found) < 0.4


def test_the_true_count_is_not_bought_with_false_alarms():
    assert counting_score(curve(100, (0.6, 40, 0), (0.3, 0, 60))) > 0.3


def test_a_class_with_few_objects_stays_near_the_score_of_all():
    overall = curve(1000, (0.6, 1000, 0), (0.4, 0, 500))
    by_class = {
        "rare": curve(1, (0.3, 1, 0), (0.1, 0, 9)),
        "common": curve(500, (0.3, 500, 0), (0.1, 0, 900)),
        "missed": curve(5, (0.3, 0, 4)),
    }
    assert default_scores(overall, by_class) == {"rare": 0.47, "common": 0.21, "missed": 0.5}
    assert default_scores(by_class["missed"], by_class) == {}
