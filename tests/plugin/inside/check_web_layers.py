from urllib.parse import quote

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
    wait_for,
)
from qgis.core import QgsProject, QgsRasterLayer
from qgis.PyQt.QtWidgets import QMessageBox
from qgis.utils import iface

SECRET = "s3cr3t"


def load_tiles(name):
    url = quote(f"{GIVEN['tiles']}/{name}/{{z}}/{{x}}/{{y}}.png?key={SECRET}", safe=":/?")
    layer = load(f"type=xyz&url={url}&zmin=19&zmax=19", "tiles", "wms")
    scene, canvas = QgsRasterLayer(GIVEN["scene"]), iface.mapCanvas()
    extent = canvas.mapSettings().layerExtentToOutputExtent(scene, scene.extent())
    canvas.setExtent(extent)
    area = module("core.vectors").polygon_layer(module("core.vectors").outline(extent), layer.crs())
    QgsProject.instance().addMapLayer(area)
    area.selectAll()
    dock().detect.where.setCurrentIndex(2)
    dock().detect.polygons.setLayer(area)


@pytest.fixture(autouse=True)
def without_drawing():
    iface.mapCanvas().setRenderFlag(False)
    yield
    QgsProject.instance().removeAllMapLayers()
    pause()
    iface.mapCanvas().setRenderFlag(True)


def test_an_xyz_layer_is_fetched_and_its_key_reaches_nothing():
    load_tiles("good")
    press(dock().detect.run_button)
    wait_for(lambda: children() or not dock().activity.busy)
    assert children() and SECRET not in str(children()), messages()
    finish()
    assert "not searched" not in messages()
    dock().detect.result.export_to(FOLDER / "xyz.gpkg")
    finish()
    assert SECRET.encode() not in (FOLDER / "xyz.gpkg").read_bytes()
    assert SECRET not in dock().setup.log.toPlainText()


def test_a_tile_that_fails_stops_the_run():
    load_tiles("broken")
    press(dock().detect.run_button)
    finish()
    assert "A tile failed to load (HTTP status 500)" in messages() and SECRET not in messages()
    assert dock().detect.result.layer is None


def test_tiles_that_the_server_lacks_are_reported():
    load_tiles("holed")
    detect()
    assert "That ground was not searched" in messages()


def test_a_huge_area_asks_first_and_the_whole_world_is_refused(monkeypatch):
    load_tiles("good")
    asked = []
    monkeypatch.setattr(
        QMessageBox,
        "question",
        lambda *given: asked.append(given[2]) or QMessageBox.StandardButton.No,
    )
    dock().detect.where.setCurrentIndex(0)
    iface.mapCanvas().zoomByFactor(30)
    press(dock().detect.run_button)
    assert "megapixels" in asked[0] and not dock().activity.busy
    dock().detect.where.setCurrentIndex(1)
    press(dock().detect.run_button)
    assert "Zoom in" in messages()
