"""The plugin in a real QGIS. The checks that run in it are in `inside/`.

| Variable | Meaning |
|---|---|
| `DAFNE_CHECKS` | Run only these files of `inside/`, such as "dock results". |
| `DAFNE_CHECKS_K` | Run only these of their checks, as pytest's `-k` selects them. |
| `DAFNE_SCREENSHOTS` | A folder for pictures of each state of the dock. |
| `DAFNE_THEME` | "dark" for QGIS's dark theme. |
"""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import geopandas
import numpy as np
import rasterio

import dafne_geo
from tests.database import module_database  # noqa: F401
from tests.painting import agreement, save, with_card
from tests.plugin.launching import (
    QGIS,
    ROOT,
    chosen_checks,
    engine_script,
    environment,
    needs_qgis,
    run_checks,
)
from tests.plugin.map_server import cut_tiles, map_proxy
from tests.running import serving

pytestmark = needs_qgis


def write_scenes(demo_scene, folder):
    """Variations of the demo scene. `small.tif` is its corner with the cars, and is quick to search."""
    with rasterio.open(demo_scene) as file:
        pixels, grid, crs = file.read(), file.transform, file.crs
    corner = pixels[:, 320:, :448]
    corner_grid = grid @ grid.translation(0, 320)
    save(folder / "small.tif", corner, corner_grid, crs)
    save(folder / "car-park.tif", np.tile(corner, (1, 3, 3)), corner_grid, crs)
    save(folder / "unplaced.tif", corner[::-1], corner_grid, None)
    save(folder / "sea.tif", pixels[:, :96, -96:], grid, crs)
    save(folder / "large.tif", np.tile(pixels, (1, 6, 6)), grid, crs)
    # Bright clouds take up the engine's own stretch, so that the ground looks black.
    cloudy = np.full((3, 320, 896), 60_000, np.uint16)
    cloudy[:, ::2, ::2] = 50_000
    cloudy[:, :, :448] = corner + np.uint16(1000)
    save(folder / "cloudy.tif", cloudy, corner_grid, crs)


def serve_tiles(demo_scene, folder, stack):
    """Beside the good XYZ tiles, `broken` has some that fail, and `holed` lacks some."""
    bounds = cut_tiles(demo_scene, folder / "www/good")
    for name in ("broken", "holed"):
        (folder / "www" / name).symlink_to(folder / "www/good")
    server = stack.enter_context(serving(folder / "www"))
    server.fail = lambda path, _: (
        {"/brok": 500, "/hole": 404}.get(path[:5]) if int(path.split("/")[3]) % 4 == 0 else None
    )
    return {
        "tiles": server.url,
        "maps": stack.enter_context(map_proxy(folder / "www/good", bounds)),
    }


def describe_database(address):
    import psycopg

    with psycopg.connect(address) as connection:
        names = ("host", "port", "dbname", "user", "password")
        return json.dumps({name: str(getattr(connection.info, name)) for name in names})


def test_everything_in_a_running_qgis(request, demo_scene, tmp_path):
    write_scenes(demo_scene, tmp_path)
    scores = {"ship": 0.35, "small-vehicle": 0.8}
    given = {
        "folder": tmp_path,
        "engine": engine_script(tmp_path),
        "demo": demo_scene,
        "small": tmp_path / "small.tif",
        "car_park": tmp_path / "car-park.tif",
        "demo_result": tmp_path / "demo-result.gpkg",
        "other_model": with_card(tmp_path / "by-class", default_scores=scores),
    }
    dafne_geo.detect_to_file(demo_scene, given["demo_result"], min_score=0.1)
    for suffix in ("gpkg", "shp", "geojson", "fgb", "kml"):
        dafne_geo.export(given["demo_result"], tmp_path / f"defaults.{suffix}", score_offset=0)
    if "dock" in chosen_checks() and find_spec("torch"):
        from tests.zoo.yolo_graphs import write_graph

        given["onnx"] = tmp_path / "cells.onnx"
        write_graph(given["onnx"])
    if "setup" in chosen_checks():
        given["zip"] = request.getfixturevalue("archive")
    if os.environ.get("DAFNE_POSTGIS") and "processing" in chosen_checks():
        given["database"] = describe_database(request.getfixturevalue("module_database"))
    with ExitStack() as stack:
        if "web_layers" in chosen_checks():
            given |= serve_tiles(demo_scene, tmp_path, stack)
        run_checks(given)


def test_qgis_process_with_an_unbuilt_copy_gives_the_objects_of_the_command_line(
    demo_scene, tmp_path
):
    shutil.copytree(ROOT / "qgis_plugin", tmp_path / "plugins/any_name")
    programs = (Path(QGIS).with_name(name) for name in ("qgis_process.bin", "qgis_process"))
    program = next(path for path in programs if path.exists())
    env = environment(
        tmp_path / "home",
        QGIS_PLUGINPATH=tmp_path / "plugins",
        DAFNE_GEO_ENGINE=engine_script(tmp_path),
        QT_QPA_PLATFORM="offscreen",
    )
    values = [
        f"INPUT={demo_scene}",
        "OUTPUT=found.shp",
        "MODEL=dafne-lite-dota",
        "CLASSES=ship,plane",
    ]
    for arguments in (["plugins", "enable", "any_name"], ["run", "dafne:detect", "--", *values]):
        result = subprocess.run(
            [program, *arguments],
            env=env,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert result.returncode == 0, result.stdout + result.stderr
    found = geopandas.read_file(tmp_path / "found.shp")
    wanted = dafne_geo.detect(demo_scene, classes="ship,plane")
    assert len(found) == len(wanted) > 0 and agreement(found, wanted, 0.9999) == 1
