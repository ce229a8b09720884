"""Peak memory of `export` and `evaluate` on a large layer: `python -m benchmarks.large_results`."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import shapely
from pyproj import CRS

from benchmarks.timing import cost_of
from dafne_geo.geometry.quads import rectangles
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.fields import NUMBERS
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output

_CLASSES = ("small-vehicle", "large-vehicle", "ship")
_SCHEMA = pa.schema(
    {"class": pa.string(), **dict.fromkeys(NUMBERS, pa.float64()), "source": pa.string()}
)
_ROW_LENGTH, _BATCH_ROWS = 1000, 50_000


def write_layer(
    path: Path, count: int, shift_m: float, metadata: dict[str, str] | None = None
) -> None:
    """Write `count` car-sized boxes on a 6 m grid. Only `shift_m` differs between calls."""
    crs, random = CRS("EPSG:32633"), np.random.default_rng(0)

    def parts() -> Iterator[Part]:
        for start in range(0, count, _BATCH_ROWS):
            numbers = np.arange(start, min(start + _BATCH_ROWS, count))
            size = len(numbers)
            centers = 6 * np.stack(np.divmod(numbers, _ROW_LENGTH), axis=1) + (5e5 + shift_m, 6e6)
            angles = random.uniform(0, np.pi, size)
            corners = rectangles(centers, np.full(size, 4.5), np.full(size, 1.9), angles)
            columns = [
                random.choice(_CLASSES, size).tolist(),
                *random.random((len(NUMBERS), size)),
                [f"archive/2024/flight-{number // 5000:04}/orthophoto.tif" for number in numbers],
            ]
            yield Part(pa.table(columns, schema=_SCHEMA), shapely.polygons(corners), crs)

    output = Output.at(path)
    output.write(Features(_SCHEMA, parts(), crs, _CLASSES, metadata or {}), Gate([], [output]))


def main() -> None:
    """Print the time and the peak memory of each command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--objects", type=int, default=1_000_000)
    parser.add_argument("--formats", default="gpkg,shp,geojson,fgb,parquet,csv")
    arguments = parser.parse_args()
    program = [sys.executable, "-m", "dafne_geo"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        found, truth = folder / "found.gpkg", folder / "truth.gpkg"
        write_layer(found, arguments.objects, 0)
        write_layer(truth, arguments.objects, 0.3)
        for suffix in arguments.formats.split(","):
            cost = cost_of([*program, "export", found, "-o", folder / f"exported.{suffix}"])
            print(f"export to {suffix}: {cost}", flush=True)
        outputs = ["--report", folder / "report.html", "--outcomes", folder / "outcomes.gpkg"]
        print(f"evaluate: {cost_of([*program, 'evaluate', found, '--truth', truth, *outputs])}")


if __name__ == "__main__":
    main()
