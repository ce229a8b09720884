"""Where the front points. A blue patch on a painted object is its front."""

import numpy as np
import pytest
import shapely
from affine import Affine
from PIL import Image
from pyproj import Geod, Transformer
from rasterio.features import rasterize

import dafne_geo
from tests.painting import GRID, painted, rectangle, save, with_card

GEOD = Geod(ellps="WGS84")
FAR_FROM_THE_MERIDIAN = Affine.translation(760_000, 6_900_000)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("heading") / "model"
    return with_card(folder, heading_classes=["ship"], min_heading_probability=0.45)


def with_front(shape, front):
    pixels = painted(256, 256, [shape], finer=3)
    pixels[2][rasterize([shapely.Point(front).buffer(3)], (256, 256)) > 0] = 255
    return pixels


@pytest.mark.parametrize("tta", [False, True])
@pytest.mark.parametrize(
    "layout",
    [
        Affine.scale(1, -1),
        Affine.identity(),
        Affine.scale(-1, -1),
        Affine.rotation(100) @ Affine.scale(1, -1),
        Affine.rotation(20) @ Affine.shear(15) @ Affine.scale(1, -1),
    ],
)
def test_the_heading_is_from_true_north_however_the_grid_lies(paint, model, layout, tta):
    grid = FAR_FROM_THE_MERIDIAN @ layout @ Affine.scale(0.25)
    center = np.array(grid @ (128, 128))
    # Laid out on the map, so that it is a rectangle there.
    ship = rectangle(*center, 20, 5, 30)
    bow = center + 8 * np.array([np.cos(np.radians(30)), np.sin(np.radians(30))])
    pixels = with_front(shapely.affinity.affine_transform(ship, (~grid).to_shapely()), ~grid @ bow)
    found = dafne_geo.detect(pixels, transform=grid, crs=32633, model=model, tta=tta)
    to_degrees = Transformer.from_crs(32633, 4326, always_xy=True).transform
    wanted = GEOD.inv(*to_degrees(*center), *to_degrees(*bow))[0]
    assert abs(wanted - 60) > 3  # Grid north would be wrong here.
    assert found["heading"].tolist() == pytest.approx([wanted], abs=0.5)
    assert found["azimuth"].tolist() == pytest.approx([wanted], abs=0.5)


def test_azimuth_and_length_follow_a_front_on_the_long_side(paint, model):
    pixels = with_front(rectangle(128, 128, 60, 48), (128, 146))
    (plane,) = dafne_geo.detect(pixels, transform=GRID, crs=32633, model=model).itertuples()
    assert (plane.heading, plane.length_m, plane.width_m) == pytest.approx((180, 12, 15), abs=0.05)
    assert abs((plane.azimuth + 90) % 180 - 90) < 0.05


@pytest.mark.parametrize(
    "pixels",
    [painted(256, 256, [rectangle(128, 128, 80, 20)]), with_front(rectangle(128, 128), (135, 128))],
    ids=["the model is unsure", "the class has no front"],
)
def test_the_heading_is_empty_where_it_is_not_known(paint, model, pixels):
    found = dafne_geo.detect(pixels, transform=GRID, crs=32633, model=model)
    assert found["heading"].isna().tolist() == [True]
    assert found["azimuth"].tolist() == pytest.approx([90], abs=0.05)


@pytest.mark.parametrize("side", [-1, 1])
def test_the_preview_marks_the_front_also_without_georeferencing(paint, model, tmp_path, side):
    pixels = with_front(rectangle(128, 128, 80, 20), (128 + side * 25, 128))
    scene = save(tmp_path / "a.tif", pixels, None, None)
    dafne_geo.detect(scene, model=model, preview=tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as picture:
        drawn = (np.asarray(picture)[:1000] == (0, 235, 255)).all(axis=2)
    assert side * (drawn[:, 500:].sum() - drawn[:, :500].sum()) > 40
