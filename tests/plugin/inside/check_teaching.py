"""The loop: label by clicks, train, detect, review, edit, and run again."""

from collections import Counter

import pytest
from driving import (
    GIVEN,
    add_demo_result,
    choose,
    click,
    click_map,
    detect,
    dock,
    drag_map,
    finish,
    keys,
    load,
    messages,
    module,
    open_tab,
    pause,
    press,
    screenshot,
    wait_for,
)
from qgis.core import QgsGeometry, QgsPointXY, QgsRectangle, QgsVector
from qgis.utils import iface


def saved(layer):
    return {
        f.id(): f for f in module("core.store").whole_file(layer).getFeatures() if f.hasGeometry()
    }


def verdicts(layer):
    return Counter(feature["review"] for feature in saved(layer).values() if feature["review"])


def center(feature):
    return feature.geometry().centroid().asPoint()


def look_at(point, width_m):
    iface.mapCanvas().setExtent(QgsRectangle.fromCenterAndSize(point, width_m, width_m * 0.6))
    iface.mapCanvas().refresh()


def click_cell(grid, row):
    click(grid.viewport(), grid.visualRect(grid.model().index(row)).center())


def open_review():
    load(GIVEN["demo"], "demo")
    layer, tab = add_demo_result(), dock().review
    open_tab("review")
    choose(tab.classes, tab.classes.itemText(tab.classes.findData("small-vehicle")))
    return layer, tab


def test_a_grid_is_reviewed_in_a_few_actions_and_each_can_be_undone():
    layer, tab = open_review()
    grid, canvas = tab.grid, iface.mapCanvas()
    wait_for(lambda: all(grid.thumbnails.get(item.identity) for item in grid.items))
    scores = [item.score for item in grid.items]
    assert scores == sorted(scores) and len(scores) > 12

    click_cell(grid, 0)
    assert canvas.extent().contains(center(saved(layer)[grid.items[0].identity]))
    keys("r", "a")
    drag_map(canvas.center(), canvas.center() + QgsVector(3, 2))
    keys("r")
    assert [item.verdict for item in grid.items[:4]] == ["rejected", "accepted", "rejected", ""]
    assert tab.editor.overlay.verdicts["rejected"].size() == 2
    screenshot("teaching-1-grid")

    click_cell(grid, 8)
    limit = round(scores[8], 2)
    press(tab.above_button)
    assert all(item.verdict for item in grid.items if round(item.score, 2) >= limit)
    keys("ctrl+z")
    assert verdicts(layer) == {"rejected": 2, "accepted": 1}
    keys("ctrl+y", "ctrl+z")

    press(tab.window_button)
    wait_for(lambda: len(grid.rows_in_sight()) == len(scores) and grid.hasFocus(), 20)
    keys("Return")
    assert verdicts(layer) == {"rejected": 2, "accepted": len(scores) - 2}
    screenshot("teaching-2-window", tab.window_of_grid)
    keys("Escape")
    wait_for(lambda: tab.window_of_grid is None, 20)
    iface.mainWindow().activateWindow()


def test_two_hundred_objects_are_reviewed_in_twenty_actions():
    load(GIVEN["car_park"], "car park")
    layer, tab = detect(), dock().review
    open_tab("review")
    choose(tab.classes, tab.classes.itemText(tab.classes.findData("small-vehicle")))
    press(tab.window_button)
    wait_for(lambda: tab.window_of_grid is not None and tab.grid.hasFocus(), 20)
    for _ in range(5):  # With the four clicks above, that makes 19.
        wait_for(lambda: all(map(tab.grid.picture, tab.grid.rows_in_sight())))
        click_cell(tab.grid, tab.grid.rows_in_sight()[0])
        keys("r", "Return")
    screenshot("teaching-2-pages", tab.window_of_grid)
    assert verdicts(layer)["rejected"] == 5 and verdicts(layer)["accepted"] >= 195
    keys("Escape")
    wait_for(lambda: tab.window_of_grid is None, 20)
    iface.mainWindow().activateWindow()


