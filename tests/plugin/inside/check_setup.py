import sys

import pyplugin_installer
import qgis.utils
from driving import (
    GIVEN,
    NAME,
    children,
    dock,
    finish,
    messages,
    module,
    press,
    screenshot,
    wait_for,
)
from qgis.core import QgsApplication, QgsNetworkAccessManager, QgsSettings
from qgis.PyQt.QtWidgets import QDockWidget
from qgis.utils import iface


def environments():
    return list(module("core.places").home().glob("env-*"))


def test_the_zip_installs_and_the_dock_offers_the_set_up():
    iface.mainWindow().setGeometry(0, 0, 1400, 900)
    iface.mainWindow().findChild(QDockWidget, "Browser").hide()
    pyplugin_installer.instance().installFromZipFile(GIVEN["zip"])
    qgis.utils.plugins[NAME].action.trigger()
    assert "QGIS pröfiles" in module("plugin").__file__
    assert QgsApplication.processingRegistry().algorithmById("dafne:detect").shortHelpString()
    assert dock().tabs.currentWidget().widget() is dock().setup and not dock().tabs.isTabEnabled(0)
    screenshot("1-before-setup")


def test_a_failed_set_up_leaves_nothing(monkeypatch, tmp_path):
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path))
    press(dock().setup.setup_button)
    finish()
    assert "packages failed" in messages()
    assert not environments() and module("core.engine").installed() is None
    screenshot("2-setup-failed")


def test_a_cancelled_set_up_leaves_nothing():
    press(dock().setup.setup_button)
    wait_for(lambda: "packages" in dock().activity.status.text())
    screenshot("3-setting-up")
    press(dock().activity.cancel_button)
    finish()
    assert not environments() and not children()


def test_the_button_sets_the_engine_up_without_touching_qgiss_python(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/usr/bin/qgis")
    assert module("core.installer")._qgis_python().name.startswith("python")
    press(dock().setup.setup_button)
    finish()
    assert "is set up" in messages()
    assert len(environments()) == 1 and dock().tabs.currentIndex() == 0
    assert (
        dock().detect.model.currentText() == "dafne-lite-dota"
        and "Non-commercial" in dock().detect.terms.text()
    )
    assert not {"dafne_geo", "openvino", "rasterio"} & set(sys.modules)


def test_another_version_is_offered_the_update(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(module("ui.setup_tab"), "plugin_version", lambda: "9.0")
        dock().setup.check()
        finish()
    assert dock().setup.setup_button.text() == "Update" and dock().tabs.currentIndex() == 3
    dock().setup.check()
    finish()


def test_programs_get_qgiss_proxy_and_not_its_paths(monkeypatch):
    monkeypatch.setenv("PYTHONHOME", "/of/qgis")
    proxy = {
        "Enabled": True,
        "Type": "HttpProxy",
        "Host": "127.0.0.1",
        "Port": "9",
        "User": "me",
        "Password": "a@b",
    }
    for key, value in proxy.items():
        QgsSettings().setValue(f"proxy/proxy{key}", value)
    QgsNetworkAccessManager.instance().setupDefaultProxyAndCache()
    variables = module("core.process").environment()
    QgsSettings().remove("proxy")
    QgsNetworkAccessManager.instance().setupDefaultProxyAndCache()
    assert variables.value("HTTPS_PROXY") == "http://me:a%40b@127.0.0.1:9"
    assert not variables.contains("PYTHONHOME")
