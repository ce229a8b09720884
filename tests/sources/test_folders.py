"""Folders, lists and deliveries."""

from pathlib import Path
from types import SimpleNamespace

import geopandas
import numpy as np
import pytest
import shapely
from affine import Affine

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.raster.scene import Reading
from dafne_geo.sources.folders import read_only_uri
from dafne_geo.sources.inputs import find_inputs
from dafne_geo.sources.side_files import side_files
from dafne_geo.sources.virtual import open_scene
from tests.painting import GRID, UTM, save
from tests.running import symlink

DRIVERS = {".jpg": "JPEG", ".png": "PNG", ".dat": "ENVI", ".bil": "EHdr", ".pix": "PCIDSK"}
# Bands, type, pixels along a side, and whether it is on the map. All cover one area.
KINDS = {
    "rgb": (3, "uint8", 32, True),
    "small rgb": (3, "uint8", 8, True),
    "picture": (3, "uint8", 8, False),
    "deep": (4, "uint16", 32, True),
    "small deep": (4, "uint16", 8, True),
    "grey": (1, "uint16", 32, True),
    "small grey": (1, "uint16", 8, True),
    "mask": (1, "uint8", 32, True),
    "heights": (1, "float32", 16, True),
    "eight": (8, "uint8", 32, True),
}


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, kind="rgb", east_px=0, value=9):
    count, dtype, side, on_map = KINDS[kind]
    grid = GRID @ Affine.translation(east_px, 0) @ Affine.scale(32 / side)
    place = (grid, UTM) if on_map else (None, None)
    driver = DRIVERS.get(Path(name).suffix.lower(), "GTiff")
    return save(Path(name), np.full((count, side, side), value, dtype), *place, driver)


def names(*inputs, **options):
    return [Path(source.name).as_posix() for source in find_inputs(inputs, **options).sources]


def test_linked_folders_are_read_once_and_a_loop_ends():
    write("archive/a.tif"), write("disk/b.tif")
    for link, target in {"2024": "../disk", "again": "../disk", "loop": ".", "up": ".."}.items():
        symlink(Path("archive", link), target)
    write("elsewhere.tif")
    assert names("archive") == ["archive/a.tif", "archive/2024/b.tif"]


def test_a_link_to_a_disk_that_is_gone_is_reported():
    write("archive/a.tif")
    symlink("archive/2024", "../gone")
    with pytest.raises(DafneError, match="2024 does not exist"):
        open_scene(find_inputs(["archive"]).sources[0], Reading())


def test_a_folder_gives_rasters_of_any_format_and_nothing_else():
    wanted = ["in/a.dat", "in/c.bil", "in/d.pix", "in/e", "in/f.gtiff"]
    for name in wanted:
        write(name)
    write("in/f.gtiff.ovr")
    Path("in/notes.rtf").write_text("notes")
    Path("in/more.zip").write_bytes(b"")
    assert names("in") == wanted
    assert "more.zip (an archive" in find_inputs(["in"]).skipped_message()


def test_a_vector_geopackage_is_no_scene_even_on_a_unc_path():
    write("in/a.tif")
    geopandas.GeoSeries([shapely.box(0, 0, 1, 1)], crs=UTM).to_file("in/areas #1.gpkg")
    assert names("in") == ["in/a.tif"]
    uri = read_only_uri(SimpleNamespace(as_uri=lambda: "file://server/share/a%20b.gpkg"))
    assert uri == "file:////server/share/a%20b.gpkg?immutable=1"


@pytest.mark.parametrize(
    ("scene", "extras"),
    [
        (("24JAN01-S2AS-01_P001.TIF", "rgb"), {"24JAN01-S2AS-01_P001-BROWSE.JPG": "picture"}),
        (("a.tif", "rgb"), {"a.jpg": "picture", "a_quicklook.tif": "small rgb"}),
        (("odm_orthophoto/ortho.tif", "rgb"), {"odm_dem/dsm.tif": "heights", "x.tif": "heights"}),
        (("a.tif", "rgb"), {"masks/a.tif": "mask", "a_cloudmask.tif": "mask", "a_mask.png": "rgb"}),
        (("1_3B_Visual.tif", "rgb"), {"1_3B_AnalyticMS_SR.tif": "deep", "1_3B_udm2.tif": "eight"}),
        (("a_rgb.tif", "rgb"), {"a_nir.tif": "grey", "a_B1.tif": "grey", "a_cir.tif": "rgb"}),
        (("P001_PAN/24-P2AS-01.TIF", "grey"), {"P001_MUL/24-M2AS-01.TIF": "small deep"}),
        (("IMG_PNEO3_PMS_RGB_R1C1.TIF", "rgb"), {"IMG_PNEO3_PMS_NED_R1C1.TIF": "rgb"}),
        (
            ("IMG_PHR1A_P_001/IMG_PHR1A_P_2020_ORT_7-001_R1C1.TIF", "grey"),
            {"IMG_PHR1A_MS_002/IMG_PHR1A_MS_2020_ORT_7-002_R1C1.TIF": "small deep"},
        ),
        (("K3_P.tif", "grey"), {f"K3_{band}.tif": "small grey" for band in "RGBN"}),
    ],
)
def test_the_extras_of_a_delivery_are_passed_over_and_named(scene, extras):
    for name, kind in [scene, *extras.items()]:
        write(f"order/{name}", kind)
    found = find_inputs(["order"])
    assert names("order") == [f"order/{scene[0]}"]
    assert {Path(entry.name) for entry in found.skipped} == {Path("order", n) for n in extras}
    assert all(Path(name).name in found.skipped_message() for name in extras)


