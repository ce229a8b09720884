"""XYZ, WMS and WMTS layers, from servers on loopback."""

from urllib.parse import quote

import pytest
from driving import (
    FOLDER,
    GIVEN,
    answering,
    children,
    choose,
    clear_project,
    detect,
    dock,
    finish,
    load,
    messages,
    module,
    press,
    screenshot,
    wait_for,
)
from qgis.core import Qgis, QgsCoordinateTransform, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtWidgets import QMessageBox, QTextEdit
from qgis.utils import iface

SECRET = "s3cr3t"
SERVICE = "crs=EPSG:3857&format=image/png&layers=demo"


def xyz(name):
    url = quote(f"{GIVEN['tiles']}/{name}/{{z}}/{{x}}/{{y}}.png?key={SECRET}", safe=":/?")
    return f"type=xyz&url={url}&zmin=19&zmax=19"


def wms():
    return f"{SERVICE}&styles=&url={GIVEN['maps']}/service"


def wmts():
    capabilities = f"{GIVEN['maps']}/wmts/1.0.0/WMTSCapabilities.xml"
    return f"{SERVICE}&styles=default&tileMatrixSet=GLOBAL_WEBMERCATOR&url={capabilities}"


def load_service(source, inset_m=2):
    """Load a web layer, and select an area that lies this far inside the demo scene."""
    layer, scene = load(source, "tiles", "wms"), QgsRasterLayer(GIVEN["demo"])
    vectors, where = module("core.vectors"), dock().detect.where
    inside = scene.extent().buffered(-inset_m)
    area = vectors.polygon_layer(vectors.outline(inside), scene.crs())
    QgsProject.instance().addMapLayer(area)
    area.selectAll()
    where.kind.setCurrentText("Selected polygons")
    to_map = QgsCoordinateTransform(scene.crs(), layer.crs(), QgsProject.instance())
    iface.mapCanvas().setExtent(to_map.transformBoundingBox(inside))


def share_found(layer):
    """The share of the objects in the scene's own file that `layer` has too."""
    wanted = QgsVectorLayer(str(FOLDER / "defaults.gpkg"))
    to_layer = QgsCoordinateTransform(wanted.crs(), layer.crs(), QgsProject.instance())
    found = [(feature["class"], feature.geometry()) for feature in layer.getFeatures()]
    hits = [
        any(name == feature["class"] and shape.contains(center) for name, shape in found)
        for feature in wanted.getFeatures()
        for center in [to_layer.transform(feature.geometry().centroid().asPoint())]
    ]
    return sum(hits) / len(hits)


@pytest.fixture(autouse=True)
def without_drawing():
    iface.mapCanvas().setRenderFlag(False)
    yield
    clear_project()
    iface.mapCanvas().setRenderFlag(True)


def test_an_area_inside_a_wmts_is_found_without_a_warning():
    load_service(wmts())
    assert share_found(detect()) > 0.85
    assert messages().startswith("Found") and "not searched" not in messages()


def test_a_wms_that_allows_only_512_pixels_is_fetched_in_smaller_parts():
    load_service(wms())
    assert share_found(detect()) > 0.85 and "not searched" not in messages()


def test_a_servers_own_message_is_passed_on():
    load_service(wms().replace("image/png", "image/jpeg"))
    press(dock().detect.run_button)
    finish()
    assert "It says: unsupported image format" in messages()


def test_tiles_that_the_server_lacks_are_named_with_the_count_and_its_key_reaches_nothing():
    load_service(xyz("holed"))
    press(dock().detect.run_button)
    wait_for(lambda: children() or not dock().activity.busy)
    assert children() and SECRET not in str(children()), messages()
    finish()
    on_top = iface.messageBar().currentItem()
    assert on_top.level() == Qgis.MessageLevel.Warning
    assert "Found" in on_top.text() and "which was not searched" in on_top.text()
    assert not on_top.findChild(QTextEdit).verticalScrollBar().maximum()
    screenshot("missing-tiles")
    with open(module("core.vectors").source_parts(dock().workspace.result)[0], "rb") as file:
        assert SECRET.encode() not in file.read()
    assert SECRET not in dock().setup.log.toPlainText()


def test_a_tile_that_fails_stops_the_run():
    load_service(xyz("broken"))
    press(dock().detect.run_button)
    finish()
    assert "HTTP status 500" in messages() and SECRET not in messages()
    assert dock().workspace.result is None


def test_a_huge_area_asks_first_and_the_whole_world_is_refused():
    load_service(xyz("good"))
    asked, where = [], dock().detect.where

    def refuse(box):
        asked.append(box.text())
        box.button(QMessageBox.StandardButton.No).click()

    choose(where.kind, "The visible extent")
    iface.mapCanvas().zoomByFactor(30)
    with answering(refuse):
        press(dock().detect.run_button)
    assert "megapixels" in asked[0] and not dock().activity.busy
    choose(where.kind, "The whole layer")
    press(dock().detect.run_button)
    assert "Zoom in" in messages()
