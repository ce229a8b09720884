"""The bundled model on real imagery, in the forms that users bring."""

from pathlib import Path

import numpy as np
import pytest
import rasterio
from affine import Affine
from PIL import Image
from rasterio import shutil, warp
from rasterio.control import GroundControlPoint

import dafne_geo
from tests.painting import GRID, UTM, agreement, save


@pytest.fixture(scope="module")
def marina(shared, tmp_path_factory):
    values = np.asarray(
        Image.open(shared / "data/formats/dota/images/P0706.png").convert("RGB")
    ).transpose(2, 0, 1)
    path = save(tmp_path_factory.mktemp("marina") / "clean.tif", values)
    return path, values, dafne_geo.detect(path)


def warped(path, values, crs, grid=None, size=None, finer=1):
    if grid is None:
        bounds = rasterio.transform.array_bounds(*values.shape[1:], GRID)
        grid, *size = warp.calculate_default_transform(UTM, crs, *values.shape[:0:-1], *bounds)
    result = np.zeros((3, size[1] * finer, size[0] * finer), np.uint8)
    grid = grid @ Affine.scale(1 / finer)
    warp.reproject(
        values,
        result,
        GRID,
        src_crs=UTM,
        dst_transform=grid,
        dst_crs=crs,
        resampling=warp.Resampling.lanczos,
    )
    return save(path, result, grid, crs)


def paletted(path, values):
    image = Image.fromarray(values.transpose(1, 2, 0)).quantize(256, kmeans=2)
    with rasterio.open(save(path, np.asarray(image)[None]), "r+") as file:
        file.write_colormap(1, dict(enumerate(map(tuple, np.reshape(image.getpalette(), (-1, 3))))))
    return path


def copied(path, clean, driver, **options):
    shutil.copy(clean, path, driver, **options)
    return path


def collared(path, values, value, **profile):
    padded = np.pad(values, ((0, 0), (150, 70), (333, 90)), constant_values=value)
    return save(path, padded, GRID @ Affine.translation(-333, -150), **profile)


def deep(values):
    return values.astype(np.uint16) * 7 + 150


FORMS = {
    "cog.tif": lambda p, v, c: copied(p, c, "COG"),
    "a.vrt": lambda p, v, c: copied(p, c, "VRT"),
    "a.jp2": lambda p, v, c: copied(p, c, "JP2OpenJPEG"),
    "a.png": lambda p, v, c: copied(p, c, "PNG"),
    "a.jpg": lambda p, v, c: copied(p, c, "JPEG", quality=92),
    "a.gpkg": lambda p, v, c: copied(p, c, "GPKG", tile_format="PNG"),
    "11-bit.tif": lambda p, v, c: save(p, deep(v)),
    "16-bit.tif": lambda p, v, c: save(p, v.astype(np.uint16) * 257),
    "float-nan.tif": lambda p, v, c: collared(p, v / np.float32(400), np.nan),
    "palette.tif": lambda p, v, c: paletted(p, v),
    "one-band.tif": lambda p, v, c: save(
        p, deep(np.einsum("c,chw", [0.299, 0.587, 0.114], v)[None])
    ),
    "bgrn.tif": lambda p, v, c: save(p, deep(v)[[2, 1, 0, 1]]),
    "eight-bands.tif": lambda p, v, c: save(p, deep(v)[[0, 2, 1, 2, 0, 1, 1, 1]]),
    "black-collar.tif": lambda p, v, c: collared(p, v, 0),
    "white-nodata.tif": lambda p, v, c: collared(p, v, 255, nodata=255),
    "degrees.tif": lambda p, v, c: warped(
        p, v, "EPSG:4326", Affine(3.8e-6, 0, 15, 0, -2.24e-6, 54.14811), (1130, 1200)
    ),
    "feet.tif": lambda p, v, c: warped(p, v, "+proj=utm +zone=33 +datum=WGS84 +units=us-ft"),
    "mercator.tif": lambda p, v, c: warped(p, v, "EPSG:3857"),
    "rotated.tif": lambda p, v, c: warped(
        p, v, UTM, GRID @ Affine.translation(500, -250) @ Affine.rotation(30), (1650, 1650)
    ),
    "south-up.tif": lambda p, v, c: save(p, v[:, ::-1], GRID @ Affine(1, 0, 0, 0, -1, v.shape[1])),
    "oblong.tif": lambda p, v, c: warped(p, v, UTM, GRID @ Affine.scale(1, 1.3), (1111, 910)),
    "drone.tif": lambda p, v, c: warped(p, v, UTM, GRID, v.shape[:0:-1], finer=4),
    "gcps.tif": lambda p, v, c: save(
        p,
        v,
        None,
        gcps=[GroundControlPoint(r, k, *(GRID @ (k, r))) for r in (0, 999) for k in (0, 999)],
    ),
}
# In these the pixels fall otherwise on the network's cells, so that marginal objects come and go.
SHIFTED = {"rotated.tif", "drone.tif"}