@pytest.mark.parametrize(
    "files",
    [
        [("site.tif", "rgb"), ("site_b.tif", "rgb")],
        [("site.tif", "grey"), ("site_b.tif", "grey")],
        [("2020_rgb.tif", "rgb"), ("2021_pan.tif", "grey")],
        [("a.tif", "rgb"), ("br_santos.tif", "small rgb", 100), ("st_cloud.tif", "rgb", 200)],
        [("a.tif", "rgb"), ("st_cloud.tif", "grey", 200), ("unter_dem_berg.tif", "rgb", 300)],
        [("t_b1.tif", "grey"), ("t_b2.tif", "grey", 32), ("t_b3.tif", "grey", 64)],
        [("a.tif", "rgb"), ("radar.tif", "heights", 100)],
        [("dsm_1.tif", "heights"), ("dsm_2.tif", "heights", 32)],
    ],
)
def test_imagery_is_not_lost_to_its_name(files):
    wanted = [write(f"in/{name}", *more).as_posix() for name, *more in files]
    assert names("in") == wanted


def test_a_file_that_is_named_itself_is_read():
    write("in/a.tif"), write("in/dsm.tif", "heights")
    found = find_inputs(["in", "in/dsm.tif"])
    assert len(found.sources) == 2 and not found.skipped


@pytest.mark.parametrize("bands", [("red", "green", "blue", "nir"), ("B04", "B03", "B02", "B08")])
def test_separate_files_of_red_green_and_blue_are_one_scene(bands):
    for value, band in enumerate(bands, start=1):
        write(f"in/a_{band}.tif", "mask", value=50 * value)
    (source,) = find_inputs(["in"]).sources
    with open_scene(source, Reading()) as scene:
        assert scene.read(scene.bounds()).rgb[0, 0].tolist() == [50, 100, 150]


def test_a_period_chooses_among_files_by_their_dates():
    for name in ("a_2024-04-30", "b_20240531", "undated"):
        write(f"in/{name}.tif")
    assert names("in", datetime="2024-05") == ["in/b_20240531.tif"]
    assert len(find_inputs(["in"], datetime="2024-05").skipped) == 2
    with pytest.raises(DafneError, match="No scene matches --datetime"):
        names("in", datetime="../2023")
    for wrong in ("yesterday", "2024-06/2024-05", "01/02/2024", "2024-13-01"):
        with pytest.raises(UsageError, match="not a period"):
            names("in", datetime=wrong)
    with pytest.raises(UsageError, match="none of the inputs is STAC"):
        names("in", collections=["c"])


def test_the_files_of_the_inputs_include_lists_and_side_files():
    write("in/a.jpg", "picture"), write("in/b.tif")
    for name in ("a.jgw", "a.prj", "b.prj", "b.IMD"):
        Path("in", name).write_text("")
    Path("in/list.txt").write_text('a.jpg\n\n# a comment\n"b.tif"\n')
    files = {path.name.lower() for path in find_inputs(["in/list.txt"]).files()}
    # b.tif has a CRS of its own, so b.prj is not read.
    assert files == {"list.txt", "a.jpg", "a.jgw", "a.prj", "b.tif", "b.imd"}
    assert "c.hdr" in {path.name for path in side_files(write("in/c.dat"))}


def test_urls_are_one_scene_only_if_they_differ_in_their_signature():
    url = "https://example.invalid/a.tif"
    assert names(f"{url}?sig=1&se=2", f"{url}?sig=3&se=4") == [Path(url).as_posix()]
    first = names(f"{url}?id=1&token=x", f"{url}?id=2&token=x")
    assert len(set(first)) == 2 and "id=" not in first[0]
    assert names(f"{url}?id=2&token=y", f"{url}?id=1&token=y") == first[::-1]


@pytest.mark.parametrize("spell", [str, Path, lambda url: url.replace("https", "HTTPS")])
def test_an_address_is_never_taken_for_a_path(spell):
    (source,) = find_inputs([spell("https://me:pw@example.invalid/a.tif?sig=x")]).sources
    assert source.location == "https://me:pw@example.invalid/a.tif?sig=x"
    assert source.name == "https://example.invalid/a.tif"
