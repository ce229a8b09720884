"""Outlining what the user clicks on, with an engine that stays running."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsGeometry,
    QgsMapRendererParallelJob,
    QgsMapSettings,
    QgsPointXY,
    QgsSettings,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QObject, QTemporaryDir, QTimer, pyqtSignal

from .boxes import Box
from .engine import flags
from .i18n import tr
from .rendering import transform_to, view_settings
from .session import Session
from .watcher import Failure

# A folder with SAM's weights, for a computer that cannot download them.
SAM_SETTING = "dafne-geo/sam"
_MAX_VIEW_PX = 2048
# The engine may still have to read earlier pictures, so this many take turns.
_PICTURE_FILES = 16
_SETTLE_MS, _IDLE_MS = 350, 10 * 60 * 1000


def sam_folder() -> str:
    """The folder that the user has named, if any."""
    return str(QgsSettings().value(SAM_SETTING, "") or "")


@dataclass(frozen=True)
class Prompt:
    """A point, or the polygon of an upright box. `others` are objects of its class.

    Attributes:
        crs: That of all three, and of the answers.
        answer: Is called with SAM's boxes, the best first. There may be none.
    """

    shape: QgsGeometry
    others: list[QgsGeometry]
    crs: QgsCoordinateReferenceSystem
    answer: Callable[[list[QgsGeometry]], None]


class Outliner(QObject):
    """Sends each view of the map to the engine while it is `following`, and each prompt with its view.

    Attributes:
        state_changed: Emitted with a sentence about what the engine is doing.
        failed: Emitted with a `Failure`. The engine starts again with the next prompt.
    """

    state_changed = pyqtSignal(str)
    failed = pyqtSignal(object)

    def __init__(self, canvas: QgsMapCanvas, parent: QObject) -> None:
        super().__init__(parent)
        self.canvas, self.is_encoded = canvas, False
        self._examples: Callable[[], Prompt] | None = None
        self._session: Session | None = None
        self._is_ready = False
        self._folder, self._numbers = QTemporaryDir(), itertools.count(1)
        self._job: QgsMapRendererParallelJob | None = None
        self._cancelled: list[QgsMapRendererParallelJob] = []
        self._view: QgsMapSettings | None = None
        self._view_number = 0
        self._unsent: list[Prompt] = []
        self._sent: dict[int, tuple[Prompt, QgsMapSettings]] = {}
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS, timeout=self._render)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS, timeout=self.stop)
        for signal in (canvas.extentsChanged, canvas.layersChanged):
            signal.connect(self._view_changed)

    def follow(self, examples: Callable[[], Prompt] | None) -> None:
        """Start following the map, or stop for None. `examples` gives objects of the wanted size."""
        self._examples = examples
        if examples is None:
            self._settled.stop()
            self._idle.start()
            return
        self._idle.stop()
        if self._session is None:
            self._session = Session(["outline", "--serve", *flags(sam=sam_folder())])
            self._session.replied.connect(self._on_reply)
            self._session.failed.connect(self._on_failure)
        self._tell_state()
        if self._view is None:
            self._render()

    def outline(self, prompt: Prompt) -> None:
        """Ask for the boxes of a prompt in the present view."""
        self.follow(self._examples)
        if not self._unsent and self._view is None and self._job is None:
            prompt.answer([])
            raise Failure(tr("Show a raster layer on the map first."))
        self._unsent.append(prompt)
        self._send_prompts()

    def stop(self) -> None:
        """End the engine, and give no answer to the prompts that are left."""
        self._cancel_render()
        if self._session is not None:
            self._session.stop()
        waiting = self._unsent + [prompt for prompt, _ in self._sent.values()]
        self._session, self._view, self._unsent, self._sent = None, None, [], {}
        self._is_ready = self.is_encoded = False
        for prompt in waiting:
            prompt.answer([])

    def shut_down(self) -> None:
        """Stop, and let go of the map."""
        self.stop()
        for job in self._cancelled:
            job.cancel()
        for signal in (self.canvas.extentsChanged, self.canvas.layersChanged):
            signal.disconnect(self._view_changed)
        self._folder.remove()

    def _view_changed(self) -> None:
        self._view, self.is_encoded = None, False
        if not self._unsent:  # Those need the view that is being drawn.
            self._cancel_render()
        if self._examples is not None and self._session is not None:
            self._settled.start()

    def _render(self) -> None:
        if self._job is not None or self._session is None:
            return
        self._settled.stop()
        try:
            settings = view_settings(self.canvas, _MAX_VIEW_PX)
        except QgsCsException:
            return
        if settings.layers():
            self._extent = self.canvas.extent()
            self._job = QgsMapRendererParallelJob(settings)
            self._job.finished.connect(self._send_view)
            self._job.start()

    def _cancel_render(self) -> None:
        # Dropping a job that is running would wait for it.
        self._cancelled = [job for job in self._cancelled if job.isActive()]
        if self._job is not None:
            self._job.finished.disconnect(self._send_view)
            self._job.cancelWithoutBlocking()
            self._cancelled.append(self._job)
            self._job = None

    def _send_view(self) -> None:
        job, self._job = self._job, None
        if job is None or self._session is None:
            return
        self._cancelled.append(job)  # It must outlive its own signal.
        self._view, self._view_number = QgsMapSettings(job.mapSettings()), next(self._numbers)
        path = self._folder.filePath(f"view-{self._view_number % _PICTURE_FILES}.bmp")
        job.renderedImage().save(path)
        sizes = _in_pixels(self._examples(), self._view)["sizes"] if self._examples else []
        self._session.send({"id": self._view_number, "view": path, "sizes": sizes})
        self._send_prompts()
        if self._extent != self.canvas.extent():
            self._view_changed()
        self._tell_state()

    def _send_prompts(self) -> None:
        while self._unsent and self._view is not None and self._session is not None:
            prompt, number = self._unsent.pop(0), next(self._numbers)
            self._sent[number] = (prompt, self._view)
            self._session.send({"id": number, **_in_pixels(prompt, self._view)})

    def _on_reply(self, reply: dict[str, Any]) -> None:
        kind = reply.get("event")
        if reply.get("code") == "downloading":
            self.state_changed.emit(
                tr(
                    "Downloading the outlining model, SAM 2.1, from huggingface.co (160 MB, only once)."
                )
            )
            return
        self._is_ready |= kind == "ready"
        self.is_encoded |= kind == "encoded" and reply["id"] == self._view_number
        self._tell_state()
        if reply.get("id") in self._sent:
            prompt, view = self._sent.pop(reply["id"])
            prompt.answer([_on_map(corners, prompt, view) for corners in reply.get("boxes", [])])

    def _on_failure(self, failure: Failure) -> None:
        self.stop()
        self.failed.emit(failure)

    def _tell_state(self) -> None:
        if self._examples is None:
            return
        if not self._is_ready:
            text = tr("Starting the outlining model. You can already click.")
        elif not self.is_encoded:
            text = tr("Preparing this view. Clicks take a little longer meanwhile.")
        else:
            text = tr("Click the middle of an object, or drag a box around it.")
        self.state_changed.emit(text)


def _in_pixels(prompt: Prompt, view: QgsMapSettings) -> dict[str, Any]:
    """The prompt as the engine takes it."""

    def placed(shape: QgsGeometry) -> QgsGeometry:
        shape = QgsGeometry(shape)
        shape.transform(transform_to(view, prompt.crs))
        shape.mapToPixel(view.mapToPixel())
        return shape

    boxes = [Box.around(placed(other), QgsCoordinateReferenceSystem()) for other in prompt.others]
    centers = (box.plane.point(box.center) for box in boxes)
    request: dict[str, Any] = {
        "sizes": [[box.size.real, box.size.imag] for box in boxes if box.size.imag > 0],
        "others": [[center.x(), center.y()] for center in centers],
    }
    if not prompt.shape.isNull():
        extent = placed(prompt.shape).boundingBox()
        edges = [extent.xMinimum(), extent.yMinimum(), extent.xMaximum(), extent.yMaximum()]
        request |= {"box": edges} if extent.area() else {"point": edges[:2]}
    return request


def _on_map(corners: list[list[float]], prompt: Prompt, view: QgsMapSettings) -> QgsGeometry:
    extent, pixel = view.visibleExtent(), view.mapUnitsPerPixel()
    ring = [
        QgsPointXY(extent.xMinimum() + x * pixel, extent.yMaximum() - y * pixel) for x, y in corners
    ]
    shape = QgsGeometry.fromPolygonXY([[*ring, ring[0]]])
    shape.transform(
        QgsCoordinateTransform(view.destinationCrs(), prompt.crs, view.transformContext())
    )
    return shape
