"""The Detect tab."""

import shutil
from pathlib import Path

import pytest
from driving import (
    FOLDER,
    GIVEN,
    answering,
    children,
    choose,
    click,
    detect,
    dock,
    drag_map,
    finish,
    load,
    messages,
    module,
    naming,
    press,
    screenshot,
    shown,
    total,
    wait_for,
)
from qgis.core import (
    QgsContrastEnhancement,
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsRectangle,
)
from qgis.PyQt.QtCore import QPoint
from qgis.PyQt.QtWidgets import QDoubleSpinBox
from qgis.utils import iface


def on_demo(x_m, y_m):
    return QgsPointXY(500_000 + x_m, 6_000_000 - y_m)


def centers(layer):
    return [feature.geometry().centroid().asPoint() for feature in layer.getFeatures()]


def test_a_rectangle_dragged_on_the_map_limits_the_result_and_the_message_has_the_count():
    load(GIVEN["demo"], "demo")
    tab, tool = dock().detect, iface.mapCanvas().mapTool()
    click(tab.where.draw_button)
    drag_map(on_demo(4, 72), on_demo(52, 124))
    assert iface.mapCanvas().mapTool() is tool
    layer = detect()
    drawn = QgsRectangle(on_demo(3, 71), on_demo(53, 125))
    assert shown(layer) > 5 and all(map(drawn.contains, centers(layer)))
    assert messages() == f"Found {shown(layer)} objects." and total() == shown(layer)
    screenshot("drawn-area")


def test_the_visible_extent_and_selected_polygons_give_the_area():
    raster, where = load(GIVEN["demo"], "demo"), dock().detect.where
    assert where.area(raster) is None
    iface.mapCanvas().zoomByFactor(0.5)
    assert where.area(raster).boundingBox() == iface.mapCanvas().extent()
    west = QgsGeometry.fromRect(QgsRectangle(on_demo(0, 0), on_demo(44, 128)))
    polygons = module("core.vectors").polygon_layer([west], raster.crs())
    QgsProject.instance().addMapLayer(polygons)
    choose(where.kind, "Selected polygons")
    press(dock().detect.run_button)
    assert "No polygon is selected" in messages()
    polygons.selectAll()
    assert where.area(raster).area() == 44 * 128


def test_the_classes_the_device_and_the_layers_bands_and_crs_reach_the_engine():
    raster, tab = load(FOLDER / "unplaced.tif"), dock().detect
    raster.setCrs(QgsCoordinateReferenceSystem("EPSG:32631"))
    raster.renderer().setRedBand(3)
    raster.renderer().setBlueBand(1)
    tab.where.kind.setCurrentText("The whole layer")
    tab.classes.setCheckedItems(["small-vehicle"])
    tab.more.setCollapsed(False)
    choose(tab.device, "Processor (CPU)")
    screenshot("more-options")
    press(tab.run_button)
    wait_for(lambda: "detect" in str(children()) or not dock().activity.busy)
    assert {"--device=cpu", "--bands=3,2,1"} <= set(children()[0].split("\0"))
    finish()
    tab.more.setCollapsed(True)
    layer = dock().workspace.result
    assert layer.crs().authid() == "EPSG:32631"
    assert {feature["class"] for feature in layer.getFeatures()} == {"small-vehicle"}
    assert all(feature["length_m"] > 1 for feature in layer.getFeatures())


def test_as_displayed_uses_the_stretch_that_the_user_has_set():
    raster, tab = load(FOLDER / "cloudy.tif"), dock().detect
    for colour in ("Red", "Green", "Blue"):
        stretch = QgsContrastEnhancement(raster.dataProvider().dataType(1))
        stretch.setContrastEnhancementAlgorithm(QgsContrastEnhancement.StretchToMinimumMaximum)
        stretch.setMinimumValue(1000)
        stretch.setMaximumValue(1255)
        getattr(raster.renderer(), f"set{colour}ContrastEnhancement")(stretch)
    tab.more.setCollapsed(False)
    click(tab.as_displayed, QPoint(8, tab.as_displayed.sizeHint().height() // 2))
    assert tab.as_displayed.isChecked()
    layer = detect()
    tab.more.setCollapsed(True)
    assert shown(layer) > 20 and all(map(raster.extent().contains, centers(layer)))


def test_when_nothing_is_found_the_panel_says_what_to_try():
    load(FOLDER / "sea.tif", "sea")
    assert shown(detect()) == 0 and "Nothing was found" in messages()
    assert dock().detect.result.advice.isVisible()
    screenshot("nothing-found")


def test_a_model_is_added_from_a_zip_and_the_slider_starts_at_each_of_its_defaults():
    model, tab = Path(GIVEN["other_model"]), dock().detect
    zipped = shutil.make_archive(str(FOLDER / "harbour model"), "zip", model.parent, model.name)
    load(GIVEN["small"])
    with answering(naming(zipped)):
        press(tab.model.add_button)
    finish()
    assert tab.model.list.currentText() == "harbour-model", messages()
    layer = detect()
    choose(tab.model.list, "dafne-lite-dota")
    whole = module("core.vectors").unfiltered_source(layer)
    found = list(type(layer)(whole).getFeatures())
    defaults = dock().workspace.models[-1].default_scores
    assert tab.result.score.text() == "Default scores +0.00"
    assert total() == sum(f["score"] >= defaults[f["class"]] for f in found) < len(found)
    tab.result.slider.setValue(tab.result.slider.value() - 20)
    assert total() == sum(f["score"] >= defaults[f["class"]] - 0.2 for f in found) == shown(layer)


@pytest.mark.skipif("onnx" not in GIVEN, reason="the ONNX file is made with torch")
def test_a_model_is_added_from_an_onnx_file_with_the_pixel_size_that_the_user_gives():
    def give_size(dialog):
        dialog.findChild(QDoubleSpinBox).setValue(0.3)
        dialog.accept()

    load(GIVEN["small"])
    with answering(naming(GIVEN["onnx"]), give_size):
        press(dock().detect.model.add_button)
    finish()
    added = dock().workspace.model
    dock().detect.model.list.setCurrentIndex(0)
    assert (added.name, added.pixel_size_m) == ("cells", [0.3, 0.3]), messages()


def test_an_engine_error_shows_in_the_message_bar_as_text():
    path = FOLDER / "<b>cut.tif"
    path.write_bytes(Path(GIVEN["demo"]).read_bytes()[:300_000])
    load(path)
    press(dock().detect.run_button)
    finish()
    assert "&lt;b&gt;cut.tif cannot be read" in messages()


def test_an_error_with_a_known_code_gets_advice_for_qgis():
    raster = load(FOLDER / "unplaced.tif")
    raster.setCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    choose(dock().detect.where.kind, "The whole layer")
    press(dock().detect.run_button)
    finish()
    assert "Set the right one in its properties" in messages() and "--" not in messages()
    screenshot("error")


def test_cancel_leaves_no_process_no_layer_and_no_file():
    load(FOLDER / "large.tif", "large")
    press(dock().detect.run_button)
    wait_for(lambda: dock().activity.bar.value() > 0)
    assert dock().activity.device.text() in (
        "Running on the processor",
        "Running on the graphics card",
    )
    assert children()
    screenshot("running")
    press(dock().activity.cancel_button)
    finish()
    assert not children() and len(QgsProject.instance().mapLayers()) == 1
    assert not list(module("core.places").profile_layers().glob("*large*"))
