"""The score slider, the counts and the export of a layer of detections."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import (
    QFileDialog,
    QGroupBox,
    QHeaderView,
    QSizePolicy,
    QSlider,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from ..core.detection import Export
from ..core.i18n import tr
from ..core.messages import objects
from ..core.result import apply_thresholds, stored_scores, thresholds_of
from ..core.thresholds import Thresholds
from ..core.tracking import Result
from ..core.watcher import Failure
from .widgets import button, row, set_tip, text_label
from .workspace import Workspace

_FORMATS = {
    "Shapefile (*.shp)": ".shp",
    "GeoPackage (*.gpkg)": ".gpkg",
    "GeoJSON (*.geojson)": ".geojson",
    "FlatGeobuf (*.fgb)": ".fgb",
    "GeoParquet (*.parquet)": ".parquet",
    "KML (*.kml)": ".kml",
    "CSV (*.csv)": ".csv",
}


class ResultPanel(QGroupBox):
    """Shows the workspace's result, and is hidden while there is none."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.activity = workspace, workspace.activity
        self._result: Result | None = None
        self.slider = QSlider(Qt.Orientation.Horizontal)
        set_tip(
            self.slider, tr("To the left shows more objects, to the right only the most certain")
        )
        self.score = text_label()
        self.score.setWordWrap(False)
        widest = tr("Default scores {offset:+.2f}").format(offset=0) + " "
        self.score.setMinimumWidth(self.score.fontMetrics().horizontalAdvance(widest))
        self.counts = QTreeWidget()
        set_tip(self.counts, tr("The objects that pass the slider and the layer's own filter"))
        self.counts.setHeaderLabels([tr("Class"), tr("Count"), tr("Min. score")])
        self.counts.setRootIsDecorated(False)
        self.counts.setMinimumHeight(70)
        self.counts.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        header = self.counts.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.advice = text_label(
            tr(
                "No objects are shown. Things to try:\n"
                "• Move the slider to the left.\n"
                "• Use finer imagery: cars need pixels of about 0.5\u00a0m, "
                "and ships and planes 1.5\u00a0m.\n"
                "• Under 'More options', set another pixel size, or use the colours as displayed.\n"
                "• For other kinds of objects, train a model."
            )
        )
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        tip = tr("Save the objects that are shown as a Shapefile, or in another format")
        self.export_button = button(tr("Export…"), self._ask_and_export, tip, "mActionFileSaveAs")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.setSpacing(4)
        layout.addWidget(row(self.score, self.slider))
        layout.addWidget(self.counts, 1)
        layout.addWidget(self.advice, 1)
        layout.addWidget(self.export_button)
        self._rested = QTimer(self, singleShot=True, interval=60, timeout=self._filter)
        self.slider.valueChanged.connect(self._slider_moved)
        workspace.result_changed.connect(self._take_result)
        self.hide()

    @property
    def layer(self) -> QgsVectorLayer | None:
        """The layer that is shown."""
        return self.workspace.result

    @property
    def is_up_to_date(self) -> bool:
        """Whether the map and the counts have followed the slider."""
        return not self._rested.isActive() and not (self._result and self._result.is_counting)

    def _take_result(self) -> None:
        self._rested.stop()
        if self._result is not None:
            self._result.counted.disconnect(self._show_counts)
        layer = self.layer
        self._result = None if layer is None else self.workspace.results.of(layer)
        self.setVisible(layer is not None)
        if self._result is not None:
            self._result.counted.connect(self._show_counts)
            self._show_counts()

    def _thresholds(self, layer: QgsVectorLayer) -> Thresholds:
        """The minimum scores that the slider stands for."""
        return Thresholds(self.slider.value() / 100, thresholds_of(layer).defaults)

    def _slider_moved(self) -> None:
        self._show_score()
        self._rested.start()

    def _show_score(self) -> None:
        if self.layer is None:
            return
        thresholds = self._thresholds(self.layer)
        if thresholds.defaults:
            text = tr("Default scores {offset:+.2f}").format(offset=thresholds.offset)
        else:
            text = tr("Minimum score {score:.2f}").format(score=thresholds.position)
        self.score.setText(text)

    def _place_slider(self, layer: QgsVectorLayer) -> None:
        thresholds = thresholds_of(layer)
        lowest = min(thresholds.lowest_position(stored_scores(layer)), thresholds.position)
        self.slider.blockSignals(True)
        self.slider.setRange(round(100 * lowest), round(100 * thresholds.highest_position))
        self.slider.setValue(round(100 * thresholds.position))
        self.slider.blockSignals(False)
        self._show_score()

    def _show_counts(self) -> None:
        layer = self.layer
        if layer is None or self._result is None:
            return
        self.setTitle(layer.name().replace("&", "&&"))
        if not self._rested.isActive() and not self.slider.isSliderDown():
            self._place_slider(layer)
        counts, thresholds, stored = self._result.counts, thresholds_of(layer), stored_scores(layer)
        self.advice.setVisible(counts == {})
        self.counts.setVisible(counts != {})
        self.export_button.setVisible(counts != {})
        self.counts.setColumnHidden(2, not thresholds.defaults)
        self.counts.clear()
        if counts is None:
            return
        total = self._add_row(tr("Total"), sum(counts.values()), "")
        font = total.font(0)
        font.setBold(True)
        for column in (0, 1):
            total.setFont(column, font)
        for name, count in counts.items():
            self._add_row(name, count, f"{max(thresholds.of(name), stored.get(name, 0)):.2f}")

    def _add_row(self, name: str, count: int, score: str) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self.counts, [name, f"{count:,}", score])
        for column in (1, 2):
            item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight)
        return item

    def _filter(self) -> None:
        layer = self.layer
        with self.activity.reporting():
            if layer is not None and not apply_thresholds(layer, self._thresholds(layer)):
                self._place_slider(layer)
                if layer.isEditable():
                    raise Failure(
                        tr("QGIS cannot filter a layer that is being edited. Stop editing first.")
                    )
                raise Failure(tr("The slider cannot be combined with this layer's own filter."))

    def _ask_and_export(self) -> None:
        title = tr("Export the objects that are shown")
        name, chosen = QFileDialog.getSaveFileName(self, title, "", ";;".join(_FORMATS))
        if not name:
            return
        path = Path(name)
        with self.activity.reporting():
            if path.suffix.lower() not in _FORMATS.values():
                path = Path(name + _FORMATS.get(chosen, ".shp"))
                if path.exists():  # The dialog has not asked about this name.
                    message = tr("{path} exists. Pick it in the dialog to replace it.")
                    raise Failure(message.format(path=path))
            self.export_to(path)

    def export_to(self, path: Path) -> None:
        """Write the objects that are shown to `path`."""

        def report(done: dict[str, Any]) -> None:
            count = objects(sum(done["counts"].values()))
            self.activity.tell(tr("Wrote {objects} to {path}.").format(objects=count, path=path))

        if self.layer is not None:
            self.activity.start(tr("Exporting"), Export(self.layer, path).run, report)
