"""Time and memory of `count` on a large layer: `python -m benchmarks.counting`."""

import argparse
import sys
import tempfile
from pathlib import Path

import geopandas
import numpy as np
import shapely
from pyproj import CRS

from benchmarks.large_results import write_layer
from benchmarks.timing import cost_of
from dafne_geo.vector.coverage import Coverage, SceneCoverage

_CRS = CRS("EPSG:32633")


def main() -> None:
    """Count in irregular zones of another CRS, and check the result against GeoPandas."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--objects", type=int, default=1_000_000)
    parser.add_argument("--zones", type=int, default=10_000)
    parser.add_argument("--folder", type=Path, help="Keep the inputs here, and reuse them.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = arguments.folder or Path(name)
        found, zones, counts = folder / "found.gpkg", folder / "zones.gpkg", Path(name, "c.gpkg")
        extent = shapely.box(5e5 - 3, 6e6 - 3, 5e5 + 6 * (arguments.objects // 1000), 6e6 + 6000)
        if not found.exists():
            imaged = SceneCoverage("", "", "", extent)
            coverage = Coverage((imaged,), _CRS, {"ship": 0.0})
            write_layer(found, arguments.objects, 0, coverage.to_metadata())
        low, high = np.reshape(extent.bounds, (2, 2))
        seeds = shapely.multipoints(
            np.random.default_rng(0).uniform(low, high, (arguments.zones, 2))
        )
        cells = shapely.intersection(shapely.get_parts(shapely.voronoi_polygons(seeds)), extent)
        geopandas.GeoSeries(cells, crs=_CRS).to_crs(4326).to_file(zones)

        command = [
            sys.executable,
            "-m",
            "dafne_geo",
            "count",
            found,
            "--zones",
            zones,
            "-o",
            counts,
        ]
        print(f"count: {cost_of(command)}", flush=True)
        ours = geopandas.read_file(counts, layer="counts")
        centers = geopandas.read_file(found, layer="detections", columns=[]).centroid
        within = ours.sindex.query(centers.to_crs(ours.crs), predicate="within")[1]
        differing = (ours["count"].fillna(0) != np.bincount(within, minlength=len(ours))).sum()
        print(f"zones whose count differs from that of GeoPandas: {differing} of {len(ours):,}")


if __name__ == "__main__":
    main()
