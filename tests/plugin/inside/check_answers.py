"""Counting by zone, checking plots, and comparing two dates."""

import json

import processing
from driving import (
    FOLDER,
    GIVEN,
    add_demo_result,
    click,
    click_map,
    dock,
    finish,
    keys,
    load,
    messages,
    module,
    open_tab,
    pause,
    press,
    run_dialog,
    screenshot,
    shown,
    wait_for,
)
from osgeo import gdal
from qgis.core import QgsGeometry, QgsPointXY, QgsProject, QgsRasterLayer, QgsRectangle
from qgis.utils import iface


def open_page(panel):
    open_tab("count")
    pages = dock().count.pages
    click(pages.tabBar(), pages.tabBar().tabRect(pages.indexOf(panel)).center())
    return panel


def newest_layer():
    return QgsProject.instance().layerTreeRoot().children()[0].layer()


def add_zones(scene):
    """Three zones of the demo scene, and one beside it. They are given in metres from its corner."""
    west, north = scene.extent().xMinimum(), scene.extent().yMaximum()
    places = {
        "Apron": (2, 2, 126, 60),
        "Car park": (6, 74, 122, 122),
        "Marina": (137, 2, 190, 126),
        "Outer bay": (194, 2, 230, 126),
    }
    shapes = [
        QgsGeometry.fromRect(QgsRectangle(west + a, north - d, west + c, north - b))
        for a, b, c, d in places.values()
    ]
    zones = module("core.vectors").polygon_layer(shapes, scene.crs(), "field=name:string")
    names = {zone.id(): {0: name} for zone, name in zip(zones.getFeatures(), places)}  # noqa: B905
    zones.dataProvider().changeAttributeValues(names)
    zones.setName("zones")
    QgsProject.instance().addMapLayer(zones, False)
    return zones


def within(layer, zone):
    return sum(zone.geometry().contains(one.geometry().centroid()) for one in layer.getFeatures())


def test_zones_get_the_counts_of_what_the_layer_shows():
    scene = load(GIVEN["demo"])
    result, zones = add_demo_result(), add_zones(scene)
    panel = open_page(dock().count.zones)
    panel.zones.setLayer(zones)
    press(panel.run_button)
    finish()
    counts = newest_layer()
    assert counts.renderer().type() == "RuleRenderer", messages()
    *imaged, beside = counts.getFeatures()
    assert [zone["count"] for zone in imaged] == [within(result, zone) for zone in imaged]
    assert (beside["imaged"], bool(beside["count"] == 0)) == (0, False)
    assert f"Total: {shown(result)}" in panel.answer.text()
    assert "Outer bay" in panel.report.read_text(encoding="utf-8")
    iface.mapCanvas().zoomToFeatureExtent(counts.extent())
    screenshot("count-zones")


def test_stepping_through_plots_corrects_the_count():
    load(GIVEN["demo"])
    found = shown(add_demo_result())
    panel = open_page(dock().count.estimate)
    panel.number.setValue(1000)  # All of them, so that the estimate ends as an exact count.
    screenshot("count-draw")
    press(panel.draw_button)
    finish()
    check = panel.check
    assert check is not None and shown(check.marks) == found, messages()

    marks = [mark.geometry() for mark in check.marks.getFeatures()]
    bounds = check.outline.boundingBox()
    places = [
        QgsPointXY(bounds.xMinimum() + x * bounds.width(), bounds.yMinimum() + y * bounds.height())
        for x in (0.2, 0.4, 0.6, 0.8)
        for y in (0.2, 0.4, 0.6, 0.8)
    ]
    free = max(places, key=lambda p: min(m.distance(QgsGeometry.fromPointXY(p)) for m in marks))
    for added in (1, 0, 1):
        click_map(free)
        assert shown(check.marks) == found + added
    keys("Return", "Return", "BackSpace")
    assert (check.checked, check.position) == (2, 1)
    wait_for(lambda: "From 2 of" in panel.answer.text())

    press(panel.stop_button)
    press(panel.resume_button)
    assert panel.check.position == 2
    while panel.check:
        panel.finish_plot()
    wait_for(lambda: f"confidence {found + 1} to {found + 1}" in panel.answer.text())
    assert iface.mapCanvas().mapTool() is not panel.tool
    finish()


def test_plots_from_processing_give_an_estimate_in_processing():
    load(GIVEN["demo"])
    result = add_demo_result()
    files = {"OUTPUT": str(FOLDER / "plots.shp"), "MARKS": str(FOLDER / "marks.gpkg")}
    layers = run_dialog("dafne:sample", {"INPUT": result, "NUMBER": 5, "SEED": 0, **files})
    marks, plots = sorted(layers, key=lambda layer: layer.geometryType())
    assert shown(plots) == 5
    parameters = {"INPUT": result, "GRID": 50, "PLOTS": plots, "TRUTH": marks}
    answer = processing.run("dafne:count", parameters | {"OUTPUT": str(FOLDER / "counts.geojson")})
    assert answer["LOW"] < answer["ESTIMATE"] == answer["COUNT"] == shown(result) < answer["HIGH"]
    cells = json.loads((FOLDER / "counts.geojson").read_text(encoding="utf-8"))["features"]
    assert sum(cell["properties"]["count"] for cell in cells) == shown(result)


def test_two_dates_are_aligned_and_compared():
    """On the later date, which lies 3 m off, asphalt covers the last row of cars."""
    later = gdal.Translate(str(FOLDER / "later.tif"), GIVEN["small"])
    for number in (1, 2, 3):
        band = later.GetRasterBand(number)
        band.WriteRaster(40, 225, 340, 42, band.ReadRaster(40, 190, 340, 21) * 2)
    west, *others = later.GetGeoTransform()
    later.SetGeoTransform((west + 3, *others))
    del band, later
    before, after = load(GIVEN["small"]), QgsRasterLayer(str(FOLDER / "later.tif"), "later")
    QgsProject.instance().addMapLayer(after)
    pause()
    panel = open_page(dock().count.changes)
    panel.before.setLayer(before)
    panel.after.setLayer(after)
    press(panel.run_button)
    finish()
    changes = [one["change"] for one in newest_layer().getFeatures()]
    assert changes.count("stayed") > changes.count("left") > 0, messages()
    assert "3.0 m" in panel.answer.text()
    screenshot("count-changes")
    output = str(FOLDER / "changes.gpkg")
    answer = processing.run("dafne:compare", {"BEFORE": before, "AFTER": after, "OUTPUT": output})
    assert answer["LEFT"] == changes.count("left")
