"""Using QGIS as a person would."""

import importlib
import json
import os
import time
from pathlib import Path

import qgis.utils
from qgis.core import QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import QCoreApplication, QEvent, Qt
from qgis.PyQt.QtTest import QTest
from qgis.utils import iface

NAME = "dafne_geo_qgis"
GIVEN = json.loads(os.environ["DAFNE_CHECKS"])
FOLDER = Path(GIVEN["folder"])


def module(name):
    return importlib.import_module(f"{NAME}.{name}")


def dock():
    return qgis.utils.plugins[NAME].dock


def pause(seconds=0.05):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.01)


def wait_for(condition, seconds=240):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, messages()
        pause()


def finish():
    wait_for(lambda: not dock().activity.busy)


def press(button):
    assert button.isEnabled()
    iface.messageBar().clearWidgets()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def messages():
    return " | ".join(item.text() for item in iface.messageBar().items())


def click_map(point, button=Qt.MouseButton.LeftButton):
    canvas = iface.mapCanvas()
    place = canvas.getCoordinateTransform().transform(point).toQPointF().toPoint()
    QTest.mouseMove(canvas.viewport(), place)
    pause()
    QTest.mouseClick(canvas.viewport(), button, pos=place)


def load(source, name="scene", provider="gdal"):
    """Make it the project's only layer, and look at it."""
    for layer in QgsProject.instance().mapLayers().values():
        if layer.isEditable():
            layer.rollBack()
    QgsProject.instance().removeAllMapLayers()
    layer = QgsRasterLayer(str(source), name, provider)
    assert layer.isValid()
    QgsProject.instance().addMapLayer(layer)
    pause()
    QgsProject.instance().setCrs(layer.crs())
    if provider == "gdal":
        iface.mapCanvas().setExtent(layer.extent())
    dock().tabs.setCurrentIndex(0)
    dock().detect.where.setCurrentIndex(0)
    return layer


def detect():
    press(dock().detect.run_button)
    finish()
    assert dock().detect.result.layer is not None, messages()
    return dock().detect.result.layer


def children():
    """The command lines of the processes that QGIS has started."""
    ids = [
        id for task in Path("/proc/self/task").glob("*/children") for id in task.read_text().split()
    ]
    return [Path(f"/proc/{id}/cmdline").read_text() for id in ids]


def screenshot(name):
    if os.environ.get("DAFNE_SCREENSHOTS"):
        iface.mapCanvas().refresh()
        pause(0.7)
        iface.mainWindow().grab().save(os.path.join(os.environ["DAFNE_SCREENSHOTS"], f"{name}.png"))
