"""Time and memory on 40,000 x 30,000 pixels and on a tenth of that, tiled and striped."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.scenes import build_scene, load_tiles
from benchmarks.timing import detect_cost

SIZES = ((12_650, 9_487), (40_000, 30_000))


def main() -> None:
    """Print a line for each run. The temporary folder needs 5 GB."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=Path, help="a folder of real images")
    tiles = load_tiles(parser.parse_args().images)
    with tempfile.TemporaryDirectory() as folder:
        for striped in (False, True):
            small, large = (
                detect_cost(build_scene(Path(folder) / "a.tif", tiles, *size, striped))
                for size in SIZES
            )
            ratios = (
                f"{large.seconds / small.seconds:.1f} x the time, "
                f"{large.megabytes / small.megabytes:.2f} x the memory"
            )
            print(
                f"{'striped' if striped else 'tiled'}: a tenth {small}; whole {large}; {ratios}",
                flush=True,
            )


if __name__ == "__main__":
    main()
