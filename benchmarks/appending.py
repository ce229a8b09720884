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
    """Print the times for each output, and whether its rows equal those of one run."""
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

        outputs = {"GeoPackage": f"{name}/grown.gpkg", "PostGIS": arguments.postgis}
        outputs = {kind: output for kind, output in outputs.items() if output}
        for number in range(arguments.scenes):
            add_scene(number)
        first = {kind: detect(output) for kind, output in outputs.items()}
        add_scene(arguments.scenes)
        appended = {kind: detect(output) for kind, output in outputs.items()}
        detect(f"{name}/whole.gpkg")
        wanted = rows(f"{name}/whole.gpkg")
        for kind, output in outputs.items():
            print(
                f"{kind}: first run {first[kind]:.1f} s, one more scene {appended[kind]:.2f} s "
                f"({appended[kind] / first[kind]:.1%}); {len(wanted):,} rows, "
                f"{'equal to' if rows(output) == wanted else 'NOT equal to'} one run"
            )


if __name__ == "__main__":
    main()
