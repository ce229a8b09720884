import csv

import geopandas
import numpy as np
import pytest
from PIL import Image

from dafne_geo.errors import DafneError
from dafne_geo.vector.detections import read_detections
from dafne_geo.vector.pictures import write_pictures
from tests.painting import GRID, UTM, painted, rectangle, save

SHAPES = [rectangle(40, 30), rectangle(500, 400, 600, 200, 20)]


@pytest.fixture
def found(tmp_path):
    raster = str(save(tmp_path / "a.tif", painted(900, 700, SHAPES)))
    shapes = geopandas.GeoSeries(SHAPES, crs=UTM).affine_transform(GRID.to_shapely())
    fields = {"class": ["car", "=ship"], "score": [0.5, None], "source": [raster, None]}
    return geopandas.GeoDataFrame(fields, geometry=shapes).to_crs(4326)


def test_each_picture_has_its_object_in_the_middle_whatever_its_size(found, tmp_path):
    assert write_pictures(read_detections(found), tmp_path / "out", []) == {"car": 1, "=ship": 1}
    rows = list(csv.DictReader((tmp_path / "out/pictures.csv").read_text().splitlines()))
    assert [(row["fid"], row["class"]) for row in rows] == [("0", "car"), ("1", "'=ship")]
    for row in rows:
        red = np.asarray(Image.open(tmp_path / "out" / row["file"]))[..., 0]
        assert red[80, 80] > 200 and red[30, 80] < 100
    with pytest.raises(DafneError, match="--overwrite"):
        write_pictures(read_detections(found), tmp_path / "out", [])


def test_objects_without_a_raster_are_refused_until_one_is_named(found, tmp_path):
    found = found.drop(columns="source")
    with pytest.raises(DafneError, match="--images"):
        write_pictures(read_detections(found), tmp_path / "out", [])
    assert not (tmp_path / "out").exists()
    assert write_pictures(read_detections(found), tmp_path / "out", [], [str(tmp_path / "a.tif")])
