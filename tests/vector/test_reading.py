import traceback
import zipfile

import geopandas
import pandas
import pytest
import shapely

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.vector.reading import layer_files, read_batches, read_layer
from tests.painting import UTM
from tests.running import serving

SHAPES = [shapely.box(500_000 + 20 * n, 6e6, 500_010 + 20 * n, 6e6 + 10) for n in range(5)]
FRAME = geopandas.GeoDataFrame(
    {"Name": ["a", None, " c ", "d", "é"], "id": range(5)}, geometry=SHAPES, crs=UTM
)
NAMES = ["a", "", "c", "d", "é"]
RING = "<coordinates>15,54,0 15.1,54,0 15.1,54.1,0 15,54,0</coordinates>"
POLYGON = f"<Polygon><outerBoundaryIs><LinearRing>{RING}</LinearRing></outerBoundaryIs></Polygon>"
PIN = "<Point><coordinates>15,54,0</coordinates></Point>"
PATH = "<LineString><coordinates>15,54,0 16,54,0</coordinates></LineString>"


def written(path, frame=FRAME):
    path.parent.mkdir(exist_ok=True)
    (frame.to_parquet if path.suffix == ".parquet" else frame.to_file)(path)
    return path


def kml(*folders):
    """Each folder is inside the one before, and all have one name."""
    text = ""
    for shapes in reversed(folders):
        marks = "".join(f"<Placemark>{shape}</Placemark>" for shape in shapes)
        text = f"<Folder><name>Places</name>{marks}{text}</Folder>"
    return f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{text}</Document></kml>'


def test_frames_series_and_geometries_are_layers():
    given = FRAME.rename_geometry("outline").set_index(pandas.Index([7] * 5))
    layer = read_layer(given)
    assert layer.texts("name").tolist() == NAMES and layer.crs == UTM and layer.path is None
    assert given.geometry.name == "outline"
    assert read_layer(FRAME.geometry).polygons().tolist() == layer.polygons().tolist()
    alone = read_layer(SHAPES[0])
    assert alone.crs is None and alone.polygons()[0].equals(SHAPES[0])
    with pytest.raises(DafneError, match="the geometry holds points"):
        read_layer(shapely.Point(0, 0)).polygons()
    with pytest.raises(UsageError, match="A DataFrame is not a layer"):
        read_layer(pandas.DataFrame({"a": [1]}))


@pytest.mark.parametrize("name", ["area.shp", "area.SHP", "area.gpkg"])
@pytest.mark.parametrize("folder", ["", "export/my area/"])
def test_a_layer_is_found_at_any_depth_of_a_zip(tmp_path, name, folder):
    written(tmp_path / "parts" / name.lower())
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for part in (tmp_path / "parts").iterdir():
            suffix = part.suffix.upper() if name.endswith("SHP") else part.suffix
            archive.write(part, f"{folder}area{suffix}")
            archive.writestr(f"__MACOSX/{folder}._area{suffix}", "")
    layer = read_layer(tmp_path / "a.zip")
    assert layer.texts("name").tolist() == NAMES and layer.crs == UTM


