import geopandas
import numpy as np
import pandas
import pytest
import shapely

import dafne_geo
from dafne_geo.analysis.drawing import Partition
from dafne_geo.analysis.estimate import Estimate
from dafne_geo.errors import DafneError, UsageError
from tests.analysis.samples import box, points, result, scene

IMAGED = [scene(box(0, 0, 800, 800))]
_random = np.random.default_rng(1)
# The model finds every other car in a car park, and none of those that stand alone.
PARKED, ALONE = _random.uniform(100, 250, (400, 2)), _random.uniform(0, 800, (100, 2))
TRUE = np.concatenate([PARKED, ALONE])


@pytest.fixture(scope="module")
def found():
    return result(PARKED[::2], IMAGED)


@pytest.fixture(scope="module")
def plots(found):
    return dafne_geo.sample(found, seed=3)


def test_the_estimate_is_unbiased_and_its_interval_holds_the_truth():
    cells = Partition.of(shapely.box(0, 0, 800, 800), None, PARKED[::2], 64)
    outlines = cells.outlines(np.arange(len(cells.cells)))
    assert shapely.area(outlines).sum() == pytest.approx(800**2)
    true = np.array([shapely.contains_xy(outline, *TRUE.T).sum() for outline in outlines])
    random, first_ten, estimates = np.random.default_rng(0), [], []
    for _ in range(600):
        chosen, weights = cells.draw(40, random)
        assert len(set(chosen)) == 40
        estimates.append(Estimate.of(true[chosen], cells.found[chosen], 200, weights))
        first_ten.append(
            Estimate.of(true[chosen[:10]], cells.found[chosen[:10]], 200, weights[:10])
        )
    for some in (estimates, first_ten):
        assert np.mean([e.estimate for e in some]) == pytest.approx(500, rel=0.025)
        assert np.mean([e.low <= 500 <= e.high for e in some]) > 0.92


def test_plots_without_an_error_do_not_claim_certainty():
    ones = np.ones(10, int)
    estimate = Estimate.of(ones, ones, 100, np.full(10, 100.0))
    assert estimate.low < estimate.estimate == 100 < estimate.high


def test_plots_that_cover_everything_give_the_exact_count(found):
    everything = dafne_geo.sample(found, n=5000)
    total = dafne_geo.count(found, plots=everything, truth=points(TRUE))["total"]
    assert total == {"count": 200, "estimate": 500, "low": 500, "high": 500}


def test_plots_are_seeded_apart_and_mostly_where_objects_were_found(found, plots):
    assert plots.geom_equals(dafne_geo.sample(found, seed=3)).all()
    assert not plots.geom_equals(dafne_geo.sample(found, seed=4)).all()
    assert plots.union_all().area == pytest.approx(plots.area.sum())
    assert plots["found"].tolist() == [found.centroid.within(p).sum() for p in plots.geometry]
    assert 20 < (plots["found"] > 0).sum() < 35


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "csv", "kml"])
def test_plots_give_the_same_estimate_in_every_format(found, plots, suffix, tmp_path):
    path = tmp_path / f"plots.{suffix}"
    dafne_geo.sample(found, path, seed=3)
    wanted = dafne_geo.count(found, plots=plots, truth=points(TRUE))
    assert dafne_geo.count(found, plots=path, truth=points(TRUE).to_crs(4326)) == wanted


def test_truth_counts_for_its_classes_and_without_any_for_the_total(found, plots, tmp_path):
    plain = dafne_geo.count(found, plots=plots, truth=points(TRUE))
    assert plain["total"]["low"] < 500 < plain["total"]["high"]
    assert plain["classes"]["car"] == {"count": 200, "estimate": None, "low": None, "high": None}
    named = dafne_geo.count(
        found, plots=plots, truth=result(TRUE, names="Car"), report=tmp_path / "r.html"
    )
    assert named["classes"]["car"] == named["total"] == plain["total"]
    assert f"{named['total']['low']} to {named['total']['high']}" in (
        tmp_path / "r.html"
    ).read_text(encoding="utf-8")


