"""The tab that turns detections into answers: counts, an estimate, and changes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtWidgets import QCheckBox, QDoubleSpinBox, QTabWidget, QVBoxLayout, QWidget

from ..core.answers import Comparison, ResultJob, describe_changes, describe_count
from ..core.detection import DetectionOptions
from ..core.engine import flags
from ..core.i18n import tr
from ..core.places import new_layer_file
from ..core.result import is_detections, known_classes
from ..core.watcher import Failure
from .answer_panel import AnswerPanel, ClassBox, add_layer
from .area_box import AreaBox
from .estimate_panel import EstimatePanel
from .tab import Tab
from .widgets import add_row, form_layout, layer_box, main_button, set_tip, text_label
from .workspace import Workspace


class CountTab(Tab):
    """Three pages. The first two work on one layer of detections."""

    name, title, manual = "count", tr("Count"), "answers.md"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.layer, self.classes = layer_box(), ClassBox()
        self.estimate = EstimatePanel(workspace, self.layer.currentLayer, self.classes)
        self.zones = ZonesPanel(workspace, self.layer.currentLayer, self.classes, self.estimate)
        self.changes = ChangesPanel(workspace)
        self._input = QWidget()
        form = form_layout(self._input)
        form.setContentsMargins(0, 0, 0, 0)
        tip = tr(
            "The objects that this layer shows are counted, so its slider and your review apply"
        )
        add_row(form, tr("Detections"), self.layer, tip)
        add_row(form, tr("Classes"), self.classes, tr("The kinds of objects to count"))

        self.pages = QTabWidget()
        self.pages.addTab(self.zones, tr("By zone"))
        self.pages.addTab(self.estimate, tr("True number"))
        self.pages.addTab(self.changes, tr("Changes"))
        layout = QVBoxLayout(self)
        layout.addWidget(self._input)
        layout.addWidget(self.pages)
        self.choices = {"detections": self.layer, "classes": self.classes}
        for panel in (self.zones, self.estimate, self.changes):
            self.starters += panel.starters
            self.choices |= panel.choices
        self.pages.currentChanged.connect(self._page_chosen)
        self.layer.layerChanged.connect(self._layer_chosen)
        workspace.result_changed.connect(self._follow_result)
        self._layer_chosen()

    def entered(self) -> None:
        """Offer the classes and dates that the layer has now."""
        self._layer_chosen()

    def left(self) -> None:
        """Stop checking plots."""
        self.estimate.stop()

    def shut_down(self) -> None:
        """Let go of the project and the map."""
        self.estimate.shut_down()
        self.changes.where.shut_down()

    def _page_chosen(self) -> None:
        self.estimate.stop()
        self._input.setEnabled(self.pages.currentWidget() is not self.changes)

    def _follow_result(self) -> None:
        result = self.workspace.result
        if result is not None and result is not self.layer.currentLayer():
            self.layer.setLayer(result)
            # Plots belong to the detections that they were drawn for.
            self.estimate.stop()
            self.estimate.plots.setLayer(None)

    def _layer_chosen(self) -> None:
        layer = self.layer.currentLayer()
        # Listing the values of a large layer takes a while, so it waits until the tab is open.
        if not self.isVisible() or not is_detections(layer):
            self.estimate.offer_dates([])
            return
        self.classes.offer(known_classes(layer))
        index = layer.fields().lookupField("time")
        times = layer.uniqueValues(index) if index >= 0 else ()
        self.estimate.offer_dates(sorted({t[:10] for t in times if isinstance(t, str) and t}))


class ZonesPanel(AnswerPanel):
    """Counts in the user's zones or in a grid."""

    def __init__(
        self,
        workspace: Workspace,
        detections: Callable[[], QgsVectorLayer | None],
        classes: ClassBox,
        estimate: EstimatePanel,
    ) -> None:
        super().__init__(workspace)
        self._detections, self._classes, self._estimate = detections, classes, estimate
        self.zones, self.grid = layer_box(optional=True), QDoubleSpinBox(maximum=1e6, decimals=0)
        self.grid.setSuffix(" m")
        self.grid.setSingleStep(50)
        self.grid.setSpecialValueText(tr("No grid"))
        tip = tr("Add a map of the counts, and write a report")
        self.run_button = main_button(tr("Count"), self.run, tip, "mActionStart")
        add_row(self.form, tr("Zones"), self.zones, tr("Polygons to count in, such as berths"))
        add_row(self.form, tr("Or a grid"), self.grid, tr("The side of the squares to count in"))
        for widget in (self.run_button, self.answer, self.report_button):
            self.form.addRow(widget)
        self.zones.layerChanged.connect(lambda layer: self.grid.setEnabled(layer is None))
        self.starters, self.choices = [self.run_button], {"zones": self.zones, "grid": self.grid}

    def run(self) -> None:
        """Count. Checked plots add the estimate to the answer and the report."""
        with self.activity.reporting():
            detections, zones = self._detections(), self.zones.currentLayer()
            name = f"{'objects' if detections is None else detections.name()} counts"
            grid = self.grid.value() if zones is None else 0
            output = new_layer_file(name) if zones is not None or grid else None
            report = new_layer_file(name, ".html")
            job = ResultJob(
                "count",
                detections,
                classes=self._classes.chosen,
                zones=zones,
                grid=grid or None,
                output=output,
                report=report,
                **self._estimate.checked_plots(),
            )

            def show(done: dict[str, Any]) -> None:
                if output:
                    add_layer(output, "counts")
                self.show_answer(describe_count(done["answer"]), report)

            self.activity.start(tr("Counting"), job.run, show)


