"""The tab that runs a model on a layer."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsGeometry, QgsProject, QgsRasterLayer
from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from ..core.fetching import ASK_MEGAPIXELS
from ..core.jobs import Detection
from ..core.models import Model, own_models, remember
from ..core.places import new_layer_file
from ..core.result import add_result, scores_by_class
from ..core.thresholds import LOWEST_SCORE
from ..core.vectors import area_of, outline
from ..core.watcher import Failure, Watcher
from .activity import Activity
from .result_panel import ResultPanel
from .widgets import button, layer_box, narrow, row, text_label

VISIBLE, WHOLE, SELECTED = "The visible extent", "The whole layer", "Selected polygons"


class DetectTab(QWidget):
    """A layer, a place, a model, its classes, and Run."""

    def __init__(self, iface: Any, activity: Activity) -> None:
        super().__init__()
        self.iface, self.activity = iface, activity
        self.bundled: list[Model] = []
        self.layer, self.polygons = layer_box(rasters=True), layer_box()
        self.where, self.model = narrow(QComboBox()), narrow(QComboBox())
        self.where.addItems([VISIBLE, WHOLE, SELECTED])
        self.terms = text_label(quiet=True)
        self.classes = narrow(QgsCheckableComboBox())
        self.classes.setDefaultText("All")
        self.resolution = QLineEdit()
        self.resolution.setPlaceholderText("automatic; or metres, or 'native'")
        self.run_button = button("Run", self.run)
        self.result = ResultPanel(activity)
        add_model = button("…", self._add_model)
        add_model.setToolTip("Add a model folder")
        add_model.setFixedWidth(32)

        form = QFormLayout()
        form.addRow("Imagery", self.layer)
        form.addRow("Where", self.where)
        form.addRow("", self.polygons)
        form.addRow("Model", row(self.model, add_model))
        form.addRow(self.terms)
        form.addRow("Classes", self.classes)
        form.addRow("Pixel size", self.resolution)
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        layout.addWidget(self.run_button)
        layout.addWidget(self.result, 100)
        layout.addStretch(1)
        self.polygons.hide()
        self.where.currentTextChanged.connect(
            lambda text: self.polygons.setVisible(text == SELECTED)
        )
        self.model.currentIndexChanged.connect(self._show_model)
        self.starters = [self.run_button, self.result.export_button]

    def list_models(self, chosen: str = "") -> list[Model]:
        """Fill the list anew, and choose the model with the reference `chosen`, or keep the choice."""
        models = self.bundled + own_models()
        references = [model.reference for model in models]
        if (
            references == [self.model.itemData(n).reference for n in range(self.model.count())]
            and not chosen
        ):
            return models
        current = self.model.currentData()
        chosen = chosen or (current.reference if current else "")
        self.model.clear()
        for model in models:
            self.model.addItem(model.name, model)
        self.model.setCurrentIndex(references.index(chosen) if chosen in references else 0)
        return models

    def _show_model(self) -> None:
        model = self.model.currentData()
        self.terms.setText(model.terms if model else "")
        self.classes.clear()
        self.classes.addItems(model.classes if model else [])

    def _add_model(self) -> None:
        folder = QFileDialog.getExistingDirectory(self, "A model folder")
        with self.activity.reporting():
            if folder and not (Path(folder) / "model.json").is_file():
                raise Failure(f"{folder} is not a model: it has no model.json.")
            if folder:
                remember(Path(folder))
                self.list_models(str(Path(folder)))

    def _area(self, layer: QgsRasterLayer) -> QgsGeometry | None:
        if self.where.currentText() == VISIBLE:
            settings = self.iface.mapCanvas().mapSettings()
            visible = QgsGeometry.fromQPolygonF(settings.visiblePolygon()).convexHull()
            if visible.contains(
                area_of(
                    outline(settings.layerExtentToOutputExtent(layer, layer.extent())),
                    layer.crs(),
                    layer.crs(),
                )
            ):
                return None
            return area_of([visible], settings.destinationCrs(), layer.crs())
        if self.where.currentText() == WHOLE:
            return None
        polygons = self.polygons.currentLayer()
        if polygons is None or not polygons.selectedFeatureCount():
            raise Failure("No polygon is selected. Select at least one in the layer under 'Where'.")
        return area_of(
            (f.geometry() for f in polygons.selectedFeatures()), polygons.crs(), layer.crs()
        )

    def run(self) -> None:
        """Detect down to a low score, so that the slider can filter both ways."""
        with self.activity.reporting():
            layer, model = self.layer.currentLayer(), self.model.currentData()
            if layer is None:
                raise Failure("Add a raster layer to the project first.")
            output = new_layer_file(f"{layer.name()} objects")
            job = Detection(
                layer,
                self._area(layer),
                model,
                output,
                QgsProject.instance(),
                min(LOWEST_SCORE, *model.default_scores.values()),
                ",".join(self.classes.checkedItems()),
                resolution=self.resolution.text().strip().replace(",", "."),
            )
            fetch = job.imagery.fetch
            if fetch and fetch.megapixels > ASK_MEGAPIXELS and not self._confirm(fetch.megapixels):
                return

            def work(watcher: Watcher) -> tuple[dict[str, Any], dict[str, list[float]]]:
                return job.run(watcher), scores_by_class(f"{output}|layername=detections")

            def show(outcome: tuple[dict[str, Any], dict[str, list[float]]]) -> None:
                done, scores = outcome
                self.result.show_layer(
                    add_result(output, model.default_scores, set(scores)),
                    scores,
                )
                saved = f"Done on {done['device']}. The layer is saved as {output}."
                self.activity.tell(" ".join([*done["warnings"], saved]))

            self.activity.start("Detecting", work, show)

    def _confirm(self, megapixels: float) -> bool:
        question = (
            f"This area means fetching {megapixels:,.0f} megapixels, or about {megapixels * 15:,.0f} tiles. "
            "That takes time and disk space, and the service's terms may not allow it. Go on?"
        )
        answers = QMessageBox.StandardButton
        return bool(
            QMessageBox.question(
                self, "A large area", question, answers.Yes | answers.No, answers.No
            )
            == answers.Yes
        )
