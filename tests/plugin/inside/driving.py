"""Using QGIS as a person would. Clicks and keys are real events of the X server."""

import importlib
import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import processing
import qgis.utils
from qgis.core import QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QMetaObject, QObject, QPoint, Qt, QTimer
from qgis.PyQt.QtWidgets import QApplication, QLineEdit, QScrollArea
from qgis.utils import iface

NAME = "dafne_geo_qgis"
GIVEN = json.loads(os.environ["DAFNE_GIVEN"])
FOLDER = Path(GIVEN["folder"])
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_X_BUTTONS = {LEFT: 1, Qt.MouseButton.MiddleButton: 2, RIGHT: 3}


def module(name):
    return importlib.import_module(f"{NAME}.{name}")


def dock():
    return qgis.utils.plugins[NAME].dock


def pause(seconds=0.05):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(0.01)
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_for(condition, seconds=240):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, messages()
        pause()


def finish():
    """Wait until no work is running, and the counts are up to date."""
    pause()
    wait_for(lambda: not dock().activity.busy and dock().detect.result.is_up_to_date, 900)


def messages():
    """The plugin's messages in QGIS's bar."""
    items = iface.messageBar().items()
    return " | ".join(item.text() for item in items if item.title() == "DAFNe Geo")


class _Arrivals(QObject):
    """Counts the events of one kind that reach the windows."""

    def __init__(self, kind):
        super().__init__()
        self.kind, self.count = kind, 0
        for window in QApplication.topLevelWindows():
            window.installEventFilter(self)

    def eventFilter(self, _, event):
        self.count += event.type() == self.kind
        return False


def xdotool(*arguments, until=None, times=1):
    """Send input, and wait until `times` events of the kind `until` have arrived."""
    arrivals = _Arrivals(until)
    subprocess.run(["xdotool", *map(str, arguments)], check=True)
    if until is not None:
        wait_for(lambda: arrivals.count >= times, 20)
    arrivals.deleteLater()
    pause()


def _on_screen(widget, place):
    """Scroll to the widget, and wait until the layout has stopped moving it."""
    points = []
    while len(points) < 2 or points[-1] != points[-2]:
        parent = widget.parentWidget()
        while parent is not None:
            if isinstance(parent, QScrollArea):
                parent.ensureWidgetVisible(widget, 0, 0)
            parent = parent.parentWidget()
        pause(0.03)
        points.append(widget.mapToGlobal(widget.rect().center() if place is None else place))
    assert widget.isVisible() and widget.isEnabled()
    return points[-1].x(), points[-1].y()


def click(widget, place=None, button=LEFT):
    """Click at `place` in the widget, or in its middle."""
    x, y = _on_screen(widget, place)
    xdotool("mousemove", x, y, "click", _X_BUTTONS[button], until=QEvent.Type.MouseButtonRelease)


