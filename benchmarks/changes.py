"""How often `compare` is right.

- `python -m benchmarks.changes copy SCENE...` compares each scene with an altered copy, in which
  nothing has changed, and with one in which half of the cars are painted out.
- `python -m benchmarks.changes pair BEFORE AFTER --shift EAST,NORTH` compares two real dates, each
  with its labels in a GeoPackage of the same name.
"""

import argparse
import tempfile
from pathlib import Path

import geopandas
import numpy as np
import rasterio
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.features import rasterize
from rasterio.fill import fillnodata
from rasterio.warp import Resampling, calculate_default_transform, reproject

import dafne_geo
from dafne_geo.raster.scene import Reading, Scene

_SHIFT_M, _COARSER = (2.4, -1.8), 1.25


def write_altered(scene: Path, path: Path, cars: geopandas.GeoSeries | None = None) -> None:
    """A copy in UTM with other light, noise, coarser pixels and a shift of 3 m.

    Every other one of the `cars` is painted out with the ground that lies between the cars.
    """
    with rasterio.open(scene) as source:
        pixels, grid, crs = source.read((1, 2, 3)), source.transform, source.crs
        utm = geopandas.GeoSeries([shapely.box(*source.bounds)], crs=crs).estimate_utm_crs()
        with Scene(source, Reading(resolution="native")) as opened:
            size_m = _COARSER * (opened.own_pixel_size_m or 1)
        target, width, height = calculate_default_transform(
            crs, utm, source.width, source.height, *source.bounds, resolution=size_m
        )
    if cars is not None:
        around = cars.to_crs(utm).buffer(0.8).to_crs(crs)
        all_cars, holes = (
            rasterize(shapes, pixels.shape[1:], transform=grid) > 0
            for shapes in (around, around[::2])
        )
        ground = np.array([fillnodata(band.copy(), ~all_cars) for band in pixels])
        pixels = np.where(holes, ground, pixels)
    copy = np.zeros((3, height, width), np.uint8)
    reproject(
        _in_other_light(pixels),
        copy,
        src_transform=grid,
        src_crs=crs,
        dst_transform=target,
        dst_crs=utm,
        resampling=Resampling.cubic,
    )
    moved = Affine.translation(*_SHIFT_M) @ target
    with rasterio.open(path, "w", "GTiff", width, height, 3, utm, moved, "uint8") as file:
        file.write(copy)


def _in_other_light(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Darker, warmer and hazier."""
    gains = np.array([0.9, 0.84, 0.76])[:, None, None]
    lit = (
        255 * gains * (pixels / 255) ** 1.25
        + 14
        + np.random.default_rng(0).normal(0, 2, pixels.shape)
    )
    return np.where(pixels.any(axis=0), lit.clip(3, 255), 0).astype(np.uint8)


def against_copies(scene: Path) -> None:
    """Print the false changes, and the share of painted-out cars that are reported as left."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "copy.tif"
        write_altered(scene, copy)
        same = dafne_geo.compare(scene, copy)
        changed = (same["change"] != "stayed").sum()
        print(f"{scene.name}: shift {same.attrs['summary']['shift']}")
        print(f"  changed in a copy: {changed} of {len(same)} ({changed / len(same):.1%})")

        cars = same[(same["class"] == "small-vehicle") & (same["source"] == str(scene))]
        if len(cars):
            write_altered(scene, copy, cars.geometry)
            cars = cars[::2]
            changes = dafne_geo.compare(scene, copy)
            left = changes[changes["change"] == "left"]
            hits = cars.representative_point().within(left.union_all()).sum()
            print(f"  painted out, and left: {hits} of {len(cars)} ({hits / len(cars):.1%})")
            print(f"  left, but not painted out: {len(left) - hits}")


def against_labels(before: Path, after: Path, true_shift: tuple[float, float]) -> None:
    """Print the error of the shift, and the share of labels that get their own verdict.

    By the labels an object has stayed if the other date has one that overlaps it by over half.
    """
    first, second = (geopandas.read_file(path.with_suffix(".gpkg")) for path in (before, after))
    second = second.set_geometry(second.translate(-true_shift[0], -true_shift[1]))
    changes = dafne_geo.compare(before, after, classes=first["class"].unique().tolist())
    shift = changes.attrs["summary"]["shift"]
    error = np.hypot(shift["east"] - true_shift[0], shift["north"] - true_shift[1])
    print(f"shift {shift}: {error:.2f} m from the true one")
    right = judged = 0
    for labels, others, change in ((first, second, "left"), (second, first, "arrived")):
        for shape in labels[~labels["difficult"]].geometry:
            overlaps = others.intersection(shape).area / others.union(shape).area
            verdict = "stayed" if overlaps.max() > 0.5 else change
            if verdict == "stayed" and change == "arrived":
                continue  # It was judged with the first date.
            given = changes[changes.centroid.within(shape)]["change"].tolist()
            right, judged = right + (verdict in given), judged + 1
            if verdict not in given:
                print(
                    f"  at {shape.centroid.x:.0f}, {shape.centroid.y:.0f}: {verdict}, not {given}"
                )
    print(f"verdicts as the labels give them: {right} of {judged} ({right / judged:.1%})")


def main() -> None:
    """Run one of the two measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["copy", "pair"])
    parser.add_argument("scenes", type=Path, nargs="+")
    parser.add_argument(
        "--shift", default="0,0", help="How far the pair's second scene truly is off."
    )
    arguments = parser.parse_args()
    if arguments.kind == "pair":
        before, after = arguments.scenes
        east, north = map(float, arguments.shift.split(","))
        against_labels(before, after, (east, north))
    else:
        for scene in arguments.scenes:
            against_copies(scene)


if __name__ == "__main__":
    main()
