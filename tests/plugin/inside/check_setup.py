"""From the zip to a first result. `DAFNE_SETUP=train` takes the choice that also trains."""

import os
import sys

import pyplugin_installer
import qgis.utils
from driving import (
    FOLDER,
    GIVEN,
    NAME,
    children,
    click,
    dock,
    finish,
    messages,
    module,
    press,
    run_dialog,
    screenshot,
    shown,
    total,
    wait_for,
)
from qgis.core import QgsCategorizedSymbolRenderer, QgsNetworkAccessManager, QgsSettings
from qgis.PyQt.QtCore import QPoint
from qgis.utils import iface


def environments():
    return list(module("core.places").home().glob("env-*"))


def test_the_zip_installs_and_its_button_opens_the_dock_at_the_set_up():
    pyplugin_installer.instance().installFromZipFile(GIVEN["zip"])
    click(iface.pluginToolBar().widgetForAction(qgis.utils.plugins[NAME].action))
    assert "QGIS pröfiles" in module("plugin").__file__
    assert dock().setup.setup_button.isVisible() and not dock().tabs.isTabEnabled(0)
    iface.messageBar().clearWidgets()
    screenshot("before-setup")


def test_a_failed_set_up_leaves_nothing(monkeypatch, tmp_path):
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path))
    press(dock().setup.setup_button)
    finish()
    assert "packages failed" in messages()
    assert not environments() and module("core.engine").installed() is None


def test_a_cancelled_set_up_leaves_nothing():
    dock().setup.set_up()
    wait_for(lambda: "packages" in dock().activity.status.text())
    dock().activity.cancel_button.click()
    finish()
    assert not environments() and not children()


def test_two_more_clicks_set_the_engine_up_and_give_a_styled_result_on_the_demo():
    choice = os.environ.get("DAFNE_SETUP", "detect")
    if choice != "detect":
        click(dock().setup.options[choice], QPoint(8, dock().setup.options[choice].height() // 2))
    press(dock().setup.setup_button)
    finish()
    assert "is set up" in messages() and len(environments()) == 1
    assert dock().workspace.can_train == (choice != "detect")
    assert not {"dafne_geo", "openvino", "rasterio"} & set(sys.modules)
    screenshot("after-setup")

    press(dock().detect.demo_button)
    finish()
    layer = dock().workspace.result
    assert isinstance(layer.renderer(), QgsCategorizedSymbolRenderer)
    assert total() == shown(layer) > 40 and messages() == f"Found {shown(layer)} objects."
    assert iface.mapCanvas().extent().contains(layer.extent().center())
    assert "Non-commercial" in dock().detect.terms.text()
    screenshot("demo")
    if choice != "detect":
        layer.setSubsetString("\"class\" = 'small-vehicle'")
        finish()
        given = {"INPUT": [dock().workspace.imagery], "LABELS": layer, "CLASS_FIELD": "class"}
        more = {"MINUTES": 1, "OUTPUT": str(FOLDER / "first-model")}
        run_dialog("dafne:train", given | more)
        assert (FOLDER / "first-model/model.json").exists()


def test_another_version_is_offered_the_update(monkeypatch):
    monkeypatch.setattr(module("ui.setup_tab"), "metadata", lambda _: "9.0")
    dock().setup.check()
    finish()
    assert dock().setup.setup_button.text() == "Update" and dock().setup.isVisible()


def test_without_a_wheel_the_engine_comes_from_the_requirement_or_address(monkeypatch, tmp_path):
    installer = module("core.installer")
    monkeypatch.setattr(installer, "PACKAGE", tmp_path)
    for source, wanted in {
        "dafne-geo==1.0": ["dafne-geo[train]==1.0"],
        "https://example.org/a.whl": ["dafne-geo[train] @ https://example.org/a.whl"],
        "git+https://example.org/a": [
            "--no-binary=dafne-geo",
            "dafne-geo[train] @ git+https://example.org/a",
        ],
    }.items():
        monkeypatch.setattr(installer, "metadata", lambda _, source=source: source)
        assert installer.engine_arguments("[train]") == wanted


def test_programs_get_qgiss_proxy_and_not_its_paths(monkeypatch):
    monkeypatch.setenv("PYTHONHOME", "/of/qgis")
    proxy = {"Enabled": True, "Type": "HttpProxy", "Host": "127.0.0.1", "Port": "9"}
    for key, value in (proxy | {"User": "me", "Password": "a@b"}).items():
        QgsSettings().setValue(f"proxy/proxy{key}", value)
    QgsNetworkAccessManager.instance().setupDefaultProxyAndCache()
    variables = module("core.running").environment()
    QgsSettings().remove("proxy")
    QgsNetworkAccessManager.instance().setupDefaultProxyAndCache()
    assert variables["HTTPS_PROXY"] == "http://me:a%40b@127.0.0.1:9"
    assert "PYTHONHOME" not in variables
