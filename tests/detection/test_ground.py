"""Positions, sizes and azimuths on the ground, whatever the grid."""

import numpy as np
import pytest
import rasterio
import shapely
from affine import Affine
from pyproj import Geod, Transformer
from rasterio.control import GroundControlPoint

import dafne_geo
from dafne_geo.errors import DafneError
from dafne_geo.vector.fields import FIELDS, MEASURES
from tests.painting import one_car, painted, rectangle, save

GEOD = Geod(ellps="WGS84")
AZIMUTHS = [0, 1, 89, 91, 179, 40]
UPRIGHT = Affine.scale(1, -1)
# CRS, where, pixel size in its units, and how the grid is laid.
GRIDS = {
    "utm far from its meridian": ("EPSG:32633", (19.9, 62), 0.25, UPRIGHT),
    "degrees": ("EPSG:4326", (-115.2, 36.2), 2.7e-6, UPRIGHT),
    "feet": ("EPSG:2263", (-73.9, 40.7), 0.8, UPRIGHT),
    "web mercator at 60 north": ("EPSG:3857", (10, 60), 0.5, UPRIGHT),
    "rotated": ("EPSG:32633", (15, 50), 0.25, Affine.rotation(33) @ UPRIGHT),
    "south up": ("EPSG:32733", (15, -30), 0.25, Affine.identity()),
    "oblong pixels": ("EPSG:32633", (15, 50), 0.2, Affine.scale(1, -1.8)),
    "sheared by its projection": ("ESRI:54008", (40, 45), 0.25, UPRIGHT),
    "polar": ("EPSG:3031", (100, -85), 0.25, UPRIGHT),
    "antimeridian in utm": ("EPSG:32660", (180, 52), 0.25, UPRIGHT),
    "antimeridian in degrees": ("EPSG:4326", (180, -17), 2.5e-6, UPRIGHT),
    "control points": ("EPSG:32633", (15, 50), 0.25, Affine.rotation(-70) @ UPRIGHT),
}


def ships_on(path, name):
    """Ships of 36 x 8 m in a row, laid out with geodesics. Returns their centers."""
    crs, (lon, lat), size, layout = GRIDS[name]
    to_map = Transformer.from_crs("EPSG:4326", crs, always_xy=True)
    grid = (
        Affine.translation(*to_map.transform(lon, lat))
        @ layout
        @ Affine.scale(size)
        @ Affine.translation(-500, -500)
    )
    shapes, centers = [], []
    for number, azimuth in enumerate(AZIMUTHS):
        center = GEOD.fwd(lon, lat, number * 60 + 30, 45)[:2]
        spokes = np.array([[18, 4], [18, -4], [-18, -4], [-18, 4]])
        turns = azimuth + np.degrees(np.arctan2(spokes[:, 1], spokes[:, 0]))
        lons, lats, _ = GEOD.fwd([center[0]] * 4, [center[1]] * 4, turns, np.hypot(*spokes.T))
        lons = np.mod(lons, 360) if lon == 180 else lons
        shapes.append(
            shapely.Polygon(
                [~grid @ point for point in zip(*to_map.transform(lons, lats), strict=True)]
            )
        )
        centers.append(center)
    where = {"transform": grid}
    if name == "control points":
        points = [GroundControlPoint(r, c, *(grid @ (c, r))) for r in (0, 1000) for c in (0, 1000)]
        where = {"transform": None, "gcps": points}
    save(path, painted(1000, 1000, shapes, finer=3), crs=crs, **where)
    return centers


@pytest.mark.parametrize("name", GRIDS)
def test_sizes_and_azimuths_are_geodesic(paint, tmp_path, name):
    centers = ships_on(tmp_path / "a.tif", name)
    found = dafne_geo.detect(tmp_path / "a.tif", classes="ship")
    assert len(found) == len(AZIMUTHS)
    assert found.crs == GRIDS[name][0] and found.is_valid.all()
    for center, azimuth in zip(centers, AZIMUTHS, strict=True):
        apart = GEOD.inv([center[0]] * 6, [center[1]] * 6, found["lon"], found["lat"])[2]
        ship = found.iloc[np.argmin(apart)]
        assert min(apart) < 0.1 and -180 <= ship["lon"] <= 180
        assert ship["length_m"] == pytest.approx(36, rel=0.005)
        assert abs((ship["azimuth"] - azimuth + 90) % 180 - 90) < 0.1 and 0 <= ship["azimuth"] < 180

    for ship in found.to_crs("EPSG:4326").itertuples():
        lons, lats = shapely.get_coordinates(ship.geometry).T
        turns, _, sides = GEOD.inv(lons[:-1], lats[:-1], lons[1:], lats[1:])
        assert sorted(sides) == pytest.approx([ship.width_m] * 2 + [ship.length_m] * 2, rel=1e-3)
        assert np.abs(np.diff(turns) % 180 - 90).max() < 0.05
        assert abs((turns[np.argmax(sides)] - ship.azimuth + 90) % 180 - 90) < 0.05
        assert ship.area_m2 == pytest.approx(ship.length_m * ship.width_m, rel=1e-3)


