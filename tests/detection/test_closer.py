"""Looking first at a scene's own pixels, and then closely where something was noticed."""

import numpy as np
import pytest
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import dafne_geo
from dafne_geo.detection.closer import noticed_among
from dafne_geo.detection.config import SceneConfig
from dafne_geo.detection.crops import cover, pack
from dafne_geo.detection.settings import Settings
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.raster.grid import Grid
from dafne_geo.raster.pixels import Extent, Pixels
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.runtimes.canvas import Canvas, Crop
from tests.painting import agreement, painted, rectangle, save, with_card

COARSE = Affine(0.55, 0, 500_000, 0, -0.55, 6_000_000)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return with_card(
        tmp_path_factory.mktemp("closer") / "model",
        class_pixel_size_m={"small-vehicle": 0.25},
        max_pixel_size_m={},
        max_enlargement=2.2,
        look_first_score=0.1,
    )


def run(scene, model, **options):
    return dafne_geo.detect(scene, model=model, **options)


@pytest.mark.parametrize("window", [None, 416])
def test_a_sparse_scene_gives_the_objects_of_a_full_run_for_less(paint, model, tmp_path, window):
    # Cars at the edges and on seams, a boat of medium length, and a ship for the first look.
    places = [(6, 6), (893, 693), (300, 320), (320, 330), (544, 100), (100, 544)]
    shapes = [rectangle(x, y, 9, 4, 25 * n) for n, (x, y) in enumerate(places)]
    shapes += [rectangle(700, 320, 60, 12, 70), rectangle(540, 560, 170, 24, 10)]
    scene = save(tmp_path / "a.tif", painted(900, 700, shapes, finer=2), COARSE)
    wanted = run(scene, model, resolution=0.25)
    all_pixels, paint.pixels = paint.pixels, 0
    found = run(scene, model, window=window)
    assert len(found) == len(wanted) == 8 and agreement(found, wanted, 0.9) == 1
    assert window or paint.pixels < 0.5 * all_pixels


def test_a_crowded_scene_is_enlarged_whole_with_the_same_result(paint, model, tmp_path):
    shapes = [rectangle(x, y, 9, 4) for x in range(10, 330, 40) for y in range(10, 200, 40)]
    scene = save(tmp_path / "a.tif", painted(330, 200, shapes), COARSE)
    wanted = run(scene, model, resolution=0.25)
    for window in (None, 256):
        found = run(scene, model, window=window)
        assert len(found) == len(shapes) and agreement(found, wanted, 0.99) == 1


def test_the_enlarged_parts_of_a_scene_in_one_window_do_not_depend_on_its_size(
    paint, model, tmp_path
):
    shapes = [rectangle(x, y, 9, 4) for x in range(10, 330, 40) for y in range(10, 200, 40)]
    scene = save(tmp_path / "a.tif", painted(330, 200, shapes), COARSE)
    work = []
    for window in (416, 4096):
        paint.windows = paint.pixels = 0
        run(scene, model, window=window)
        work.append((paint.windows, paint.pixels))
    assert work[0] == work[1]


def test_a_class_that_needs_no_enlarging_comes_from_the_first_look(paint, tmp_path):
    model = with_card(tmp_path / "model", class_pixel_size_m={"small-vehicle": 0.25, "ship": 0.6})
    scene = save(tmp_path / "a.tif", painted(224, 224, [rectangle(100, 100, 40, 10)]), COARSE)
    assert run(scene, model)["class"].tolist() == ["ship"] and paint.windows == 1


def test_a_tiny_box_is_noticed_at_half_the_score_of_a_longer_one(model):
    card = dafne_geo.Detector(model).card
    grid = Grid.plan((64, 64), np.eye(2) * 0.55, 0.55, True)
    config = SceneConfig(card, Settings(), grid, card.classes, 2.2)
    shapes = [rectangle(32, 32, length, 4) for length in (9, 9, 18, 18)]
    corners = np.array([shape.exterior.coords[:4] for shape in shapes])
    classes = np.full(4, card.classes.index("small-vehicle"))
    boxes = Boxes(corners, np.array([0.04, 0.06, 0.07, 0.11]), classes)
    pixels = Pixels(np.random.default_rng(0).integers(3, 256, (64, 64, 3), np.uint8))
    assert noticed_among(boxes, config, pixels).scores.tolist() == [0.06, 0.11]


def test_an_empty_scene_is_looked_at_once(paint, model, tmp_path):
    assert run(save(tmp_path / "a.tif", painted(224, 224, []), COARSE), model).empty
    assert (paint.windows, paint.pixels) == (1, 224 * 224)


def test_a_canvas_shows_what_an_enlarged_scene_does(tmp_path):
    values = np.random.default_rng(0).integers(3, 256, (3, 50, 60), np.uint8)
    with Scene(save(tmp_path / "a.tif", values, COARSE), Reading(resolution=0.25)) as scene:
        wanted = scene.read(Extent(32, 0, 132, 96)).rgb
    crop = Crop((32 / 2.2, 0, 60, 96 / 2.2), slice(8, 104), slice(4, 104))
    drawn = Canvas(values.transpose(1, 2, 0), (128, 128), [crop], (1, 2, 3)).draw()
    assert np.abs(drawn[crop.rows, crop.columns] - wanted.astype(int)).max() <= 1
    assert drawn[0, 0].tolist() == [1, 2, 3]


@given(arrays(bool, st.tuples(st.integers(1, 30), st.integers(1, 30))))
def test_rectangles_hold_each_marked_cell_once_and_do_not_overlap_on_their_pages(marked):
    rectangles, covered = cover(marked, 2, 16), np.zeros(marked.shape, int)
    for r in rectangles:
        covered[r.top : r.bottom, r.left : r.right] += 1
    assert covered.max() <= 1 and covered[marked].all()

    sizes = [(r.width + 4, r.height + 4) for r in rectangles]
    pages = pack(sizes, (16, 24))
    assert sorted(number for page in pages for number in page) == list(range(len(sizes)))
    for page in pages:
        taken = np.zeros((24, 16), int)
        for place in page.values():
            taken[place.top : place.bottom, place.left : place.right] += 1
        assert taken.max() == 1 and taken.sum() == sum(np.prod(sizes[number]) for number in page)


def test_small_rectangles_fill_the_gaps_beside_large_ones():
    (page,) = pack([(2, 2), (6, 6), (8, 2), (2, 4)], (8, 8))
    assert page[1] == Extent(0, 0, 6, 6) and page[0] == Extent(6, 4, 8, 6)