def drag(widget, start, end, button=LEFT):
    (x, y), (to_x, to_y) = _on_screen(widget, start), _on_screen(widget, end)
    xdotool("mousemove", x, y, "mousedown", _X_BUTTONS[button], until=QEvent.Type.MouseButtonPress)
    xdotool("mousemove", (x + to_x) // 2, (y + to_y) // 2)
    xdotool("mousemove", to_x, to_y)
    xdotool("mouseup", _X_BUTTONS[button], until=QEvent.Type.MouseButtonRelease)


def keys(*names):
    """Press keys, named as X does: `a`, `ctrl+z`, `Escape`, `Left`."""
    xdotool("key", *names, until=QEvent.Type.KeyRelease, times=len(names))


def press(button):
    """Click a button, with no earlier message left in the bar."""
    iface.messageBar().clearWidgets()
    click(button)


def choose(box, text):
    """Pick an entry from a combo box's list."""
    # For this long, or until the mouse moves, Qt does not take a release for a choice.
    QApplication.setDoubleClickInterval(20_000)
    click(box, QPoint(box.width() - 8, box.height() // 2))
    QApplication.setDoubleClickInterval(1)
    view = box.view()
    index = box.model().index(box.findText(text), 0)
    assert index.isValid(), text
    view.scrollTo(index)
    click(view.viewport(), view.visualRect(index).center())


def open_tab(name):
    bar = dock().tabs.tabBar()
    click(bar, bar.tabRect([page.name for page in dock().pages].index(name)).center())
    assert getattr(dock(), name).isVisible()


def _in_canvas(point):
    pause()
    return iface.mapCanvas().getCoordinateTransform().transform(point).toQPointF().toPoint()


def click_map(point, button=LEFT):
    click(iface.mapCanvas().viewport(), _in_canvas(point), button)


def drag_map(start, end, button=LEFT):
    drag(iface.mapCanvas().viewport(), _in_canvas(start), _in_canvas(end), button)


@contextmanager
def answering(*answers):
    """Pass each modal dialog that opens to the next of `answers`, which must close it."""
    waiting = list(answers)

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog is not None and waiting:
            waiting.pop(0)(dialog)

    timer = QTimer(interval=50, timeout=look)
    timer.start()
    try:
        yield
        wait_for(lambda: not waiting, 20)
    finally:
        timer.stop()
        iface.mainWindow().activateWindow()


def naming(path):
    """An answer for a file dialog."""

    def answer(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        QMetaObject.invokeMethod(dialog, "accept")

    return answer


def clear_project():
    for layer in QgsProject.instance().mapLayers().values():
        if layer.isEditable():
            layer.rollBack()
    QgsProject.instance().clear()
    iface.messageBar().clearWidgets()
    pause()


def load(source, name="scene", provider="gdal"):
    """Make it the only layer of a new project, and look at it."""
    dock().show_tab("detect")
    clear_project()
    layer = QgsRasterLayer(str(source), name, provider)
    assert layer.isValid(), layer.error().summary()
    QgsProject.instance().addMapLayer(layer)
    pause()
    QgsProject.instance().setCrs(layer.crs())
    if provider == "gdal":
        iface.mapCanvas().setExtent(layer.extent())
    return layer


def detect():
    """Press the Detect tab's button, and return the new layer."""
    before = dock().workspace.result
    press(dock().detect.run_button)
    finish()
    assert dock().workspace.result not in (None, before), messages()
    return dock().workspace.result


def add_demo_result():
    """What `detect` would give on the demo scene, without the wait."""
    path = module("core.places").new_layer_file("demo objects")
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(GIVEN["demo_result"], path)
    layer = module("core.result").add_result(path)
    dock().workspace.show_result(layer)
    finish()
    return layer


def engine(*arguments):
    """Run the command line, and return its stdout."""
    variables = module("core.running").environment()
    command = [GIVEN["engine"], *map(str, arguments)]
    result = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


def open_dialog(algorithm, parameters):
    dialog = processing.createAlgorithmDialog(algorithm, parameters)
    dialog.setGeometry(0, 0, 900, 700)
    dialog.show()
    return dialog


def run_dialog(algorithm, parameters=None):
    """Press Run in an algorithm's dialog, or in one that is open, and return the new layers."""
    dialog = open_dialog(algorithm, parameters) if isinstance(algorithm, str) else algorithm
    before, ended = set(QgsProject.instance().mapLayers()), []
    dialog.algorithmFinished.connect(lambda succeeded, _: ended.append(succeeded))
    click(dialog.runButton())
    wait_for(lambda: ended, 900)
    log = dialog.findChild(QObject, "txtLog").toPlainText()
    dialog.close()
    iface.mainWindow().activateWindow()
    assert ended == [True], log
    pause(0.1)
    finish()
    return [layer for key, layer in QgsProject.instance().mapLayers().items() if key not in before]


def shown(layer):
    return sum(1 for _ in layer.getFeatures())


def total():
    """The total in the Detect tab's table."""
    finish()
    return int(dock().detect.result.counts.topLevelItem(0).text(1).replace(",", ""))


def children():
    """The command lines of the processes that QGIS has started."""
    ids = [
        id for task in Path("/proc/self/task").glob("*/children") for id in task.read_text().split()
    ]
    return [Path(f"/proc/{id}/cmdline").read_text() for id in ids]


def screenshot(name, widget=None):
    """Save a picture of the window, if `DAFNE_SCREENSHOTS` names a folder."""
    if folder := os.environ.get("DAFNE_SCREENSHOTS"):
        os.makedirs(folder, exist_ok=True)
        pause(0.3)
        wait_for(lambda: not iface.mapCanvas().isDrawing())
        pause(0.2)
        (widget or iface.mainWindow()).grab().save(os.path.join(folder, f"{name}.png"))