def test_boxes_are_drawn_and_edited_and_their_fields_follow():
    layer, tab = open_review()
    editor, before = tab.editor, set(saved(layer))
    place = QgsPointXY(500_100, 5_999_930)
    look_at(place, 50)
    keys("d")
    for step in ((-5, -2), (5, -2), (0, 2)):
        click_map(place + QgsVector(*step))
    (identity,) = set(saved(layer)) - before

    def fields(*names):
        return [saved(layer)[identity][name] for name in names]

    def handle(key):
        return editor.edit_tool.handles(editor.edit_tool.box)[key]

    assert fields("class", "review", "source") == ["small-vehicle", "drawn", GIVEN["demo"]]
    assert fields("length_m", "width_m", "azimuth") == pytest.approx([10, 4, 90], abs=0.5)
    keys("Escape", "Escape")
    assert iface.mapCanvas().mapTool() not in editor.tools.values() and not editor.selection

    keys("e")
    click_map(place)
    drag_map(place, place + QgsVector(4, 0))
    assert center(saved(layer)[identity]).distance(place + QgsVector(4, 0)) < 0.3
    drag_map(handle(1 + 0j), handle(1 + 0j) + (handle(1 + 0j) - handle(-1 + 0j)) * 0.2)
    middle = center(saved(layer)[identity])
    drag_map(handle("turn"), middle + QgsVector(6, 6))
    keys("f", "f")
    assert fields("length_m", "azimuth", "heading") == pytest.approx([12, 45, 225], abs=2)
    screenshot("teaching-3-editor")
    keys("Delete")
    assert identity not in saved(layer)
    keys("ctrl+z", "ctrl+z")
    assert fields("heading") == pytest.approx([45], abs=2)
    keys("Escape")

    layer.startEditing()
    shape = QgsGeometry(saved(layer)[identity].geometry())
    shape.rotate(120, middle)
    layer.changeGeometry(identity, shape)
    assert layer.commitChanges()
    assert fields("length_m", "azimuth", "heading") == pytest.approx([12, 165, 165], abs=2)


def test_a_new_run_on_the_same_raster_gets_the_verdicts():
    layer, tab = open_review()
    click_cell(tab.grid, 0)
    keys("r", "a", "a")
    look_at(place := QgsPointXY(500_100, 5_999_930), 50)
    keys("d")
    for step in ((-2, -1), (2, -1), (0, 1)):
        click_map(place + QgsVector(*step))
    iface.mapCanvas().zoomToFullExtent()
    open_tab("detect")
    assert verdicts(detect()) == verdicts(layer) == {"rejected": 1, "accepted": 2, "drawn": 1}


def test_clicks_make_labels_and_training_shows_both_scores():
    load(GIVEN["demo"], "demo")
    found, tab = add_demo_result(), dock().train
    cars = sorted(
        (f for f in found.getFeatures() if f["class"] == "small-vehicle"),
        key=lambda f: center(f).x(),
    )
    open_tab("train")
    tab.editor.class_name.setEditText("voiture d'été")
    look_at(center(cars[0]), 24)
    press(tab.editor.buttons["outline"])
    (labels,) = tab.labels.layers()
    click_map(center(cars[0]))
    wait_for(lambda: tab.editor.selection, 900)
    (box,), true_box = saved(labels).values(), cars[0].geometry()
    assert (
        box.geometry().intersection(true_box).area() > 0.5 * box.geometry().combine(true_box).area()
    )
    assert box["class"] == "voiture d'été" and 3 < box["length_m"] < 6
    pause(0.2)
    screenshot("teaching-4-click")
    press(tab.train_button)
    assert "Too few labels: 1 of" in messages() and not dock().activity.busy

    tab.editor.leave_tool()
    tab.editor.clicking.outliner.stop()
    for car in cars[1:]:
        tab.editor.add(car.geometry(), "voiture d'été")
    tab.minutes.setValue(0.05)
    press(tab.train_button)
    finish()
    assert "before training" in tab.outcome.text(), messages()
    assert dock().workspace.model.classes == ["voiture d'été"]
    screenshot("teaching-5-trained")
    dock().workspace.list_models(module("core.models").DEFAULT_MODEL)
