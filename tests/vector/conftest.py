import geopandas
import pytest
import shapely

from tests.painting import UTM


@pytest.fixture
def found(tmp_path, monkeypatch):
    """Two detections, also saved as found.gpkg in the working folder."""
    monkeypatch.chdir(tmp_path)
    fields = {
        "class": ["small-vehicle", "ship"],
        "score": [0.9, 0.5],
        "length_m": [5.0, 15.0],
        "heading": [90.0, None],
        "source": "scene.tif",
    }
    shapes = [shapely.box(500_000 + x, 6e6, 500_005 + 1.5 * x, 6e6 + 2) for x in (0, 20)]
    frame = geopandas.GeoDataFrame(fields, geometry=shapes, crs=UTM)
    frame.to_file("found.gpkg", layer="detections")
    return frame
