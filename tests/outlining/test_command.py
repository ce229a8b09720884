import geopandas
import numpy as np
import pytest
import shapely

import dafne_geo
from dafne_geo.errors import DafneError
from tests.painting import GRID, UTM, painted, rectangle, save

ROW = [rectangle(60 + 22 * n, 60, 40, 14, 70) for n in range(4)]
ALONE = [rectangle(330, 100, 40, 14, 30), rectangle(590, 30, 40, 14, 140)]


def on_map(shapes, **fields):
    series = geopandas.GeoSeries(shapes, crs=UTM).affine_transform(GRID.to_shapely())
    return geopandas.GeoDataFrame(fields, geometry=series)


def ious(found, shapes):
    found, wanted = found.to_crs(UTM).geometry, on_map(shapes).geometry
    return (found.intersection(wanted).area / found.union(wanted).area).tolist()


@pytest.fixture
def raster(tmp_path):
    return save(tmp_path / "a.tif", painted(640, 200, ROW + ALONE, finer=2))


@pytest.mark.parametrize("prompt", [shapely.centroid, shapely.envelope])
def test_each_prompt_gets_its_own_box_and_not_the_whole_row(sam, raster, tmp_path, prompt):
    prompts = on_map(prompt(ROW + ALONE), Class=["van"] * 6, note=list("abcdef")).to_crs(4326)
    dafne_geo.outline(raster, tmp_path / "out.gpkg", prompts=prompts)
    found = geopandas.read_file(tmp_path / "out.gpkg", layer="labels")
    assert min(ious(found, ROW + ALONE)) > 0.75
    assert found["note"].tolist() == list("abcdef") and set(found["class"]) == {"van"}
    assert found.length_m.tolist() == pytest.approx([10] * 6, abs=0.7)
    assert found.azimuth[4] == pytest.approx(120, abs=4)


def test_an_object_larger_than_the_first_window_is_looked_at_again(sam, tmp_path):
    ship = [rectangle(400, 300, 420, 90, 20)]
    raster = save(tmp_path / "a.tif", painted(800, 600, ship))
    assert ious(dafne_geo.outline(raster, prompts=on_map(shapely.centroid(ship))), ship)[0] > 0.85


def test_prompts_on_nothing_and_beside_the_raster_are_reported(sam, raster):
    points, events = shapely.points([(330, 100), (450, 170), (-500, 0)]), []
    found = dafne_geo.outline(raster, prompts=on_map(points), progress=events.append)
    assert found["difficult"].tolist() == [False, True]
    assert [event.code for event in events if event.code] == ["not_outlined"] * 2


@pytest.mark.parametrize(
    ("shape", "cause"),
    [(shapely.Point(-500, 0), "lies on the imagery"), (ROW[0].exterior, "holds lines")],
)
def test_unusable_prompts_are_refused_before_any_work(sam, raster, shape, cause):
    with pytest.raises(DafneError, match=cause):
        dafne_geo.outline(raster, prompts=on_map([shape]))
    assert not sam.encoded


def test_the_prompts_are_never_replaced(sam, raster, tmp_path):
    on_map(shapely.centroid(ALONE)).to_file(path := tmp_path / "points.shp")
    with pytest.raises(DafneError) as raised:
        dafne_geo.outline(raster, path, prompts=path, overwrite=True)
    assert raised.value.code == "output_protected"


def test_a_plane_is_boxed_along_its_body(sam, tmp_path):
    outline = np.array([(30, 0), (24, 4), (6, 4), (-10, 32), (-16, 32), (-8, 4), (-30, 8)])
    plane = shapely.Polygon(np.concatenate([outline, outline[::-1] * (1, -1)]))
    placed = [shapely.affinity.rotate(shape, 25, (0, 0)) for shape in (plane, plane.envelope)]
    plane, box = (shapely.affinity.translate(shape, 100, 100) for shape in placed)
    raster = save(tmp_path / "a.tif", painted(200, 200, [plane], finer=2))
    found = dafne_geo.outline(raster, prompts=on_map([shapely.Point(100, 100)]))
    assert ious(found, [box])[0] > 0.8
