"""Side files, local grids and assigned pixel sizes."""

import pytest
from affine import Affine
from pyproj import CRS

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.raster.scene import Reading, Scene
from tests.painting import UTM, one_car

WORLD_FILE = "0.25\n0\n0\n-0.25\n500000.125\n5999999.875\n"
DRIVERS = {".jpg": "JPEG", ".png": "PNG", ".tif": "GTiff"}


def with_world_file(path):
    one_car(path, transform=None, crs=None, driver=DRIVERS[path.suffix])
    path.with_suffix(".wld").write_text(WORLD_FILE)
    return path


@pytest.mark.parametrize(
    ("image", "prj", "dialect"),
    [
        ("a.jpg", "a.prj", "WKT1_ESRI"),
        ("a.png", "a.PRJ", "WKT2_2019"),
        ("a.tif", "a.tif.prj", "WKT1_GDAL"),
    ],
)
def test_a_prj_beside_an_image_gives_its_crs(tmp_path, image, prj, dialect):
    path = with_world_file(tmp_path / image)
    (tmp_path / prj).write_text(CRS(UTM).to_wkt(dialect) + "\r\n", "utf-8-sig")
    with Scene(path) as scene:
        assert scene.georeference.crs.to_epsg() == 32633
        assert scene.own_pixel_size_m == pytest.approx(0.25, rel=1e-3)


def test_a_rasters_own_crs_goes_before_a_prj_and_a_damaged_prj_is_named(tmp_path):
    (tmp_path / "a.prj").write_text("PROJCS[")
    with Scene(one_car(tmp_path / "a.tif")) as scene:
        assert scene.georeference.crs == UTM
    with pytest.raises(DafneError, match=r"a\.prj does not hold a known CRS"):
        Scene(with_world_file(tmp_path / "a.png"))


@pytest.mark.parametrize(("unit", "metres"), [("metre", 1), ("foot", 0.3048)])
def test_a_local_grid_gives_lengths_but_no_position(paint, tmp_path, unit, metres):
    crs = f'LOCAL_CS["Site",LOCAL_DATUM["Site",0],UNIT["{unit}",{metres}]]'
    grid = Affine(0.25 / metres, 0, 100, 0, -0.25 / metres, 200)
    found = dafne_geo.detect(one_car(tmp_path / "a.tif", transform=grid, crs=crs))
    assert found["length_m"].tolist() == pytest.approx([5], rel=0.02)
    assert found.centroid.x.tolist() == pytest.approx([100 + 10 / metres], abs=0.1)
    assert found["lon"].isna().all()


def test_an_assigned_pixel_size_decides_the_working_grid(tmp_path):
    reading = Reading(limits_m=(0.2, 0.4), assigned_pixel_size_m=0.05)
    photograph = one_car(tmp_path / "bare.png", transform=None, crs=None, driver="PNG")
    for path in (photograph, with_world_file(tmp_path / "a.png")):
        with Scene(path, reading) as scene:
            assert (scene.grid.width, scene.grid.height) == (24, 16)
            assert scene.grid.pixel_size_m == pytest.approx(0.2)
    with pytest.raises(DafneError, match="Leave out --assign-pixel-size"):
        Scene(one_car(tmp_path / "placed.tif"), reading)
