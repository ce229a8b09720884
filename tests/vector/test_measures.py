import geopandas
import numpy as np
import pytest
import shapely
from pyproj import Geod

from dafne_geo.vector.fields import MEASURES
from dafne_geo.vector.measures import remeasured
from dafne_geo.vector.reading import read_layer

GEOD = Geod(ellps="WGS84")


def box_at(lon, lat, length_m, width_m, azimuth):
    turn = np.degrees(np.arctan2(width_m, length_m))
    directions = azimuth + np.array([turn, 180 - turn, 180 + turn, -turn])
    reach = np.hypot(length_m, width_m) / 2
    return shapely.Polygon([GEOD.fwd(lon, lat, angle, reach)[:2] for angle in directions])


def measured(shapes, crs="EPSG:4326", **fields):
    values = {name: [None] * len(shapes) for name in MEASURES} | fields
    frame = geopandas.GeoDataFrame(values, geometry=shapes, crs="EPSG:4326").to_crs(crs)
    return remeasured(read_layer(frame)).frame


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:32633"])
def test_a_drawn_box_is_measured_on_the_ground_in_any_crs(crs):
    row = measured([box_at(17, 60, 40, 10, 130)], crs).iloc[0]
    found = row[["length_m", "width_m", "area_m2", "azimuth"]].tolist()
    assert found == pytest.approx([40, 10, 400, 130], abs=0.02)
    assert [row.lon, row.lat] == pytest.approx([17, 60], abs=1e-7) and np.isnan(row.heading)


def test_the_heading_follows_a_turned_box_and_sets_its_axis():
    frame = measured([box_at(17, 60, 40, 10, 130)] * 2, heading=[290, 50])
    assert frame.heading.tolist() == pytest.approx([310, 40], abs=0.01)
    assert frame.length_m.tolist() == pytest.approx([40, 10], abs=0.01)


def test_only_the_edited_feature_changes():
    frame = measured([box_at(17, 60, 40, 10, 130), box_at(17.01, 60, 4, 2, 0)])
    frame["length_m"] += 0.004
    before = frame.length_m.tolist()
    frame.loc[1, "geometry"] = box_at(17.01, 60, 6, 2, 0)
    after = remeasured(read_layer(frame)).frame.length_m.tolist()
    assert after[0] == before[0] and after[1] == pytest.approx(6, abs=0.001)