def test_objects_on_the_antimeridian_stay_small_and_a_bbox_may_cross_it(paint, tmp_path):
    ships_on(tmp_path / "a.tif", "antimeridian in utm")
    found = dafne_geo.detect(
        tmp_path / "a.tif", classes="ship", crs=4326, bbox=(179.9, 51.9, -179.9, 52.1)
    )
    assert len(found) == 6
    assert (found.bounds["maxx"] - found.bounds["minx"]).max() < 0.001
    assert len(dafne_geo.detect(tmp_path / "a.tif", classes="ship", bbox="-180,51,-179,53")) == 3


def test_plain_images_get_pixels_as_qgis_shows_them_and_merge(paint, tmp_path):
    paths = [
        one_car(tmp_path / name, transform=None, crs=None, driver="PNG")
        for name in ("a.png", "b.png")
    ]
    found = dafne_geo.detect(paths)
    assert list(found.columns) == [*FIELDS, "time", "geometry"] and found.crs is None
    assert found.bounds.to_numpy() == pytest.approx(np.array([[30, -34, 50, -26]] * 2))
    assert found[list(MEASURES)].isna().all(axis=None)
    with pytest.raises(DafneError, match=r"a\.png is not georeferenced as .*c\.tif is"):
        dafne_geo.detect([one_car(tmp_path / "c.tif"), paths[0]])


def test_a_world_file_gives_coordinates_and_a_crs_can_be_assigned(paint, tmp_path):
    path = one_car(tmp_path / "häfen 港.png", transform=None, crs=None, driver="PNG")
    path.with_suffix(".pgw").write_text("0.25\n0\n0\n-0.25\n500000.125\n5999999.875\n")
    plain, placed = dafne_geo.detect(path), dafne_geo.detect(path, assign_crs="EPSG:32633")
    assert plain.crs is None and plain["length_m"].isna().all()
    assert plain.total_bounds == pytest.approx([500007.5, 5999991.5, 500012.5, 5999993.5], abs=1e-3)
    assert placed["length_m"].tolist() == pytest.approx([5], rel=1e-3)
    assert placed["source"].tolist() == [str(path)]


def test_a_drone_mosaic_costs_the_network_no_more_than_the_finest_size(paint, tmp_path):
    work = []
    for finer in (1, 5):
        values = painted(
            200 * finer, 100 * finer, [rectangle(90 * finer, 50 * finer, 26 * finer, 12 * finer)]
        )
        grid = Affine(0.15 / finer, 0, 500_000, 0, -0.15 / finer, 0)
        found = dafne_geo.detect(save(tmp_path / f"{finer}.tif", values, grid))
        assert found["length_m"].tolist() == pytest.approx([3.9], rel=0.01)
        work.append(paint.pixels - sum(work))
    assert work[0] == work[1]


@pytest.mark.parametrize("kind", ["alpha", "mask", "alpha beside nodata"])
def test_nothing_is_found_under_a_mask(paint, tmp_path, kind):
    values = painted(200, 64, [rectangle(40, 30), rectangle(150, 30)])
    mask = np.where(np.arange(200) < 100, 255, 0).astype(np.uint8)[None].repeat(64, 0)
    if kind == "mask":
        with rasterio.open(save(tmp_path / "a.tif", values), "r+") as file:
            file.write_mask(mask)
    else:
        nodata = 1 if "nodata" in kind else None
        save(
            tmp_path / "a.tif",
            np.concatenate([values, mask[None]]),
            nodata=nodata,
            photometric="RGB",
            alpha="YES",
        )
    assert dafne_geo.detect(tmp_path / "a.tif").centroid.x.tolist() == pytest.approx([500_010])
