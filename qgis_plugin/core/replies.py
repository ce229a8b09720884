"""Finding out why a web layer has a hole.

A provider draws a failed tile as nothing, and not every version of QGIS says so. The network replies
do. They arrive on a thread of QGIS's choosing, and only the main thread is told of them all.
"""

from __future__ import annotations

import re
import threading
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    QgsFeedback,
    QgsNetworkAccessManager,
    QgsNetworkReplyContent,
)
from qgis.PyQt.QtCore import QEventLoop, QObject, QUrlQuery, pyqtSignal, pyqtSlot
from qgis.PyQt.QtNetwork import QNetworkReply, QNetworkRequest
from qgis.PyQt.QtXml import QDomDocument

from .i18n import tr
from .watcher import Failure

_NO_SUCH_TILE = (204, 404)
_PATIENCE_S = 5
_LONGEST_MESSAGE = 300
_SECRET_NAMES = re.compile("key|token|secret|pass|auth|sig", re.IGNORECASE)


@dataclass(frozen=True)
class Problem:
    """A request that brought no image. `status` is None if the server did not answer."""

    request: QNetworkRequest
    status: int | None

    def failure(self, feedback: QgsFeedback) -> Failure:
        """The error to show, with the server's own message if it has one."""
        if self.status is None:
            return Failure(tr("The server did not answer. Check the connection, and run again."))
        if said := self._server_message(feedback):
            return Failure(
                tr("The server sent no imagery. It says: {message}").format(message=said)
            )
        message = tr(
            "The server sent no imagery (HTTP status {status}), so objects would be missing."
        )
        return Failure(message.format(status=self.status))

    def _server_message(self, feedback: QgsFeedback) -> str:
        """QGIS does not keep the body of a reply, so the request is made once more."""
        reply, loop = QgsNetworkAccessManager.instance().get(self.request), QEventLoop()
        reply.finished.connect(loop.quit)
        feedback.canceled.connect(reply.abort)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        body, kind = reply.readAll(), bytes(reply.rawHeader(b"Content-Type")).lower()
        reply.deleteLater()
        document, text = QDomDocument(), ""
        if b"xml" in kind and document.setContent(body)[0]:
            text = document.documentElement().text()
        elif b"text/plain" in kind or b"json" in kind:
            text = bytes(body).decode(errors="replace")
        # Servers repeat the address, which may hold a key.
        text = re.sub(r"\w+://\S+", "…", text)
        for name, value in QUrlQuery(self.request.url()).queryItems():
            if value and _SECRET_NAMES.search(name):
                text = text.replace(value, "…")
        return " ".join(text.split())[:_LONGEST_MESSAGE]


class ReplyLog(QObject):
    """Made on the main thread, and asked from any."""

    _caught_up = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self._problems: dict[str, Problem | None] = {}
        self._caught_up.connect(self._answer)
        QgsNetworkAccessManager.instance().finished[QgsNetworkReplyContent].connect(self._note)

    def forget(self) -> None:
        """Start afresh."""
        self._problems = {}

    def problem(self) -> Problem | None:
        """A request since then that has failed, and did not succeed when it was repeated."""
        heard = threading.Event()
        self._caught_up.emit(heard)
        heard.wait(_PATIENCE_S)
        return next(filter(None, list(self._problems.values())), None)

    @pyqtSlot(object)
    def _answer(self, heard: threading.Event) -> None:
        heard.set()

    @pyqtSlot(QgsNetworkReplyContent)
    def _note(self, reply: Any) -> None:
        status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute) or None
        kind = bytes(reply.rawHeader(b"Content-Type")).lower()
        request, problem = reply.request(), None
        if reply.error() != QNetworkReply.NetworkError.NoError and status not in _NO_SUCH_TILE:
            problem = Problem(request, None if status == 200 else status)
        elif status == 200 and any(word in kind for word in (b"text", b"xml", b"json")):
            problem = Problem(request, status)
        self._problems[request.url().toString()] = problem
