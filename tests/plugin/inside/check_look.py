"""Every tab on a laptop's screen: its fit, its tooltips, its words, and the manual."""

import re

import qgis.utils
from driving import (
    GIVEN,
    NAME,
    add_demo_result,
    click,
    dock,
    finish,
    load,
    module,
    open_tab,
    pause,
    screenshot,
)
from qgis.core import QgsApplication
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import QCoreApplication, QTranslator, QUrl
from qgis.PyQt.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QGroupBox,
    QLabel,
    QLineEdit,
    QSlider,
    QTabWidget,
)
from qgis.utils import iface

CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QAbstractSpinBox, QSlider)
JARGON = re.compile(r"\b(int8|32-true|loss|openvino|cuda)\b|--[a-z]", re.IGNORECASE)


def has_tip(widget, page):
    """Qt shows the tooltip of a parent for a widget without one."""
    return widget is not page and (bool(widget.toolTip()) or has_tip(widget.parentWidget(), page))


def texts(page):
    """The fixed texts of a tab."""
    parts = [w for w in page.findChildren((QAbstractButton, QLabel)) if w.window() is page.window()]
    parts = [w for w in parts if not isinstance(w.parentWidget(), QgsFileWidget)]
    titles = [box.title() for box in page.findChildren(QGroupBox)]
    return [text for text in (page.title, *titles, *(part.text() for part in parts)) if text]


def problems_of(page, scroller):
    if scroller.horizontalScrollBar().maximum() or scroller.verticalScrollBar().maximum():
        yield "needs scrolling"
    for control in page.findChildren(CONTROLS):
        is_ours = control.isVisible() and control.objectName() != "collapseButton"
        if is_ours and not has_tip(control, page):
            yield f"no tooltip: {type(control).__name__} {getattr(control, 'text', str)()}"
    yield from filter(JARGON.search, texts(page))


def test_every_tab_fits_and_explains_its_controls_without_jargon():
    load(GIVEN["demo"], "demo")
    add_demo_result()
    problems = []
    for number, page in enumerate(dock().pages):
        open_tab(page.name)
        finish()
        inner = page.findChild(QTabWidget)
        for part in reversed(range(1 if inner is None else inner.count())):
            if inner is not None:
                inner.setCurrentIndex(part)
            pause()
            screenshot(f"tab-{page.name}-{part}")
            problems += [(page.name, one) for one in problems_of(page, dock().tabs.widget(number))]
    open_tab("detect")
    assert not problems, "\n".join(map(str, problems))
    assert dock().width() <= 400 and iface.mainWindow().height() == 700


def test_help_opens_the_manual_with_its_pictures_and_follows_its_links():
    dock().show_tab("detect")
    click(dock().help_button)
    manual = iface.mainWindow().findChild(QDialog, "DafneGeoManual")
    browser = manual.browser
    assert manual.isVisible() and browser.toPlainText().startswith("The QGIS plugin")
    pictures = re.findall(r'<img src="([^"]+)"', browser.toHtml())
    assert pictures and all(
        0 < browser.loadResource(2, QUrl(name)).width() <= 800 for name in pictures
    )
    screenshot("manual", manual)
    browser.anchorClicked.emit(QUrl("outputs.md#export"))
    assert browser.toPlainText().startswith("Outputs") and browser.verticalScrollBar().value() > 0
    screenshot("manual-link", manual)
    manual.close()
    iface.mainWindow().activateWindow()


class Brackets(QTranslator):
    def translate(self, context, text, *_):
        return f"«{text}»" if not context else None

    def isEmpty(self):
        return False


def test_every_text_of_the_tabs_and_algorithms_goes_through_the_translation():
    load(GIVEN["small"])
    translator = Brackets()
    QCoreApplication.installTranslator(translator)
    try:
        qgis.utils.reloadPlugin(NAME)
        qgis.utils.plugins[NAME].show_dock()
        found = [text for page in dock().pages for text in texts(page)]
        for algorithm in QgsApplication.processingRegistry().providerById("dafne").algorithms():
            found += [algorithm.displayName(), algorithm.shortHelpString()]
            parameters = algorithm.parameterDefinitions()
            found += [
                text for one in parameters for text in (one.description(), one.help()) if text
            ]
    finally:
        QCoreApplication.removeTranslator(translator)
        qgis.utils.reloadPlugin(NAME)
        qgis.utils.plugins[NAME].show_dock()
    finish()
    assert module("core.i18n").tr("Help") == "Help"
    plain = [text for text in found if "«" not in text]
    assert len(found) > 80 and not plain, "\n".join(plain)
