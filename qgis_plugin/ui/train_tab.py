"""The tab that makes labels and trains on them."""

from __future__ import annotations

import itertools

from qgis.gui import QgsFieldComboBox
from qgis.PyQt.QtWidgets import QComboBox, QDoubleSpinBox, QFormLayout, QLineEdit

from ..core.i18n import tr
from ..core.models import Model, models_folder, own_models
from ..core.places import file_stem
from ..core.training import Training
from ..core.watcher import Failure
from .labelling import name_new_labels, start_labelling
from .tab import Tab
from .widgets import button, layer_box, narrow, text_label
from .workspace import Workspace

_FROM_IMAGENET = (
    "Free of the bundled model's non-commercial terms, but it needs more labels and at least 15 "
    "minutes, and downloads 15 MB of weights."
)


class TrainTab(Tab):
    """Labels, a model to start from, and Train."""

    name, title = "train", tr("Train")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        workspace.models_changed.connect(lambda: self.offer(workspace.models))
        self.layer, self.labels, self.area = (
            layer_box(rasters=True),
            layer_box(),
            layer_box(optional=True),
        )
        self.area.setToolTip(
            "Where every object is labelled. Without it, only ground close to labels counts."
        )
        self.class_name = QLineEdit("object")
        self.new_button = button("New label layer", self.new_labels)
        self.field = narrow(QgsFieldComboBox())
        self.field.setAllowEmptyFieldName(True)
        self.start, self.terms = narrow(QComboBox()), text_label(quiet=True)
        self.minutes = QDoubleSpinBox(minimum=0.05, maximum=10_000, value=5, suffix=" min")
        self.model_name = QLineEdit("my-model")
        self.train_button = button("Train", self.train)
        self.outcome = text_label()

        form = QFormLayout(self)
        form.addRow("Imagery", self.layer)
        form.addRow("Draw class", self.class_name)
        form.addRow(self.new_button)
        form.addRow(
            text_label(
                "Click two corners of a side, then right-click on the opposite side. "
                "About 50 boxes make a start.",
                quiet=True,
            )
        )
        form.addRow("Labels", self.labels)
        form.addRow("Class field", self.field)
        form.addRow("Labelled area", self.area)
        form.addRow("Start from", self.start)
        form.addRow(self.terms)
        form.addRow("Train for", self.minutes)
        form.addRow("Model name", self.model_name)
        form.addRow(self.train_button)
        form.addRow(self.outcome)
        self.labels.layerChanged.connect(self._offer_fields)
        self.class_name.textChanged.connect(
            lambda text: name_new_labels(self.labels.currentLayer(), text.strip())
        )
        self.start.currentIndexChanged.connect(self._show_terms)
        self._offer_fields()
        self.starters = [self.train_button]

    def offer(self, models: list[Model]) -> None:
        """List the models to start from."""
        chosen = self.start.currentText()
        self.start.clear()
        for model in models:
            self.start.addItem(model.name, model)
        self.start.addItem("ImageNet weights only")
        self.start.setCurrentText(chosen if self.start.findText(chosen) < len(models) else "")

    def _show_terms(self) -> None:
        model = self.start.currentData()
        self.terms.setText(
            f"The new model inherits these terms: {model.terms}" if model else _FROM_IMAGENET
        )

    def _offer_fields(self) -> None:
        self.field.setLayer(self.labels.currentLayer())
        self.field.setField("class")

    def new_labels(self) -> None:
        """Make an empty layer of labels, and get ready to draw."""
        with self.activity.reporting():
            if self.layer.currentLayer() is None:
                raise Failure("Add a raster layer to the project first.")
            self.labels.setLayer(
                start_labelling(
                    self.iface, self.layer.currentLayer(), self.class_name.text().strip()
                )
            )

    def train(self) -> None:
        """Train under a name that no model has yet."""
        with self.activity.reporting():
            if not self.workspace.can_train:
                raise Failure(
                    "The engine cannot train yet. Under Setup, choose 'Detect and train'."
                )
            stem = file_stem(self.model_name.text())
            folders = (
                models_folder() / f"{stem}{f'-{n}' if n > 1 else ''}" for n in itertools.count(1)
            )
            output = next(folder for folder in folders if not folder.exists())
            labels, start = self.labels.currentLayer(), self.start.currentData()
            if labels is not None and labels.isModified():
                labels.commitChanges(False)
            job = Training(
                [self.layer.currentLayer()],
                labels,
                self.field.currentField(),
                self.area.currentLayer(),
                start.reference if start else "imagenet",
                self.minutes.value(),
                output,
            )
            self.activity.start(
                "Training", job.run, lambda _: self._show(str(output)), can_finish_early=True
            )

    def _show(self, reference: str) -> None:
        model = next(model for model in own_models() if model.reference == reference)
        scores = ", ".join(f"{name} {ap:.2f}" for name, ap in model.ap.items())
        self.outcome.setText(
            f"{model.name} is chosen under Detect. AP on held-out ground: {scores}."
        )
        self.activity.tell(f"The model {model.name} is ready.")
        self.workspace.list_models(reference)