def test_a_zip_of_two_layers_needs_a_name(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name, count in (("one", 1), ("two", 2)):
            archive.write(written(tmp_path / f"{name}.gpkg", FRAME[:count]), f"in/{name}.gpkg")
    with pytest.raises(DafneError, match=r"2 layers \(one, two\)"):
        read_layer(tmp_path / "a.zip")
    assert len(read_layer(f"{tmp_path}/a.zip|layername=two").frame) == 2


@pytest.mark.parametrize("suffix", [".kml", ".kmz"])
def test_nested_kml_gives_the_polygons_of_all_folders_without_pins(tmp_path, suffix):
    text = kml([], [PIN, POLYGON], [PATH], [f"<MultiGeometry>{PIN}{POLYGON}</MultiGeometry>"])
    path = tmp_path / f"a{suffix}"
    if suffix == ".kml":
        path.write_text(text)
    else:
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("doc.kml", text)
    polygons = read_layer(path).polygons()
    assert [polygon.geom_type for polygon in polygons] == ["Polygon"] * 2
    assert shapely.area(polygons) == pytest.approx(0.005)


def test_a_closed_path_beside_polygons_is_reported(tmp_path):
    (tmp_path / "a.kml").write_text(kml([POLYGON, f"<LineString>{RING}</LineString>"]))
    with pytest.raises(DafneError, match="points or lines"):
        read_layer(tmp_path / "a.kml").polygons()


@pytest.mark.parametrize("name", ["a.geojson", "a.parquet"])
def test_a_layer_is_read_by_url_and_its_credentials_are_never_shown(tmp_path, name):
    secret = "s3cr3t"
    written(tmp_path / name)
    with serving(tmp_path) as server:
        base = server.url.replace("//", f"//me:{secret}@")
        layer = read_layer(f"{base}/{name}?sig={secret}")
        assert len(layer.frame) == 5 and layer.label == f"{server.url}/{name}"
        with pytest.raises(DafneError, match=f"{server.url}/no-{name} is not") as raised:
            read_layer(f"{base}/no-{name}?sig={secret}")
    assert secret not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize("suffix", [".gpkg", ".shp", ".geojson", ".parquet"])
def test_batches_hold_the_features_of_the_whole(tmp_path, suffix):
    path = written(tmp_path / f"a{suffix}")
    parts = list(read_batches(path, rows=2, columns=["name", "absent"]))
    assert [len(part.frame) for part in parts] == [2, 2, 1]
    assert [text for part in parts for text in part.texts("name")] == NAMES
    assert all(part.crs == UTM and list(part.frame) == ["Name", "geometry"] for part in parts)
    assert parts[2].frame.geometry.iloc[0].equals(SHAPES[4])
    (empty,) = read_batches(written(tmp_path / f"empty{suffix}", FRAME[:0]))
    assert not len(empty.frame)


@pytest.mark.parametrize("name", ["a.gpkg|layername=A", "a.shp", "a.geojson|layerid=0"])
def test_a_filter_as_qgis_writes_it_is_applied(tmp_path, name):
    written(tmp_path / name.partition("|")[0])
    source = f"""{tmp_path}/{name}|subset="id" > 2 OR "Name" = 'x|y'"""
    assert read_layer(source).texts("name").tolist() == NAMES[3:]
    assert [part.texts("name").tolist() for part in read_batches(source, columns=["name"])] == [
        NAMES[3:]
    ]
    assert layer_files(source)[0] == tmp_path / name.partition("|")[0]
    with pytest.raises(DafneError, match="that can be read"):
        read_layer(f"{tmp_path}/{name}|subset=absent >")


@pytest.mark.parametrize(
    "text",
    ["lon,lat,class\n15.5,54.25,ship\n", "Class;Latitude;Longitude\r\nship;54,25;15,5\r\n;;\r\n"],
)
def test_a_table_with_longitude_and_latitude_is_a_layer_of_points(tmp_path, text):
    (tmp_path / "a.csv").write_bytes(text.encode("utf-8-sig"))
    for layer in (
        read_layer(tmp_path / "a.csv"),
        *read_batches(tmp_path / "a.csv", columns=["class"]),
    ):
        assert layer.frame.geometry.tolist() == [shapely.Point(15.5, 54.25)]
        assert layer.crs == "EPSG:4326" and layer.texts("class").tolist() == ["ship"]


@pytest.mark.parametrize("row", ["15.5,", "15°30'E,54°N", "500000,6000000"])
def test_a_row_without_a_position_in_degrees_is_named(tmp_path, row):
    (tmp_path / "a.csv").write_text(f"lon,lat\n15,54\n{row}\n", "utf-8")
    with pytest.raises(DafneError, match=r"row 2 has .* for lon and lat"):
        read_layer(tmp_path / "a.csv")


def test_a_shapefile_consists_of_its_parts(tmp_path):
    files = layer_files(f"{written(tmp_path / 'a.shp')}|layername=a")
    assert {file.suffix.lower() for file in files} == {".shp", ".shx", ".dbf", ".prj", ".cpg"}
    assert layer_files(FRAME) == []


def test_a_table_with_a_zero_byte_is_refused_by_its_line(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"lon,lat,weight\n15,45,12\n15,46,1\x002\n")
    with pytest.raises(DafneError, match="line 3: this is not UTF-8"):
        read_layer(tmp_path / "a.csv")
