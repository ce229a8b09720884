import qgis.utils
from driving import FOLDER, NAME, children, dock, load, pause, press, wait_for
from qgis.core import QgsApplication
from qgis.PyQt.QtWidgets import QAction, QDockWidget
from qgis.utils import iface


def test_unloading_during_a_run_leaves_no_process_menu_dock_or_provider():
    load(FOLDER / "large.tif", "large")
    press(dock().detect.run_button)
    wait_for(children)
    assert qgis.utils.unloadPlugin(NAME)
    assert not children()
    pause(0.5)
    window = iface.mainWindow()
    assert window.findChild(QDockWidget, "DafneGeoDock") is None
    assert not [action for action in iface.rasterMenu().actions() if "DAFNe" in action.text()]
    assert not [
        action for action in window.findChildren(QAction) if action.text() == "Detect Objects…"
    ]
    assert QgsApplication.processingRegistry().providerById("dafne") is None
