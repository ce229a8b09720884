"""What the dock's tabs share."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ..core.models import Model, own_models
from ..core.tracking import Results
from .activity import Activity


class Workspace(QObject):
    """The engine, the models and the current layers. Tabs talk to each other only through this.

    Attributes:
        info: What `dafne-geo info` says, or None while no engine is known to work.
        models: The bundled models and the user's own.
        model: The one that is chosen on the Detect tab.
        device: The value of `--device` that is chosen there.
        imagery_id: The id of the raster layer that is chosen there.
        detected: Emitted with the new layer after each run of the Detect tab.
    """

    engine_changed = pyqtSignal()
    models_changed = pyqtSignal()
    result_changed = pyqtSignal()
    detected = pyqtSignal(object)
    tab_wanted = pyqtSignal(str)
    demo_wanted = pyqtSignal()

    def __init__(self, iface: Any, results: Results) -> None:
        super().__init__()
        self.iface, self.results = iface, results
        self.activity = Activity(iface.messageBar())
        self.info: dict[str, Any] | None = None
        self.models: list[Model] = []
        self.model: Model | None = None
        self.device = "auto"
        self.imagery_id = ""
        self._bundled: list[Model] = []
        self._result_id = ""

    @property
    def can_train(self) -> bool:
        """Whether the engine was set up with the packages for training."""
        return bool(self.info and self.info["extras"]["train"])

    @property
    def imagery(self) -> QgsRasterLayer | None:
        """The raster layer that is chosen on the Detect tab."""
        return QgsProject.instance().mapLayer(self.imagery_id)

    @property
    def result(self) -> QgsVectorLayer | None:
        """The layer of detections that has the slider, while it is in the project."""
        return QgsProject.instance().mapLayer(self._result_id)

    def set_engine(self, info: dict[str, Any] | None, bundled: list[Model]) -> None:
        """Take note of what the engine is, and of the models that it ships."""
        self.info, self._bundled = info, bundled
        if info:
            self.list_models()
        self.engine_changed.emit()

    def list_models(self, chosen: str = "") -> None:
        """Look for models again. Choose the one with the reference `chosen`, or keep the choice."""
        models = self._bundled + own_models()
        chosen = chosen or (self.model.reference if self.model else "")
        model = next((one for one in models if one.reference == chosen), next(iter(models), None))
        if (models, model) != (self.models, self.model):
            self.models, self.model = models, model
            self.models_changed.emit()

    def show_result(self, layer: QgsVectorLayer | None) -> None:
        """Give `layer` the slider."""
        self._result_id = layer.id() if layer is not None else ""
        self.result_changed.emit()

    def show_tab(self, name: str) -> None:
        """Open the tab of that name."""
        self.tab_wanted.emit(name)
