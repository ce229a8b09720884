"""Appending one scene to a result of a thousand, against the first run and against one run over all."""

import argparse
import sys
import tempfile
from pathlib import Path

import rasterio
from affine import Affine

from benchmarks.scenes import TILE_PX, build_scene, load_tiles
from benchmarks.timing import cost_of
from dafne_geo.vector.reading import read_layer

_PER_ROW = 40


def main() -> None:
    """Print the times. The second output's first run is the one that the first output is held to."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=Path, help="a folder of real images")
    parser.add_argument("--postgis", help="a postgresql:// address without a table `appended`")
    parser.add_argument("--scenes", type=int, default=1000)
    arguments = parser.parse_args()
    tiles = load_tiles(arguments.images)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / "scenes"
        folder.mkdir()

        def add_scene(number: int) -> Path:
            tile = tiles[number % len(tiles)]
            path = build_scene(folder / f"{number:04}.tif", [tile], TILE_PX, TILE_PX)
            with rasterio.open(path, "r+") as file:
                file.transform @= Affine.translation(
                    *(TILE_PX * n for n in divmod(number, _PER_ROW))
                )
            return path

        def detect(output: str) -> float:
            command = [sys.executable, "-m", "dafne_geo", "detect", folder, "-o", output]
            return cost_of([*command, "--layer", "appended", "--append"]).seconds

        def rows(output: str) -> list[bytes]:
            return sorted(read_layer(output, "appended").frame.geometry.to_wkb())

        def grow(kind: str, output: str, count: int) -> list[bytes]:
            """Run all `count` scenes, then append one. Returns the rows in between."""
            first, before = detect(output), rows(output)
            add_scene(count)
            second = detect(output)
            print(
                f"{kind}: first run {first:.1f} s, one more scene {second:.2f} s ({second / first:.1%})"
            )
            return before

        geopackage = f"{name}/grown.gpkg"
        for number in range(arguments.scenes):
            add_scene(number)
        grow("GeoPackage", geopackage, arguments.scenes)
        grown, other = rows(geopackage), arguments.postgis or f"{name}/other.gpkg"
        in_one_run = grow("PostGIS" if arguments.postgis else "Again", other, arguments.scenes + 1)
        detect(geopackage)
        print(f"{len(grown):,} rows; equal to one run over all: {grown == in_one_run}")
        print(f"Both outputs are equal in the end: {rows(geopackage) == rows(other)}")


if __name__ == "__main__":
    main()
