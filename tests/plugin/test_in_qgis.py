"""The plugin in a real QGIS, which `DAFNE_QGIS` names. The checks that run in it are in `inside/`.

`DAFNE_SCREENSHOTS` names a folder for pictures of each state of the dock.
"""

import json
import math
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import geopandas
import numpy as np
import pytest
import rasterio
from affine import Affine
from PIL import Image
from rasterio import warp

import dafne_geo
from tests.painting import agreement, save, with_card
from tests.running import serving

ROOT = Path(__file__).parents[2]
QGIS = os.environ.get("DAFNE_QGIS") or shutil.which("qgis")
ENGINE = Path(sys.executable).with_name("dafne-geo")
ZOOM, WORLD_M = 19, 20037508.342789244

pytestmark = pytest.mark.skipif(
    not QGIS or not shutil.which("xvfb-run"), reason="QGIS or Xvfb is not installed"
)


@pytest.fixture(scope="module")
def scene(demo_scene, tmp_path_factory):
    """A real marina where the shared data is at hand, and else the drawn scene."""
    if not os.environ.get("DAFNE_SHARED"):
        return demo_scene
    image = Image.open(Path(os.environ["DAFNE_SHARED"]) / "data/formats/dota/images/P0706.png")
    values = np.asarray(image.convert("RGB")).transpose(2, 0, 1)
    return save(
        tmp_path_factory.mktemp("real") / "marina.tif", values, Affine(0.25, 0, 5e5, 0, -0.25, 4e6)
    )


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip")
    subprocess.run([sys.executable, ROOT / "scripts/build_plugin.py", "--out", folder], check=True)
    return next(folder.glob("*.zip"))


def environment(home, **more):
    """QGIS finds its Python by PATH, where ours must not come first."""
    prefix = Path(QGIS).parents[1]
    path = [
        prefix / "bin",
        Path(shutil.which("uv")).parent,
        Path(sys.base_prefix) / "bin",
        "/usr/bin",
        "/bin",
    ]
    env = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("PYTHON", "PYTEST", "VIRTUAL_ENV", "DAFNE_GEO", "QT_"))
    }
    if (prefix / "conda-meta").exists():
        env |= {
            "PROJ_DATA": prefix / "share/proj",
            "GDAL_DATA": prefix / "share/gdal",
            "QGIS_PREFIX_PATH": prefix,
            "PYTHONPATH": prefix / "share/qgis/python",
        }
    env |= {
        "PATH": os.pathsep.join(map(str, path)),
        "LANG": "C.UTF-8",
        "QGIS_CUSTOM_CONFIG_PATH": home,
        "XDG_CONFIG_HOME": home / "config",
        "XDG_DATA_HOME": home / "data",
    }
    return {key: str(value) for key, value in (env | more).items()}


def cut_tiles(scene, folder):
    side = 2 * WORLD_M / 2**ZOOM
    with rasterio.open(scene) as file:
        west, south, east, north = warp.transform_bounds(file.crs, "EPSG:3857", *file.bounds)
        for x in range(
            math.floor((west + WORLD_M) / side) - 1, math.ceil((east + WORLD_M) / side) + 1
        ):
            for y in range(
                math.floor((WORLD_M - north) / side) - 1, math.ceil((WORLD_M - south) / side) + 1
            ):
                tile = np.zeros((3, 256, 256), np.uint8)
                grid = Affine(side / 256, 0, x * side - WORLD_M, 0, -side / 256, WORLD_M - y * side)
                warp.reproject(
                    rasterio.band(file, (1, 2, 3)),
                    tile,
                    dst_transform=grid,
                    dst_crs="EPSG:3857",
                    resampling=warp.Resampling.cubic,
                )
                (folder / f"{ZOOM}/{x}").mkdir(parents=True, exist_ok=True)
                Image.fromarray(tile.transpose(1, 2, 0)).save(
                    folder / f"{ZOOM}/{x}/{y}.png", compress_level=1
                )


