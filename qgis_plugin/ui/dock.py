"""The dock, which holds the tabs together."""

from __future__ import annotations

from typing import Any

from qgis.gui import QgsDockWidget, QgsScrollArea
from qgis.PyQt.QtWidgets import QFrame, QTabWidget, QVBoxLayout, QWidget

from ..core.models import Model
from ..core.result import is_detections, thresholds_of
from .activity import Activity
from .detect_tab import DetectTab
from .review_tab import ReviewTab
from .setup_tab import SetupTab
from .train_tab import TrainTab

DETECT, REVIEW, TRAIN, SETUP = range(4)


class Dock(QgsDockWidget):
    """Detect, Review, Train and Setup, above the progress of whatever is running."""

    def __init__(self, title: str, iface: Any) -> None:
        super().__init__(title, iface.mainWindow())
        self.setObjectName("DafneGeoDock")
        self.iface = iface
        self.activity = Activity(iface.messageBar())
        self.detect, self.review = DetectTab(iface, self.activity), ReviewTab(iface, self.activity)
        self.train, self.setup = TrainTab(iface, self.activity), SetupTab(self.activity)
        self.tabs = QTabWidget()
        for name in ("detect", "review", "train", "setup"):
            scroller = QgsScrollArea()
            scroller.setWidgetResizable(True)
            scroller.setFrameShape(QFrame.Shape.NoFrame)
            scroller.setWidget(getattr(self, name))
            self.tabs.addTab(scroller, name.title())
        content = QWidget()
        content.setMinimumWidth(content.fontMetrics().averageCharWidth() * 52)
        layout = QVBoxLayout(content)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.tabs)
        layout.addWidget(self.activity)
        self.setWidget(content)

        self.activity.busy_changed.connect(self._allow_starting)
        self.setup.checked.connect(self._engine_checked)
        self.train.trained.connect(self._list_models)
        self.tabs.currentChanged.connect(self._tab_chosen)
        iface.currentLayerChanged.connect(self._layer_chosen)
        self.setup.check()

    def shut_down(self) -> None:
        """Stop all work, and let go of QGIS."""
        self.iface.currentLayerChanged.disconnect(self._layer_chosen)
        for part in (self.activity, self.review, self.detect.result):
            part.shut_down()

    def _allow_starting(self, busy: bool) -> None:
        for tab in (self.detect, self.train, self.setup):
            for starter in tab.starters:
                starter.setEnabled(not busy)

    def _engine_checked(self, info: dict[str, Any] | None, bundled: list[Model]) -> None:
        self.detect.bundled = bundled
        self.train.can_train = bool(info and info["extras"]["train"])
        for tab in (DETECT, TRAIN):
            self.tabs.setTabEnabled(tab, info is not None)
        if info:
            self._list_models(bundled[0].reference)
        self.tabs.setCurrentIndex(DETECT if info and info["matches"] else SETUP)

    def _list_models(self, chosen: str = "") -> None:
        self.train.offer(self.detect.list_models(chosen))

    def _tab_chosen(self, tab: int) -> None:
        result = self.detect.result.layer
        if tab in (DETECT, TRAIN):
            self._list_models()
        if tab == REVIEW and result is not None:
            if self.review.review is None:
                self.review.layer.setLayer(result)
        elif self.review.review is not None:
            reviewed = self.review.review.layer
            self.review.stop()
            self.train.labels.setLayer(reviewed)
            self.detect.result.show_layer(reviewed)

    def _layer_chosen(self, layer: Any) -> None:
        """An earlier result, also one of a reopened project, gets its slider back when it is clicked."""
        if (
            is_detections(layer)
            and thresholds_of(layer).position
            and layer is not self.detect.result.layer
        ):
            self.detect.result.show_layer(layer)
