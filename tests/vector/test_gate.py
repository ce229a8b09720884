import os
import zipfile
from pathlib import Path

import pytest
import rasterio.shutil

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.targets import File, Folder, SavedWork
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output
from tests.painting import one_car
from tests.running import posix_only, symlink

pytestmark = pytest.mark.usefixtures("found")


def model(path):
    return Folder(Path(path), "a model", ("model.json", "model.*", "curves"))


def lay_out(*names):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("mine")


def assert_protected(inputs, target):
    with pytest.raises(DafneError) as refusal:
        Gate(inputs, [target], overwrite=True)
    assert refusal.value.code == "output_protected"


@pytest.mark.parametrize(
    "name", ["in/a.json", "in/../in/a.json", "soft.json", "hard.json", "to/a.json"]
)
def test_an_input_is_protected_under_every_name(name):
    lay_out("in/a.json")
    os.link("in/a.json", "hard.json")
    if name in ("soft.json", "to/a.json"):
        symlink("soft.json", "in/a.json")
        symlink("to", "in")
    assert_protected(["in/a.json"], File(Path(name)))
    assert_protected([name], File(Path("in/a.json")))


def test_the_side_files_of_inputs_are_protected(found):
    one_car(Path("a.bil"), driver="EHdr")
    assert_protected(["a.bil"], Output.at("a.shp"))
    one_car(Path("b.png"), driver="PNG", crs=None)
    Path("b.PRJ").write_text(found.crs.to_wkt())
    assert_protected(["b.png"], Output.at("b.csv"))
    found.to_file("c.shp")
    assert_protected(["c.shp|layername=c"], File(Path("c.dbf")))


def test_a_shapefile_named_after_its_geotiff_can_be_replaced(found):
    found.to_file("a.shp")
    Gate([one_car(Path("a.tif"))], [Output.at("a.shp")], overwrite=True).check(Output.at("a.shp"))
    with pytest.raises(DafneError, match="--overwrite"):
        Gate(["a.tif"], [Output.at("a.shp")])


def test_the_files_behind_a_vrt_or_a_gdal_name_are_protected():
    rasterio.shutil.copy(one_car(Path("tiles/t.png"), driver="PNG"), "all.vrt", driver="VRT")
    assert_protected(["all.vrt"], File(Path("tiles/t.png")))
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.write("tiles/t.png")
    for name in ("/vsizip/a.zip/tiles/t.png", "zip://a.zip!tiles/t.png", 'NETCDF:"a.zip":t'):
        assert_protected([name], File(Path("a.zip")))


def test_folders_that_are_or_hold_inputs_are_protected():
    lay_out("m/model.json", "m/curves/a.tif", "m/labels.txt", "work/a.tif")
    assert_protected(["m"], File(Path("m/model.json")))
    assert_protected(["m"], model("m"))
    assert_protected(["m/curves/a.tif"], model("m"))
    assert_protected(["work/a.tif"], SavedWork(Path("work")))
    Gate([".", "m/labels.txt"], [model("m"), File(Path("new.json"))], overwrite=True)


def test_only_the_layer_that_is_read_is_protected_in_a_geopackage():
    for name in ("found.gpkg", "found.gpkg|layername=DETECTIONS"):
        assert_protected([name], Output.at("found.gpkg"))
        Gate([name], [Output.at("found.gpkg", layer="ships")])


@pytest.mark.parametrize(
    "outputs",
    [
        lambda: [Output.at("a.json"), File(Path("a.json"))],
        lambda: [Output.at("a.json"), File(Path("sub/../A.JSON"))],
        lambda: [Output.at("a.shp"), File(Path("a.dbf"))],
        lambda: [model("m"), File(Path("m/model.json"))],
        lambda: [File(Path("work/deep/a.png")), SavedWork(Path("work"))],
    ],
)
def test_two_outputs_never_share_a_file(outputs):
    with pytest.raises(UsageError, match="output"):
        Gate([], outputs(), overwrite=True)


def test_an_existing_side_file_needs_overwrite():
    lay_out("cars.DBF")
    with pytest.raises(DafneError, match=r"(?i)cars\.dbf exists"):
        Gate([], [Output.at("cars.shp")])


def test_a_reviewed_layer_is_protected_from_any_kind_of_output(found):
    reviewed = found.assign(Review=["accepted", None])
    reviewed.to_file("a.json", driver="GeoJSON")
    reviewed.to_parquet("a.parquet")
    reviewed.to_file("a.shp")
    os.remove("a.shp")
    for target in (File(Path("a.json")), Output.at("a.parquet"), Output.at("a.shp")):
        assert_protected([], target)


@pytest.mark.parametrize(
    "address",
    [
        "mysql://me:secret@host/gis",
        "S3://bucket/secret.gpkg",
        "/vsis3/secret/a.gpkg",
        "PG:password=secret a.gpkg",
    ],
)
def test_an_address_is_refused_without_showing_it(address):
    for make in (Output.at, lambda given: File(Path(given), (".png",)), model):
        with pytest.raises(UsageError, match="An address") as refusal:
            make(address)
        assert "secret" not in str(refusal.value)


def test_a_path_through_a_file_is_refused_before_any_work():
    with pytest.raises(DafneError, match="is a file, not a folder"):
        Gate([], [File(Path("found.gpkg/sub/a.png"))])


def test_a_file_that_appears_during_the_work_is_kept():
    target = File(Path("a.html"))
    with pytest.raises(DafneError, match="exists"), Gate([], [target]).writing(target) as path:
        path.write_text("ours")
        lay_out("a.html")
    assert target.path.read_text() == "mine"
    assert sorted(os.listdir()) == ["a.html", "found.gpkg"]


def test_a_job_replaces_its_own_output_only_while_that_is_unchanged():
    target, stamps = File(Path("a.html")), []
    gate = Gate([], [target], is_own=lambda target: target.stamp() in stamps)
    for text in ("first", "second"):
        with gate.writing(target, stamps.append) as path:
            path.write_text(text)
    lay_out("a.html")
    with pytest.raises(DafneError, match="exists"):
        gate.check(target)


def test_a_folder_keeps_the_files_that_the_user_put_there():
    lay_out("m/model.json", "m/model.int8", "m/curves/old", "m/notes.txt", "other/notes.txt")
    stamps = []
    with Gate([], [model("m")], overwrite=True).writing(model("m"), stamps.append) as folder:
        (folder / "curves").mkdir(parents=True)
        (folder / "model.json").write_text("new")
    assert sorted(path.name for path in Path("m").rglob("*")) == [
        "curves",
        "model.json",
        "notes.txt",
    ]
    assert Path("m/model.json").read_text() == "new" and stamps == [model("m").stamp()]
    assert_protected([], model("other"))


@posix_only("permission bits")
def test_a_link_is_followed_and_permissions_are_kept():
    lay_out("real/a.html")
    os.chmod("real/a.html", 0o640)
    os.symlink("real/a.html", "a.html")
    Path("usual").touch()
    targets = [File(Path("a.html")), File(Path("new.html"))]
    gate = Gate([], targets, overwrite=True)
    for target in targets:
        with gate.writing(target) as path:
            path.write_text("ours")
    assert os.path.islink("a.html") and Path("real/a.html").read_text() == "ours"
    assert os.stat("a.html").st_mode & 0o777 == 0o640
    assert os.stat("new.html").st_mode == os.stat("usual").st_mode
