"""The demo: draw a scene, then detect it like any other."""

import json
from pathlib import Path

import rasterio
from affine import Affine

from dafne_geo.demo.drawing import PIXEL_SIZE_M, draw_scene
from dafne_geo.events import Listener
from dafne_geo.files import local_path, replacing
from dafne_geo.jobs.job import Job
from dafne_geo.jobs.summary import Summary
from dafne_geo.options.detect import DetectOptions
from dafne_geo.targets import File, SavedWork
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output

SCENE, DETECTIONS, PREVIEW = "demo-scene.tif", "demo-detections.gpkg", "demo-preview.png"
# Records the state in which the demo left its files, so that it can replace them next time.
_STAMPS = ".dafne-demo.json"


def write_scene(path: Path) -> None:
    """Write the drawn scene as a GeoTIFF, placed in the North Sea."""
    bands = draw_scene().transpose(2, 0, 1)
    count, height, width = bands.shape
    grid = Affine(PIXEL_SIZE_M, 0, 500_000, 0, -PIXEL_SIZE_M, 6_000_000)
    with rasterio.open(
        path, "w", "GTiff", width, height, count, "EPSG:32631", grid, "uint8", compress="deflate"
    ) as file:
        file.write(bands)


def write_scene_only(folder: str, overwrite: bool) -> Path:
    """Write the scene into `folder`, and return its path."""
    scene = File(local_path(folder) / SCENE)
    with Gate([], [scene], overwrite).writing(scene) as path:
        write_scene(path)
    return scene.path


def run_demo(folder: str, overwrite: bool, listener: Listener) -> Summary:
    """Write the scene, its detections and a preview into `folder`.

    The unchanged files of an earlier demo are replaced even without `overwrite`.
    """
    place = local_path(folder)
    scene, layer, preview = (
        File(place / SCENE),
        Output.at(place / DETECTIONS),
        File(place / PREVIEW),
    )
    stamps = _read_stamps(place / _STAMPS)
    gate = Gate(
        inputs=[],
        outputs=[scene, layer, preview, SavedWork(place / _STAMPS)],
        overwrite=overwrite,
        is_own=lambda target: [target.path.name, target.stamp()] in stamps,
    )
    with gate.writing(scene) as path:
        write_scene(path)
    try:
        options = DetectOptions(preview=preview.path, overwrite=True)
        summary = Job([scene.path], layer.path, options, listener).run()
    finally:
        with replacing(place / _STAMPS) as path:
            written = [[target.path.name, target.stamp()] for target in (scene, layer, preview)]
            path.write_text(json.dumps(written), "utf-8")
    if failure := summary.outcomes[0].failure:
        raise failure
    return summary


def _read_stamps(path: Path) -> list[list[str]]:
    try:
        return list(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return []
