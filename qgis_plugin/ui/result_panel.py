"""The score slider, the counts and the export of a layer of detections."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProject, QgsVectorLayer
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

from ..core.jobs import Export
from ..core.result import apply_thresholds, counts_from, scores_by_class, thresholds_of
from ..core.thresholds import LOWEST_SCORE, Thresholds
from ..core.vectors import unfiltered_source
from ..core.watcher import Failure
from .activity import Activity
from .widgets import button, row, text_label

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
    """Hidden while there is no layer to show."""

    def __init__(self, activity: Activity) -> None:
        super().__init__()
        self.activity = activity
        self._layer_id = ""
        self._scores: dict[str, list[float]] = {}
        self._defaults: dict[str, float] = {}
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.score = text_label()
        self.score.setWordWrap(False)
        self.score.setMinimumWidth(
            self.score.fontMetrics().horizontalAdvance("Default scores +0.00 ")
        )
        self.counts = QTreeWidget()
        self.counts.setHeaderLabels(["Class", "Count", "Min. score"])
        self.counts.setRootIsDecorated(False)
        self.counts.setMinimumHeight(90)
        self.counts.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.counts.header().setStretchLastSection(False)
        self.counts.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column in (1, 2):
            self.counts.header().setSectionResizeMode(
                column, QHeaderView.ResizeMode.ResizeToContents
            )
        self.export_button = button("Export…", self._ask_and_export)
        layout = QVBoxLayout(self)
        for widget in (row(self.score, self.slider), self.counts, self.export_button):
            layout.addWidget(widget)
        # Counts follow the slider at once; the map, which takes longer, whenever it rests.
        self._rested = QTimer(self, singleShot=True, interval=60, timeout=self._filter)
        self.slider.valueChanged.connect(self._count)
        self.slider.valueChanged.connect(lambda: self._rested.start())
        QgsProject.instance().layersRemoved.connect(self._hide_if_gone)
        self.hide()

    @property
    def layer(self) -> QgsVectorLayer | None:
        """The layer that is shown, while it is in the project."""
        return QgsProject.instance().mapLayer(self._layer_id)

    @property
    def thresholds(self) -> Thresholds:
        """The minimum scores that the slider stands for."""
        return Thresholds(self.slider.value() / 100, self._defaults)

    def shut_down(self) -> None:
        """Let go of the project."""
        QgsProject.instance().layersRemoved.disconnect(self._hide_if_gone)

    def show_layer(
        self, layer: QgsVectorLayer, scores: dict[str, list[float]] | None = None
    ) -> None:
        """Take over `layer`, whose `scores` are read unless they are given."""
        self._layer_id = layer.id()
        self._scores = scores_by_class(unfiltered_source(layer)) if scores is None else scores
        self.setTitle(layer.name().replace("&", "&&"))
        thresholds = thresholds_of(layer)
        self._defaults = thresholds.defaults
        self.slider.setRange(round(100 * LOWEST_SCORE), round(100 * thresholds.highest_position))
        self.slider.setValue(round(100 * thresholds.position))
        self.counts.setColumnHidden(2, not self._defaults)
        self._count()
        self.show()

    def _hide_if_gone(self) -> None:
        self.setVisible(self.layer is not None)

    def _count(self) -> None:
        thresholds = self.thresholds
        if thresholds.defaults:
            self.score.setText(f"Default scores {thresholds.offset:+.2f}")
        else:
            self.score.setText(f"Minimum score {thresholds.position:.2f}")
        counts = counts_from(self._scores, thresholds)
        self.counts.clear()
        for name, count in [*counts.items(), ("Total", sum(counts.values()))]:
            item = QTreeWidgetItem(
                self.counts, [name, f"{count:,}", f"{max(thresholds.of(name), LOWEST_SCORE):.2f}"]
            )
            for column in (1, 2):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight)
        item.setText(2, "")
        font = item.font(0)
        font.setBold(True)
        for column in (0, 1):
            item.setFont(column, font)

    def _filter(self) -> None:
        layer, thresholds = self.layer, self.thresholds
        with self.activity.reporting():
            if (
                layer is not None
                and thresholds != thresholds_of(layer)
                and not apply_thresholds(layer, thresholds)
            ):
                self.slider.setValue(round(100 * thresholds_of(layer).position))
                raise Failure(
                    "QGIS cannot filter a layer that is being edited. Stop editing first."
                )

    def _ask_and_export(self) -> None:
        name, chosen = QFileDialog.getSaveFileName(
            self, "Export the objects that are shown", "", ";;".join(_FORMATS)
        )
        path = Path(name)
        with self.activity.reporting():
            if name and path.suffix.lower() not in _FORMATS.values():
                path = Path(name + _FORMATS.get(chosen, ".shp"))
                if path.exists():
                    # The dialog has not asked about this name.
                    raise Failure(f"{path} exists. Pick it in the dialog to replace it.")
            if name:
                self.export_to(path)

    def export_to(self, path: Path) -> None:
        """Write what the slider shows to `path`."""
        if self.layer is not None:
            job = Export(
                unfiltered_source(self.layer),
                self.thresholds,
                path,
                QgsProject.instance(),
            )
            self.activity.start(
                "Exporting",
                job.run,
                lambda done: self.activity.tell(
                    f"Wrote {sum(done['counts'].values()):,} objects to {path}."
                ),
            )
