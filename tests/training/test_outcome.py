import pytest

from dafne_geo.errors import DafneError
from dafne_geo.training.clock import Budget
from dafne_geo.training.outcome import Outcome
from dafne_geo.training.validation import ScoredWeights


def scored(ap, retained=0, found=5):
    return ScoredWeights({}, ap, {"hut": ap}, {}, {"hut": 7}, found, retained)


@pytest.mark.parametrize(
    ("trained", "start", "keeps_start"),
    [
        (scored(0.8), scored(0.5), False),
        (scored(0.5), scored(0.8), True),
        (scored(1, retained=97), scored(1, retained=100), False),
        (scored(1, retained=70), scored(1, retained=100), True),
        (scored(0.9, retained=70), scored(0.5, retained=100), False),
    ],
)
def test_the_better_model_is_kept_and_both_scores_are_told(trained, start, keeps_start):
    outcome = Outcome(trained, start)
    assert outcome.chosen is (start if keeps_start else trained)
    event = outcome.event()
    assert (
        f"7 held-out objects, mAP is {start.map:.3f} before training and {trained.map:.3f}"
        in event.message
    )
    assert event.code == ("kept_start" if keeps_start else None)


def test_one_missed_object_of_a_few_does_not_undo_a_review():
    assert not Outcome(scored(0.82), scored(1), is_reviewed=True).keeps_start
    assert Outcome(scored(0.64), scored(1), is_reviewed=True).keeps_start


def test_a_model_that_finds_nothing_is_a_failure_unless_the_start_is_kept():
    with pytest.raises(DafneError, match="finds none of the 7"):
        Outcome(scored(0, found=0), scored(0, found=0)).refuse_blind_model()
    Outcome(scored(0, found=0), scored(0.6)).refuse_blind_model()


def test_the_steps_get_what_all_else_leaves_of_the_minutes_but_at_least_a_quarter():
    assert [Budget(None, 2).progress(0, 15, other) for other in (0, 60, 500)] == [0.125, 0.25, 0.5]
