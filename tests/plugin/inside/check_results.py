"""A result in the project: its slider, filter, legend and file."""

import shutil

import pytest
from driving import (
    FOLDER,
    GIVEN,
    add_demo_result,
    answering,
    choose,
    clear_project,
    click,
    dock,
    drag,
    finish,
    keys,
    load,
    messages,
    module,
    naming,
    pause,
    press,
    screenshot,
    shown,
    total,
    wait_for,
)
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsExpressionContextUtils,
    QgsProject,
    QgsRenderContext,
    QgsVectorLayer,
)
from qgis.gui import QgsQueryBuilder
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QPoint
from qgis.PyQt.QtWidgets import QStyle, QStyleOptionSlider
from qgis.utils import iface


def drag_slider(share):
    """Drag the handle to this share of the slider's length."""
    slider, option = dock().detect.result.slider, QStyleOptionSlider()
    slider.initStyleOption(option)
    handle = slider.style().subControlRect(QStyle.CC_Slider, option, QStyle.SC_SliderHandle, slider)
    drag(slider, handle.center(), QPoint(round(share * slider.width()), handle.center().y()))
    finish()


def type_filter(layer, text):
    """Change the layer's filter in the query builder. `text` gets the filter that is there."""

    def answer(dialog):
        dialog = sip.cast(dialog, QgsQueryBuilder)
        dialog.setSql(text(dialog.sql()))
        dialog.accept()

    iface.setActiveLayer(layer)
    with answering(answer):
        iface.mainWindow().findChild(type(iface.actionPan()), "mActionLayerSubsetString").trigger()
    finish()


def export(name):
    with answering(naming(FOLDER / name)):
        press(dock().detect.result.export_button)
    finish()
    assert messages().startswith("Wrote"), messages()
    return QgsVectorLayer(str(FOLDER / name))


def legend(layer):
    node = QgsProject.instance().layerTreeRoot().findLayer(layer)
    return {
        entry.data(0) for entry in iface.layerTreeView().layerTreeModel().layerLegendNodes(node)
    }


def drawn(layer):
    """How many features the layer's symbology draws."""
    context, renderer = QgsRenderContext(), layer.renderer().clone()
    context.expressionContext().appendScopes(
        QgsExpressionContextUtils.globalProjectLayerScopes(layer)
    )
    renderer.startRender(context, layer.fields())
    count = 0
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        count += bool(renderer.symbolsForFeature(feature, context))
    renderer.stopRender(context)
    return count


def reject_one(layer):
    """Give the most certain object the verdict `rejected`, with QGIS's own tools."""
    provider = layer.dataProvider()
    best = max(layer.getFeatures(), key=lambda feature: feature["score"])
    field = module("core.vectors").polygon_layer([], layer.crs(), "field=review:string").fields()[0]
    provider.addAttributes([field])
    layer.updateFields()
    provider.changeAttributeValues({best.id(): {layer.fields().lookupField("review"): "rejected"}})
    return best.id()


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "fgb", "kml"])
def test_qgis_opens_each_format_in_the_right_place_with_its_fields(suffix):
    layer = QgsVectorLayer(str(FOLDER / f"defaults.{suffix}"))
    fields = {"class", "score", "length_m", "width_m", "area_m2", "azimuth", "lon", "lat", "source"}
    assert fields <= set(layer.fields().names()) and shown(layer) > 20
    degrees = QgsCoordinateReferenceSystem("EPSG:4326")
    to_degrees = QgsCoordinateTransform(layer.crs(), degrees, QgsProject.instance())
    for feature in layer.getFeatures():
        center = to_degrees.transform(feature.geometry().centroid().asPoint())
        assert tuple(center) == pytest.approx(
            (float(feature["lon"]), float(feature["lat"])), abs=1e-7
        )


def test_the_slider_starts_at_the_defaults_and_the_map_counts_and_legend_follow_it():
    load(GIVEN["demo"], "demo")
    layer = add_demo_result()
    at_defaults = shown(QgsVectorLayer(str(FOLDER / "defaults.gpkg")))
    assert total() == shown(layer) == at_defaults
    assert legend(layer) == {feature["class"] for feature in layer.getFeatures()}
    screenshot("result")
    drag_slider(1)
    assert total_is_hidden() and not shown(layer) and not legend(layer)
    drag_slider(0)
    assert total() == shown(layer) == shown(QgsVectorLayer(GIVEN["demo_result"])) > at_defaults
    assert legend(layer) == {feature["class"] for feature in layer.getFeatures()}


