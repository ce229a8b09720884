import os
import sys
import traceback

import pytest
import qgis.utils
from driving import FOLDER, GIVEN, NAME, clear_project, dock, finish, pause, screenshot
from qgis.core import QgsApplication, QgsSettings
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QApplication, QDockWidget, QLabel
from qgis.utils import iface


def pytest_runtest_logreport(report):
    """Print a failure at once. If QGIS crashes later, there is no summary."""
    if report.failed:
        print(f"\n{report.nodeid}\n{report.longreprtext}", file=sys.__stdout__, flush=True)


@pytest.fixture(scope="session", autouse=True)
def window():
    """A laptop's screen, less a title bar and a task bar."""
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QApplication.setDoubleClickInterval(1)
    if os.environ.get("DAFNE_THEME") == "dark":
        QgsApplication.setUITheme("Night Mapping")
    iface.mainWindow().setGeometry(0, 0, 1366, 700)
    iface.mainWindow().findChild(QDockWidget, "Browser").hide()
    iface.mainWindow().activateWindow()
    pause(0.2)


@pytest.fixture(autouse=True)
def plugin(request, window):
    """The open dock, with this checkout's engine. The checks of the set-up install their own."""
    if request.module.__name__ != "check_setup":
        if NAME not in qgis.utils.plugins:
            (FOLDER / "plugins").mkdir()
            (FOLDER / "plugins" / NAME).symlink_to(f"{GIVEN['root']}/qgis_plugin")
            sys.path.insert(0, str(FOLDER / "plugins"))
            qgis.utils.plugin_paths.append(str(FOLDER / "plugins"))
            qgis.utils.updateAvailablePlugins()
            assert qgis.utils.loadPlugin(NAME) and qgis.utils.startPlugin(NAME)
        qgis.utils.plugins[NAME].show_dock()
        if QgsSettings().value("dafne-geo/engine") != GIVEN["engine"]:
            dock().setup.program.setFilePath(GIVEN["engine"])
            dock().setup.use_named()
            finish()
    failed_before = request.session.testsfailed
    yield
    for panel in iface.mainWindow().findChildren(QDockWidget, "ResultsViewer"):
        panel.hide()
    if request.session.testsfailed > failed_before:
        screenshot(f"failed-{request.node.name}")
        if NAME in qgis.utils.plugins and dock() is not None:
            dock().activity.cancel()
            finish()
        clear_project()


@pytest.fixture(autouse=True)
def no_exception_escapes_a_slot(monkeypatch):
    escaped = []
    monkeypatch.setattr(
        sys,
        "excepthook",
        lambda *error: escaped.append("".join(traceback.format_exception(*error))),
    )
    yield
    assert not escaped, escaped[0]


@pytest.fixture(autouse=True)
def no_dialog_is_left_waiting():
    """A modal dialog that nobody answers would block all checks, so it is closed after a while."""
    seen, unanswered = [], []

    def look():
        seen.append(QApplication.activeModalWidget())
        if seen[-1] is not None and seen[-15:] == [seen[-1]] * 15:
            texts = [label.text() for label in seen[-1].findChildren(QLabel)]
            unanswered.append((seen[-1].windowTitle(), texts))
            seen[-1].close()

    timer = QTimer(interval=1000, timeout=look)
    timer.start()
    yield
    timer.stop()
    assert not unanswered
