"""The tab that runs a model on a layer."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from qgis.core import Qgis, QgsGeometry, QgsProject, QgsRasterLayer
from qgis.gui import QgsCheckableComboBox, QgsCollapsibleGroupBoxBasic
from qgis.PyQt.QtWidgets import QCheckBox, QLineEdit, QMessageBox, QVBoxLayout, QWidget

from ..core.detection import DemoScene, Destination, Detection, DetectionOptions
from ..core.engine import flags
from ..core.fetching import ASK_MEGAPIXELS
from ..core.i18n import tr
from ..core.messages import objects
from ..core.places import new_layer_file
from ..core.result import add_on_top, add_result
from ..core.thresholds import LOWEST_SCORE
from ..core.watcher import Failure
from .area_box import AreaBox
from .model_box import ModelBox
from .result_panel import ResultPanel
from .tab import Tab
from .widgets import (
    add_row,
    device_box,
    form_layout,
    layer_box,
    main_button,
    narrow,
    set_tip,
    text_label,
)
from .workspace import Workspace

_TILES_IN_A_MEGAPIXEL = 1e6 / 256**2


class DetectTab(Tab):
    """Imagery, a place, a model and its classes. Without imagery it offers the demo."""

    name, title = "detect", tr("Detect")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.layer, self.where = layer_box(rasters=True), AreaBox(self.iface.mapCanvas())
        self.model, self.terms = ModelBox(workspace), text_label(quiet=True)
        self.classes = narrow(QgsCheckableComboBox())
        self.classes.setDefaultText(tr("All"))
        self.resolution, self.device = QLineEdit(), device_box()
        self.resolution.setPlaceholderText(tr("Automatic"))
        self.as_displayed = QCheckBox(tr("Use the colours as displayed"))
        tip = tr("Search the imagery, and add the objects as a layer")
        self.run_button = main_button(tr("Find objects"), self.run, tip, "mActionStart")
        tip = tr("Draw a small scene with planes, boats and cars, and find them")
        self.demo_button = main_button(tr("Try the demo scene"), self.run_demo, tip, "plugin")
        self.result = ResultPanel(workspace)
        self._welcome, self._search = self._welcome_part(), self._search_part()
        layout = QVBoxLayout(self)
        layout.addWidget(self._welcome)
        layout.addWidget(self._search)
        layout.addWidget(self.result, 100)
        layout.addStretch(1)

        self.starters = [self.run_button, self.demo_button, self.model.add_button]
        self.starters.append(self.result.export_button)
        self.choices = {
            "imagery": self.layer,
            "rectangle": self.where,
            "where": self.where.kind,
            "polygons": self.where.polygons,
            "model": self.model.list,
            "classes": self.classes,
            "resolution": self.resolution,
            "device": self.device,
            "as-displayed": self.as_displayed,
        }
        self.layer.layerChanged.connect(self._layer_chosen)
        self.device.currentIndexChanged.connect(self._device_chosen)
        workspace.models_changed.connect(self._show_model)
        workspace.engine_changed.connect(self._offer_devices)
        workspace.demo_wanted.connect(self.run_demo)
        QgsProject.instance().cleared.connect(self._reset)
        self._layer_chosen()

    def _welcome_part(self) -> QWidget:
        part = QWidget()
        layout = QVBoxLayout(part)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(
            text_label(
                tr(
                    "Add aerial or satellite imagery to the project: a file, or an XYZ, WMS or WMTS "
                    "layer. Or see first how it works:"
                )
            )
        )
        layout.addWidget(self.demo_button)
        return part

    def _search_part(self) -> QWidget:
        self.more = QgsCollapsibleGroupBoxBasic(tr("More options"))
        form = form_layout(self.more)
        tip = tr("Metres per pixel to work at, such as 0.3, or 'native' for the imagery's own")
        add_row(form, tr("Pixel size"), self.resolution, tip)
        tip = tr("Where the model runs. Automatic takes an NVIDIA graphics card if it can.")
        add_row(form, tr("Device"), self.device, tip)
        tip = tr("Read a file with the stretch, brightness and contrast that you gave its layer")
        set_tip(self.as_displayed, tip)
        form.addRow(self.as_displayed)
        self.more.setCollapsed(True)

        part = QWidget()
        form = form_layout(part)
        form.setContentsMargins(0, 0, 0, 0)
        add_row(form, tr("Imagery"), self.layer, tr("The raster layer to search"))
        add_row(form, tr("Where"), self.where, tr("The part of the imagery to search"))
        add_row(form, tr("Model"), self.model, tr("A model knows a set of classes"))
        form.addRow(self.terms)
        add_row(form, tr("Classes"), self.classes, tr("The kinds of objects to look for"))
        form.addRow(self.more)
        form.addRow(self.run_button)
        return part

    def shut_down(self) -> None:
        """Let go of the project and the map."""
        QgsProject.instance().cleared.disconnect(self._reset)
        self.where.shut_down()

    def _reset(self) -> None:
        """A new project does not inherit the choices that limit what is found."""
        self.classes.deselectAllOptions()
        self.resolution.clear()
        self.as_displayed.setChecked(False)

    def _layer_chosen(self) -> None:
        layer = self.layer.currentLayer()
        self.workspace.imagery_id = "" if layer is None else layer.id()
        self._welcome.setVisible(layer is None)
        self._search.setVisible(layer is not None)

    def _device_chosen(self) -> None:
        self.workspace.device = self.device.currentData()

    def _offer_devices(self) -> None:
        has_gpu = bool(self.workspace.info and self.workspace.info["gpus"])
        self.device.model().item(self.device.findData("cuda")).setEnabled(has_gpu)

    def _show_model(self) -> None:
        model, ticked = self.workspace.model, self.classes.checkedItems()
        self.terms.setText(model.terms if model else "")
        self.classes.deselectAllOptions()
        self.classes.clear()
        self.classes.addItems(model.classes if model else [])
        self.classes.setCheckedItems(ticked)

    def run(self) -> None:
        """Search the chosen imagery."""
        with self.activity.reporting():
            layer, model = self.layer.currentLayer(), self.workspace.model
            if layer is None or model is None:
                raise Failure(tr("Add a raster layer to the project first."))
            options = DetectionOptions(
                model,
                classes=",".join(self.classes.checkedItems()),
                resolution=self.resolution.text().strip().lower().replace(",", "."),
                device=self.workspace.device,
                as_displayed=self.as_displayed.isChecked(),
            )
            self._detect(layer, self.where.area(layer), options)

    def run_demo(self) -> None:
        """Add the drawn scene to the project, and search it with the bundled model."""
        path = new_layer_file("demo-scene", ".tif")

        def search(_: object) -> None:
            layer, canvas = QgsRasterLayer(str(path), tr("Demo scene")), self.iface.mapCanvas()
            if not QgsProject.instance().mapLayers():
                QgsProject.instance().setCrs(layer.crs())
            add_on_top(layer)
            QgsProject.instance().layerTreeRoot().findLayer(layer.id()).setExpanded(False)
            canvas.setExtent(canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent()))
            canvas.refresh()
            self.layer.setLayer(layer)
            self.workspace.show_tab(self.name)
            self._detect(layer, None, DetectionOptions(self.workspace.models[0]))

        with self.activity.reporting():
            self.activity.start(tr("Drawing the demo scene"), DemoScene(path).run, search)

    def _detect(
        self, layer: QgsRasterLayer, area: QgsGeometry | None, options: DetectionOptions
    ) -> None:
        """Detect down to a low score, so that the slider can filter both ways."""
        output = new_layer_file(f"{layer.name()} objects")
        lowest = min(LOWEST_SCORE, *options.model.default_scores.values())
        options = replace(options, min_score=lowest)
        job = Detection(layer, area, options, Destination(flags(output=output)))
        fetch = job.imagery.fetch
        is_large = fetch and fetch.is_remote and fetch.megapixels > ASK_MEGAPIXELS
        if fetch and is_large and not self._confirm(fetch.megapixels):
            return

        def show(_: dict[str, Any]) -> None:
            result = add_result(output)
            self.workspace.show_result(result)
            if count := result.featureCount():
                self.activity.tell(tr("Found {objects}.").format(objects=objects(count)))
            else:
                message = tr("Nothing was found. The panel says what to try.")
                self.activity.tell(message, Qgis.MessageLevel.Info)
            self.workspace.detected.emit(result)

        self.activity.start(tr("Detecting"), job.run, show)

    def _confirm(self, megapixels: float) -> bool:
        question = tr(
            "This area means fetching {megapixels:,.0f} megapixels, or about {tiles:,.0f} tiles. That "
            "takes time and disk space, and the service's terms may not allow it. Continue?"
        ).format(megapixels=megapixels, tiles=megapixels * _TILES_IN_A_MEGAPIXEL)
        yes, no = QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.No
        return bool(QMessageBox.question(self, tr("A large area"), question, yes | no, no) == yes)