class ChangesPanel(AnswerPanel):
    """Compares two raster layers."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.before, self.after = layer_box(rasters=True), layer_box(rasters=True)
        self.where, self.classes = AreaBox(workspace.iface.mapCanvas()), ClassBox()
        self.align = QCheckBox(tr("Align the images"), checked=True)
        set_tip(self.align, tr("Untick it only for open water, which has nothing to align by"))
        tip = tr("Add a layer of what arrived, left and stayed, and write a report")
        self.run_button = main_button(tr("Compare"), self.run, tip, "mActionStart")
        hint = text_label(tr("It uses the model that is chosen on the Detect tab."), quiet=True)
        add_row(self.form, tr("Earlier"), self.before, tr("The imagery of the first date"))
        add_row(self.form, tr("Later"), self.after, tr("The imagery of the second date"))
        add_row(self.form, tr("Where"), self.where, tr("The part of the imagery to compare"))
        add_row(self.form, tr("Look for"), self.classes, tr("The kinds of objects to compare"))
        for widget in (hint, self.align, self.run_button, self.answer, self.report_button):
            self.form.addRow(widget)
        self.starters = [self.run_button]
        self.choices = {"earlier": self.before, "later": self.after, "compared": self.classes}
        workspace.models_changed.connect(self._show_model)

    def _show_model(self) -> None:
        model = self.workspace.model
        self.classes.offer(list(model.classes) if model else [])

    def run(self) -> None:
        """Compare the chosen layers."""
        with self.activity.reporting():
            before, after, model = (
                self.before.currentLayer(),
                self.after.currentLayer(),
                self.workspace.model,
            )
            if before is None or after is None or model is None:
                raise Failure(tr("Add the imagery of both dates to the project first."))
            name = f"{after.name()} changes"
            output, report = new_layer_file(name), new_layer_file(name, ".html")
            job = Comparison(
                (before, after),
                self.where.area(before),
                DetectionOptions(model, classes=self.classes.chosen, device=self.workspace.device),
                self.align.isChecked(),
                flags(output=output, report=report),
            )

            def show(done: dict[str, Any]) -> None:
                add_layer(output, "changes")
                self.show_answer(describe_changes(done["answer"]), report)

            self.activity.start(tr("Comparing"), job.run, show)
