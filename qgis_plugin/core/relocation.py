"""Moving layers from the profile to the project's folder, once the project has one."""

from __future__ import annotations

import html
import shutil
from pathlib import Path
from typing import Any

from qgis.core import QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from .geopackage import SQL_ERRORS, execute
from .i18n import tr
from .places import new_layer_file, profile_layers
from .vectors import source_parts


class Relocation(QObject):
    """Acts whenever the project is saved, so that its folder can be handed on as it is.

    The files in the profile stay, since QGIS keeps them open for a while and another project may
    refer to them.
    """

    warned = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        # QGIS is still saving when it sends the signal.
        self._saved = QTimer(self, singleShot=True, interval=0, timeout=self._move_all)
        QgsProject.instance().projectSaved.connect(self._saved.start)

    def shut_down(self) -> None:
        """Let go of the project."""
        QgsProject.instance().projectSaved.disconnect(self._saved.start)

    def _move_all(self) -> None:
        project = QgsProject.instance()
        users: dict[Path, list[Any]] = {}
        for layer in project.mapLayers().values() if project.homePath() else ():
            file = source_parts(layer)[0]
            if file and Path(file).resolve().parent == profile_layers():
                users.setdefault(Path(file).resolve(), []).append(layer)
        moved = [file for file, layers in users.items() if self._move(file, layers)]
        if moved:
            project.write()

    def _move(self, file: Path, layers: list[Any]) -> bool:
        """Copy `file` beside the project, and let its `layers` read the copy."""
        editing = [one for one in layers if isinstance(one, QgsVectorLayer) and one.isEditable()]
        if any(layer.isModified() for layer in editing):
            message = tr(
                "'{layer}' has unsaved edits, so its file is still in your QGIS profile. Save the "
                "layer and then the project, to keep them together."
            )
            self._warn(message.format(layer=editing[0].name()))
            return False
        copy = new_layer_file(file.stem, file.suffix)
        try:
            copy.parent.mkdir(exist_ok=True)
            if file.suffix == ".gpkg":
                # Unlike a plain copy, this includes the changes that are still in SQLite's log.
                execute(str(file), "VACUUM INTO {}", str(copy))
            else:
                shutil.copyfile(file, copy)
        except (OSError, *SQL_ERRORS) as error:
            message = tr("'{layer}' cannot be moved from your QGIS profile to {path}: {cause}")
            self._warn(message.format(layer=layers[0].name(), path=copy.parent, cause=error))
            return False
        for layer in editing:
            layer.rollBack()
        for layer in layers:
            crs, source = layer.crs(), layer.source().replace(source_parts(layer)[0], str(copy), 1)
            layer.setDataSource(source, layer.name(), layer.providerType())
            layer.setCrs(crs)
        for layer in editing:
            layer.startEditing()
        return True

    def _warn(self, message: str) -> None:
        self.warned.emit(html.escape(message, quote=False))