def test_a_review_of_the_plots_gives_the_estimate_that_points_give(found, plots):
    within = plots.union_all()
    drawn = result([*PARKED[1::2], *ALONE], score=None, source=None, review="drawn")
    verdicts = np.where(found.centroid.within(within), "accepted", None)
    reviewed = pandas.concat([found.assign(review=verdicts), drawn[drawn.centroid.within(within)]])
    reviewed.attrs = found.attrs
    total = dafne_geo.count(reviewed, plots=plots, truth=reviewed)["total"]
    wanted = dafne_geo.count(found, plots=plots, truth=points(TRUE))["total"]
    assert total | {"count": 200} == wanted

    unfinished = reviewed.assign(
        review=reviewed["review"].where(reviewed.within(box(0, 0, 170, 800)))
    )
    with pytest.raises(DafneError, match="has a verdict in these plots"):
        dafne_geo.count(unfinished, plots=plots, truth=unfinished)


def test_only_checked_plots_count_and_more_of_them_narrow_the_interval(found, plots):
    widths = []
    for done in (8, 40):
        marked = plots.assign(checked=plots["plot"] <= done)
        counts = dafne_geo.count(found, plots=marked, truth=points(TRUE))
        assert counts == dafne_geo.count(found, plots=plots[:done], truth=points(TRUE)) | {
            "plots": counts["plots"]
        }
        assert counts["plots"]["checked"] == done
        widths.append(counts["total"]["high"] - counts["total"]["low"])
    assert widths[1] < widths[0] / 1.5


def test_untouched_marks_give_the_models_own_count(found, tmp_path):
    plots, marks = tmp_path / "plots.gpkg", tmp_path / "marks.gpkg"
    dafne_geo.sample(found, plots, marks=marks)
    assert set(geopandas.read_file(marks, layer="marks").geom_type) == {"Point"}
    assert dafne_geo.count(found, plots=plots, truth=marks)["total"]["estimate"] == 200


def test_plots_or_truth_that_do_not_fit_are_refused(found, plots):
    truth = points(TRUE)
    with pytest.raises(DafneError, match="as sample writes it"):
        dafne_geo.count(found, plots=plots[["geometry"]], truth=truth)
    with pytest.raises(DafneError, match="another area"):
        dafne_geo.count(found, plots=plots, truth=truth, aoi=box(0, 0, 400, 400))
    with pytest.raises(DafneError, match="lies in a plot"):
        dafne_geo.count(found, plots=plots, truth=points(TRUE + 5000))
    with pytest.raises(DafneError, match="Save its edits"):
        dafne_geo.count(found, plots=plots, truth=truth[:0])
    with pytest.raises(DafneError, match="the class 'auto'"):
        dafne_geo.count(found, plots=plots, truth=truth.assign(**{"class": ["car", "auto"] * 250}))
    with pytest.raises(UsageError, match="together"):
        dafne_geo.count(found, plots=plots)


def test_an_estimate_is_for_one_date():
    dates = ("2024-05-01", "2024-06-01")
    scenes = [scene(box(0, 0, 800, 800), date, date) for date in dates]
    found = result(PARKED, scenes, source=np.repeat(dates, [300, 100]))
    with pytest.raises(UsageError, match="several dates"):
        dafne_geo.sample(found)
    plots = dafne_geo.sample(found, date=dates[1])
    total = dafne_geo.count(found, plots=plots, truth=points(PARKED[300:]))["total"]
    assert (total["count"], total["estimate"]) == (100, 100)


def test_a_result_without_a_record_of_its_imagery_needs_an_area():
    with pytest.raises(DafneError, match="`aoi`"):
        dafne_geo.sample(result(PARKED))
    plots = dafne_geo.sample(result(PARKED), aoi=box(0, 0, 300, 300), n=5000)
    assert plots.area.sum() == pytest.approx(300**2)
