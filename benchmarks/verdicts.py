"""What training on a few verdicts does to the objects that nobody reviewed.

The verdicts are taken from the true labels, least certain detection first, as a review goes.
"""

import argparse
import tempfile
from pathlib import Path

import geopandas
import numpy as np
import pandas
import shapely

import dafne_geo
from benchmarks.labelled_scenes import georeferenced
from dafne_geo.labels.folders import read_folder
from dafne_geo.zoo.folder import DEFAULT_MODEL

type Frame = geopandas.GeoDataFrame


def matches(boxes: Frame, others: Frame, upright: bool = False) -> np.ndarray:
    """For each of `boxes`, the row of `others` with which its IoU is highest and over 0.5, or -1."""
    own, theirs = np.asarray(boxes.geometry.values), np.asarray(others.geometry.values)
    own = shapely.envelope(own) if upright else own
    i, j = shapely.STRtree(theirs).query(own, predicate="intersects")
    iou = shapely.area(own[i] & theirs[j]) / shapely.area(own[i] | theirs[j])
    order = np.argsort(iou)[np.sort(iou) > 0.5]
    best = np.full(len(own), -1)
    best[i[order]] = j[order]
    return best


def f1(found: Frame, truth: Frame, upright: bool) -> float:
    """A detection of a difficult object counts for nothing."""
    best, is_wanted = matches(found, truth, upright), ~truth["difficult"].to_numpy(bool)
    counted = best[(best < 0) | is_wanted[best]]
    return 2 * len(set(counted) - {-1}) / (len(counted) + is_wanted.sum())


def review(found: Frame, truth: Frame, count: int, upright: bool) -> Frame:
    """The detections, with verdicts on the `count` least certain ones."""
    found = found.sort_values("score").reset_index(drop=True)
    verdicts = np.where(matches(found, truth, upright) >= 0, "accepted", "rejected")
    return found.assign(review=np.where(found.index < count, verdicts, ""))


def measure(
    rasters: list[Path], truth: Frame, arguments: argparse.Namespace, seed: int, folder: Path
) -> None:
    """Review, train, and print F1 before and after, and how many rejected boxes come back."""
    name, count, start = arguments.name, arguments.verdicts, arguments.model
    upright = bool((truth.area > 0.999 * truth.envelope.area).all())

    def detect(model: str | Path) -> Frame:
        detector = dafne_geo.Detector(model)
        found = pandas.concat([detector.detect(raster) for raster in rasters], ignore_index=True)
        return found[found["class"] == name]

    before = detect(start)
    # The review takes the fewest tiles, in a random order, that hold enough detections.
    sizes = before["source"].value_counts().sample(frac=1, random_state=seed)
    tiles = list(sizes.index[sizes.cumsum() - sizes < count])
    reviewed = review(before[before["source"].isin(tiles)], truth, count, upright)
    model = dafne_geo.train(
        folder,
        images=tiles,
        labels=reviewed,
        start=start,
        recipe=arguments.recipe,
        steps=arguments.steps,
        seed=seed,
    )
    after = detect(model.folder)

    judged, rejected = reviewed[reviewed.review != ""], reviewed[reviewed.review == "rejected"]
    seen = (
        judged.union_all()
        if len(rasters) == 1
        else reviewed.dissolve("source").envelope.union_all()
    )
    rest = truth[~truth.centroid.intersects(seen)]
    scores = [
        f1(found[~found.centroid.intersects(seen)], rest, upright) for found in (before, after)
    ]
    kept = ", the start was kept" if model.card.scores and model.card.scores.kept_start else ""
    print(
        f"seed {seed}: F1 {scores[0]:.3f} -> {scores[1]:.3f} on {(~rest['difficult']).sum()} objects, "
        f"{len(before)} -> {len(after)} found, "
        f"{(matches(rejected, after) >= 0).sum()} of {len(rejected)} rejected boxes are back{kept}",
        flush=True,
    )


def main() -> None:
    """Measure on one DOTA scene, or on a folder of rasters with `truth.gpkg` beside it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a DOTA folder, or one with images/ and truth.gpkg")
    parser.add_argument("--scene", help="the name of the DOTA scene")
    parser.add_argument("--class", dest="name", required=True)
    parser.add_argument("--verdicts", type=int, default=30)
    parser.add_argument("--steps", type=int, default=500)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--recipe", default="fine-tune")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.scene:
            folder = Path(scratch, "images")
            images = [i for i in read_folder(arguments.data) if arguments.scene in i.source]
            truth = georeferenced(images, folder)
        else:
            folder, truth = (
                arguments.data / "images",
                geopandas.read_file(arguments.data / "truth.gpkg"),
            )
        rasters, truth = sorted(folder.iterdir()), truth[truth["class"] == arguments.name]
        for seed in arguments.seeds:
            output = Path(scratch, f"model-{seed}")
            measure(rasters, truth, arguments, seed, output)


if __name__ == "__main__":
    main()
