"""The lists that Processing's dialogs show for parameters whose values are text."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from processing.gui.wrappers import WidgetWrapper
from qgis.gui import QgsCheckableComboBox, QgsGui
from qgis.PyQt.QtWidgets import QComboBox

from ..core.i18n import tr
from ..core.models import Model, all_models, resolve
from .widgets import device_box


class _List(WidgetWrapper):
    def __new__(cls, parameter: Any, dialog: Any, *place: int) -> Any:
        # The model designer keeps its own widget, which also takes inputs and expressions.
        if type(dialog).__name__ == "ModelerParametersDialog":
            return QgsGui.processingGuiRegistry().createModelerParameterWidget(
                dialog.model, dialog.childId, parameter, dialog.context
            )
        return super().__new__(cls)


class ModelList(_List):
    """The known models. A path can be typed too."""

    def createWidget(self) -> QComboBox:
        """The list."""
        box = QComboBox()
        box.setEditable(True)
        box.addItems([model.name for model in all_models()])
        box.addItems(self.parameterDefinition().metadata().get("also", []))
        return box

    def setValue(self, value: Any) -> None:
        """Show a name or a path."""
        self.widget.setCurrentText(str(value or ""))

    def value(self) -> str:
        """The name or the path."""
        return str(self.widget.currentText())


class ClassList(_List):
    """The classes of the model that is chosen in the same dialog, or in the same row of a batch."""

    def createWidget(self) -> QgsCheckableComboBox:
        """The list."""
        box = QgsCheckableComboBox()
        box.setDefaultText(tr("All"))
        return box

    def postInitialize(self, wrappers: list[Any]) -> None:
        """Follow the list of models."""
        for models in (wrapper.widget for wrapper in wrappers if isinstance(wrapper, ModelList)):
            models.currentTextChanged.connect(self._offer)
            self._offer(models.currentText(), keep_all=True)

    def setValue(self, value: Any) -> None:
        """Tick the classes, and add those that the list lacks."""
        names = value if isinstance(value, list) else str(value or "").split(",")
        names = [name.strip() for name in names if name.strip()]
        self.widget.addItems([name for name in names if self.widget.findText(name) < 0])
        self.widget.deselectAllOptions()
        self.widget.setCheckedItems(names)

    def value(self) -> str:
        """The ticked classes, with commas between them."""
        return ",".join(self.widget.checkedItems())

    def _offer(self, model_name: str, keep_all: bool = False) -> None:
        reference, ticked = resolve(model_name), self.widget.checkedItems()
        model = next((one for one in all_models() if one.reference == reference), None)
        if model is None:
            model = Model.in_folder(Path(reference))
        if model is not None:
            self.widget.clear()
            self.widget.addItems(model.classes)
            self.setValue([name for name in ticked if keep_all or name in model.classes])


class DeviceList(_List):
    """Automatic, the processor or the graphics card."""

    def createWidget(self) -> QComboBox:
        """The list."""
        return device_box()

    def setValue(self, value: Any) -> None:
        """Choose a device, and add one such as `cuda:1` that the list lacks."""
        if value and self.widget.findData(value) < 0:
            self.widget.addItem(value, value)
        self.widget.setCurrentIndex(self.widget.findData(value or "auto"))

    def value(self) -> str:
        """The value of `--device`."""
        return str(self.widget.currentData())