def total_is_hidden():
    return dock().detect.result.advice.isVisible() and not dock().detect.result.counts.isVisible()


def test_the_users_own_filter_counts_for_the_table_and_the_export_and_outlives_the_slider():
    load(GIVEN["demo"], "demo")
    layer = add_demo_result()
    ships = sum(feature["class"] == "ship" for feature in layer.getFeatures())
    type_filter(layer, lambda _: "\"class\" = 'ship'")
    assert total() == shown(layer) == ships > 0 and legend(layer) == {"ship"}
    drag_slider(0)
    type_filter(layer, lambda there: f'{there} AND "length_m" < 20')
    click(dock().detect.result.slider, QPoint(4, dock().detect.result.slider.height() // 2))
    keys("Right", "Right")
    finish()
    assert all(f["class"] == "ship" and f["length_m"] < 20 for f in layer.getFeatures())
    assert total() == shown(layer) == shown(export("short ships.shp")) > 0
    type_filter(layer, lambda _: "")
    assert total() == shown(layer) > ships and "score" in layer.subsetString()


def test_a_file_opened_alone_looks_as_it_was_last_seen_with_or_without_the_plugin():
    load(GIVEN["demo"], "demo")
    layer = add_demo_result()
    rejected = reject_one(layer)
    drag_slider(0.6)
    seen, position = {f.id() for f in layer.getFeatures()}, dock().detect.result.slider.value()
    path = module("core.vectors").source_parts(layer)[0]
    assert seen and rejected not in seen
    clear_project()

    without_plugin = QgsVectorLayer(path)
    assert drawn(without_plugin) == len(seen) < shown(without_plugin)
    again = QgsProject.instance().addMapLayer(QgsVectorLayer(path, "again"))
    wait_for(lambda: dock().workspace.result is again, 5)
    assert {f.id() for f in again.getFeatures()} == seen and total() == len(seen)
    assert dock().detect.result.slider.value() == position
    assert isinstance(again.renderer(), QgsCategorizedSymbolRenderer)
    drag_slider(0)
    assert drawn(again) == total() == shown(without_plugin) - 1


def test_a_saved_project_can_be_handed_on_and_opens_with_its_slider_and_choices():
    project, tab = QgsProject.instance(), dock().detect
    (FOLDER / "mine").mkdir()
    load(shutil.copy(GIVEN["small"], FOLDER / "mine"), "first")
    second = iface.addRasterLayer(shutil.copy(GIVEN["demo"], FOLDER / "mine"), "second")
    layer = add_demo_result()
    reject_one(layer)
    drag_slider(0.6)
    count, position = total(), tab.result.slider.value()
    tab.layer.setLayer(second)
    choose(tab.where.kind, "The whole layer")
    tab.classes.setCheckedItems(["plane", "ship"])
    tab.resolution.setText("0.3")
    with answering(naming(FOLDER / "mine/harbour.qgz")):
        iface.actionSaveProject().trigger()
    wait_for(lambda: "mine/dafne-geo/" in layer.source(), 10)
    assert total() == count and not project.isDirty()
    clear_project()
    assert not tab.classes.checkedItems() and not tab.resolution.text()

    shutil.move(FOLDER / "mine", FOLDER / "theirs")
    assert iface.addProject(str(FOLDER / "theirs/harbour.qgz"))
    pause(0.3)
    assert tab.result.slider.isVisible() and tab.result.slider.value() == position
    assert total() == count and "theirs/dafne-geo/" in dock().workspace.result.source()
    assert tab.layer.currentLayer().name() == "second" and tab.resolution.text() == "0.3"
    assert tab.where.kind.currentText() == "The whole layer"
    assert tab.classes.checkedItems() == ["plane", "ship"]


def test_a_layer_in_a_project_of_version_0_3_1_keeps_its_slider():
    load(GIVEN["demo"], "demo")
    layer = QgsVectorLayer(str(FOLDER / "defaults.shp"), "old")
    layer.setSubsetString('"score" >= 0.99')
    layer.setCustomProperty("dafne-geo/min-score", 0.99)
    QgsProject.instance().addMapLayer(layer)
    wait_for(lambda: dock().workspace.result is layer, 5)
    assert dock().detect.result.slider.value() == 99
    drag_slider(0)
    assert total() == shown(QgsVectorLayer(str(FOLDER / "defaults.shp")))
