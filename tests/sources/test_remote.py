"""Scenes on a server, and workers in other processes."""

import datetime
import itertools
import json
import socket
import subprocess
import sys

import geopandas
import numpy as np
import pystac
import pytest
import rasterio
from pyproj import Transformer

import dafne_geo
from tests.painting import GRID, UTM, moved, one_car, painted, rectangle, save
from tests.running import cli, serving

SECRET = "s3cr3t"


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path / "www") as server:
        yield server


def large_cog(path):
    values = painted(4096, 4096, [rectangle(100, 100), rectangle(3000, 3000)])
    values[1:] += np.random.default_rng(0).integers(0, 9, (1, 4096, 4096), np.uint8)
    return save(path, values, driver="COG", compress="DEFLATE", blocksize=256, level=1)


def test_a_small_area_reads_a_small_part_of_a_cog(paint, server):
    size = large_cog(server.folder / "a.tif").stat().st_size
    lon, lat = Transformer.from_crs(UTM, 4326, always_xy=True).transform(*(GRID @ (3000, 3000)))
    found = dafne_geo.detect(
        f"{server.url}/a.tif", bbox=(lon - 2e-4, lat - 2e-4, lon + 2e-4, lat + 2e-4)
    )
    assert len(found) == 1
    assert server.sent < size / 8


def test_a_server_that_fails_now_and_then_is_tried_again(paint, server):
    large_cog(server.folder / "a.tif")
    count = itertools.count()
    server.fail = lambda *_: 503 if next(count) % 9 == 2 else None
    assert len(dafne_geo.detect(f"{server.url}/a.tif")) == 2


def test_a_failed_read_is_not_taken_for_an_empty_area_and_secrets_appear_nowhere(
    server, demo_scene, tmp_path
):
    with rasterio.open(demo_scene) as file:
        for name in ("good", "bad"):
            save(server.folder / f"{name}.tif", file.read(), file.transform, file.crs, driver="COG")
    server.fail = lambda path, first_byte: 403 if "bad" in path and first_byte > 10_000 else None
    urls = [
        f"{server.url}/{name}.tif?sig={SECRET}".replace("//", f"//me:{SECRET}@")
        for name in ("good", "bad", "gone")
    ]
    arguments = [
        "-o",
        tmp_path / "out/a.gpkg",
        "--summary",
        tmp_path / "out/s.json",
        "--progress",
        "json",
    ]
    result = cli("detect", *urls, *arguments, "--verbose", status=1)
    assert set(geopandas.read_file(tmp_path / "out/a.gpkg", layer="detections")["source"]) == {
        f"{server.url}/good.tif"
    }
    assert (
        "bad.tif cannot be read" in result.stderr and "gone.tif cannot be opened" in result.stderr
    )
    assert SECRET not in result.stdout + result.stderr
    assert len(list((tmp_path / "out").iterdir())) == 3
    assert not any(SECRET.encode() in path.read_bytes() for path in (tmp_path / "out").iterdir())

    server.fail = lambda *_: None
    cli("detect", *(url.replace(SECRET, "renewed") for url in urls), *arguments, status=1)
    scenes = json.loads((tmp_path / "out/s.json").read_text())["scenes"]
    assert [scene["resumed"] for scene in scenes[:2]] == [True, False]


def test_a_stac_catalog_gives_the_right_assets_with_ids_and_times(paint, server):
    car = painted(96, 64, [rectangle(40, 30)])
    files = {
        "rgb": car,
        "bgr": car[::-1],
        "red": car[:1],
        "grey": car[1:2],
        "blank": painted(96, 64, []),
    }
    for name, values in files.items():
        save(server.folder / f"{name}.tif", values, moved({"rgb": 200, "bgr": 400}.get(name, 0), 0))

    def asset(name, role="data", bands=()):
        return pystac.Asset(
            f"{server.url}/{name}.tif",
            roles=[role],
            extra_fields={"eo:bands": [{"name": b, "common_name": b} for b in bands]},
        )

    catalog = pystac.Catalog("all", "scenes")
    for name, assets in {
        "visual": {
            "thumbnail": asset("blank", "thumbnail"),
            "pan": asset("blank"),
            "image": asset("rgb", "visual"),
        },
        "named": {"analytic": asset("bgr", bands=["blue", "green", "red"])},
        "apart": {"blue": asset("grey"), "B3": asset("grey", bands=["green"]), "red": asset("red")},
    }.items():
        catalog.add_item(
            pystac.Item(name, None, None, datetime.datetime(2024, 5, 6, 7), {}, assets=assets)
        )
    catalog.normalize_and_save(str(server.folder), pystac.CatalogType.SELF_CONTAINED)
    count = itertools.count()
    server.fail = lambda path, _: 503 if path.endswith(".json") and next(count) % 2 == 0 else None
    found = dafne_geo.detect(f"{server.url}/catalog.json")
    assert found["item"].tolist() == ["visual", "named", "apart"]
    assert set(found["time"]) == {"2024-05-06T07:00:00Z"}


@pytest.fixture
def job(demo_scene, tmp_path):
    with rasterio.open(demo_scene) as file:
        save(tmp_path / "in/a.tif", np.tile(file.read(), (1, 3, 3)), file.transform, file.crs)
    one_car(tmp_path / "in/b.tif", crs="EPSG:32631")

    def objects(**options):
        return sorted(dafne_geo.detect(tmp_path / "in", window=512, **options).geometry.to_wkb())

    return objects


def test_worker_processes_give_the_objects_of_one_process(job):
    assert job(workers=2) == job()


def test_a_dask_cluster_gives_the_same_objects_though_a_worker_is_killed(job, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    address, dask = f"tcp://127.0.0.1:{port}", [sys.executable, "-m", "dask"]
    scheduler = [
        *dask,
        "scheduler",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
    ]
    worker = [
        *dask,
        "worker",
        address,
        "--host",
        "127.0.0.1",
        "--nthreads",
        "1",
        "--no-nanny",
        "--no-dashboard",
    ]
    processes = [
        subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
        for command in (scheduler, worker, worker)
    ]
    devices = []

    def kill_one_midway(event):
        devices.extend([event.device] if event.event == "start" else [])
        if event.done and event.done > 0.3:
            processes[1].kill()

    try:
        import distributed

        with distributed.Client(address, timeout=90) as client:
            client.wait_for_workers(2, timeout=90)
        assert job(scheduler=address, progress=kill_one_midway) == job()
        assert devices[0].startswith("2 x cpu") and processes[1].poll() is not None
    finally:
        for process in processes:
            process.kill()
            process.wait()
