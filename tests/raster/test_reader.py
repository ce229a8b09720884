"""Reading one scene from several threads."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from dafne_geo.errors import DafneError
from dafne_geo.raster.reader import SceneReader
from dafne_geo.raster.scene import Scene
from dafne_geo.raster.windows import Tiling
from tests.painting import save


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("dafne_geo.raster.reader._TILE_PX", 64)
    values = np.random.default_rng(0).integers(0, 256, (3, 410, 530), np.uint8)
    return save(tmp_path / "a.tif", values, tiled=True, blockxsize=64, blockysize=64, nodata=7)


def read_all(reader, scene):
    windows = [w for r in (1, 4) for w in Tiling(192, 32, 32).windows(scene.bounds(r), r)]
    with ThreadPoolExecutor(4) as pool:
        return windows, list(pool.map(lambda w: reader.read(w.extent, w.reduction), windows))


def test_threads_get_the_scenes_pixels_and_each_tile_is_decoded_once(path, monkeypatch):
    read, extents = Scene.read, []
    monkeypatch.setattr(Scene, "read", lambda s, e, *a: extents.append(e) or read(s, e, *a))
    with Scene(path) as scene, SceneReader(scene, 4) as reader:
        windows, results = read_all(reader, scene)
        assert len(extents) == len(set(extents)) == 7 * 3
        for window, pixels in zip(windows, results, strict=True):
            wanted = scene.read(window.extent, window.reduction)
            assert (pixels.rgb == wanted.rgb).all() and (pixels.valid() == wanted.valid()).all()


def test_a_damaged_tile_fails_the_read_and_blocks_no_thread(path):
    path.write_bytes(path.read_bytes()[:300_000])
    with Scene(path) as scene, SceneReader(scene, 4) as reader, pytest.raises(DafneError):
        read_all(reader, scene)
