"""The Detector as a user of the library holds it."""

import geopandas
import numpy as np
import pytest
import rasterio
import shapely

import dafne_geo
from dafne_geo.detection import detector as module
from tests.painting import GRID, UTM, PaintRuntime, moved, one_car, painted, rectangle, save

PIXELS = painted(700, 200, [rectangle(40, 30), rectangle(330, 90, 90, 20, 30), rectangle(650, 150)])


def without_source(frame):
    return frame.drop(columns="source").to_wkb()


def test_the_model_is_loaded_once_for_many_scenes(monkeypatch, tmp_path):
    loaded = []
    monkeypatch.setattr(module, "load_runtime", lambda *_: loaded.append(1) or PaintRuntime())
    detector = dafne_geo.Detector(model="dafne-lite-dota", device="auto")
    assert [len(detector.detect(one_car(tmp_path / f"{n}.tif"))) for n in range(3)] == [1, 1, 1]
    assert loaded == [1]


@pytest.mark.parametrize("through", ["Detector", "function"])
def test_arrays_an_open_dataset_and_the_file_give_the_same_objects(paint, tmp_path, through):
    rioxarray = pytest.importorskip("rioxarray")
    path = save(tmp_path / "a.tif", PIXELS)
    detect = dafne_geo.Detector().detect if through == "Detector" else dafne_geo.detect
    wanted = dafne_geo.detect(path, window=320)
    with rasterio.open(path) as dataset, rioxarray.open_rasterio(path) as labelled:
        results = [
            detect(path, window=320),
            detect(dataset, window=320),
            detect(labelled, window=320),
            detect(PIXELS, transform=GRID, crs=UTM, window=320),
            detect(PIXELS.transpose(1, 2, 0), transform=GRID, crs=32633, window=320),
        ]
        assert not dataset.closed
    assert len(wanted) == 3
    for found in results:
        assert found.crs == UTM and found.attrs["settings"] == wanted.attrs["settings"]
        assert without_source(found).equals(without_source(wanted))


def test_crs_converts_the_result_of_an_input_that_has_its_own(paint, tmp_path):
    with rasterio.open(one_car(tmp_path / "a.tif")) as dataset:
        found = dafne_geo.Detector().detect(dataset, crs=4326)
    assert found.total_bounds == pytest.approx([15, 54.148, 15, 54.148], abs=0.001)


def test_an_array_with_its_crs_can_be_written_as_geojson(paint, tmp_path):
    dafne_geo.detect_to_file(PIXELS, tmp_path / "a.geojson", transform=GRID, crs=UTM)
    assert len(geopandas.read_file(tmp_path / "a.geojson")) == 3


def test_an_area_may_be_a_frame_or_a_geometry(paint, tmp_path):
    path, detector = save(tmp_path / "a.tif", PIXELS), dafne_geo.Detector()
    west = shapely.box(*(GRID @ (0, 200)), *(GRID @ (400, 0)))
    frame = geopandas.GeoDataFrame(geometry=[west], crs=UTM).to_crs(4326)
    for aoi in (west, frame, frame.geometry):
        assert len(detector.detect(path, aoi=aoi)) == len(dafne_geo.detect(path, aoi=aoi)) == 2
    assert detector.detect(path, classes=["ship"], aoi=frame)["class"].tolist() == ["ship"]
    with pytest.raises(dafne_geo.DafneError) as caught:
        detector.detect(path, aoi=shapely.affinity.translate(west, 9000))
    assert caught.value.code == "area_misses"


def test_an_empty_scene_gives_an_empty_frame_with_all_columns(paint, tmp_path):
    detector = dafne_geo.Detector()
    empty, full = detector.detect(np.full((64, 64, 3), 90, np.uint8)), detector.detect(PIXELS)
    assert len(empty) == 0 and empty.dtypes.equals(full.dtypes)


def test_what_a_detector_cannot_take_is_refused_with_the_alternative(paint, tmp_path):
    path = one_car(tmp_path / "a.tif")
    one_car(tmp_path / "b.tif", transform=moved(100))
    with pytest.raises(dafne_geo.UsageError, match=r"2 scenes.*dafne_geo\.detect"):
        dafne_geo.Detector().detect(tmp_path)
    with pytest.raises(dafne_geo.UsageError, match="only to a single array"):
        dafne_geo.Detector().detect(path, transform=GRID)
    with pytest.raises(dafne_geo.UsageError, match="`workers`"):
        dafne_geo.detect(PIXELS, workers=2)


def test_an_assigned_pixel_size_gives_lengths_but_no_position(paint):
    found = dafne_geo.Detector().detect(PIXELS, assign_pixel_size=0.25, classes="small-vehicle")
    assert found["length_m"].tolist() == pytest.approx([5, 5], rel=0.01)
    assert found[["lon", "lat", "azimuth"]].isna().all(axis=None)
