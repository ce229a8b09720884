"""The manual, shown inside QGIS. It needs neither a connection nor a browser."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices, QImage, QTextCursor, QTextDocument, QTextTable
from qgis.PyQt.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from ..core.i18n import tr
from ..core.places import PACKAGE, TITLE
from .widgets import button

_NAME = "DafneGeoManual"
_PICTURE_PX = 780


def show_manual(window: QWidget, page: str = "qgis.md") -> None:
    """Open the manual at `page`, which may end in `#heading`."""
    dialog = window.findChild(QDialog, _NAME) or _Manual(window)
    dialog.browser.setSource(QUrl(QUrl.fromLocalFile(f"{_folder()}/").resolved(QUrl(page))))
    dialog.show()
    dialog.raise_()


def close_manual(window: QWidget) -> None:
    """Close it, if it is open."""
    if dialog := window.findChild(QDialog, _NAME):
        dialog.close()


def _folder() -> Path:
    """The zip carries the pages. In a clone they are beside the plugin's folder."""
    return PACKAGE / "docs" if (PACKAGE / "docs").is_dir() else PACKAGE.parent / "docs"


class _Browser(QTextBrowser):
    """Qt reads Markdown, but neither scales its pictures nor follows links to its headings."""

    def __init__(self) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._finish_page)

    def loadResource(self, kind: int, name: QUrl) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource:
            return super().loadResource(kind, name)
        picture = QImage(self.source().resolved(name).toLocalFile())
        if picture.width() <= _PICTURE_PX:
            return picture
        return picture.scaledToWidth(_PICTURE_PX, Qt.TransformationMode.SmoothTransformation)

    def _follow(self, link: QUrl) -> None:
        url = self.source().resolved(link)
        if not url.isLocalFile():
            QDesktopServices.openUrl(url)
        elif url.path().endswith(".md") and Path(url.toLocalFile()).is_file():
            self.setSource(url)

    def _finish_page(self, url: QUrl) -> None:
        document = self.document()
        document.setDocumentMargin(16)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setCellPadding(4)
                look.setBorderCollapse(True)
                table.setFormat(look)
        block, wanted = document.begin(), None
        while block.isValid():
            if block.blockFormat().headingLevel():
                look = block.blockFormat()
                look.setTopMargin(16)
                QTextCursor(block).setBlockFormat(look)
                if re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-") == url.fragment():
                    wanted = block
            block = block.next()
        if wanted is not None:
            top = document.documentLayout().blockBoundingRect(wanted).top()
            self.verticalScrollBar().setValue(round(top))


class _Manual(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName(_NAME)
        self.setWindowTitle(tr("{plugin} manual").format(plugin=TITLE))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(_PICTURE_PX + 80, 640)
        self.browser = _Browser()
        back = button(tr("Back"), self.browser.backward, tr("The page before"), "mActionArrowLeft")
        back.setEnabled(False)
        self.browser.backwardAvailable.connect(back.setEnabled)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton(back, QDialogButtonBox.ButtonRole.ResetRole)
        buttons.rejected.connect(self.close)
        layout = QVBoxLayout(self)
        layout.addWidget(self.browser)
        layout.addWidget(buttons)