def test_the_zip_follows_the_rules_of_the_plugin_repository(archive):
    with zipfile.ZipFile(archive) as opened:
        names = opened.namelist()
    assert {name.partition("/")[0] for name in names} == {"dafne_geo_qgis"}
    assert {"metadata.txt", "LICENSE", "icon.svg", "__init__.py"} <= {
        name.partition("/")[2] for name in names
    }
    assert sum(name.endswith(".whl") for name in names) == 1
    assert archive.stat().st_size < 25e6


def test_everything_in_a_running_qgis(archive, scene, demo_scene, tmp_path):
    for suffix in ("gpkg", "shp", "geojson", "fgb", "kml"):
        dafne_geo.detect_to_file(scene, tmp_path / f"wanted.{suffix}")
    by_class = with_card(tmp_path / "by-class", default_scores={"ship": 0.35, "small-vehicle": 0.8})
    dafne_geo.detect_to_file(demo_scene, tmp_path / "class-defaults.gpkg", model=by_class)
    cut_tiles(scene, tmp_path / "www/good")
    for name in ("broken", "holed"):
        (tmp_path / "www" / name).symlink_to(tmp_path / "www/good")
    with rasterio.open(demo_scene) as file:
        save(tmp_path / "large.tif", np.tile(file.read(), (1, 8, 8)), file.transform, file.crs)
        save(tmp_path / "unplaced.tif", file.read()[::-1], file.transform, None)
    with serving(tmp_path / "www") as server:
        server.fail = lambda path, _: (
            {"/brok": 500, "/hole": 404}.get(path[:5]) if int(path.split("/")[3]) % 4 == 0 else None
        )
        given = {
            "zip": archive,
            "scene": scene,
            "demo": demo_scene,
            "folder": tmp_path,
            "engine": ENGINE,
            "class_defaults": by_class,
            "tiles": server.url,
        }
        home = tmp_path / "QGIS pröfiles"
        command = [
            QGIS,
            "--nologo",
            "--noversioncheck",
            "--globalsettingsfile",
            Path(__file__).parent / "inside/offline.ini",
            "--profiles-path",
            home,
            "--code",
            Path(__file__).parent / "inside/start.py",
        ]
        result = subprocess.run(
            ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24", *command],
            env=environment(
                home,
                DAFNE_CHECKS=json.dumps(
                    {key: str(value) for key, value in given.items()}
                    | {"inside": str(Path(__file__).parent / "inside")}
                ),
            ),
            capture_output=True,
            text=True,
            timeout=600,
        )
    print(result.stdout[-12000:], result.stderr[-9000:])
    assert result.returncode == 0 and " passed" in result.stdout
    wanted, found = (
        geopandas.read_file(tmp_path / f"{name}.gpkg", layer="detections")
        for name in ("wanted", "xyz")
    )
    print("from tiles:", agreement(found, wanted), "of", len(wanted))
    assert agreement(found, wanted) >= 0.85


def test_qgis_process_with_an_unbuilt_copy_gives_the_objects_of_the_command_line(scene, tmp_path):
    shutil.copytree(ROOT / "qgis_plugin", tmp_path / "plugins/any_name")
    program = next(
        path
        for name in ("qgis_process.bin", "qgis_process")
        if (path := Path(QGIS).with_name(name)).exists()
    )
    env = environment(
        tmp_path / "home",
        QGIS_PLUGINPATH=tmp_path / "plugins",
        DAFNE_GEO_ENGINE=ENGINE,
        QT_QPA_PLATFORM="offscreen",
    )
    for arguments in (
        ["plugins", "enable", "any_name"],
        ["run", "dafne:detect", "--", f"INPUT={scene}", "OUTPUT=found.shp"],
    ):
        result = subprocess.run(
            [program, *arguments],
            env=env,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert result.returncode == 0, result.stdout + result.stderr
    found, wanted = geopandas.read_file(tmp_path / "found.shp"), dafne_geo.detect(scene)
    assert len(found) == len(wanted) and agreement(found, wanted, 0.9999) == 1
