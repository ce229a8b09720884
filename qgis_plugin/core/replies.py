"""Finding out why a web layer has a hole.

A provider draws a failed tile as nothing, and not every version of QGIS says so. The network replies
do. They arrive on a thread of QGIS's choosing, and only the main thread is told of them all.
"""

from __future__ import annotations

import threading
from typing import Any

from qgis.core import QgsNetworkAccessManager, QgsNetworkReplyContent
from qgis.PyQt.QtCore import QObject, pyqtSignal, pyqtSlot
from qgis.PyQt.QtNetwork import QNetworkReply, QNetworkRequest

_NO_SUCH_TILE = (204, 404)
_PATIENCE_S = 5


class ReplyLog(QObject):
    """Made on the main thread, and asked from any."""

    _caught_up = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self._problems: dict[str, str] = {}
        self._caught_up.connect(self._answer)
        QgsNetworkAccessManager.instance().finished[QgsNetworkReplyContent].connect(self._note)

    def forget(self) -> None:
        """Start afresh."""
        self._problems = {}

    def failure(self) -> str:
        """How a request since then has failed for good, without its address; empty if none has."""
        heard = threading.Event()
        self._caught_up.emit(heard)
        heard.wait(_PATIENCE_S)
        return next(filter(None, list(self._problems.values())), "")

    @pyqtSlot(object)
    def _answer(self, heard: threading.Event) -> None:
        heard.set()

    @pyqtSlot(QgsNetworkReplyContent)
    def _note(self, reply: Any) -> None:
        status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute)
        kind = bytes(reply.rawHeader(b"Content-Type")).lower()
        error, errors = reply.error(), QNetworkReply.NetworkError
        problem = ""
        if error != errors.NoError and status not in _NO_SUCH_TILE:
            problem = f"HTTP status {status}" if status and status != 200 else "no answer"
        elif status == 200 and any(word in kind for word in (b"text", b"xml", b"json")):
            problem = "an answer that is no image"
        self._problems[reply.request().url().toString()] = problem
