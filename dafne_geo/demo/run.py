"""The demo: draw the scene, then detect on it as on any other."""

from pathlib import Path

import rasterio
from affine import Affine

from dafne_geo.demo.drawing import PIXEL_SIZE_M, draw_scene
from dafne_geo.errors import DafneError
from dafne_geo.events import Listener
from dafne_geo.files import replacing
from dafne_geo.jobs.job import Job
from dafne_geo.jobs.summary import Summary
from dafne_geo.options import DetectOptions

SCENE, DETECTIONS, PREVIEW = "demo-scene.tif", "demo-detections.gpkg", "demo-preview.png"


def write_scene(path: Path) -> None:
    """The drawn scene as a GeoTIFF, placed in the North Sea."""
    rgb = draw_scene()
    grid = Affine(PIXEL_SIZE_M, 0, 500_000, 0, -PIXEL_SIZE_M, 6_000_000)
    with (
        replacing(path) as ready,
        rasterio.open(
            ready,
            "w",
            "GTiff",
            rgb.shape[1],
            rgb.shape[0],
            3,
            "EPSG:32631",
            grid,
            "uint8",
            compress="deflate",
        ) as file,
    ):
        file.write(rgb.transpose(2, 0, 1))


def run_demo(folder: Path, listener: Listener) -> Summary:
    """Write the scene, its detections and a preview into `folder`, over those of an earlier demo."""
    write_scene(folder / SCENE)
    options = DetectOptions(preview=folder / PREVIEW, overwrite=True)
    summary = Job([folder / SCENE], folder / DETECTIONS, options, listener).run()
    if summary.failures:
        raise DafneError(summary.failures[0])
    return summary
