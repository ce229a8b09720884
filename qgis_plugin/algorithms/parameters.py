"""Parameters that take text, and show a list of choices in the dialog."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterString

from ..core.i18n import tr
from ..core.models import DEFAULT_MODEL

# By name, so that `qgis_process` never imports the widgets.
_WIDGETS = f"{__name__.rsplit('.', 2)[0]}.ui.parameter_lists"


class ModelParameter(QgsProcessingParameterString):
    """A model's name or path. `also` are more values for its list."""

    def __init__(self, name: str, title: str, also: tuple[str, ...] = ()) -> None:
        super().__init__(name, title, DEFAULT_MODEL)
        self.setMetadata({"widget_wrapper": {"class": f"{_WIDGETS}.ModelList"}, "also": list(also)})


class ClassesParameter(QgsProcessingParameterString):
    """Class names with commas between them. Its list follows the parameter `MODEL`."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__(name, title, optional=True)
        self.setMetadata({"widget_wrapper": {"class": f"{_WIDGETS}.ClassList"}})


def device_parameter() -> QgsProcessingParameterString:
    """`DEVICE`, which is `auto`, `cpu`, `cuda` or `cuda:N`."""
    parameter = QgsProcessingParameterString("DEVICE", tr("Device"), "auto", optional=True)
    parameter.setMetadata({"widget_wrapper": {"class": f"{_WIDGETS}.DeviceList"}})
    return parameter
