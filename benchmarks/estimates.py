"""How well `sample` and `count --plots` estimate a true count.

`python -m benchmarks.estimates IMAGES TRUTH` detects at the score that misses half of the labelled
objects, draws plots many times, and lets the labels stand in for the user's check.
"""

import argparse

import geopandas
import numpy as np

import dafne_geo


def score_that_misses_half(found: geopandas.GeoDataFrame, truth: geopandas.GeoDataFrame) -> float:
    """The score from which half of the labels hold a detection's center."""
    centers = found.set_geometry(found.centroid)[["score", "geometry"]]
    best = truth[["geometry"]].sjoin(centers, how="left").groupby(level=0)["score"].max()
    return round(float(best.fillna(0).median()), 3)


def main() -> None:
    """Print how often the interval holds the truth, the error, and the work of checking."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images")
    parser.add_argument("truth")
    parser.add_argument("--name", default="small-vehicle", help="The class.")
    parser.add_argument("--draws", type=int, default=200)
    parser.add_argument("--plots", type=int, default=40)
    arguments = parser.parse_args()
    found = dafne_geo.detect(arguments.images, classes=arguments.name, min_score=0.1)
    truth = geopandas.read_file(arguments.truth).to_crs(found.crs)
    truth = truth[truth["class"] == arguments.name]
    score = score_that_misses_half(found, truth)
    found = found[found["score"] >= score]
    print(f"{len(truth):,} labels; {len(found):,} detections from a score of {score}")

    draws = []
    for seed in range(arguments.draws):
        plots = dafne_geo.sample(found, n=arguments.plots, seed=seed)
        counts = dafne_geo.count(found, plots=plots, truth=truth)
        total = counts["total"]
        draws.append((total["estimate"], total["low"], total["high"], counts["plots"]["objects"]))
    estimates, lows, highs, checked = np.array(draws).T / len(truth)
    print(f"intervals that hold the true count: {np.mean((lows <= 1) & (highs >= 1)):.1%}")
    print(f"median error: {np.median(np.abs(estimates - 1)):.1%}")
    print(f"mean error: {np.mean(estimates - 1):+.1%}")
    print(
        f"median interval: {np.median(lows - estimates):+.0%} to {np.median(highs - estimates):+.0%}"
    )
    print(f"objects in the plots: {checked.mean():.1%} on average, {checked.max():.1%} at most")


if __name__ == "__main__":
    main()
