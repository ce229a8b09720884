import json

import geopandas
import numpy as np
import pytest
import shapely
from pyproj import CRS
from typer.testing import CliRunner

import dafne_geo
from dafne_geo.cli.main import app
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.vector.coverage import Coverage
from tests.analysis.samples import box, result, scene, zones
from tests.painting import moved, painted, rectangle, save

IMAGED = [scene(box(0, 0, 200, 200))]


def column(frame, name):
    return [None if value != value else value for value in frame[name]]


def warnings_of(*arguments, **options):
    events = []
    counts = dafne_geo.count(*arguments, progress=events.append, **options)
    return counts, [event.code for event in events if event.code]


@pytest.mark.parametrize("crs", [4326, 3857, 25832])
def test_zones_in_another_crs_get_the_counts_that_geopandas_gives(crs):
    random = np.random.default_rng(0)
    found = result(random.uniform(0, 200, (500, 2)), IMAGED, random.choice(["car", "ship"], 500))
    circles = result(random.uniform(20, 180, (12, 2))).buffer(25).to_crs(crs).to_frame("geometry")
    joined = circles.sjoin(found.set_geometry(found.centroid).to_crs(crs))
    counts = dafne_geo.count(found, zones=circles).frame
    assert counts.crs == crs
    assert counts["count"].tolist() == joined.groupby(level=0).size().tolist()
    assert counts["ship"].tolist() == (joined["class"] == "ship").groupby(level=0).sum().tolist()


def test_ground_that_was_not_imaged_is_never_a_zero(tmp_path):
    berths = zones(
        full=box(0, 0, 100, 100),
        empty=box(0, 100, 100, 200),
        half=box(150, 0, 250, 100),
        beside=box(200, 100, 300, 200),
        far=box(5000, 0, 5100, 100),
    )
    found = result([(10, 10), (20, 10), (160, 50), (120, 150)], IMAGED)
    counts = dafne_geo.count(found, tmp_path / "c.gpkg", zones=berths.to_crs(4326))
    layer = geopandas.read_file(tmp_path / "c.gpkg", layer="counts")
    assert list(layer.columns) == ["name", "count", "car", "per_ha", "imaged", "time", "geometry"]
    assert column(layer, "count") == [2, 0, 1, None, None]
    assert column(layer, "imaged") == pytest.approx([1, 1, 0.5, 0, 0], abs=1e-4)
    assert column(layer, "per_ha")[:3] == pytest.approx([2, 0, 2], rel=0.002)
    assert counts == {"total": {"count": 4}, "classes": {"car": {"count": 4}}, "outside_zones": 1}


def test_a_result_without_a_record_of_its_imagery_has_no_zeros(tmp_path):
    berths = zones(full=box(0, 0, 100, 100), unknown=box(0, 100, 100, 200))
    counts, codes = warnings_of(result([(10, 10), (20, 10)]), tmp_path / "c.gpkg", zones=berths)
    assert column(counts.frame, "count") == [2, None]
    assert column(counts.frame, "imaged") == [None, None]
    assert codes == ["no_coverage"]


def test_dates_are_never_summed():
    scenes = [
        scene(box(0, 0, 200, 200), "a.tif", "2024-05-01T10:00:00Z"),
        scene(box(0, 0, 100, 200), "b.tif", "2024-06-01"),
    ]
    found = result([(10, 10), (150, 10), (10, 10)], scenes, source=["a.tif", "a.tif", "b.tif"])
    counts = dafne_geo.count(found, zones=zones(w=box(0, 0, 100, 200), e=box(100, 0, 200, 200)))
    assert counts["total"] == {"count": None}
    assert [entry["total"]["count"] for entry in counts["dates"].values()] == [2, 1]
    assert column(counts.frame, "time") == ["2024-05-01"] * 2 + ["2024-06-01"] * 2
    assert column(counts.frame, "count") == [1, 1, 1, None]
    assert dafne_geo.count(found, date="2024-06-01")["total"] == {"count": 1}
    with pytest.raises(UsageError, match="2024-05-01, 2024-06-01"):
        dafne_geo.count(found, date="2023-01-01")


def test_undated_scenes_of_an_old_result_are_summed_only_side_by_side():
    corners = np.array([(10, 10), (90, 10), (50, 90)])
    sources = ["a.tif"] * 3 + ["b.tif"] * 3
    beside = result([*corners, *corners + 100], source=sources)
    assert dafne_geo.count(beside)["total"] == {"count": 6}
    repeated = result([*corners, *corners + 3], source=sources)
    assert list(dafne_geo.count(repeated)["dates"]) == ["a.tif", "b.tif"]


def test_a_review_and_the_filters_decide_what_counts():
    found = result(
        [(10, 10), (20, 10), (30, 10), (40, 10), (150, 150)],
        IMAGED,
        score=[0.9, 0.4, 0.4, None, 0.9],
        source=["a.tif", "a.tif", "a.tif", None, "a.tif"],
        review=["rejected", "accepted", None, "drawn", None],
    )
    assert dafne_geo.count(found)["total"]["count"] == 4
    assert dafne_geo.count(found, min_score=0.5)["total"]["count"] == 3
    assert dafne_geo.count(found, min_length=5)["total"]["count"] == 0
    within = dafne_geo.count(found, aoi=box(0, 0, 100, 100), zones=zones(all=box(0, 0, 200, 200)))
    assert (column(within.frame, "count"), column(within.frame, "imaged")) == ([3], [0.25])
    assert warnings_of(found, min_score=0.1)[1] == ["stored_score"]


