"""What a few minutes of training make of labels that are only points."""

import argparse
import sys
import tempfile
from pathlib import Path

import geopandas
import numpy as np
import shapely

import dafne_geo
from benchmarks.labelled_scenes import clicks, georeferenced
from benchmarks.timing import cost_of
from dafne_geo.labels.folders import read_folder
from dafne_geo.labels.records import LabelledImage

NEW_NAMES = {"small-vehicle": "auto", "large-vehicle": "auto", "plane": "flugzeug"}


def train(
    images: Path, points: geopandas.GeoDataFrame, options: list[object], folder: Path
) -> Path:
    """Run the command in a process of its own, and print how long it took."""
    points.to_file(folder / "points.gpkg")
    labels = ["--labels", folder / "points.gpkg", "--class-field", "class"]
    command = [sys.executable, "-m", "dafne_geo", "train", "--images", images, *labels, *options]
    cost = cost_of([*command, "-o", folder / "model"])
    card = dafne_geo.Detector(folder / "model").card
    print(f"{len(points)} points; {cost}; {card.stages[-1].steps} steps; {card.scores}")
    return folder / "model"


def print_ap(model: Path, images: Path, truth: geopandas.GeoDataFrame, area: object = None) -> None:
    """Detect and score."""
    found = dafne_geo.detect(images, model=model, min_score=0.05)
    result = dafne_geo.evaluate(found, truth=truth, class_field="class", area=area)
    for name, scores in result["classes"].items():
        print(f"{name}: AP {scores['ap']:.3f} on {scores['objects']} objects")


def tiles(data: Path, count: int) -> list[LabelledImage]:
    """Random tiles of different scenes at 0.5 m or finer: half with planes, half with vehicles."""
    images = read_folder(data)
    chosen: dict[str, LabelledImage] = {}
    order = np.random.default_rng(0).permutation(len(images))
    for wanted, minimum, total in (("plane", 4, count // 2), ("small-vehicle", 15, count)):
        for image in (images[number] for number in order):
            scene, _, kind = Path(image.source).stem.partition("__")
            objects = ((image.labels.names == wanted) & ~image.labels.ignored).sum()
            is_fine = kind != "third" and (image.pixel_size_m or 1) <= 0.5
            if objects >= minimum and is_fine and len(chosen) < total:
                chosen.setdefault(scene, image)
    return list(chosen.values())


def vehicles(data: Path, options: list[object], folder: Path) -> None:
    """A point on each vehicle and plane of ten tiles, scored on twenty of other scenes."""
    layers = []
    for split, count in (("train", 10), ("val", 20)):
        boxes = georeferenced(tiles(data / split, count), folder / split)
        layers.append(boxes.assign(**{"class": boxes["class"].map(NEW_NAMES)}).dropna())
    points = clicks(layers[0]).drop(columns="difficult")
    print_ap(train(folder / "train", points, options, folder), folder / "val", layers[1])


def buildings(data: Path, options: list[object], folder: Path) -> None:
    """A click on each of the twenty westernmost buildings, scored on the imagery east of them."""
    raster, truth = next(data.glob("*.tif")), geopandas.read_file(next(data.glob("*.geojson")))
    truth = truth[["geometry"]].assign(**{"class": "building"})
    truth = truth.iloc[np.argsort(shapely.get_x(shapely.centroid(truth.geometry.values)))]
    truth.geometry = truth.minimum_rotated_rectangle()
    _, south, east, north = truth.total_bounds
    border = shapely.centroid(shapely.union_all(shapely.centroid(truth.geometry.values[19:21]))).x
    rest = shapely.box(border, 2 * south - north, 2 * east - border, 2 * north - south)
    model = train(raster, clicks(truth[:20]), options, folder)
    print_ap(model, raster, truth[20:], geopandas.GeoSeries([rest], crs=truth.crs))


def main() -> None:
    """Run one of the two cases."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", choices=("vehicles", "buildings"))
    parser.add_argument("data", type=Path, help="DOTA's train/ and val/, or a GeoTIFF and GeoJSON")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0], help="one run for each")
    arguments = parser.parse_args()
    case = vehicles if arguments.case == "vehicles" else buildings
    for seed in arguments.seeds:
        with tempfile.TemporaryDirectory() as folder:
            case(arguments.data, ["--minutes", arguments.minutes, "--seed", seed], Path(folder))


if __name__ == "__main__":
    main()
