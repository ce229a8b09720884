"""The tab that makes labels and trains on them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsProject, QgsRasterLayer, QgsVectorLayer, QgsWkbTypes
from qgis.gui import QgsCollapsibleGroupBoxBasic
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
)

from ..core.i18n import tr
from ..core.labels import Tally, new_label_layer
from ..core.models import models_folder
from ..core.places import unused_path
from ..core.result import is_detections
from ..core.store import can_store
from ..core.training import Training
from ..core.vectors import REVIEW
from ..core.watcher import Failure
from .editor import Editor
from .layers_box import LayersBox
from .tab import Tab
from .widgets import (
    add_row,
    form_layout,
    layer_box,
    main_button,
    narrow,
    row,
    set_tip,
    text_label,
    tool_button,
)
from .workspace import Workspace

_IMAGENET = "imagenet"
_TABLE_ROWS = 4


def _can_label(layer: Any) -> bool:
    """Polygons and points, but detections only once they have verdicts."""
    kinds = (QgsWkbTypes.GeometryType.PolygonGeometry, QgsWkbTypes.GeometryType.PointGeometry)
    if not isinstance(layer, QgsVectorLayer) or layer.geometryType() not in kinds:
        return False
    return not is_detections(layer) or layer.fields().lookupField(REVIEW) >= 0


class TrainTab(Tab):
    """The box editor on a layer of labels, a count of all labels, and the training's settings."""

    name = "train"
    title = tr("Train")
    manual = "teaching.md"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.tally, self._offered = Tally(), set[str]()
        self.editor = Editor(workspace, self.new_labels)
        self.editor.class_name.setEditText(tr("object"))
        self.imagery = LayersBox(lambda layer: isinstance(layer, QgsRasterLayer), tr("None chosen"))
        self.labels = LayersBox(_can_label, tr("None yet"))
        self.field, self.start, self.area = (
            narrow(QComboBox()),
            narrow(QComboBox()),
            layer_box(optional=True),
        )
        self.minutes = QDoubleSpinBox(minimum=0.05, maximum=10_000, value=5, suffix=tr(" min"))
        self.model_name = QLineEdit("my-model")
        self.table, self.terms, self.state = QTreeWidget(), text_label(quiet=True), text_label()
        self.outcome = text_label()
        self.train_button = main_button(
            tr("Train"), self.train, tr("Train a new model on these labels")
        )
        self._lay_out()
        self._outdated = QTimer(self, singleShot=True, interval=20, timeout=self._refresh)
        self.labels.checkedItemsChanged.connect(self._use_labels)
        self.field.activated.connect(self._use_labels)
        self.start.currentIndexChanged.connect(self._show_state)
        self.editor.changed.connect(self._refresh_soon)
        workspace.models_changed.connect(self._offer_models)
        project = QgsProject.instance()
        self._signals = [project.layersAdded, project.layersRemoved]
        for signal in self._signals:
            signal.connect(self._refresh_soon)
        self.starters = [self.train_button]
        self.choices = {
            "imagery": self.imagery,
            "labels": self.labels,
            "field": self.field,
            "area": self.area,
            "start": self.start,
            "minutes": self.minutes,
            "name": self.model_name,
            "class": self.editor.class_name,
        }
        self._offer_models()
        self._refresh()

    def _lay_out(self) -> None:
        self.new_button = tool_button(
            "mActionNewVectorLayer", tr("Draw into a new layer of labels"), self.new_labels
        )
        self.table.setHeaderLabels([tr("Class"), tr("Labels"), tr("Rejected")])
        self.table.setRootIsDecorated(False)
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.setFixedHeight(round((_TABLE_ROWS + 1.6) * self.fontMetrics().height()))
        set_tip(
            self.table, tr("What the chosen layers hold. Rejected boxes are learned as background.")
        )
        set_tip(self.labels, tr("Boxes, points and reviewed detections to learn from"))
        set_tip(self.model_name, tr("The new model's name. A number is added if it is taken."))
        set_tip(self.minutes, tr("How long training may take in all"))
        self.more = QgsCollapsibleGroupBoxBasic(tr("More options"))
        set_tip(self.more, tr("Settings that most labels do not need"))
        more = form_layout(self.more)
        add_row(
            more,
            tr("Class field"),
            self.field,
            tr("The field that names the class. Without one, the layer's name does."),
        )
        add_row(
            more,
            tr("Labelled area"),
            self.area,
            tr("Where every object is labelled. By default only the imagery near labels counts."),
        )
        self.more.setCollapsed(True)
        form = form_layout(self)
        add_row(form, tr("Imagery"), self.imagery, tr("The rasters that show the labelled objects"))
        add_row(
            form, tr("Labels"), row(self.labels, self.new_button), tr("The layers to learn from")
        )
        for widget in (self.editor, self.table, self.state):
            form.addRow(widget)
        add_row(form, tr("Start from"), self.start, tr("The model that training begins with"))
        form.addRow(self.terms)
        add_row(
            form,
            tr("New model"),
            row(self.model_name, self.minutes),
            tr("Its name, and how long to train"),
        )
        for widget in (self.more, self.train_button, self.outcome):
            form.addRow(widget)

    def entered(self) -> None:
        """Count the labels, and let the editor's keys work."""
        self.editor.set_active(True)
        self._refresh()

    def left(self) -> None:
        """Leave the map as it was."""
        self.editor.set_active(False)

    def shut_down(self) -> None:
        """Let go of the project and the map."""
        self._outdated.stop()
        for signal in self._signals:
            signal.disconnect(self._refresh_soon)
        self.editor.shut_down()

    def new_labels(self) -> None:
        """Make an empty layer of labels, and draw into it from now on."""
        with self.activity.reporting():
            if not (rasters := self.imagery.layers()):
                raise Failure(tr("Add a raster layer to the project, and tick it as the imagery."))
            layer = new_label_layer(rasters[0])
            self.labels.refresh([layer, *self.labels.layers()])
            self._use_labels()

    def train(self) -> None:
        """Train under a name that no model has yet."""
        with self.activity.reporting():
            if not self.workspace.can_train:
                raise Failure(
                    tr("The engine cannot train yet. On the Setup tab, choose 'Detect and train'.")
                )
            self._refresh()
            if shortage := self.tally.shortage(self._known_classes()):
                raise Failure(shortage)
            self.editor.leave_tool()
            output = unused_path(models_folder(), self.model_name.text())
            job = Training(
                self.imagery.layers(),
                self.labels.layers()[::-1],
                self.field.currentData(),
                self.area.currentLayer(),
                self.start.currentData(),
                self.minutes.value(),
                output,
            )
            self.outcome.clear()
            self.activity.start(
                tr("Training"), job.run, lambda done: self._show_outcome(output, done), True
            )

    def _refresh_soon(self, *_: Any) -> None:
        self._outdated.start()

    def _refresh(self) -> None:
        """List the layers again. New reviews are ticked once, and so is some imagery."""
        self.imagery.refresh()
        self.labels.refresh()
        if not self.imagery.layers():
            chosen = self.workspace.imagery
            self.imagery.refresh(self.imagery.listed()[:1] if chosen is None else [chosen])
        if not self.editor.is_active:
            return
        reviews = [layer for layer in self.labels.listed() if is_detections(layer)]
        if new := [layer for layer in reviews if layer.id() not in self._offered]:
            self._offered.update(layer.id() for layer in new)
            self.labels.refresh(new + self.labels.layers())
            if self.workspace.model is not None:
                self.start.setCurrentIndex(self.start.findData(self.workspace.model.reference))
        self._use_labels()

    def _use_labels(self) -> None:
        layers = self.labels.layers()
        own = [layer for layer in layers if not is_detections(layer)]
        names = list(dict.fromkeys(name for layer in own for name in layer.fields().names()))
        if (
            names != [self.field.itemData(n) for n in range(1, self.field.count())]
            or not self.field.count()
        ):
            chosen = self.field.currentData()
            self.field.clear()
            for text, name in ((tr("None"), ""), *zip(names, names)):
                self.field.addItem(text, name)
            usual = next((name for name in names if name.lower() == "class"), "")
            self.field.setCurrentIndex(self.field.findData(chosen if chosen in names else usual))
        if not self.editor.is_active:
            return
        field = self.field.currentData()
        self.editor.set_layer(next(filter(can_store, own), None), field or "class")
        self.tally = Tally.of(layers, field)
        self.editor.offer_classes(sorted(filter(None, self.tally.labels)))
        self.table.clear()
        for name in sorted(self.tally.labels + self.tally.rejected):
            counts = (f"{tally[name]:,}" for tally in (self.tally.labels, self.tally.rejected))
            self.table.addTopLevelItem(QTreeWidgetItem([name, *counts]))
        self._show_state()

    def _known_classes(self) -> list[str]:
        chosen = self.start.currentData()
        return next(
            (model.classes for model in self.workspace.models if model.reference == chosen), []
        )

    def _offer_models(self) -> None:
        chosen = self.start.currentData() if self.start.count() > 1 else None
        self.start.clear()
        for model in self.workspace.models:
            self.start.addItem(model.name, model.reference)
        self.start.addItem(tr("No model (ImageNet weights only)"), _IMAGENET)
        self.start.setCurrentIndex(max(self.start.findData(chosen), 0))

    def _show_state(self) -> None:
        state = self.tally.shortage(self._known_classes())
        if not self.labels.layers():
            state = tr("Type a class, choose a tool above, and label every object in a few places.")
        self.state.setText(state)
        self.state.setVisible(bool(state))
        chosen = self.start.currentData()
        terms = next(
            (model.terms for model in self.workspace.models if model.reference == chosen), None
        )
        if terms is None:
            text = tr(
                "Free of the bundled model's terms. It needs more labels, at least 15 minutes, "
                "and a download of 15 MB."
            )
        else:
            text = tr("The new model inherits its terms. {terms}").format(
                terms=terms.partition(":")[0]
            )
        self.terms.setText(text)
        set_tip(self.terms, terms or text)

    def _show_outcome(self, output: Path, done: dict[str, Any]) -> None:
        scores = done.get("scores", {})
        sentences = _comparison(scores)
        if scores.get("kept_start"):
            verdict = tr(
                "Training made it worse, so {model} is the same as its start. Add labels, or train longer."
            )
            level = Qgis.MessageLevel.Warning
        else:
            verdict, level = (
                tr("{model} is ready, and is chosen on the Detect tab."),
                Qgis.MessageLevel.Success,
            )
        self.workspace.list_models(str(output))
        self.outcome.setText(" ".join([*sentences, verdict.format(model=output.name)]))
        self.activity.tell(verdict.format(model=output.name), level)


def _comparison(scores: dict[str, Any]) -> list[str]:
    """The scores before and after training, with the numbers of objects behind them."""
    sentences = []
    if count := sum(scores.get("objects", {}).values()):
        text = tr("Score on {count:,} objects that were set aside (1 is best): {after:.2f}.")
        if scores.get("start_map") is not None:
            text = tr(
                "Score on {count:,} objects that were set aside (1 is best): "
                "{before:.2f} before training, {after:.2f} after."
            )
        sentences.append(
            text.format(count=count, before=scores.get("start_map"), after=scores["trained_map"])
        )
    if count := scores.get("start_confident"):
        text = tr("It still finds {found:,} of {count:,} objects that it found before.")
        sentences.append(text.format(found=min(scores["still_found"], count), count=count))
    return sentences