@pytest.mark.parametrize("form", FORMS)
def test_the_same_ground_gives_the_same_objects_in_any_form(marina, tmp_path, form):
    clean, values, wanted = marina
    found = dafne_geo.detect(FORMS[form](tmp_path / form, values, clean))
    assert len(wanted) > 400
    shares = agreement(found, wanted), agreement(wanted, found.to_crs(UTM))
    print(form, *(f"{share:.3f}" for share in shares))
    assert min(shares) >= (0.86 if form in SHIFTED else 0.9)


def test_windows_of_1024_and_4096_pixels_agree(marina, tmp_path):
    path = save(tmp_path / "dense.tif", np.tile(marina[1], (1, 2, 2)))
    small, large = (dafne_geo.detect(path, window=window) for window in (1024, 4096))
    shares = agreement(small, large, 0.8), agreement(large, small, 0.8)
    print(len(large), shares)
    assert min(shares) >= 0.99


def test_a_real_scene_cut_in_four_gives_its_objects_as_a_mosaic(marina, tmp_path):
    _, values, wanted = marina
    for x, y in ((0, 0), (601, 0), (0, 601), (601, 601)):
        save(
            tmp_path / f"{x}-{y}.tif",
            values[:, y : y + 601, x : x + 601],
            GRID @ Affine.translation(x, y),
        )
    assert agreement(dafne_geo.detect(tmp_path, mosaic=True), wanted, 0.8) >= 0.99


def test_the_four_cars_of_colorado_are_found_in_every_form_of_the_scene(shared):
    wanted = dafne_geo.detect(shared / "data/scenes/colorado_15cm_4cars.tif")
    assert wanted.crs == "EPSG:26913"
    assert wanted["class"].tolist() == ["small-vehicle"] * 4
    assert wanted["length_m"].between(3.5, 6.5).all()
    for name in ("cog_rgb", "cog_rgb_mask", "cog_rgba", "rgb_nodata0", "rgba_and_nodata"):
        found = dafne_geo.detect(shared / f"data/forms/{name}.tif")
        assert len(found) == 4 and agreement(found, wanted) == 1, name


def test_every_other_form_runs_or_is_refused_for_its_pixel_size(shared, tmp_path):
    summary = dafne_geo.detect_to_file(shared / "data/forms", tmp_path / "out")
    scenes = {Path(outcome.source.name).name: outcome for outcome in summary.outcomes}
    assert scenes["all-nodata.tif"].counts.by_class == {}
    assert sum(scenes["cogeo.tif"].counts.by_class.values()) <= 2  # A forest.
    assert {name for name, outcome in scenes.items() if outcome.error} == {
        "byte.tif",
        "cog_dateline.tif",
        "inverted_lat.tif",
        "s2_TCI.jp2",
    }
    assert all("has pixels of" in message for message in summary.failures)
