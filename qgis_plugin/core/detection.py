"""The jobs that find objects, and export them."""

from __future__ import annotations

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from qgis.core import QgsGeometry, QgsProject, QgsRasterLayer, QgsVectorLayer

from .engine import flags
from .i18n import tr
from .imagery import USUAL_PIXEL_M, Imagery
from .jobs import Job
from .models import Model
from .vectors import polygon_layer, refuse_if_open, save_layer, shown_source
from .watcher import Failure, Watcher


@dataclass(frozen=True)
class DetectionOptions:
    """What to look for, and how. Empty text and None leave the choice to the engine.

    Attributes:
        classes: Names with commas between them.
        bands: Such as `3,2,1`. By default those that the layer shows.
        resolution: Metres, or `native`.
        as_displayed: Read a file as QGIS draws it, with its stretch, brightness and contrast.
        assigned_pixel_size_m: The pixel size of an image that is not georeferenced.
    """

    model: Model
    min_score: float | None = None
    classes: str = ""
    bands: str = ""
    resolution: str = ""
    device: str = ""
    as_displayed: bool = False
    assigned_pixel_size_m: float | None = None

    def flags(self, imagery: Imagery | None = None) -> list[str]:
        """The engine's options, with what it needs to know about `imagery`."""
        return flags(
            model=self.model.reference,
            min_score=self.min_score,
            classes=self.classes,
            bands=self.bands or (imagery and imagery.bands),
            resolution=self.resolution,
            device=self.device,
            assign_crs=imagery and imagery.assigned_crs,
            assign_pixel_size=self.assigned_pixel_size_m,
        )

    def fetching_size_m(self) -> float:
        """The pixel size at which to fetch a web layer."""
        if self.resolution not in ("", "native"):
            try:
                if 0 < float(self.resolution) < 1e6:
                    return float(self.resolution)
            except ValueError:
                pass
            message = tr("'{text}' is not a pixel size. Give metres, such as 0.3, or 'native'.")
            raise Failure(message.format(text=self.resolution))
        if self.model.pixel_size_m is None:
            return USUAL_PIXEL_M
        finest, coarsest = self.model.pixel_size_m
        wanted = {name.strip().casefold() for name in self.classes.split(",")} - {""}
        needed = [
            size
            for name, size in self.model.class_pixel_size_m.items()
            if not wanted or name.casefold() in wanted
        ]
        # Near the fine end of the model's range, because the nearest zoom level may be coarser.
        return float(min([finest**0.8 * coarsest**0.2, *needed]))


@dataclass(frozen=True)
class Destination:
    """Where a result goes: options such as `--output`, and the environment variables they need."""

    flags: list[str]
    variables: dict[str, str] = field(default_factory=dict, repr=False)


class Detection(Job):
    """Find objects in `layer`, within `area` (in its CRS) if given."""

    def __init__(
        self,
        layer: QgsRasterLayer,
        area: QgsGeometry | None,
        options: DetectionOptions,
        destination: Destination,
    ) -> None:
        super().__init__()
        self.imagery = Imagery(layer, area, options.fetching_size_m(), options.as_displayed)
        self.arguments = [*options.flags(self.imagery), *destination.flags]
        self.variables |= destination.variables
        if area:
            shapes = polygon_layer([area], layer.crs())
            self.arguments += flags(aoi=save_layer(shapes, self.scratch / "area.gpkg", "area"))

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        source = self.imagery.provide(self.scratch, watcher)
        watcher.status.emit(tr("Detecting"))
        return self.call(["detect", source, *self.arguments, "--no-resume"], watcher)


class FolderDetection(Job):
    """Find objects in all rasters of a folder. A stopped run continues when it is started again."""

    def __init__(
        self, folder: Path, is_mosaic: bool, options: DetectionOptions, destination: Destination
    ) -> None:
        super().__init__()
        self.arguments = [folder.absolute(), *options.flags(), *destination.flags]
        self.arguments += flags(mosaic=is_mosaic)
        self.variables |= destination.variables

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        return self.call(["detect", *self.arguments], watcher)


class DemoScene(Job):
    """Write the engine's drawn scene to `path`."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        self.engine.run(["demo", self.scratch, "--scene-only"], watcher)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self.scratch / "demo-scene.tif", self.path)
        return {}


class Export(Job):
    """Write the objects that `layer` shows to `output`."""

    def __init__(self, layer: QgsVectorLayer, output: Path) -> None:
        super().__init__()
        refuse_if_open(output, QgsProject.instance())
        source = shown_source(layer, self.scratch / "shown.gpkg")
        self.arguments = [source, *flags(output=output, overwrite=True)]

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        return self.call(["export", *self.arguments], watcher)
