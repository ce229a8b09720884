import json
from pathlib import Path

import processing
import pytest
from driving import (
    FOLDER,
    GIVEN,
    children,
    detect,
    dock,
    finish,
    load,
    messages,
    module,
    pause,
    press,
    screenshot,
    wait_for,
)
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsGeometry,
    QgsProcessingException,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.utils import iface


def total():
    counts = dock().detect.result.counts
    return int(counts.topLevelItem(counts.topLevelItemCount() - 1).text(1).replace(",", ""))


def shown(layer):
    return len(list(layer.getFeatures()))


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "fgb", "kml"])
def test_qgis_opens_each_format_in_the_right_place_with_its_fields(suffix):
    layer = QgsVectorLayer(str(FOLDER / f"wanted.{suffix}"), "", "ogr")
    assert {
        "class",
        "score",
        "length_m",
        "width_m",
        "area_m2",
        "azimuth",
        "lon",
        "lat",
        "source",
    } <= set(layer.fields().names())
    to_degrees = QgsCoordinateTransform(
        layer.crs(), QgsCoordinateReferenceSystem("EPSG:4326"), QgsProject.instance()
    )
    assert shown(layer) > 20
    for feature in layer.getFeatures():
        center = to_degrees.transform(feature.geometry().centroid().asPoint())
        assert (center.x(), center.y()) == pytest.approx(
            (float(feature["lon"]), float(feature["lat"])), abs=1e-7
        )


def test_run_gives_a_styled_layer_whose_slider_counts_and_export_agree():
    load(GIVEN["scene"])
    layer, panel = detect(), dock().detect.result
    assert "ship" in [category.value() for category in layer.renderer().categories()]
    assert total() == shown(layer) == shown(QgsVectorLayer(str(FOLDER / "wanted.gpkg"), "", "ogr"))
    counts = [total()]
    for percent in (10, panel.slider.value() + 12):
        panel.slider.setValue(percent)
        pause(0.3)
        assert total() == shown(layer)
        counts.append(total())
    assert counts[2] < counts[0] < counts[1]
    panel.export_to(FOLDER / "exported.shp")
    finish()
    assert shown(QgsVectorLayer(str(FOLDER / "exported.shp"), "", "ogr")) == counts[2]


def test_the_slider_starts_at_the_default_of_each_class_and_moves_them_together():
    tab = dock().detect
    model = module("core.models").Model.of(
        GIVEN["class_defaults"], json.loads(Path(GIVEN["class_defaults"], "model.json").read_text())
    )
    load(GIVEN["demo"], "demo")
    tab.model.addItem(model.name, model)
    before = tab.model.currentIndex()
    tab.model.setCurrentIndex(tab.model.count() - 1)
    try:
        layer, panel = detect(), tab.result
    finally:
        tab.model.setCurrentIndex(before)
        tab.model.removeItem(tab.model.count() - 1)
    screenshot("5-class-defaults")
    wanted = QgsVectorLayer(str(FOLDER / "class-defaults.gpkg"), "", "ogr")
    assert panel.score.text() == "Default scores +0.00"
    assert total() == shown(layer) == shown(wanted)
    panel.slider.setValue(panel.slider.value() - 20)
    pause(0.3)
    panel.export_to(FOLDER / "lowered.gpkg")
    finish()
    exported = QgsVectorLayer(str(FOLDER / "lowered.gpkg"), "", "ogr")
    assert total() == shown(layer) == shown(exported) > shown(wanted)


def test_selected_polygons_the_visible_extent_and_classes_limit_the_result():
    raster = load(GIVEN["demo"], "demo")
    screenshot("4-ready")
    everything = shown(detect())
    screenshot("5-result")
    west = QgsRectangle(raster.extent())
    west.setXMaximum(west.xMinimum() + 44)
    polygons = module("core.vectors").polygon_layer([QgsGeometry.fromRect(west)], raster.crs())
    QgsProject.instance().addMapLayer(polygons)
    tab = dock().detect
    tab.where.setCurrentIndex(2)
    tab.polygons.setLayer(polygons)
    press(tab.run_button)
    assert "No polygon is selected" in messages()
    polygons.selectAll()
    tab.classes.setCheckedItems(["plane"])
    assert [feature["class"] for feature in detect().getFeatures()] == ["plane"]
    tab.classes.deselectAllOptions()
    tab.where.setCurrentIndex(0)
    iface.mapCanvas().zoomByFactor(0.5)
    assert 0 < shown(detect()) < everything


def test_the_layers_band_order_and_assigned_crs_reach_the_engine():
    raster = load(FOLDER / "unplaced.tif")
    raster.setCrs(QgsCoordinateReferenceSystem("EPSG:32631"))
    raster.renderer().setRedBand(3)
    raster.renderer().setBlueBand(1)
    layer = detect()
    assert layer.crs().authid() == "EPSG:32631" and all(
        feature["length_m"] > 1 for feature in layer.getFeatures()
    )
    assert "bands 3,2,1" in dock().setup.log.toPlainText()


def test_an_engine_error_shows_in_the_message_bar_as_text():
    path = FOLDER / "<b>cut.tif"
    with open(GIVEN["demo"], "rb") as whole:
        path.write_bytes(whole.read(300_000))
    load(path)
    press(dock().detect.run_button)
    finish()
    assert "&lt;b&gt;cut.tif cannot be read" in messages()
    screenshot("6-error")


def test_cancel_leaves_no_process_and_no_layer():
    load(FOLDER / "large.tif", "large")
    press(dock().detect.run_button)
    wait_for(lambda: dock().activity.bar.value() > 0)
    assert "cpu" in dock().activity.device.text() or "cuda" in dock().activity.device.text()
    assert children()
    screenshot("7-running")
    press(dock().activity.cancel_button)
    finish()
    assert not children() and len(QgsProject.instance().mapLayers()) == 1
    assert not list(module("core.places").home().glob("layers/*large*"))


def test_an_output_that_is_open_is_refused():
    raster = load(GIVEN["demo"])
    QgsProject.instance().addMapLayer(QgsVectorLayer(str(FOLDER / "exported.shp"), "mine", "ogr"))
    with pytest.raises(QgsProcessingException, match="open in QGIS as 'mine'"):
        processing.run("dafne:detect", {"INPUT": raster, "OUTPUT": str(FOLDER / "exported.shp")})