def test_a_class_is_zero_only_where_it_was_looked_for():
    scenes = [*IMAGED, scene(box(200, 0, 400, 200), "coarse.tif", too_small=("car",))]
    found = result([(10, 10)], scenes)
    counts = dafne_geo.count(found, grid=200, classes="car,Ship").frame
    assert (column(counts, "car"), column(counts, "ship")) == ([1, None], [0, 0])
    with pytest.raises(UsageError, match="no class 'plane'"):
        dafne_geo.count(found, classes="plane")


@pytest.mark.parametrize("crs", [32633, 4326, 3857])
def test_a_grid_is_in_true_metres_and_counts_an_object_on_a_border_once(crs):
    found = result([(100, 100), (10, 10), (150, 20)], IMAGED).to_crs(crs)
    counts = dafne_geo.count(found, grid=100).frame
    assert counts.area.tolist() == pytest.approx([10_000] * 4)
    assert counts["count"].sum() == 3


def test_zones_meet_imagery_across_the_antimeridian():
    crs = CRS("EPSG:32760")
    found = geopandas.GeoDataFrame(
        {"class": "ship", "score": [1, 1], "source": "a.tif"},
        geometry=shapely.points([179.999, -179.999], -17),
        crs=4326,
    ).to_crs(crs)
    imaged = scene(found.union_all().envelope.buffer(2000))
    found = found.set_geometry(found.buffer(5))
    found.attrs = Coverage((imaged,), crs, {"ship": 0.3}).to_metadata()
    sides = geopandas.GeoSeries(
        shapely.box([179.99, -180], -17.01, [180, -179.99], -16.99), crs=4326
    )
    counts = dafne_geo.count(found, zones=sides).frame
    assert (column(counts, "count"), column(counts, "imaged")) == ([1, 1], [1, 1])


def test_the_zones_own_fields_are_kept_beside_the_counts(tmp_path):
    berths = zones(a=box(0, 0, 100, 100)).assign(Count=7, car="mine", remark=None)
    dafne_geo.count(result([(10, 10)], IMAGED), tmp_path / "c.shp", zones=berths)
    row = geopandas.read_file(tmp_path / "c.shp").iloc[0]
    assert (row["zone_Count"], row["zone_car"], row["count"], row["car"]) == (7, "mine", 1, 1)


def test_a_detected_folder_is_counted_from_its_file_with_a_report(paint, tmp_path):
    for date, cars in (("20240501", 2), ("20240601", 1)):
        shapes = [rectangle(30 + 40 * n, 30) for n in range(cars)]
        save(tmp_path / f"in/port_{date}.tif", painted(160, 80, shapes), moved(0))
    found, report, name = tmp_path / "found.gpkg", tmp_path / "r.html", "<script>alert(1)</script>"
    dafne_geo.detect_to_file(tmp_path / "in", found, resolution="native")
    counts = dafne_geo.count(found, found, zones=zones(**{name: box(0, 0, 80, 20)}), report=report)
    assert column(counts.frame, "count") == [2, 1]
    assert column(counts.frame, "imaged") == pytest.approx([0.5, 0.5], abs=0.02)
    assert {"detections", "counts"} <= set(geopandas.list_layers(found)["name"])
    in_june = dafne_geo.count(f"{found}|layername=detections|subset=time LIKE '2024-06%'")
    assert (list(in_june["dates"]), in_june["total"]) == (["2024-06-01"], {"count": 1})
    page = report.read_text(encoding="utf-8")
    assert "<script" not in page and "&lt;script&gt;" in page and "http" not in page
    for part in ("scale bar", "data:image/jpeg", "Counts over time", "Lengths of small-vehicle"):
        assert part in page
    with pytest.raises(DafneError, match="exists"):
        dafne_geo.count(found, report=report)
    with pytest.raises(DafneError, match="one of the inputs"):
        dafne_geo.count(found, found, layer="detections", overwrite=True)


def test_a_result_without_objects_counts_zero(paint, tmp_path):
    found = dafne_geo.detect(save(tmp_path / "a.tif", painted(96, 64, [])))
    counts = dafne_geo.count(found, grid=100, report=tmp_path / "r.html")
    assert (counts["total"], column(counts.frame, "count")) == ({"count": 0}, [0])


def test_a_grid_of_too_many_cells_is_refused():
    with pytest.raises(DafneError, match="larger"):
        dafne_geo.count(result([(10, 10)], IMAGED), grid=0.01)


def test_the_commands_print_their_tables(tmp_path, monkeypatch):
    def run(*arguments):
        outcome = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert outcome.exit_code == 0
        return outcome.stdout

    monkeypatch.chdir(tmp_path)
    dafne_geo.export(result([(10, 10), (150, 150)], IMAGED), "found.gpkg")
    zones(west=box(-100, 0, 100, 200)).to_file("zones.shp")
    printed = run("count", "found.gpkg", "--zones", "zones.shp").split()
    assert printed[-7:] == ["west", "1", "50%", "in", "no", "zone", "1"]
    assert "3 plots" in run("sample", "found.gpkg", "-n", "3", "-o", "p.gpkg", "--marks", "m.gpkg")
    answer = json.loads(
        run("count", "found.gpkg", "--plots", "p.gpkg", "--truth", "m.gpkg", "--json")
    )
    assert answer["classes"]["car"]["estimate"] == answer["total"]["count"] == 2
