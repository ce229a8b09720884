"""Band orders and nodata values that files get wrong, or leave unsaid."""

import numpy as np
import pytest
import rasterio
from affine import Affine

from dafne_geo.raster.scene import Reading, Scene
from tests.painting import GRID, save


@pytest.mark.parametrize(
    ("name", "tags", "bands"),
    [
        ("IMG_PHR1B_PMS_202403251030123_ORT_R1C1.TIF", {}, (1, 2, 3)),
        ("IMG_SPOT7_MS_001_A/tile.tif", {}, (1, 2, 3)),
        ("port_Pléiades.tif", {}, (1, 2, 3)),
        ("a.tif", {"MISSION": "PHR", "MISSION_INDEX": "1A"}, (1, 2, 3)),
        ("pleiades and others/planet.tif", {}, (3, 2, 1)),
        ("hotspot6.tif", {}, (3, 2, 1)),
    ],
)
def test_airbus_delivers_red_first_and_others_blue(tmp_path, name, tags, bands):
    path = save(tmp_path / name, np.ones((4, 8, 8), "uint16"))
    with rasterio.open(path, "r+") as file:
        file.update_tags(**tags)
    with Scene(path) as scene:
        assert scene.bands == bands


@pytest.mark.parametrize("nodata", [b"-10000", b"-9999.", b"-32768", b"65535.", b"-1e+38"])
def test_a_nodata_value_out_of_range_leaves_no_speckles(tmp_path, nodata):
    values = np.random.default_rng(0).integers(228, 256, (3, 64, 64), np.uint8)
    path = save(tmp_path / "a.tif", values, GRID @ Affine.scale(0.3), nodata=1.2345)
    # rasterio refuses to write such a value, but other programs do.
    stated = b"1.2344999999999999"
    assert path.read_bytes().count(stated) == 1
    path.write_bytes(path.read_bytes().replace(stated, nodata.ljust(len(stated), b"\0")))
    with Scene(path, Reading(resolution=0.15)) as scene:
        pixels = scene.read(scene.bounds())
    means = values.reshape(3, 32, 2, 32, 2).mean(axis=(2, 4)).transpose(1, 2, 0)
    assert np.abs(pixels.rgb - means).max() <= 1.5 and pixels.valid().all()
