"""Blank ground that is known from a GeoTIFF's blocks."""

import numpy as np
import pytest
import rasterio
import shapely

import dafne_geo
from dafne_geo.raster.scene import Reading, Scene
from tests.painting import GRID, painted, rectangle, save, with_card

TILED = {"tiled": True, "blockxsize": 128, "blockysize": 128}


def island(void=0, dtype=np.uint8):
    """Two blocks of imagery, with a car and a ship, in a blank scene that ends within a block."""
    values = np.full((3, 1500, 2500), void, dtype)
    values[:, 640:768, 1280:1536] = painted(
        256, 128, [rectangle(12, 6), rectangle(130, 70, 230, 30)]
    )
    return values


@pytest.mark.parametrize(
    ("void", "dtype", "profile"),
    [
        (0, "uint8", {"compress": "deflate"}),
        (0, "uint8", {"compress": "lzw", "interleave": "band", "nodata": 0}),
        (0, "uint8", {"sparse_ok": True}),
        (-9999, "int16", {"compress": "zstd", "nodata": -9999}),
        (np.nan, "float32", {"compress": "deflate"}),
    ],
)
def test_blank_blocks_are_known(tmp_path, void, dtype, profile):
    with Scene(
        str(save(tmp_path / "a.tif", island(void, dtype), **TILED, **profile)), Reading()
    ) as scene:
        wanted = shapely.box(1280, 640, 1536, 768)
        assert scene.imagery_px.contains(wanted) and wanted.buffer(5).contains(scene.imagery_px)


def test_even_ground_that_is_not_black_is_not_blank(tmp_path):
    path = save(tmp_path / "a.tif", island(40), compress="deflate", **TILED)
    with Scene(str(path), Reading()) as scene:
        assert scene.imagery_px is None


@pytest.mark.parametrize("grid", [GRID, GRID @ rasterio.Affine(1, 0, 0, 0, -1, 1500)])
def test_blank_ground_costs_no_work_and_changes_no_object(paint, tmp_path, grid):
    # The share of the work that is left depends on the halo around the island.
    model = with_card(tmp_path / "model", window_px=1536, halo_px=96)
    wanted = dafne_geo.detect(save(tmp_path / "plain.tif", island(), grid), model=model)
    all_pixels, paint.pixels = paint.pixels, 0
    path = save(tmp_path / "a.tif", island(), grid, compress="deflate", **TILED)
    found = dafne_geo.detect(path, model=model)
    assert paint.pixels < all_pixels / 4
    assert sorted(found["class"]) == ["ship", "small-vehicle"]
    assert found.union_all().symmetric_difference(wanted.union_all()).area < 0.01


def test_a_scene_that_is_all_blank_gives_an_empty_layer(paint, tmp_path):
    path = save(tmp_path / "a.tif", island() * 0, compress="deflate", **TILED)
    assert len(dafne_geo.detect(path)) == paint.windows == 0
