"""A thousand small scenes, three of them bad, against one scene of as many pixels."""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.scenes import TILE_PX, build_scene, load_tiles
from benchmarks.timing import detect_cost


def main() -> None:
    """Print both costs, and the failures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=Path, help="a folder of real images")
    tiles = load_tiles(parser.parse_args().images)
    with tempfile.TemporaryDirectory() as name:
        folder, summary = Path(name) / "scenes", Path(name) / "summary.json"
        folder.mkdir()
        paths = [
            build_scene(folder / f"{n:04}.tif", [tiles[n % len(tiles)]], TILE_PX, TILE_PX)
            for n in range(1000)
        ]
        paths[100].write_bytes(paths[100].read_bytes()[:50_000])
        paths[500].write_bytes(b"")
        paths[900].write_text("not a raster")
        many = detect_cost(folder, "--summary", summary, status=1)
        one = detect_cost(build_scene(Path(name) / "large.tif", tiles, 40 * TILE_PX, 25 * TILE_PX))
        scenes = json.loads(summary.read_text())["scenes"]
    print(f"1,000 scenes: {many}; one scene: {one}; {many.seconds / one.seconds:.2f} x the time")
    print(sum(scene["status"] == "done" for scene in scenes), "written")
    print("\n".join(scene["error"] for scene in scenes if scene["error"]))


if __name__ == "__main__":
    main()
