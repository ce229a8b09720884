import json

import pytest
import rasterio

import dafne_geo
from dafne_geo.raster.dates import date_in_name
from dafne_geo.raster.scene import Scene
from tests.painting import one_car


@pytest.mark.parametrize(
    "name",
    [
        "port_2024-03-25.tif",
        "port 2024.03.25 north.tif",
        "m_3311709_ne_11_060_20240325.tif",
        "20240325_101530_12_24a4_3B_Visual.tif",
        "T33UUP_20240325T101031_TCI_10m.jp2",
        "IMG_PHR1A_PMS_202403251030123_ORT_6712345101-001_R1C1.JP2",
        "24MAR25103012-S2AS-012345678010_01_P001.TIF",
        "flight 25 March 2024.tif",
        "25.03.2024.tif",
        "03-25-2024.tif",
        "https://example.org/2019-01-01/a_2024_03_25.tif",
    ],
)
def test_a_name_with_one_clear_date_gives_it(name):
    assert date_in_name(name) == "2024-03-25"


@pytest.mark.parametrize(
    "name",
    [
        "05-03-2024.tif",
        "change_20240101_20240325.tif",
        "naip_2024.tif",
        "tile_20241325.tif",
        "sheet_20990101.tif",
        "order_1202403251.tif",
        "3f20240325a9c1.tif",
        "2024-03-25/a.tif",
    ],
)
def test_a_name_that_leaves_doubt_gives_no_date(name):
    assert date_in_name(name) == ""


@pytest.mark.parametrize(
    ("tags", "time"),
    [
        ({"ACQUISITION_TIME": "2023-06-01T23:30:00-02:00"}, "2023-06-02T01:30:00Z"),
        ({"NITF_IDATIM": "20230601103000"}, "2023-06-01T10:30:00Z"),
        ({"AcquisitionDate": "2023/06/01"}, "2023-06-01"),
        ({"EXIF_DateTimeOriginal": "2023:06:01 10:30:00"}, "2023-06-01"),
        ({"TIFFTAG_DATETIME": "2025:01:01 00:00:00"}, "2024-03-25"),
        ({"ACQUISITION_DATE": "unknown"}, "2024-03-25"),
    ],
)
def test_a_tag_of_the_acquisition_goes_before_the_name(tmp_path, tags, time):
    path = one_car(tmp_path / "20240325.tif")
    with rasterio.open(path, "r+") as file:
        file.update_tags(**tags)
    with Scene(path) as scene:
        assert scene.time == time


@pytest.mark.parametrize(
    ("raster", "side_file", "text"),
    [
        (
            "a.TIF",
            "a.IMD",
            "BEGIN_GROUP = IMAGE_1\n\tfirstLineTime = 2023-06-01T10:30:00.123456Z;\n"
            "END_GROUP = IMAGE_1\nEND;\n",
        ),
        (
            "a_3B_Visual.tif",
            "a_metadata.json",
            json.dumps({"published": "2025-01-01T00:00:00Z", "acquired": "2023-06-01T10:30:00.5Z"}),
        ),
        (
            "IMG_PHR1A_PMS_001_R1C1.TIF",
            "DIM_PHR1A_PMS_001.XML",
            "<Dimap_Document><Dataset_Sources><Source_Identification><Strip_Source>"
            "<MISSION>PHR</MISSION><MISSION_INDEX>1A</MISSION_INDEX>"
            "<IMAGING_DATE>2023-06-01</IMAGING_DATE><IMAGING_TIME>10:30:00.1Z</IMAGING_TIME>"
            "</Strip_Source></Source_Identification></Dataset_Sources></Dimap_Document>",
        ),
    ],
    ids=["Maxar", "Planet", "Airbus"],
)
def test_a_suppliers_side_file_gives_the_time(tmp_path, raster, side_file, text):
    (tmp_path / side_file).write_text(text)
    with Scene(one_car(tmp_path / raster)) as scene:
        assert scene.time == "2023-06-01T10:30:00Z"


def test_the_date_reaches_the_objects(paint, tmp_path):
    assert dafne_geo.detect(one_car(tmp_path / "20240325.tif"))["time"].tolist() == ["2024-03-25"]
