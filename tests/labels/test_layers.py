from types import SimpleNamespace

import geopandas
import numpy as np
import pytest
import shapely
from affine import Affine

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.holdout import hold_out
from dafne_geo.labels.layers import DrawnLabels, inside, label_rasters
from dafne_geo.labels.records import class_names
from dafne_geo.raster.areas import to_map
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.vector.reading import read_layer
from tests.painting import GRID, UTM, painted, rectangle, save
from tests.training.samples import boxes_of

BOXES = boxes_of(0, 320)


@pytest.fixture
def split(tmp_path):
    save(tmp_path / "in/a.tif", painted(900, 320, BOXES))

    def write(name, shapes, **fields):
        frame = geopandas.GeoDataFrame(fields, geometry=list(shapes), crs=UTM)
        frame.geometry = frame.affine_transform(GRID.to_shapely())
        frame.to_crs("EPSG:4326").to_file(tmp_path / name)
        return tmp_path / name

    def read(shapes=BOXES, class_field=None, area=None, **fields):
        drawn = DrawnLabels.read(write("huts.shp", shapes, **fields), class_field)
        rasters = sorted(map(str, (tmp_path / "in").iterdir()))
        within = area and read_layer(write("area.gpkg", [area]))
        training, held_out = hold_out(
            label_rasters(rasters, drawn, within, Reading(resolution="native"))
        )
        return SimpleNamespace(training=training, held_out=held_out, classes=class_names(training))

    return read


def test_polygons_in_another_crs_become_enclosing_rectangles_of_one_class_named_after_the_layer(
    split,
):
    found = split(
        [box.difference(shapely.Point(box.exterior.coords[0]).buffer(4)) for box in BOXES]
    )
    assert found.classes == ("huts",)
    lengths, widths = side_lengths(found.training[0].labels.corners_px)
    assert lengths == pytest.approx([36] * 25, abs=0.1) and widths == pytest.approx(
        [14] * 25, abs=0.1
    )


def test_an_area_is_held_out_by_place_also_where_two_rasters_show_it(split, tmp_path):
    save(tmp_path / "in/b.tif", painted(900, 320, BOXES))
    found = split(class_field="KIND", kind=["дом", "小屋"] * 12 + [" Дом"])
    assert found.classes == ("дом", "小屋")
    trained, held = (
        shapely.union_all([image.complete_px for image in part])
        for part in (found.training, found.held_out)
    )
    assert (trained & held).area < 1e-3
    assert 3 <= len(inside(found.held_out[0])) <= 8 and set(inside(found.held_out[0]).names) == {
        "дом",
        "小屋",
    }
    assert not shapely.intersects(
        shapely.polygons(inside(found.training[0]).corners_px), held
    ).any()


def test_imagery_far_from_any_label_is_background_only_within_an_area(split):
    def knows_far_imagery(found):
        return any(
            image.complete_px.contains(shapely.Point(800, 100))
            for image in found.training + found.held_out
        )

    assert not knows_far_imagery(split())
    assert knows_far_imagery(split(area=shapely.box(0, 0, 900, 320)))


@pytest.mark.parametrize(("length_px", "margin_px"), [(22, 44), (36, 48), (60, 60)])
def test_without_an_area_the_margin_is_one_or_two_object_lengths(split, length_px, margin_px):
    found = split([rectangle(x, 160, length_px, 10, 90.5) for x in range(100, 700, 50)])
    complete = shapely.union_all([image.complete_px for image in found.training + found.held_out])
    assert complete.bounds[2] == pytest.approx(655 + margin_px, abs=1.5)


def test_a_reviewed_layer_gives_labels_background_and_ignored_objects(split):
    verdicts = ["accepted"] * 14 + ["Drawn"] * 4 + ["rejected"] * 3 + [None] * 4
    found = split(review=verdicts, **{"class": ["hut"] * 18 + ["ship"] * 7})
    images = found.training + found.held_out
    assert found.classes == ("hut",) and len(images[0].labels) == 22
    assert images[0].labels.ignored[-4:].all()
    assert sum(len(image.mistakes_px) for image in images) == 3


def test_large_objects_are_learned_at_a_coarser_pixel_size(split):
    found = split(
        [rectangle(100 + 170 * x, 20 + 70 * y, 144, 30) for x in range(4) for y in range(4)]
    )
    assert found.training[0].reading.resolution == pytest.approx(0.5, rel=0.01)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"shapes": BOXES[:4]}, "Only 4 labels"),
        ({"shapes": [box.centroid for box in BOXES]}, "points or lines"),
        (
            {"shapes": [shapely.affinity.translate(box, 1e5) for box in BOXES]},
            "No label .* lies on the imagery",
        ),
        (
            {"class_field": "kind", "kind": ["a"] * 24 + [" "]},
            "1 of 25 features have an empty 'kind'",
        ),
        ({"class_field": "kind", "kind": ["a"] * 24 + ["b"]}, "class 'b' has only 1"),
        ({"class_field": "sort", "kind": np.arange(25)}, "no field 'sort'. Its fields are: kind"),
        (
            {"shapes": [*BOXES, shapely.Polygon([(0, 0), (9, 9), (9, 0), (0, 9)])]},
            "feature 25 is invalid",
        ),
        ({"area": shapely.box(700, 0, 900, 100)}, "No label lies within"),
    ],
)
def test_unusable_labels_get_a_message_that_says_why(split, given, cause):
    with pytest.raises(DafneError, match=cause):
        split(**given)


def test_a_heading_field_gives_fronts_also_on_a_turned_raster(tmp_path):
    # On this raster, north is to the left and east is up.
    grid = Affine(0, -0.25, 500_000, -0.25, 0, 6_000_000)
    path = str(save(tmp_path / "a.tif", painted(200, 200, []), grid))
    shapes = geopandas.GeoSeries([rectangle(x, 100, 20, 8, 30) for x in (40, 100, 160)], crs=UTM)
    frame = geopandas.GeoDataFrame(
        {"heading": [0, 90, None]}, geometry=shapes.affine_transform(grid.to_shapely())
    )
    with Scene(path, Reading(resolution="native")) as scene:
        labels = DrawnLabels.read(frame, None).over(scene, path, Reading()).labels
        centers = labels.corners_px.mean(axis=1)
        steps_m = to_map(scene, centers + 4 * labels.fronts, None) - to_map(scene, centers, None)
    assert steps_m == pytest.approx(np.array([[0, 1], [1, 0], [0, 0]]), abs=0.01)
