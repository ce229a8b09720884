import numpy as np
import pytest
from affine import Affine

from dafne_geo.errors import DafneError
from dafne_geo.raster.scene import Reading
from dafne_geo.sources.mosaic import mosaic
from dafne_geo.sources.source import Source
from dafne_geo.sources.virtual import open_scene
from tests.painting import GRID, save

IMAGE = np.random.default_rng(0).integers(20, 240, (3, 64, 96), np.uint8)
IMAGE[:, 20:24, 10:20] = IMAGE[:, 40:44, 70:80] = 255  # Two white cars.
IMAGE[0, 30:34, 60:70] = 255


def joined(*paths):
    return mosaic([Source.at(str(path)) for path in paths], None, False)


def pixels(source):
    with open_scene(source, Reading()) as scene:
        return scene.read(scene.bounds()).rgb.transpose(2, 0, 1)


@pytest.mark.parametrize(("collar", "nodata"), [(255, None), (252, None), (0, None), (255, 255)])
def test_a_collar_does_not_cover_its_neighbour_and_white_cars_stay_white(tmp_path, collar, nodata):
    left, right = IMAGE.copy(), IMAGE.copy()
    left[:, :, 45:], right[:, :, :45] = collar, collar
    paths = [save(tmp_path / f"{n}.tif", v, nodata=nodata) for n, v in enumerate((left, right))]
    for order in (paths, paths[::-1]):
        (whole,) = joined(*order)
        assert np.abs(pixels(whole).astype(int) - IMAGE).max() <= (3 if collar == 252 else 0)


@pytest.mark.parametrize(
    ("dtype", "fill"), [("uint16", 65535), ("int16", -9999), ("float32", np.nan)]
)
def test_undeclared_fill_does_not_cover_its_neighbour(tmp_path, dtype, fill):
    deep = IMAGE.astype(dtype) * 8
    right = deep.copy()
    right[:, :, :45] = fill
    (whole,) = joined(save(tmp_path / "a.tif", deep[:, :, :45]), save(tmp_path / "b.tif", right))
    assert np.array_equal(pixels(whole), pixels(Source.at(str(save(tmp_path / "c.tif", deep)))))


def test_tiles_of_very_different_pixel_sizes_keep_their_own_and_show_each_place_once(tmp_path):
    coarse = save(tmp_path / "coarse.tif", IMAGE)
    fine = save(tmp_path / "fine.tif", IMAGE, GRID @ Affine.translation(8, 8) @ Affine.scale(0.25))
    first, second = joined(coarse, fine)
    wanted = IMAGE.copy()
    wanted[:, 8:24, 8:32] = 0
    assert np.array_equal(pixels(first), IMAGE)
    assert np.array_equal(pixels(second), wanted)


def test_tiles_of_similar_pixel_sizes_are_interpolated_to_the_finest(tmp_path):
    ramp = np.broadcast_to(np.arange(30, 222, 6, dtype=np.uint8), (3, 32, 32))
    beside = GRID @ Affine.translation(96, 0) @ Affine.scale(1.5)
    (whole,) = joined(save(tmp_path / "a.tif", IMAGE), save(tmp_path / "b.tif", ramp, beside))
    assert np.array_equal(pixels(whole)[:, :, :96], IMAGE)
    assert set(np.diff(pixels(whole)[0, 9, 100:140])) <= {3, 4, 5}


def test_tiles_keep_their_dates_and_a_mixture_is_refused_with_the_cause(tmp_path):
    a, b = (save(tmp_path / f"a_2024-05-0{day}.tif", IMAGE) for day in (1, 2))
    (whole,) = joined(a, b)
    assert [tile.time for tile in whole.tiles] == ["2024-05-01", "2024-05-02"] and not whole.time
    with pytest.raises(DafneError, match="in its CRS"):
        joined(a, save(tmp_path / "c.tif", IMAGE, crs="EPSG:32631"))
