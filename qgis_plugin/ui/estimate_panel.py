"""The page for drawing plots, stepping through them, and watching the estimate."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import Qgis, QgsMapLayerProxyModel, QgsPointXY, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QComboBox, QSpinBox, QWidget

from ..core.answers import ResultJob, describe_estimate
from ..core.i18n import tr
from ..core.places import new_layer_file
from ..core.plots import PlotCheck, is_plots
from ..core.result import is_detections, known_classes
from .answer_panel import AnswerPanel, ClassBox, add_layer, set_visible
from .interval_chart import IntervalChart
from .plot_tool import PlotTool
from .widgets import (
    add_row,
    button,
    form_layout,
    layer_box,
    main_button,
    narrow,
    row,
    set_tip,
    text_label,
)
from .workspace import Workspace


class EstimatePanel(AnswerPanel):
    """Estimates the true number of the `classes` in the layer that `detections` returns."""

    def __init__(
        self,
        workspace: Workspace,
        detections: Callable[[], QgsVectorLayer | None],
        classes: ClassBox,
    ) -> None:
        super().__init__(workspace)
        self._detections, self._classes = detections, classes
        self.check: PlotCheck | None = None
        self._estimate_is_due, self._hidden_id = False, ""
        self.tool = PlotTool(workspace.iface.mapCanvas())
        self.tool.clicked.connect(self._toggle_mark)
        self.tool.next_wanted.connect(self.finish_plot)
        self.tool.back_wanted.connect(self.go_back)
        self.tool.deactivated.connect(self._stopped)
        self.chart = IntervalChart()
        set_tip(self.chart, tr("The estimate and its 95% interval after each plot"))
        self._starting, self._stepping = self._starting_part(), self._stepping_part()
        for part in (self._starting, self._stepping, self.answer, self.chart):
            self.form.addRow(part)
        self._stepping.hide()
        self.starters = [self.draw_button]
        self.choices = {"number": self.number, "plots": self.plots, "marks": self.marks}
        self.plots.layerChanged.connect(self._plots_chosen)
        self.activity.busy_changed.connect(self._estimate_soon)
        QgsProject.instance().layersWillBeRemoved.connect(self._layers_leaving)

    def _starting_part(self) -> QWidget:
        self.number, self.date = QSpinBox(minimum=2, maximum=1000), narrow(QComboBox())
        self.number.setValue(40)
        self.plots, self.marks = layer_box(optional=True), layer_box(optional=True)
        self.marks.setFilters(QgsMapLayerProxyModel.Filter.PointLayer)
        tip = tr("Draw random plots over the imagery, and start checking them")
        self.draw_button = main_button(tr("Draw plots"), self.draw, tip, "mActionStart")
        tip = tr("Go on checking these plots, from the first that is not done")
        self.resume_button = button(tr("Continue checking"), self.start, tip)
        part = QWidget()
        form = form_layout(part)
        form.setContentsMargins(0, 0, 0, 0)
        text = tr(
            "The model misses some objects and invents others. Check a few plots to correct it."
        )
        form.addRow(text_label(text, quiet=True))
        tip = tr("More plots give a narrower interval. You can stop after any of them.")
        add_row(form, tr("Number of plots"), self.number, tip)
        add_row(form, tr("Date"), self.date, tr("An estimate is for the imagery of one date"))
        self._date_row = (self.date, form.labelForField(self.date))
        form.addRow(self.draw_button)
        add_row(form, tr("Plots"), self.plots, tr("The layer of plots that were drawn"))
        add_row(form, tr("Marks"), self.marks, tr("The layer with a point on each true object"))
        form.addRow(self.resume_button)
        return part

    def _stepping_part(self) -> QWidget:
        self.progress, self.mark_class = text_label(), narrow(QComboBox())
        self.back_button = button(tr("Back"), self.go_back, tr("The plot before (Backspace)"))
        tip = tr("Every object in this plot has one mark, and nothing else has (Enter)")
        self.next_button = main_button(tr("Plot is right"), self.finish_plot, tip)
        self.stop_button = button(
            tr("Stop"), self.stop, tr("All is saved. You can continue later.")
        )
        part = QWidget()
        form = form_layout(part)
        form.setContentsMargins(0, 0, 0, 0)
        text = tr(
            "Each object whose center is in the plot needs one mark. Click to add a mark, and click a "
            "mark to remove it."
        )
        form.addRow(self.progress)
        form.addRow(text_label(text, quiet=True))
        add_row(
            form, tr("New marks are"), self.mark_class, tr("The class of the marks that you add")
        )
        form.addRow(row(self.back_button, self.next_button, self.stop_button))
        return part

    def offer_dates(self, dates: list[str]) -> None:
        """Ask for the date if the detections have several."""
        self.date.clear()
        self.date.addItems(dates)
        for widget in self._date_row:
            widget.setVisible(len(dates) > 1)

    def checked_plots(self) -> dict[str, QgsVectorLayer]:
        """The options that add the estimate to a count. Empty until two plots are checked."""
        plots, marks = self.plots.currentLayer(), self.marks.currentLayer()
        if not is_plots(plots) or marks is None or PlotCheck(plots, marks).checked < 2:
            return {}
        return {"plots": plots, "truth": marks}

    def draw(self) -> None:
        """Draw new plots, and start with the first."""
        with self.activity.reporting():
            detections = self._detections()
            name = "objects" if detections is None else detections.name()
            plots, marks = new_layer_file(f"{name} plots"), new_layer_file(f"{name} marks")
            job = ResultJob(
                "sample",
                detections,
                n=self.number.value(),
                classes=self._classes.chosen,
                date=self.date.count() > 1 and self.date.currentText(),
                output=plots,
                marks=marks,
            )

            def show(_: object) -> None:
                self.plots.setLayer(add_layer(plots, "plots"))
                self.marks.setLayer(add_layer(marks, "marks"))
                self.start()

            self.activity.start(tr("Drawing plots"), job.run, show)

    def start(self) -> None:
        """Step through the chosen plots."""
        with self.activity.reporting():
            self.check = check = PlotCheck(self.plots.currentLayer(), self.marks.currentLayer())
            detections = self._detections()
            names = check.classes or (
                known_classes(detections) if is_detections(detections) else []
            )
            self.mark_class.clear()
            self.mark_class.addItems(names)
            self.mark_class.setCurrentIndex(
                max(self.mark_class.findText(check.commonest_class()), 0)
            )
            # The outlines would suggest objects that the user has just unmarked.
            self._hidden_id = "" if detections is None else detections.id()
            set_visible(self._hidden_id, False)
            for layer in (check.plots, check.marks):
                set_visible(layer.id(), True)
            self.tool.canvas().setMapTool(self.tool)
            self._starting.hide()
            self._stepping.show()
            self._show_plot()
            self._want_estimate()

    def stop(self) -> None:
        """Give the map back."""
        self.tool.canvas().unsetMapTool(self.tool)

    def shut_down(self) -> None:
        """Let go of the project and the map."""
        self._estimate_is_due = False
        self.stop()
        QgsProject.instance().layersWillBeRemoved.disconnect(self._layers_leaving)

    def finish_plot(self) -> None:
        """Take the current plot's marks as true."""
        if check := self.check:
            with self.activity.reporting():
                was_last = check.position == len(check) - 1
                check.finish_plot()
                self._show_plot()
                self._want_estimate()
                if was_last:
                    self.stop()
                    self.activity.tell(
                        tr("That was the last plot. 'Count' now reports the estimate too.")
                    )

    def go_back(self) -> None:
        """Show the plot before."""
        if self.check:
            self.check.go_back()
            self._show_plot()

    def _stopped(self) -> None:
        self.check = None
        set_visible(self._hidden_id, True)
        self._stepping.hide()
        self._starting.show()

    def _layers_leaving(self, ids: list[str]) -> None:
        if self.check and {self.check.plots.id(), self.check.marks.id()} & set(ids):
            self.stop()

    def _plots_chosen(self) -> None:
        self.chart.clear()
        self.answer.clear()

    def _show_plot(self, zoom: bool = True) -> None:
        if self.check is None:
            return
        text = tr("Plot {number} of {plots}. Marks in it: {marks}")
        number, marks = self.check.position + 1, self.check.marks_in_plot()
        self.progress.setText(text.format(number=number, plots=len(self.check), marks=marks))
        self.back_button.setEnabled(number > 1)
        if zoom:
            self.tool.show_plot(self.check.outline, self.check.plots)

    def _toggle_mark(self, point: QgsPointXY, reach: float) -> None:
        if self.check:
            with self.activity.reporting():
                if not self.check.toggle_mark(point, reach, self.mark_class.currentText()):
                    message = tr(
                        "That is outside the plot. Mark only objects whose centers are in it."
                    )
                    self.activity.tell(message, Qgis.MessageLevel.Info)
                self._show_plot(zoom=False)

    def _want_estimate(self) -> None:
        self._estimate_is_due = True
        self._estimate()

    def _estimate_soon(self) -> None:
        """Once the work that has just ended has had its turn."""
        QTimer.singleShot(0, self._estimate)

    def _estimate(self) -> None:
        """The user goes on meanwhile, so one run may cover several more plots."""
        if not self._estimate_is_due or self.activity.busy:
            return
        self._estimate_is_due = False
        with self.activity.reporting():
            if options := self.checked_plots():
                job = ResultJob("count", self._detections(), **options)
                self.activity.start(tr("Estimating"), job.run, self._show_estimate)
            else:
                self.answer.setText(tr("The estimate starts after two plots."))

    def _show_estimate(self, done: dict[str, Any]) -> None:
        answer = done["answer"]
        plots, total = answer["plots"], answer["total"]
        source = tr("From {checked} of {drawn} plots. The model alone finds {count:,}.")
        self.answer.setText(f"{describe_estimate(answer)}\n{source.format(**plots, **total)}")
        self.chart.add(plots["checked"], plots["drawn"], total)
